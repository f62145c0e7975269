"""What words do to their neighbours: "cure" turns "cancer" around, and "would be" mutes "good".

Each word's traits are multiplied by the scores after it, by those before it and by its own. A
linear model over these products learns which kinds of word reverse, strengthen or outweigh others.
"""

import numpy as np

from lexrank.files.cache import Arrays
from lexrank.text.scope import Role
from lexrank.text.terms import TermBatch

_AXES = 96
_TRAIT_SCALE = 0.4  # puts the traits beside the axes of a unit vector, under one penalty
_ROLES = (Role.FILLER, Role.NEGATOR, Role.DEGREE, Role.CONTRAST)


def word_places(batch: TermBatch, rows: np.ndarray) -> np.ndarray:
    """Where the words of these rows lie along `batch.word_rows`."""
    lengths = batch.lengths[rows]
    return np.repeat(batch.starts[rows] - np.cumsum(lengths) + lengths, lengths) + np.arange(
        lengths.sum()
    )


def learn_axes(vectors: np.ndarray) -> Arrays:
    """The main directions in which these words differ."""
    centre = vectors.mean(axis=0)
    centred = vectors - centre
    axes = np.linalg.eigh(centred.T @ centred)[1][:, -_AXES:]
    return {"centre": centre, "axes": axes / (np.linalg.norm(vectors, axis=1).mean() or 1)}


def interplay(
    batch: TermBatch, rows: np.ndarray, scores: np.ndarray, meanings: np.ndarray
) -> np.ndarray:
    """Inputs for these rows. `scores` and `meanings` have an entry for each of their words."""
    places, lengths = word_places(batch, rows), batch.lengths[rows]
    starts = np.cumsum(lengths) - lengths
    roles = np.array([role for row in rows for role in batch.rows[row].roles])
    marks = [batch.factors[places] - 1, batch.negated[places], *(roles == role for role in _ROLES)]
    traits = np.column_stack([scores, np.abs(scores), np.ones(len(places)), *marks])
    traits = np.hstack([_TRAIT_SCALE * traits, meanings])
    own = scores * batch.content[places]
    before = np.cumsum(own) - own
    before -= np.repeat(before[starts], lengths)
    after = np.repeat(np.add.reduceat(own, starts), lengths) - before - own
    factors = (2 * after, 2 * before, own, np.full(len(own), 0.5))
    sums = [np.add.reduceat(traits * factor[:, None], starts) for factor in factors]
    return np.hstack(sums) / np.sqrt(lengths)[:, None]
