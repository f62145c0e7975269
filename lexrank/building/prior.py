"""What is believed of each term's weight before the corpus is read."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from lexrank.extractors.projection import compact
from lexrank.lexicon.lexicon import Lexicon
from lexrank.scoring.pooling import lexicon_weights

Vectors = Callable[[list[str]], np.ndarray | None]

CLEAR_SCORE = 0.45
_SPREAD, _SPREAD_BY_SCORE = 0.3, 2.0  # a word that has sentiment may well have another amount here
_TYPICAL_CHANGE = 0.2
_DIMENSIONS, _TOPICS = 384, 50
_SHARED_BY_MEANING, _SHARED_BY_TOPIC = 0.08, 0.3


@dataclass(frozen=True)
class Prior:
    """`weights` has every term. The other arrays have only the terms in `movable`.

    `variances` say how far each may move alone, and `polarities` are 1 or -1 where a term's sign is
    clear. Terms with like `traits` tend to move alike, so what the corpus shows of common words is
    evidence on the rare ones that resemble them.
    """

    weights: np.ndarray
    movable: np.ndarray
    variances: np.ndarray
    polarities: np.ndarray
    counts: np.ndarray
    traits: np.ndarray


def _traits(weights: np.ndarray, vectors: np.ndarray | None) -> np.ndarray:
    if vectors is None or len(vectors) < 2 or not vectors.any():
        return np.zeros((len(weights), 0), np.float32)
    meanings = compact(vectors, _DIMENSIONS)
    # A whole topic may count for less: murder is only a plot, in a film review.
    topics = meanings[:, -_TOPICS:] * weights[:, None].astype(np.float32)
    return np.hstack([_SHARED_BY_MEANING * meanings, _SHARED_BY_TOPIC * topics])


def prior_of(lexicon: Lexicon, counts: np.ndarray, vectors: Vectors | None) -> Prior:
    """Only the terms with a count may move."""
    weights, movable = lexicon_weights(lexicon), np.flatnonzero(counts)
    scores, terms = lexicon.scores[movable], [lexicon.terms[row] for row in movable]
    return Prior(
        weights,
        movable,
        variances=_TYPICAL_CHANGE**2 * (_SPREAD + _SPREAD_BY_SCORE * np.abs(scores)),
        polarities=np.sign(scores) * (np.abs(scores) >= CLEAR_SCORE),
        counts=counts[movable],
        traits=_traits(weights[movable], vectors(terms) if vectors and terms else None),
    )
