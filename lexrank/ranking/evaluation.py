"""Judging predicted scores against gold ones."""

from collections import Counter
from typing import Any

import numpy as np

from lexrank.errors import LexrankError
from lexrank.files.layout import fold_name
from lexrank.lexicon.rated_terms import Ratings
from lexrank.metrics import kendall, rank_figures, spearman
from lexrank.sources.opening import open_ratings

_RESAMPLES, _RESAMPLED_TERMS = 500, 2_000_000


def _with_intervals(predicted: np.ndarray, gold: np.ndarray) -> dict[str, Any]:
    figures: dict[str, Any] = rank_figures(predicted, gold)
    random, size = np.random.default_rng(0), len(gold)
    count = np.clip(_RESAMPLED_TERMS // size, 50, _RESAMPLES)
    samples = (random.integers(size, size=size) for _ in range(count))
    draws = np.array(
        [(kendall(predicted[s], gold[s]), spearman(predicted[s], gold[s])) for s in samples]
    )
    # A term drawn twice ties with itself, in one pair in `size`, and tau-a would count that.
    draws[:, 0] *= size / (size - 1)
    bounds = np.quantile(draws.clip(-1, 1), [0.025, 0.975], axis=0).T.tolist()
    return figures | {"kendall_interval": bounds[0], "spearman_interval": bounds[1]}


def _aligned(ratings: Ratings, terms: list[str]) -> np.ndarray:
    """Each term's score, or NaN. Another case or spelling serves where only one row has it."""
    exact = dict(zip(ratings.terms, ratings.scores, strict=True))
    keys = {term: fold_name(term) for term in exact.keys() - set(terms)}
    counts = Counter(keys.values())
    loose = {key: exact[term] for term, key in keys.items() if counts[key] == 1}
    return np.array([exact[t] if t in exact else loose.get(fold_name(t), np.nan) for t in terms])


def evaluate(predictions: Any, gold: Any) -> dict[str, Any]:
    """Kendall's tau-a and Spearman with 95% bootstrap intervals, also for `words` and `phrases`.

    Each argument is a file, a dict or a table of terms and scores. Every gold term needs a score.
    """
    ours = open_ratings(predictions, name="the predictions").distinct(str)
    theirs = open_ratings(gold, name="the gold list").distinct(str)
    if ours.order_only and ours.terms == theirs.terms and not theirs.order_only:
        raise LexrankError(f"{ours.name} has terms but no scores: score them first")
    predicted = _aligned(ours, theirs.terms)
    if missing := np.flatnonzero(np.isnan(predicted)).tolist():
        raise LexrankError(
            f"{ours.name} is missing {len(missing)} of the gold terms, such as "
            f"{theirs.terms[missing[0]]!r} ({theirs.name}, line {theirs.lines[missing[0]]})"
        )
    if np.ptp(theirs.scores) == 0:
        raise LexrankError(f"{theirs.name} needs at least two terms with different scores")
    figures = _with_intervals(predicted, theirs.scores)
    is_phrase = np.array([len(term.split()) > 1 for term in theirs.terms])
    for name, rows in (("words", ~is_phrase), ("phrases", is_phrase)):
        if rows.sum() > 1:
            figures[name] = _with_intervals(predicted[rows], theirs.scores[rows])
    return figures
