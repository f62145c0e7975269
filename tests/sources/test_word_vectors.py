from pathlib import Path

import numpy as np
import pytest
from conftest import write
from gensim.models import FastText, KeyedVectors, fasttext

import lexrank
from lexrank.sources.locations import Sources
from lexrank.sources.word_vectors import WordVectors


def open_vectors(path):
    return WordVectors(Sources().get(str(Path(path).resolve()), "vectors"), {})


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
