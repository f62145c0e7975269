import numpy as np
import pandas as pd
import pytest
from conftest import write
from gensim.models import KeyedVectors

import lexrank
from lexrank.vectors import METHODS


@pytest.mark.parametrize("method", METHODS)
def test_training_vectors(method, cli):
    random = np.random.default_rng(0)
    labels = random.integers(2, size=6000)
    texts = [
        f"the day was not bad {'up' if y else 'down'}{random.integers(4)} you know" for y in labels
    ]
    pd.DataFrame({"text": texts, "y": labels}).to_csv("a.csv", index=False)
    phrases = ["--phrases", write("p.txt", "not bad\n")] * method.endswith("multi")
    cli(
        "vectors",
        "a.csv",
        "--method",
        method,
        "--label-column",
        "y",
        "--workers",
        1,
        *phrases,
        "-o",
        "v.bin",
    )
    vectors = KeyedVectors.load_word2vec_format("v.bin", binary=True)
    assert ("not_bad" in vectors) == bool(phrases) and "up0" in vectors
    if not method.startswith("word2vec"):  # the contexts are the same, so only labels can do this
        assert vectors.similarity("up0", "up1") > vectors.similarity("up0", "down1") + 0.2


def test_word2vec_puts_words_of_one_context_together():
    random = np.random.default_rng(0)
    texts = [
        " ".join(f"{topic}{chr(97 + letter)}" for letter in random.integers(20, size=30))
        for topic in ("pet", "car") * 2000
    ]
    path = lexrank.train_vectors(pd.Series(texts), output="v.bin", workers=1, size=20)
    vectors = KeyedVectors.load_word2vec_format(path, binary=True)
    assert vectors.similarity("petb", "petc") > vectors.similarity("petb", "carc") + 0.3
