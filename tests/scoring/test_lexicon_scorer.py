import math
import subprocess
import sys

import pandas as pd
import pytest
from conftest import RATED, write
from hypothesis import given
from hypothesis import strategies as st

import lexrank
from lexrank import LexiconScorer

PLAIN = LexiconScorer(RATED)


sentences = st.lists(
    st.sampled_from([*RATED, "not", "very", "but", "the", "xyzzy"]), min_size=1
).map(" ".join)


def test_phrases_match_leftmost_longest_and_count_once():
    scorer = LexiconScorer(
        {"hot": 0.5, "hot dog": 0.3, "dog days": -0.6, "hot dog stand": -0.4, "days": 0.9}
    )
    assert scorer.explain(["hot dog days"])[0] == "days +1.63; hot dog +0.10"
    assert scorer.score_text("hot dog stand") < 0


def test_modifiers_and_hashtags():
    score = PLAIN.score_text
    assert (
        score("really lovely")
        > score("lovely")
        > score("slightly lovely")
        > 0
        > score("not lovely")
    )
    assert score("not, lovely") == score("#lovely") == score("lovely")
    assert score("lovely but ugly") < 0 < score("ugly but lovely")
    tag, word = LexiconScorer({"#sad": 0.5, "sad": -0.5}).predict(["#Sad", "sad"])
    assert tag > 0 > word


def test_unknown_is_not_neutral():
    results = PLAIN.transform(pd.Series(["xyzzy", "street xyzzy", None, 5], index=list("abcd")))
    assert list(results["score"].isna()) == [True, False, True, True]
    assert results.loc["b"].tolist() == [0, 0, 0, 0.5]


@given(sentences, st.integers(2, 10))
def test_repeating_a_text_changes_nothing(text, times):
    once = PLAIN.score_text(text + ".")
    assert PLAIN.score_text(" ".join([text + "."] * times)) == pytest.approx(once, nan_ok=True)
    assert math.isnan(once) or abs(once) <= 1


def test_the_wrong_input_is_pointed_out(caplog):
    scorer = LexiconScorer(RATED)
    with pytest.raises(lexrank.LexrankError, match="use predict"):
        scorer.score_text(["good", "bad"])
    assert math.isnan(scorer.score_text(None))
    scorer.predict(range(30))
    assert "check the column" in caplog.text


def test_scoring_with_a_lexicon_imports_nothing_that_trains():
    code = (
        "import sys, lexrank; lexrank.LexiconScorer('a.tsv').score_text('good');"
        "print([m for m in sys.modules if m.startswith(TRAINING)])"
    )
    training = ("lexrank.ranking", "lexrank.extractors", "lexrank.hcnn", "lightgbm", "torch")
    write("a.tsv", "good\t0.9\nbad\t0.1\n")
    command = [sys.executable, "-c", code.replace("TRAINING", repr(training))]
    assert subprocess.check_output(command, text=True) == "[]\n"
