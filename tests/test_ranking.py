import itertools

import numpy as np
import pytest
from conftest import RATED
from hypothesis import given
from hypothesis import strategies as st

import lexrank
from lexrank.extractors.ridge import fit_ridge, predict_ridge
from lexrank.files.inputs import as_ratings
from lexrank.ranking.calibration import calibrate, fit_calibration
from lexrank.ranking.learners import LEARNERS
from lexrank.ranking.metrics import kendall
from lexrank.ranking.queries import build_queries
from lexrank.ranking.scales import sentiment_scale
from lexrank.ranking.selection import Trials

LIGHT = {
    "lists": ["semeval2015"],
    "features": {"flags": {}, "lexicons": {"sources": ["vader", "warriner"]}},
}


@given(st.lists(st.tuples(st.integers(0, 4), st.integers(0, 4)), min_size=2, max_size=25))
def test_kendall_is_tau_a(pairs):
    signs = [np.sign((a - c) * (b - d)) for (a, b), (c, d) in itertools.combinations(pairs, 2)]
    assert kendall(*np.array(pairs).T) == pytest.approx(np.mean(signs))


@given(st.integers(0, 999), st.integers(6, 900), st.floats(-1, 1))
def test_calibration_always_rises_and_stays_in_range(seed, size, signal):
    random = np.random.default_rng(seed)
    raw = random.normal(size=size)
    knots = fit_calibration(raw, np.tanh(signal * raw + random.normal(size=size)), np.ones(size))
    curve = calibrate(np.linspace(-30, 30, 500), knots)
    assert (np.diff(curve) > 0).all() and np.abs(curve).max() < 1


def test_held_out_ridge_values_do_not_know_their_own_target():
    random = np.random.default_rng(0)
    inputs = random.normal(size=(120, 60))
    targets = inputs[:, :30].sum(axis=1) + random.normal(0, 3, 120)
    coefficients, held_out = fit_ridge(inputs, targets, np.ones(120))
    fitted = predict_ridge(inputs, coefficients)
    assert np.std(held_out - targets) > 3 > np.std(fitted - targets)


def test_queries_have_each_lists_size_and_are_shuffled():
    lists = np.repeat([0, 1], [400, 40])
    queries = build_queries(lists, np.array([200, 20])[lists], np.ones(440), seed=0)
    assert list(queries.sizes[:4]) == [200, 200, 20, 20] and queries.sizes.sum() == len(
        queries.rows
    )
    assert sorted(queries.rows[:440]) == list(range(440)) and np.ptp(queries.rows[:200]) > 350


@pytest.mark.parametrize(
    "rescale", [lambda s: 4 * s, lambda s: 5 + 4 * s, lambda s: 50 + 50 * s, lambda s: 700 - 90 * s]
)
def test_zero_is_neutral_on_any_scale(rescale):
    scores = np.array(list(RATED.values()))
    assert sentiment_scale(as_ratings(list(RATED), rescale(scores)), "en") == pytest.approx(
        scores, abs=0.1
    )


@pytest.mark.parametrize("reverse", [True, False])
def test_an_order_may_run_either_way(reverse):
    terms = sorted(RATED, key=RATED.get, reverse=reverse)
    scores = dict(zip(terms, sentiment_scale(as_ratings(terms), "en"), strict=True))
    assert scores["superb"] > scores["good"] > 0 > scores["bad"] > scores["horrific"]


@pytest.fixture(scope="module")
def trials():
    return Trials(lexrank.TermModel("twitter", recipe=LIGHT).experiment())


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
    assert "lambdarank" in cli("fit", "--recipe", "chosen.toml")


def test_evaluation_splits_words_from_phrases_and_refuses_missing_terms():
    figures = lexrank.evaluate(RATED | {"very good": -1}, RATED)
    assert (figures["words"]["kendall"], figures["phrases"]["kendall"], figures["n"]) == (1, -1, 24)
    assert figures["kendall_interval"][0] < figures["kendall"] < figures["kendall_interval"][1]
    with pytest.raises(lexrank.LexrankError, match=r"missing 1 .* 'extra'"):
        lexrank.evaluate(RATED, RATED | {"extra": 0})


def test_a_list_of_one_polarity_keeps_it():
    jargon = {"writedown": -0.6, "delisting": -1, "dilution": -0.2, "downtick": -0.1}
    assert list(sentiment_scale(as_ratings(jargon), "en")) == list(jargon.values())
    praise = {"superb": 5, "okay": 4, "good": 1, "lovely": 3, "happy": 2}
    assert sentiment_scale(as_ratings(praise), "en").min() > 0


def test_a_gold_term_is_found_as_a_spreadsheet_retyped_it():
    gold = {"isn't good": -1, "café": 0, "US": 0.2, "us": 0.1}
    ours = {"Isn’t good": -0.5, "cafe\u0301": 0, "US": 0.9, "us": 0.8}
    assert lexrank.evaluate(ours, gold)["kendall"] == pytest.approx(1)
