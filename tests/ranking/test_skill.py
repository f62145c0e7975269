from pathlib import Path

import numpy as np
import pytest
from conftest import RATED, write_list
from hypothesis import given
from hypothesis import strategies as st

import lexrank
from lexrank.ranking.skill import Skill

SEEDS = np.array([1, 1, 1, -1, -1, -1.0])


def test_the_share_of_pairs_leaves_out_equal_ratings():
    skill = Skill.of(np.array([6, 5, 3, 4, 2, 1.0]), SEEDS)
    assert (skill.kendall, skill.right_order) == pytest.approx((7 / 15, 8 / 9))
    assert skill.is_shown and "rough test" in skill.meaning
    assert Skill.of(np.array([6, 4, 2, 5, 3, 1.0]), SEEDS).is_shown
    assert Skill.of(np.arange(6), np.arange(6)).low < 0.5
    assert not Skill.of(-SEEDS, SEEDS).is_shown
    assert not Skill.of(np.zeros(6), SEEDS).is_shown


@pytest.mark.parametrize("count", [16, 60, 2000])
def test_chance_is_seldom_taken_for_skill(count):
    random = np.random.default_rng(0)
    shown = [Skill.of(*random.normal(size=(2, count))).is_shown for _ in range(150)]
    assert np.mean(shown) < 0.06


def test_the_interval_covers_the_true_figure():
    pairs = np.random.default_rng(0).multivariate_normal([0, 0], [[1, 0.5], [0.5, 1]], (300, 60))
    skills = [Skill.of(*sample.T) for sample in pairs]
    assert 0.91 < np.mean([skill.low < 1 / 3 < skill.high for skill in skills]) < 0.99


@given(st.lists(st.tuples(st.integers(0, 9), st.integers(0, 9)), min_size=1, max_size=30))
def test_the_interval_holds_the_figure(pairs):
    skill = Skill.of(*np.array(pairs, dtype=float).T)
    assert skill.low <= skill.kendall <= skill.high and -1e-9 < skill.right_order < 1 + 1e-9


def test_a_fit_on_shuffled_ratings_is_saved_only_by_force(cli):
    terms = lexrank.open_lexicon("afinn").terms[::55]
    scores = np.random.default_rng(1).uniform(-1, 1, len(terms)).round(2)
    path = write_list("a.tsv", dict(zip(terms, scores, strict=True)))
    command = ["fit", "--recipe", "offline", "--train", path]
    error = cli(*command, fails=True)
    assert "learned nothing" in error and "rate more terms" in error and "--force" in error
    assert not Path("lexrank-model").exists()
    assert "do not rely" in " ".join(cli(*command, "--force").split())
    assert not lexrank.TermModel.load().skill.is_shown


def test_fit_closes_with_a_few_plain_lines(cli):
    lines = cli("fit", "--recipe", "offline", "--train", write_list("a.tsv")).splitlines()
    model = lexrank.TermModel.load()
    assert len(lines) <= 6 and "where a coin gets 50%" in " ".join(lines)
    assert lines[0].startswith(f"Cross-validation: Kendall {model.figures['kendall'][0]:.2f} (95%")
    assert model.skill.n == len(RATED)
