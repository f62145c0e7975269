"""Kinds of sentence that users report. The expected results are model-labelled."""

import csv
import math

import pytest
from conftest import FIXTURES

import lexrank


def read_cases(name):
    with (FIXTURES / name).open(encoding="utf-8") as stream:
        return list(csv.DictReader(stream, delimiter="\t", quoting=csv.QUOTE_NONE))


CASES = read_cases("cases.tsv") + read_cases("hard-cases.tsv") + read_cases("wordings.tsv")


def failures(scorer, level):
    cases = [case for case in CASES if case["level"] == level]
    lefts, rights = (scorer.predict([case[side] for case in cases]) for side in ("left", "right"))
    failed = []
    for case, left, right in zip(cases, lefts, rights, strict=True):
        holds = {
            "same": abs(left - right) <= 0.02,
            "above": left > right,
            "positive": left > 0,
            "negative": left < 0,
            "neutral": abs(left) <= 0.1,
            "kept": math.isfinite(left),
            "unknown": math.isnan(left),
        }
        if not holds[case["relation"]]:
            failed.append((case["why"], case["left"], left, right))
    return failed


def test_documents_with_builtin():
    assert failures(lexrank.LexiconScorer(), "document") == []


def test_documents_with_the_default_model(default_model):
    assert failures(lexrank.LexiconScorer(default_model), "document") == []


def test_terms(default_model):
    assert failures(default_model, "term") == []
    kept = [case["left"] for case in CASES if case["relation"] == "kept"]
    assert default_model.score_terms(kept)["term"].tolist() == kept


@pytest.mark.parametrize("text", ["Never again :(", "can't sleep 😢", "not today </3"])
def test_a_negator_does_not_reach_a_symbol(text, default_model):
    assert lexrank.LexiconScorer().score_text(text) < 0 and default_model.predict(text)[0] < 0


def test_a_degree_word_speaks_only_with_nothing_to_modify():
    bad, dress, alone = lexrank.LexiconScorer().predict(["pretty bad", "pretty dress", "so pretty"])
    assert bad < 0 < min(dress, alone)


def test_plain_facts_stay_neutral_when_joined():
    facts = [case["left"] for case in CASES if case["why"] == "plain facts"]
    assert abs(lexrank.LexiconScorer().score_text(". ".join(facts))) < 0.1


def test_a_german_negator_looks_back():
    scorer = lexrank.LexiconScorer({"gefällt": 0.6, "gut": 0.6}, "de")
    assert scorer.score_text("Das gefällt mir nicht") < 0 > scorer.score_text("nicht gut")
