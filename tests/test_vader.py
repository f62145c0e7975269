import pytest
from hypothesis import given
from hypothesis import strategies as st

import lexrank
from lexrank.scoring.classes import NEUTRAL_BAND
from lexrank.vader import SentimentIntensityAnalyzer, _compound

ANALYSER, SCORER = SentimentIntensityAnalyzer(), lexrank.LexiconScorer()
WORDS = ["good", "not", "okay", "slow", "table", "qwzx", "a", "garden", "😡", "", "odd"]


def vaders_class(compound):
    return "positive" if compound >= 0.05 else "negative" if compound <= -0.05 else "neutral"


@given(st.lists(st.sampled_from(WORDS)).map(" ".join))
def test_their_thresholds_give_our_classes(text):
    scores = ANALYSER.polarity_scores(text)
    assert list(scores) == ["neg", "neu", "pos", "compound"]
    assert scores["neg"] + scores["neu"] + scores["pos"] == pytest.approx(1, abs=0.002)
    assert vaders_class(scores["compound"]) == (SCORER.classify([text])[0] or "neutral")


def test_rounding_never_crosses_the_threshold():
    assert _compound(NEUTRAL_BAND - 1e-9) < 0.05 == _compound(NEUTRAL_BAND)
    assert _compound(-1) == -1


def test_the_lexicon_may_be_edited_as_in_vader():
    analyser = SentimentIntensityAnalyzer()
    analyser.lexicon.update({"qwzx": 3.0, "table": -3.0})
    analyser.lexicon.pop("awful")
    compounds = [analyser.polarity_scores(t)["compound"] for t in ("qwzx", "table", "awful")]
    assert compounds[0] > 0.5 and compounds[1] < -0.5 and compounds[2] == 0
    assert abs(ANALYSER.polarity_scores("table")["compound"]) < 0.05
