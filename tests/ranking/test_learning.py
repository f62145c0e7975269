import numpy as np
import pytest
from conftest import RATED
from hypothesis import given
from hypothesis import strategies as st

import lexrank
from lexrank.ranking.calibration import calibrate, fit_calibration
from lexrank.ranking.learners import LEARNERS
from lexrank.ranking.queries import build_queries
from lexrank.ranking.selection import Trials

LIGHT = {
    "lists": ["semeval2015"],
    "features": {"flags": {}, "lexicons": {"sources": ["vader", "warriner"]}},
}


@pytest.fixture(scope="module")
def trials():
    return Trials(lexrank.TermModel("twitter", recipe=LIGHT).experiment())


@given(st.integers(0, 999), st.integers(6, 900), st.floats(-1, 1))
def test_calibration_always_rises_and_stays_in_range(seed, size, signal):
    random = np.random.default_rng(seed)
    raw = random.normal(size=size)
    knots = fit_calibration(raw, np.tanh(signal * raw + random.normal(size=size)), np.ones(size))
    curve = calibrate(np.linspace(-30, 30, 500), knots)
    assert (np.diff(curve) > 0).all() and np.abs(curve).max() < 1


def test_queries_have_each_lists_size_and_are_shuffled():
    lists = np.repeat([0, 1], [400, 40])
    queries = build_queries(lists, np.array([200, 20])[lists], np.ones(440), seed=0)
    assert list(queries.sizes[:4]) == [200, 200, 20, 20] and queries.sizes.sum() == len(
        queries.rows
    )
    assert sorted(queries.rows[:440]) == list(range(440)) and np.ptp(queries.rows[:200]) > 350


@pytest.mark.parametrize("learner", LEARNERS)
def test_every_learner_learns(trials, learner):
    assert trials.figures(["lexicons", "flags"], {"name": learner})["kendall"] > 0.45


def test_folds_keep_a_word_with_its_phrases():
    data = lexrank.TermModel(recipe=LIGHT).experiment([RATED]).data
    for _, held_out in data.folds(seed=3):
        assert sum(data.texts[row].endswith("good") for row in held_out) in (0, 3)


def test_selection_writes_a_recipe_that_fits(cli):
    from lexrank.extractors.recipes import load_recipe

    load_recipe(LIGHT).save("light.toml")
    steps = cli("select", "--recipe", "light.toml", "-o", "chosen.toml").splitlines()
    assert "lexicons" in steps[1] and "yes" in steps[1]
    cli("fit", "--recipe", "chosen.toml")
    assert "lexicons" in lexrank.TermModel.load().card["recipe"]["features"]


def test_evaluation_splits_words_from_phrases_and_refuses_missing_terms():
    figures = lexrank.evaluate(RATED | {"very good": -1}, RATED)
    assert (figures["words"]["kendall"], figures["phrases"]["kendall"], figures["n"]) == (1, -1, 24)
    assert figures["kendall_interval"][0] < figures["kendall"] < figures["kendall_interval"][1]
    with pytest.raises(lexrank.LexrankError, match=r"missing 1 .* 'extra'"):
        lexrank.evaluate(RATED, RATED | {"extra": 0})


def test_a_gold_term_is_found_as_a_spreadsheet_retyped_it():
    gold = {"isn't good": -1, "café": 0, "US": 0.2, "us": 0.1}
    ours = {"Isn’t good": -0.5, "cafe\u0301": 0, "US": 0.9, "us": 0.8}
    assert lexrank.evaluate(ours, gold)["kendall"] == pytest.approx(1)
