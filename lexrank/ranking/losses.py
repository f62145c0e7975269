"""Ranking losses that LightGBM lacks. Each takes a matrix with one query a row."""

from collections.abc import Callable

import numpy as np
from scipy.special import expit, softmax

Derivatives = tuple[np.ndarray, np.ndarray]
Loss = Callable[[np.ndarray, np.ndarray], Derivatives]


def _pairs(scores: np.ndarray, gold: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    order = np.sign(gold[:, :, None] - gold[:, None, :])
    return order, order * (scores[:, :, None] - scores[:, None, :])


def ranknet(scores: np.ndarray, gold: np.ndarray) -> Derivatives:
    """The logistic loss of every pair (Burges et al. 2005)."""
    order, margin = _pairs(scores, gold)
    wrong = expit(-margin) * np.abs(order)
    return -(order * wrong).mean(axis=2), 2 * (wrong * (1 - wrong)).mean(axis=2)


def rankboost(scores: np.ndarray, gold: np.ndarray) -> Derivatives:
    """The exponential loss of every pair (Freund et al. 2003)."""
    order, margin = _pairs(scores, gold)
    cost = np.exp(-margin.clip(-8, 8)) * np.abs(order)
    return -(order * cost).mean(axis=2), 2 * cost.mean(axis=2)


def listnet(scores: np.ndarray, gold: np.ndarray) -> Derivatives:
    """Cross-entropy between the chances of ranking first (Cao et al. 2007)."""
    ours, size = softmax(scores, axis=1), scores.shape[1]
    return (ours - softmax(gold, axis=1)) * size, ours * (1 - ours) * size


def as_objective(loss: Loss, gold: np.ndarray, sizes: np.ndarray) -> Callable[..., Derivatives]:
    """A LightGBM objective that runs the loss on all queries of one size at a time."""
    starts = np.cumsum(sizes) - sizes
    blocks = [starts[sizes == size, None] + np.arange(size) for size in np.unique(sizes)]
    gold = gold.astype(np.float32)

    def objective(scores: np.ndarray, _: object) -> Derivatives:
        gradient, hessian = np.zeros(len(gold)), np.zeros(len(gold))
        for block in blocks:
            gradient[block], hessian[block] = loss(scores[block].astype(np.float32), gold[block])
        return gradient, hessian

    return objective
