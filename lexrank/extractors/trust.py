"""How far a rated term moves from its predicted score toward its ratings.

A rating departs from the prediction because the raters know something that the features do not,
and because they are noisy. The first part is the one that other people's ratings repeat.
"""

from dataclasses import dataclass

import numpy as np

from lexrank.extractors.family import Rated
from lexrank.files.cache import Arrays
from lexrank.sources.lookup import find_rows, hash_keys
from lexrank.text.terms import TermBatch

# The variance of a careful rating on -1..1. It is assumed until other raters say otherwise.
_USUAL_NOISE = 0.09**2
_WORTH_OF_ASSUMING = 100  # in terms shared with other raters
_TRUST_LIMITS, _STRETCH_LIMITS = (0.02, 0.98), (0.5, 2.0)
_LEAST_TRUST_IN_USERS = 0.9  # so that a seed keeps its sign, whatever the features say
_SURPRISE = 0.3


def term_keys(batch: TermBatch) -> np.ndarray:
    """One key for each row. "Good", "#good" and "goood" share theirs.

    German "gut" is not English "gut", while an emoji is the same in every language.
    """
    languages = hash_keys([term.language.code for term in batch.rows]) * ~batch.is_emoji
    return hash_keys(batch.glosses)[batch.forms] + languages


@dataclass(frozen=True)
class KnownRatings:
    """Each rated term's key, the mean of its ratings, and the share that the mean gets."""

    keys: np.ndarray
    scores: np.ndarray
    trust: np.ndarray

    @classmethod
    def pool(cls, rated: Rated, keys: np.ndarray, trust: np.ndarray) -> "KnownRatings":
        """Ratings of one term add up as independent witnesses do, but a user's own stand alone."""
        distinct, term_of = np.unique(keys, return_inverse=True)
        overruled = ~rated.by_user & np.isin(keys, keys[rated.by_user])
        odds, scores = trust / (1 - trust) * ~overruled, rated.scores
        total = np.bincount(term_of, odds)
        return cls(distinct, np.bincount(term_of, odds * scores) / total, total / (1 + total))

    @classmethod
    def from_state(cls, state: Arrays) -> "KnownRatings":
        return cls(state["rated_keys"], state["rated_scores"], state["rated_trust"])

    def state(self) -> Arrays:
        return {"rated_keys": self.keys, "rated_scores": self.scores, "rated_trust": self.trust}

    def lookup(self, keys: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """Ratings and their trust, which is 0 for a term that has none."""
        if not len(self.keys):
            return np.zeros(len(keys)), np.zeros(len(keys))
        rows, found = find_rows(self.keys, keys)
        return self.scores[rows] * found, self.trust[rows] * found

    def inform(self, keys: np.ndarray, predicted: np.ndarray) -> np.ndarray:
        ratings, trust = self.lookup(keys)
        return predicted + trust * (ratings - predicted)


def trust_in_lists(rated: Rated, keys: np.ndarray, held_out: np.ndarray) -> np.ndarray:
    """The trust in each row's list, given predictions that saw none of the term's ratings."""
    errors = rated.scores - held_out
    verdicts = _on_common_scale(rated, held_out) - held_out
    trust = np.zeros(len(errors))
    for index in np.unique(rated.lists):
        own = rated.lists == index
        assumed = 1 - _USUAL_NOISE / max(np.mean(errors[own] ** 2), _USUAL_NOISE)
        if rated.by_user[own].any():
            # A user's list says what is wanted, so disagreeing with the others is no fault in it.
            trust[own] = max(assumed, _LEAST_TRUST_IN_USERS)
            continue
        ours, theirs = _beside_judge(rated, own, keys, verdicts)
        measured = _slope(errors[ours], theirs)
        trust[own] = np.average([assumed, measured], weights=[_WORTH_OF_ASSUMING, len(ours)])
    return trust.clip(*_TRUST_LIMITS)


def _beside_judge(
    rated: Rated, own: np.ndarray, keys: np.ndarray, verdicts: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """A list's rows that its judge rated too, and the judge's verdicts on them.

    The judge is the other list by people with the greatest weight, among those that share enough.
    """
    rows, others = np.flatnonzero(own), rated.by_people & ~own
    for index in dict.fromkeys(
        rated.lists[others][np.argsort(-rated.weights[others], stable=True)]
    ):
        theirs = np.flatnonzero(rated.lists == index)
        _, here, there = np.intersect1d(keys[rows], keys[theirs], return_indices=True)
        if len(here) >= _WORTH_OF_ASSUMING:
            return rows[here], verdicts[theirs[there]]
    return rows[:0], verdicts[:0]


def typicality(gaps: np.ndarray, listed: np.ndarray) -> np.ndarray:
    """How much a phrase should teach, given the gap between its rating and a first guess.

    Many phrases are `listed` because their words mislead, and most phrases in use are plainer.
    """
    return 1 / (1 + listed * (gaps / _SURPRISE) ** 2)


def _on_common_scale(rated: Rated, held_out: np.ndarray) -> np.ndarray:
    """Each list's ratings with the centre and stretch of the predictions.

    Raters who keep to the middle of their scale would otherwise seem to doubt every other list.
    """
    scores = rated.scores.copy()
    for index in np.unique(rated.lists):
        own = rated.lists == index
        stretch = np.clip(_slope(held_out[own], scores[own]), *_STRETCH_LIMITS)
        scores[own] = held_out[own].mean() + (scores[own] - scores[own].mean()) / stretch
    return scores


def _slope(inputs: np.ndarray, outputs: np.ndarray) -> float:
    if len(inputs) < 2 or np.ptp(inputs) == 0:
        return 0.0
    covariance = np.cov(inputs, outputs)
    return float(covariance[0, 1] / covariance[0, 0])
