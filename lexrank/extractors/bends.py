"""What a straight line misses, such as a phrase whose two strong words pull opposite ways.

A phrase is a point, placed by a few of its scores. It is corrected like the rated ones near it.
"""

import numpy as np

LEAST_PHRASES = 1_000
_CENTRES, _WIDTH = 150, 0.6


def choose_centres(points: np.ndarray, seed: int) -> np.ndarray:
    return np.random.default_rng(seed).choice(points, _CENTRES, replace=False)


def nearness(points: np.ndarray, centres: np.ndarray) -> np.ndarray:
    """A column for each centre, which is 1 at the centre and fades with distance."""
    squares = (points**2).sum(axis=1)[:, None] + (centres**2).sum(axis=1) - 2 * points @ centres.T
    return np.exp(-squares / _WIDTH)
