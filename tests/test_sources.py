import os
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from conftest import write
from gensim.models import FastText, KeyedVectors, fasttext

import lexrank
from lexrank.sources import encoders
from lexrank.sources.catalogue import catalogue
from lexrank.sources.lexicons import load_entries
from lexrank.sources.locations import Sources
from lexrank.sources.word_vectors import WordVectors
from lexrank.vectors import METHODS

PACKAGED = [name for name, source in catalogue().items() if source.package]
LABMT = [f"labmt:{code}" for code in catalogue()["labmt"].languages]


def open_vectors(path):
    return WordVectors(Sources().get(str(Path(path).resolve()), "vectors"), {})


@pytest.mark.parametrize("name", PACKAGED + LABMT)
def test_every_packaged_source_has_both_polarities(name):
    terms, scores = load_entries(Sources().get(name, "ratings"))
    assert len(terms) > 100 and -1 <= scores.min() < -0.3 and 0.5 < scores.max() <= 1


def test_makers_files_in_the_data_folder(monkeypatch):
    monkeypatch.setenv("LEXRANK_DATA", os.getcwd())
    write("imdb/imdb.vocab", "fine\ndire\n")
    write("imdb/imdbEr.txt", "1.5\n-3\n")
    write("bing-liu/positive-words.txt", "; a header\n\nfine\n")
    write("bing-liu/negative-words.txt", ";\nnaïve\n", "latin-1")
    for name, terms, scores in (
        ("imdb", ["fine", "dire"], [0.5, -1]),
        ("bing-liu", ["fine", "naïve"], [1, -1]),
    ):
        entries = load_entries(Sources().get(name, "ratings"))
        assert (entries[0], list(entries[1])) == (terms, scores)


@pytest.mark.parametrize("settings", [{"binary": True}, {}, {"write_header": False}])
def test_vector_formats(settings):
    keyed = KeyedVectors(2)
    keyed.add_vectors(["Good", "good", "Paris", "\x85"], np.arange(8.0).reshape(4, 2))
    keyed.save_word2vec_format("vectors", **settings)
    vectors, found = open_vectors("vectors").lookup(["good", "paris", "absent"])
    assert vectors.tolist() == [[2, 3], [4, 5], [0, 0]] and list(found) == [True, True, False]


def test_fasttext_and_the_downloader(monkeypatch):
    import gensim.downloader

    trained = FastText([["good", "bad"]] * 5, vector_size=4, min_count=1, bucket=10)
    fasttext.save_facebook_model(trained, "model.bin")
    monkeypatch.setattr(gensim.downloader, "load", lambda name, return_path: "model.bin")
    vectors, _ = WordVectors(Sources().get("glove-twitter", "vectors"), {}).lookup(["good"])
    assert vectors[0] == pytest.approx(trained.wv["good"])


def test_a_phrase_is_its_own_token_or_a_sum():
    write("v.txt", "not 1 0\ngood 0 1\nbad 0 -1\nnot_bad 5 5\n")
    recipe = {"features": {"vectors": {"source": "v.txt"}}}
    experiment = lexrank.TermModel(recipe=recipe).experiment([["not good", "not bad", *"abcd"]])
    assert experiment.raw["vectors"]["vectors"][:2].tolist() == [[1, 1], [5, 5]]
    with pytest.raises(lexrank.LexrankError, match="not a word2vec"):
        open_vectors(write("junk.txt", "just some words\n"))


@pytest.mark.parametrize("name", ["minilm", "multilingual-minilm"], ids=["onnx", "torch"])
def test_a_texts_vector_ignores_its_batch(name, monkeypatch):
    if name != "minilm":
        pytest.importorskip("transformers")
    monkeypatch.setattr(encoders, "_BATCH_TOKENS", 8)
    encoder = encoders.load_encoder(Sources().get(name, "encoder"))
    texts = ["not at all good", "bad", "", "good", "very sad", "dull", "so very happy", "fine"]
    alone = np.vstack([encoder.encode([text]) for text in texts])
    assert encoder.encode(texts) == pytest.approx(alone, abs=1e-4)
    assert len(np.unique(alone.round(2), axis=0)) == len(texts)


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
