"""Moving terms' weights as far as the evidence goes, whether it is labels or company.

This is a Bayesian regression, solved one term at a time. A first fit lets every term move, to learn
what is expected of terms of each kind. A second one moves only those whose change stands out from
its uncertainty. A baseline takes up the mood of the whole corpus, so that no term does.
"""

from dataclasses import dataclass
from typing import NamedTuple, Protocol

import numpy as np

from lexrank.building.prior import Prior
from lexrank.building.sample import Design
from lexrank.compiled_loops import compiled

LEAST_CHANGE = 0.02  # of a weight: a large corpus can prove changes that are too small to matter
MOST_WEIGHT = 2.0  # in a long, sober sentence one word may have to outweigh the scale's end
STRONG_DEVIATIONS, STRONG_COUNT = 3.0, 10
_KEPT_SHARE = 0.3  # of a clear term's weight, which only strong evidence can take away
_FIRMNESS = 2.0  # a change of twice the threshold is taken in full
_TAILS = 3.0  # Student's degrees of freedom: most terms move little, and a few move far
_ROUNDS = 3
# A small corpus needs more sweeps, since its words so often come together.
_ROWS, _SWEEPS = (1_000, 10_000), (15, 3)


class Evidence(Protocol):
    """Rows that say what the weights should add up to."""

    def design(self, weights: np.ndarray, movable: np.ndarray) -> Design: ...

    def misses(self, sums: np.ndarray, fitted: float) -> tuple[np.ndarray, np.ndarray]:
        """What each row's sum lacks, and the precision of that, after fitting so many terms."""


@dataclass(frozen=True)
class Adapted:
    """Every term's weight, with its standard deviation. A steady term's is 0."""

    weights: np.ndarray
    deviations: np.ndarray
    baseline: float


class _Terms(NamedTuple):
    """The movable terms. `information` is the precision that the rows alone give a weight."""

    start: np.ndarray
    polarities: np.ndarray
    counts: np.ndarray
    expected: np.ndarray
    precisions: np.ndarray
    information: np.ndarray
    changes: np.ndarray


@compiled
def _guarded(strength: float, start: float, deviation: float, count: int) -> float:
    """A term of clear polarity becomes neutral, or changes sign, only on strong evidence."""
    margin = STRONG_DEVIATIONS * deviation
    if count < STRONG_COUNT or start - strength < margin:
        return max(strength, _KEPT_SHARE * start)
    return strength if strength < -margin else max(strength, 0.0)


@compiled
def _sweep(
    slopes: tuple[np.ndarray, np.ndarray, np.ndarray],
    misses: np.ndarray,
    precisions: np.ndarray,
    terms: _Terms,
    threshold: float,
) -> None:
    """Give each term in turn its best change, given the others. Updates `misses` to match."""
    bounds, rows, values = slopes
    for term in range(len(terms.changes)):
        information = pull = 0.0
        for cell in range(bounds[term], bounds[term + 1]):
            weighed = values[cell] * precisions[rows[cell]]
            information += weighed * values[cell]
            pull += weighed * misses[rows[cell]]
        terms.information[term], old = information, terms.changes[term]
        certainty = information + terms.precisions[term]
        pull += information * old + terms.precisions[term] * terms.expected[term]
        change, deviation = pull / certainty, certainty**-0.5
        if threshold > 0:
            excess = abs(change) - max(threshold * deviation, LEAST_CHANGE)
            size = min(abs(change), _FIRMNESS * excess) if information > 0 else 0.0
            change = np.sign(change) * size if size > LEAST_CHANGE / 2 else 0.0
        start, sign = terms.start[term], terms.polarities[term]
        weight = start + change
        if sign != 0:
            weight = sign * _guarded(sign * weight, sign * start, deviation, terms.counts[term])
        terms.changes[term] = weight - start
        if terms.changes[term] != old:
            for cell in range(bounds[term], bounds[term + 1]):
                misses[rows[cell]] -= values[cell] * (terms.changes[term] - old)


class Adaptation:
    """Making one runs the first fit, and `decide` runs the second."""

    def __init__(self, evidence: Evidence, prior: Prior) -> None:
        self.evidence, self.prior = evidence, prior
        expected, information, changes = np.zeros((3, len(prior.movable)))
        start, precisions = prior.weights[prior.movable], 1 / prior.variances
        self._terms = _Terms(
            start, prior.polarities, prior.counts, expected, precisions, information, changes
        )
        self._baseline = self._fit(self._terms, 0.0, threshold=0.0)

    def decide(self, threshold: float) -> Adapted:
        """Move the terms whose change is more than `threshold` standard deviations."""
        terms = _Terms(*(column.copy() for column in self._terms))
        baseline = self._fit(terms, self._baseline, threshold)
        deviations = np.zeros(len(self.prior.weights))
        deviations[self.prior.movable] = (terms.information + terms.precisions) ** -0.5
        # Cut only now: in the fit, other terms and the baseline would make up for what was cut.
        return Adapted(self._weights(terms).clip(-MOST_WEIGHT, MOST_WEIGHT), deviations, baseline)

    def _weights(self, terms: _Terms) -> np.ndarray:
        weights = self.prior.weights.copy()
        weights[self.prior.movable] += terms.changes
        return weights

    def _fit(self, terms: _Terms, baseline: float, threshold: float) -> float:
        """Update the terms in place, and return the baseline."""
        prior, is_first = self.prior, threshold == 0
        shared = np.zeros(prior.traits.shape[1])
        for _ in range(_ROUNDS):
            sums, slopes = self.evidence.design(self._weights(terms), prior.movable)
            learned = terms.information / (terms.information + terms.precisions)
            misses, precisions = self.evidence.misses(
                sums + baseline, learned @ (terms.changes != 0)
            )
            if is_first:
                traits = slopes.astype(np.float32) @ prior.traits
                weighed = traits.T * precisions.astype(np.float32)
                covariance = np.linalg.inv(weighed @ traits + np.eye(len(shared)))
            for _ in range(round(np.interp(len(misses), _ROWS, _SWEEPS))):
                shift = np.average(misses, weights=precisions)
                baseline, misses = baseline + shift, misses - shift
                if is_first:
                    step = covariance @ (weighed @ misses.astype(np.float32) - shared)
                    moved = prior.traits @ step.astype(np.float32)
                    shared, misses = shared + step, misses - slopes @ moved
                    terms.expected[:] += moved
                    terms.changes[:] += moved
                cells = (slopes.indptr.astype(int), slopes.indices.astype(int), slopes.data)
                _sweep(cells, misses, precisions, terms, threshold)
            own = (terms.changes - terms.expected) ** 2 + 1 / (terms.information + terms.precisions)
            terms.precisions[:] = (_TAILS + 1) / (_TAILS * prior.variances + own)
        return float(baseline)
