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
_GAIN = 8.0
_THRESHOLD = 1.0
_TOPIC_NOISE = 0.02  # company that no number of texts can tell from mood
_KEPT = 0.0


@dataclass(frozen=True)
class _Company:
    """One row a movable term, with the weight that its company suggests."""

    suggested: np.ndarray
    precisions: np.ndarray

    def design(self, weights: np.ndarray, movable: np.ndarray) -> Design:
        return Design(weights[movable], sparse.eye_array(len(movable), format="csc"))

    def misses(self, sums: np.ndarray, fitted: float) -> tuple[np.ndarray, np.ndarray]:
        return self.suggested - sums, self.precisions


def _meetings(sample: Sample, prior: Prior) -> tuple[np.ndarray, np.ndarray]:
    """A movable term and its company, once for each text that holds it and does not negate it."""
    multiples, values = sample.units(prior.weights)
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


def adapt_to_company(sample: Sample, prior: Prior) -> Adapted:
    columns, scores = _meetings(sample, prior)
    weights, counts = prior.weights[prior.movable], np.bincount(columns, None, len(prior.movable))
    company = np.bincount(columns, scores, len(counts)) / np.maximum(counts, 1)
    closeness = _closeness(weights, company, counts)
    if not closeness:
        return Adapted(prior.weights, np.zeros(len(prior.weights)), 0.0)
    gain = _GAIN * closeness
    suggested = weights + gain * (company - closeness * weights * (1 - _KEPT))
    variances = gain**2 * (scores.var() + counts * _TOPIC_NOISE**2)
    adapted = Adaptation(_Company(suggested, counts / variances), prior).decide(_THRESHOLD)
    return replace(adapted, baseline=0.0)  # only labels can say what neutral words would score
