import csv
import math

import pytest
from conftest import FIXTURES

import lexrank

with (FIXTURES / "cases.tsv").open(encoding="utf-8") as stream:
    CASES = list(csv.DictReader(stream, delimiter="\t", quoting=csv.QUOTE_NONE))


@pytest.mark.parametrize("case", CASES, ids=lambda case: f"{case['level']}: {case['left']}")
def test_reported_cases(case, default_model):
    scorer = default_model if case["level"] == "term" else lexrank.LexiconScorer(default_model)
    left, right = scorer.predict([case["left"], case["right"]])
    holds = {
        "same": abs(left - right) <= 0.02,
        "above": left > right,
        "positive": left > 0,
        "negative": left < 0,
        "kept": math.isfinite(left)
        and default_model.score_terms(case["left"])["term"][0] == case["left"],
        "unknown": math.isnan(left),
    }
    assert holds[case["relation"]], (left, right)


@pytest.mark.parametrize("text", ["Never again :(", "can't sleep 😢", "not today </3"])
def test_a_negator_does_not_reach_a_symbol(text, default_model):
    assert (
        lexrank.LexiconScorer(default_model).score_text(text) < 0
        and default_model.predict(text)[0] < 0
    )


def test_a_degree_word_speaks_only_with_nothing_to_modify(default_model):
    bad, dress, alone = lexrank.LexiconScorer(default_model).predict(
        ["pretty bad", "pretty dress", "so pretty"]
    )
    assert bad < 0 < min(dress, alone)
