import numpy as np
import pytest
from conftest import RATED, write
from hypothesis import given
from hypothesis import strategies as st

import lexrank
from lexrank import LexrankError, Scale, open_lexicon
from lexrank.lexicon.labels import as_labels
from lexrank.sources.opening import open_ratings
from lexrank.sources.scaling import with_scale


def polarity(cells, **settings):
    return as_labels(cells, len(cells), **settings).polarity().tolist()


@pytest.mark.parametrize(
    ("cells", "expected"),
    [
        ([3, 4, 5], [0, 0.5, 1]),
        ([2, 3, 4, 5], [-0.5, 0, 0.5, 1]),
        (["-0.0", "1"], [-1, 1]),
        ([0, 1], [-1, 1]),
        ([0, 1, 2], [-1, 0, 1]),
        ([0, 4], [-1, 1]),
        ([-2, 0, 4], [-0.5, 0, 1]),
        ([0.25, 0.75], [-0.5, 0.5]),
        (["negative", "neutral"], [-1, 0]),
        (["neutral", "Positive"], [0, 1]),
    ],
)
def test_labels(cells, expected):
    assert polarity(cells) == expected


@pytest.mark.parametrize("cells", [[1, 2], [1, 2, 3], [1, 4], [12, 31], [150, 900]])
def test_unclear_labels_ask(cells):
    with pytest.raises(LexrankError, match="--range"):
        polarity(cells)


def test_a_range_overrides_the_rule_and_is_checked():
    assert polarity([1, 2, 3], value_range=(1, 5)) == [-1, -0.5, 0]
    assert polarity([1, 5], value_range=(5, 1)) == [1, -1]
    with pytest.raises(LexrankError, match="7 is outside"):
        polarity([1, 7], value_range=(1, 5))


def test_classes_keep_their_scale_through_read_labelled():
    write("a.csv", "text,mood\na,mid\nb,high\n")
    labels = lexrank.read_labelled("a.csv", "text", ["mood"], ["low", "mid", "high"])[1]
    assert polarity(labels) == polarity(labels["mood"]) == [0, 1]


def test_stars_mean_the_same_as_ratings_and_as_labels(caplog):
    caplog.set_level("INFO", "lexrank")
    stars = {"poor": 2, "okay": 3, "good": 4, "superb": 5}
    assert open_lexicon(stars).scores.tolist() == polarity(list(stars.values()))
    assert "1 to 5, with 3 as neutral" in caplog.text


@pytest.mark.parametrize("size", [20, 199, 200, 2000])
@pytest.mark.parametrize("top", [1, 5])
def test_positive_jargon_never_turns_negative(size, top):
    jargon = dict(zip([f"zq{n}x" for n in range(size)], np.linspace(0.1, top, size), strict=True))
    with pytest.raises(LexrankError, match=f"--range 0,0,{top}"):
        open_lexicon(jargon)
    assert open_lexicon(jargon, value_range=(0, 0, top)).scores.min() > 0
    assert open_lexicon(jargon | {"decent": 0.2 * top, "superb": top}).scores.min() > 0


@pytest.mark.parametrize(("neutral", "reach"), [(0, 4), (5, 4), (0.5, 0.5), (50, 50), (700, -90)])
def test_zero_is_neutral_on_any_scale(neutral, reach):
    scores = open_lexicon({term: neutral + reach * score for term, score in RATED.items()}).scores
    assert scores == pytest.approx(list(RATED.values()), abs=0.1)


@pytest.mark.parametrize("reverse", [True, False])
def test_an_order_may_run_either_way(reverse):
    terms = sorted(RATED, key=RATED.get, reverse=reverse)
    scores = dict(zip(terms, with_scale(open_ratings(terms), "en").unit_scores(), strict=True))
    assert scores["superb"] > scores["good"] > 0 > scores["bad"] > scores["horrific"]


def test_a_list_of_one_polarity_keeps_it():
    jargon = {"writedown": -0.6, "delisting": -1, "dilution": -0.2, "downtick": -0.1}
    assert list(open_lexicon(jargon).scores) == list(jargon.values())
    assert open_lexicon({"superb": 5, "okay": 4, "good": 1, "lovely": 3}).scores.min() > 0


@pytest.mark.parametrize("strengths", [[1, 1, 1, 1], [0.6, 0.9, 0.5, 1], [2, 5, 1, 4]])
def test_strengths_of_negative_words_are_not_read_as_praise_or_upside_down(strengths):
    words = dict(zip(["bad", "awful", "poor", "horrible"], strengths, strict=True))
    with pytest.raises(LexrankError, match="--range"):
        open_lexicon(words)
    scores = open_lexicon(words, value_range=(5, 0, 0)).scores
    assert scores.tolist() == pytest.approx([-strength / 5 for strength in strengths])


def test_a_list_that_is_not_sentiment_is_not_guessed_at():
    with pytest.raises(LexrankError, match="not clear"):
        open_lexicon({"theory": 1.4, "whereas": 1.2, "brick": 4.9, "table": 4.8, "column": 4.2})


@given(st.lists(st.integers(-99, 99), min_size=3, max_size=3, unique=True), st.floats(0, 1))
def test_a_scale_gives_its_units_back(numbers, share):
    scale = Scale.from_range(sorted(numbers))
    value = np.array([scale.low + share * (scale.high - scale.low)])
    assert scale.from_unit(scale.to_unit(value)) == pytest.approx(value)


@pytest.mark.parametrize(
    ("ratings", "expected"),
    [
        ({"useful": 6.8, "fine": 6.3, "street": 5.1, "slow": 4.1, "bad": 2.7}, [1, 5, 9]),
        ({"slow": 4.1, "dull": 3.4, "bad": 2.7, "cruel": 1.9, "odd": 4.5}, [1, 5, 9]),
        ({"good": 4, "useful": 4, "street": 3, "table": 3, "dull": 2}, [1, 3, 5]),
        ({"superb": 2.9, "good": 2.6, "street": 1.9, "bad": 1.3, "awful": 1.1}, [1, 2, 3]),
    ],
)
def test_known_words_show_a_scale_whose_ends_the_list_does_not_reach(ratings, expected):
    assert open_lexicon(ratings).scale.range == expected
