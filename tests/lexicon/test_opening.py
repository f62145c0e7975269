import math
import pickle

import pandas as pd
import pytest
from conftest import RATED, write

from lexrank import LexiconScorer, LexrankError, Scale, open_lexicon
from lexrank.sources.opening import open_lexicons, open_ratings
from lexrank.sources.scaling import with_scale


def test_any_lexicon_scale(caplog):
    stars = LexiconScorer({term: 5 + 4 * score for term, score in RATED.items()})
    assert stars.score_text("awful") < 0 < stars.score_text("lovely")
    assert min(LexiconScorer({"good": 0.5, "superb": 0.9}).predict(["good", "superb"])) > 0
    assert math.isnan(LexiconScorer({"(o:": 1, "bad": -1}).score_text("o"))
    LexiconScorer({"good": 1, "Good": -1, "bad": -1}).fit()
    assert "averaged 1 term(s)" in caplog.text


def test_a_table_is_read_by_its_column_names_and_survives_pickling(caplog):
    table = pd.DataFrame(
        {"word": ["good", "bad", "?!", "(o:"], "count": 9, "score": [1, -1, -1, -1]}
    )
    scorer = pickle.loads(pickle.dumps(LexiconScorer(table))).set_params(language="en")
    assert scorer.score_text("bad") < 0 < scorer.score_text("good")
    assert "2 terms can never match" in caplog.text


def test_a_catalogued_list_has_its_other_columns_and_keeps_its_licence():
    valence, arousal = open_lexicons("warriner", ["V.Mean.Sum", "arousal"])
    assert list(valence.scores) == list(open_lexicon("warriner").scores)
    assert (valence.scale.name, arousal.scale) == ("sentiment", Scale("arousal", 1, 5, 9))
    by_term = dict(zip(arousal.terms, arousal.scores, strict=True))
    assert by_term["panic"] > 0 > by_term["calm"]
    assert arousal.card["commercial_use"] == "no"
    assert open_ratings("warriner", scale="dominance").measures == "dominance"


def test_a_catalogued_list_has_one_row_a_term_and_only_its_own_scale(caplog):
    assert open_ratings("vader").distinct().measures == "sentiment" and not caplog.text
    with pytest.raises(LexrankError, match="vader rates sentiment, and not arousal"):
        open_lexicon("vader", scale="arousal")
    with pytest.raises(LexrankError, match=r"^vader has one score a term, and no column 'joy'"):
        open_lexicon("vader", score_column="joy")


def test_a_column_of_unknown_name_is_sentiment_if_it_follows_known_words():
    table = open_lexicon("afinn").table[::20]
    table = table.assign(mine=table["score"], letters=table["term"].str.len())
    mine, letters = open_lexicons(table, ["mine", "letters"])
    assert (mine.scale.name, letters.scale.name) == ("sentiment", "letters")


def test_a_fit_for_sentiment_refuses_another_scale_and_an_alphabet():
    arousal = open_ratings(pd.DataFrame({"word": ["calm", "panic"], "arousal": [2, 8]}))
    with pytest.raises(LexrankError, match="--scale arousal"):
        with_scale(arousal, "en")
    with pytest.raises(LexrankError, match="alphabetical order"):
        with_scale(open_ratings(sorted(RATED)), "en")


def test_a_row_added_to_a_built_lexicon_may_leave_its_details_blank():
    rows = "term\tscore\tlow\thigh\tcount\ngood\t0.5\t0.25\t0.75\t9\nbad\t-0.5\t\t\t\n"
    details = open_lexicon(write("a.tsv", rows)).details
    assert (list(details["low"]), list(details["count"])) == ([0.25, -0.5], [9, 0])


def test_builtin_is_a_name_unless_a_file_has_it():
    assert open_lexicon("builtin").terms == open_ratings("builtin").terms
    with pytest.raises(LexrankError, match="builtin has sentiment only"):
        open_lexicon("builtin", scale="arousal")
    assert open_lexicon(write("builtin", "good\t1\nbad\t-1\n")).terms == ["good", "bad"]


def test_a_finished_lexicon_refuses_another_language_or_range():
    with pytest.raises(LexrankError, match="builtin is in the language 'en'"):
        open_lexicon("builtin", "de")
    with pytest.raises(LexrankError, match="already has its scale"):
        open_lexicon("builtin", value_range=(1, 9))
    scorer = LexiconScorer({"gut": 9, "mies": 1}, language="de", value_range=(1, 9))
    assert pickle.loads(pickle.dumps(scorer)).set_params(own_units=False).score_text("mies") < 0


def test_a_scale_is_not_guessed_among_columns_with_no_names():
    write("vad.tsv", "good\t0.9\t0.25\t0.6\nbad\t0.1\t0.75\t0.3\n")
    with pytest.raises(LexrankError, match="which column is arousal"):
        open_lexicon("vad.tsv", scale="arousal")
    assert list(open_lexicon("vad.tsv", scale="arousal", score_column=3).scores) == [-0.5, 0.5]
