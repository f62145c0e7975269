"""Putting a user's list on -1..1, whatever scale or order it came in."""

import numpy as np

from lexrank.errors import LexrankError
from lexrank.files.ratings import Ratings
from lexrank.progress import log
from lexrank.ranking.metrics import pearson
from lexrank.sources.catalogue import catalogue, find_source
from lexrank.sources.lexicons import load_entries
from lexrank.sources.locations import locate

_USUAL_SCALES = ((0, 1), (1, 3), (0, 4), (1, 5), (1, 7), (1, 9), (0, 10), (0, 100))
_LEAST_SHARED, _LEAST_AGREEMENT = 4, 0.5
_LARGE_LEXICON = 200


def _shared_scores(ratings: Ratings, language: str) -> tuple[np.ndarray, np.ndarray]:
    """A reference lexicon's scores and the list's own, for the terms that both have."""
    reference = {}
    if language in catalogue()["labmt"].languages:
        name = "vader" if language == "en" else f"labmt:{language}"
        reference = dict(zip(*load_entries(locate(find_source(name, "ratings"))), strict=True))
    known = np.array([reference.get(term.lower(), np.nan) for term in ratings.terms])
    return known[~np.isnan(known)], ratings.scores[~np.isnan(known)]


def _against_reference(theirs: np.ndarray, ours: np.ndarray) -> tuple[float, float, float] | None:
    """The list's direction, its neutral point, and that point's error."""
    if len(ours) < _LEAST_SHARED or abs(pearson(theirs, ours)) < _LEAST_AGREEMENT:
        return None
    (slope, neutral), covariance = np.polyfit(theirs, ours, 1, cov=True)
    if abs(slope) < 3 * np.sqrt(covariance[0, 0]):
        return None
    return np.sign(slope), neutral, np.sqrt(covariance[1, 1])


def _middle(ratings: Ratings, theirs: np.ndarray) -> float:
    """The middle of the usual scale that the list fits, or of its range."""
    low, high = ratings.scores.min(), ratings.scores.max()
    fitting = [scale for scale in _USUAL_SCALES if scale[0] <= low and high <= scale[1]]
    middles = [(bottom + top) / 2 for bottom, top in fitting if not ratings.order_only]
    if len(theirs) >= _LEAST_SHARED and theirs.min() > 0:  # only positive terms
        return next((middle for middle in middles if middle < low), low - (high - low) / 4)
    if len(theirs) >= _LEAST_SHARED and theirs.max() < 0:
        return next((middle for middle in middles if middle > high), high + (high - low) / 4)
    return next((middle for middle in middles if low < middle < high), (low + high) / 2)


def sentiment_scale(ratings: Ratings, language: str) -> np.ndarray:
    """Scores on -1..1, with 0 as neutral and the positive terms above it."""
    scores, shared = ratings.scores, _shared_scores(ratings, language)
    low, high, reference = scores.min(), scores.max(), _against_reference(*shared)
    if low < 0:
        neutral, reach = 0.0, max(-low, high, 1.0 if max(-low, high) > 0.5 else 0.0)
    else:
        neutral = _middle(ratings, shared[0])
        # A usual scale's middle is exact, so it stands unless the reference clearly disagrees.
        if reference is not None:
            tolerance = 0 if ratings.order_only else 0.06 * (high - low) + reference[2]
            if abs(neutral - reference[1]) > tolerance:
                neutral = reference[1]
        reach = max(high - neutral, neutral - low)
        if not ratings.order_only:
            say = log.warning if reference is None else log.info
            say("%s: taking %.3g as neutral", ratings.name, neutral)
    if reference is not None and reference[0] < 0:
        log.warning("%s gives negative terms the higher scores, so it is reversed", ratings.name)
        reach = -reach
    return (scores - neutral) / reach


def to_unit_scale(ratings: Ratings, sentiment: bool, language: str) -> np.ndarray:
    """On any scale but sentiment, the list's lowest score becomes -1 and its highest 1."""
    low, high = ratings.scores.min(), ratings.scores.max()
    if low == high:
        raise LexrankError(f"{ratings.name}: every score is {low:g}, so there is no order to learn")
    if sentiment:
        return sentiment_scale(ratings, language)
    return 2 * (ratings.scores - low) / (high - low) - 1


def unsigned_lexicon_scale(ratings: Ratings, language: str) -> np.ndarray:
    """A lexicon with no negative score: ratings around a middle, or else only positive terms."""
    scores, reference = ratings.scores, _against_reference(*_shared_scores(ratings, language))
    if reference is None:
        two_sided = len(scores) >= _LARGE_LEXICON and np.ptp(scores) > 0
    else:
        two_sided = reference[1] - 2 * reference[2] > scores.min()
    if two_sided:
        return sentiment_scale(ratings, language)
    log.warning("%s has no negative score: taking 0 as neutral", ratings.name)
    return scores
