"""Learning with no labels, from the company that words keep.

A term's company is the score of the rest of its texts. Words of known sentiment show how closely
company follows sentiment in this corpus: closely in posts and reviews, and hardly in news. That
sets how far a term moves when its company is better or worse than its weight would suggest.
"""

from dataclasses import dataclass, replace

import numpy as np
from scipy import sparse

from lexrank.building.adaptation import Adaptation, Adapted
from lexrank.building.prior import Prior
from lexrank.building.sample import Design, Sample

_NEIGHBOURS = 1  # left out on each side: "sore" beside "throat" is a phrase, and not a mood
_KNOWN_WEIGHT, _SETTLED_COUNT = 0.1, 40
_ENOUGH_PAIRS, _USUAL_GAIN, _MOST_GAIN = 50, 1.5, 2.5
_TOPIC_CLOSENESS, _GAIN = 0.1, 13.0  # even in news, words of like sentiment share topics
_TOPIC_NOISE = 0.03  # company that no number of texts can tell from mood
_LEAST_VARIANCE = 0.05
_FARTHEST = 0.4  # company is only a hint, and makes no term extreme
# A few threads or events shape the company in a small corpus, so it must show more.
_SIZES, _THRESHOLDS = (2_000, 6_000), (2.2, 0.5)
_EXPECTED_SHARE = 0.5  # of the company that a term's own weight predicts, which is then no news
# How freely a term may part from its relatives, in a corpus of so many texts.
_FREEDOM_SIZES, _FREEDOMS = (10_000, 100_000), (0.5, 3.0)
_ROUNDS = 2  # the second judges company by what the first learned


@dataclass(frozen=True)
class _Company:
    """One row a movable term, with the weight that its company suggests."""

    suggested: np.ndarray
    precisions: np.ndarray

    def design(self, weights: np.ndarray, movable: np.ndarray) -> Design:
        return Design(weights[movable], sparse.eye_array(len(movable), format="csc"))

    def misses(self, sums: np.ndarray, fitted: float) -> tuple[np.ndarray, np.ndarray]:
        return self.suggested - sums, self.precisions


def _meetings(sample: Sample, prior: Prior, weights: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """A movable term and its company, once for each text that holds it and does not negate it."""
    multiples, values = sample.units(weights)
    columns, bounds = sample.columns(prior.movable), sample.reading.bounds
    units = np.flatnonzero((columns >= 0) & (multiples > 0))
    keys = sample.text_of[units] * len(prior.movable) + columns[units]
    _, first, repeats = np.unique(keys, return_index=True, return_inverse=True)
    start, end = bounds[sample.text_of[units]], bounds[sample.text_of[units] + 1]
    running = np.append(0, np.cumsum(values))
    near = running[np.minimum(units + _NEIGHBOURS + 1, end)]
    near -= running[np.maximum(units - _NEIGHBOURS, start)]
    rest = (running[end] - running[start])[first] - np.bincount(repeats, near, len(first))
    return columns[units[first]], np.tanh(rest)


def _closeness(weights: np.ndarray, company: np.ndarray, counts: np.ndarray) -> float:
    """The slope of company on weight among words of known sentiment, less its standard error."""
    trust = (np.abs(weights) > _KNOWN_WEIGHT) * counts / (counts + _SETTLED_COUNT)
    if np.count_nonzero(trust) < 3 or not np.ptp(weights[trust > 0]):
        return 0.0
    weights, company = (each - np.average(each, weights=trust) for each in (weights, company))
    spread = trust @ weights**2
    slope = trust @ (weights * company) / spread
    error = np.linalg.norm(trust * weights * (company - slope * weights)) / spread
    return float(max(slope - error, 0.0))


def _means(columns: np.ndarray, scores: np.ndarray, size: int) -> tuple[np.ndarray, np.ndarray]:
    counts = np.bincount(columns, minlength=size)
    return np.bincount(columns, scores, size) / np.maximum(counts, 1), counts


def _gain(columns: np.ndarray, scores: np.ndarray, weights: np.ndarray) -> float:
    """How far a weight moves for each unit of unexpected company."""
    pairs = np.minimum(np.abs(weights[columns]), np.abs(scores)) > _KNOWN_WEIGHT
    if pairs.sum() < _ENOUGH_PAIRS:  # words of sentiment seldom meet, so they cannot tell
        return _USUAL_GAIN
    closeness = _closeness(weights, *_means(columns, scores, len(weights)))
    return min(_GAIN * (closeness - _TOPIC_CLOSENESS), _MOST_GAIN)


def _evidence(columns: np.ndarray, scores: np.ndarray, start: np.ndarray, gain: float) -> _Company:
    company, counts = _means(columns, scores, len(start))
    usual = np.average(company, weights=np.minimum(counts, _SETTLED_COUNT))
    expected = usual + _EXPECTED_SHARE * _closeness(start, company, counts) * start
    variances = gain**2 * (max(scores.var(), _LEAST_VARIANCE) + counts * _TOPIC_NOISE**2)
    return _Company(start + gain * (company - expected), counts / variances)


def adapt_to_company(sample: Sample, prior: Prior) -> Adapted:
    """Company is never strong evidence: a puppy that is mostly ill is still no bad thing."""
    freedom = np.interp(sample.size, _FREEDOM_SIZES, _FREEDOMS)
    prior = replace(prior, counts=0 * prior.counts, variances=freedom * prior.variances)
    start, threshold = prior.weights[prior.movable], np.interp(sample.size, _SIZES, _THRESHOLDS)
    weights, deviations, gain = prior.weights, np.zeros(len(prior.weights)), 0.0
    for _ in range(_ROUNDS):
        columns, scores = _meetings(sample, prior, weights)
        gain = gain or _gain(columns, scores, start)
        if gain <= 0 or not scores.any():
            break
        adapted = Adaptation(_evidence(columns, scores, start, gain), prior).decide(threshold)
        changes = _FARTHEST * np.tanh((adapted.weights - prior.weights) / _FARTHEST)
        weights, deviations = prior.weights + changes, adapted.deviations
    return Adapted(weights, deviations, baseline=0.0)  # only labels can show a baseline
