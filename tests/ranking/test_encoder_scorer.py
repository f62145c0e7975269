import logging
import pickle
import shutil
from types import SimpleNamespace

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from tiny_encoder import write_tiny_encoder

import lexrank
from lexrank import EncoderScorer, LexrankError
from lexrank.ranking.encoder_scorer import _in_words
from lexrank.ranking.text_head import rated_sentences
from lexrank.ranking.text_reader import TextReader

TEXTS = ["a superb and lovely day", "the table is in the street", "an awful and cruel thing"]


@pytest.fixture(scope="module")
def scorer(model):
    return EncoderScorer(model).fit()


def test_the_encoder_reads_beside_the_lexicon(scorer, model):
    results = scorer.transform(pd.Series(TEXTS, index=[7, 8, 9]))
    assert list(results.index) == [7, 8, 9]
    assert results["lexicon"].tolist() == lexrank.LexiconScorer(model).predict(TEXTS).tolist()
    for column in ("score", "encoder"):
        good, plain, bad = results[column]
        assert good > 0.2 > plain > -0.2 > bad


def test_what_cannot_be_read_gets_no_score(scorer, caplog):
    texts = [
        "",
        None,
        "  ",
        "[deleted]",
        "Das ist nicht sehr gut und ich bin auch nicht da",
        "good",
    ]
    results = scorer.transform(texts)
    assert results["score"].isna().tolist() == [True] * 5 + [False]
    assert results["encoder"].isna().tolist() == [True] * 5 + [False]
    assert "language" in caplog.text
    assert len(scorer.predict([])) == 0


@given(st.lists(st.sampled_from(TEXTS) | st.text(max_size=30), min_size=1, max_size=4))
def test_a_score_is_in_range_and_ignores_its_batch(scorer, texts):
    scores = scorer.predict(texts)
    assert not (np.abs(scores) > 1).any()
    assert scores == pytest.approx(list(map(scorer.score_text, texts)), abs=1e-6, nan_ok=True)


def test_markup_links_and_mentions_are_not_read(scorer):
    texts = ["a lovely day", "@awful a <b>lovely</b> day https://example.org/bad"]
    plain, marked = scorer.transform(texts)["encoder"]
    assert plain == marked
    assert scorer.score_text("a lovely day \ud83d") > 0


def test_the_end_of_a_long_text_is_read(scorer):
    start = "the table is in the street. " * 300
    ends = [start + TEXTS[0] * 300, start, start + TEXTS[2] * 300]
    good, plain, bad = scorer.transform(ends)["encoder"]
    assert good > plain + 0.1 > bad + 0.2


def test_files_are_scored_after_saying_how_long_it_takes(scorer, model_folder, caplog):
    caplog.set_level(logging.INFO, "lexrank")
    pd.DataFrame({"text": TEXTS * 400}).to_csv("in.csv", index=False)
    lexrank.score_files(EncoderScorer(model_folder), "in.csv", "out.csv", explain=True)
    written = pd.read_csv("out.csv")
    assert written["score"][:3].tolist() == pytest.approx(scorer.predict(TEXTS), abs=1e-5)
    assert "superb" in written["terms"][0]
    assert "Reading 1,200 texts with the encoder will take" in caplog.text


def test_times_are_given_in_a_fitting_unit():
    expected = ["a second or two", "about 90 seconds", "about 10 minutes", "about 12 hours"]
    assert list(map(_in_words, [0.3, 90, 610, 43_000])) == expected


def test_a_pickled_scorer_needs_no_model_folder(scorer, model_folder):
    copy = shutil.copytree(model_folder, "copy")
    pickled = pickle.dumps(EncoderScorer(copy))
    shutil.rmtree(copy)
    assert pickle.loads(pickled).predict(TEXTS) == pytest.approx(scorer.predict(TEXTS))


def reader_of(*encoders):
    carried = [[encoder, "{}"] for encoder in encoders]
    return TextReader(SimpleNamespace(text_encoders=carried, card={"sources": {}}))


def test_an_encoder_that_knows_nothing_has_no_say(tiny_encoder, tmp_path):
    blind = write_tiny_encoder(tmp_path / "blind", {"zzz": 0})
    assert reader_of(blind).skill == pytest.approx(0, abs=0.01)
    alone, together = reader_of(tiny_encoder), reader_of(blind, tiny_encoder)
    assert alone.skill > 0.2
    assert together.scores(TEXTS) == pytest.approx(alone.scores(TEXTS))


def test_it_needs_a_term_model_with_an_encoder():
    with pytest.raises(LexrankError, match="not a lexicon"):
        EncoderScorer({"good": 1}).fit()
    with pytest.raises(LexrankError, match="with an encoder"):
        reader_of()


def test_the_bundled_sentences_are_distinct_and_balanced():
    texts, scores = rated_sentences()
    assert len(set(texts)) == len(texts)
    assert np.abs(scores).max() <= 1
    assert abs(scores.mean()) < 0.03
