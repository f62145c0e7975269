"""Weighted ridge regression with closed-form leave-one-out values."""

from collections.abc import Iterator

import numpy as np

_PENALTIES = np.logspace(-3, 1.5, 10)
_BLOCK = 2048


def fit_ridge(
    inputs: np.ndarray, targets: np.ndarray, weights: np.ndarray, rows: np.ndarray | None = None
) -> tuple[np.ndarray, np.ndarray]:
    """Coefficients, with the intercept last, and each row's prediction from the other rows.

    The penalty with the least leave-one-out error wins, so twenty rows and ten thousand both work.
    `rows` picks the inputs that have targets, so that a large matrix is never copied whole.
    """
    rows = np.arange(len(inputs)) if rows is None else rows
    weights, count, kind = weights / weights.mean(), len(rows), inputs.dtype
    centre = np.bincount(rows, weights, len(inputs)).astype(kind) @ inputs / count
    mean, root = np.average(targets, weights=weights), np.sqrt(weights)

    def blocks() -> Iterator[tuple[slice, np.ndarray]]:
        for start in range(0, count, _BLOCK):
            part = slice(start, start + _BLOCK)
            block = inputs[rows[part]]
            block -= centre
            block *= root[part, None].astype(kind)
            yield part, block

    if count < inputs.shape[1]:
        _, singular, axes = np.linalg.svd(np.vstack([b for _, b in blocks()]), full_matrices=False)
        spectrum, axes = singular**2, axes.T
    else:
        spectrum, axes = np.linalg.eigh(sum(block.T @ block for _, block in blocks()))
    typical = max(float(spectrum.sum()) / count, 1e-9)
    shrink = (1 / (spectrum.clip(0)[:, None] + typical * _PENALTIES)).astype(kind)
    centred = ((targets - mean) * root).astype(kind)
    solutions = (sum(centred[part] @ block for part, block in blocks()) @ axes)[:, None] * shrink
    share, errors = weights / count, np.empty((count, len(_PENALTIES)))
    for part, block in blocks():
        rotated = block @ axes
        fitted = mean + (rotated @ solutions) / root[part, None]
        leverage = np.square(rotated, out=rotated) @ shrink + share[part, None]
        errors[part] = (targets[part, None] - fitted) / np.maximum(1 - leverage, 1e-4)
    best = int(np.argmin(weights @ errors**2))
    slopes = (axes @ solutions[:, best]).astype(float)
    # Leaving a row out also moves the mean away from it. On a short list, the trees would learn
    # from that shift that a low projection means a high score.
    shift = share * (targets - mean) / np.maximum(1 - share, 1e-4)
    return np.append(slopes, mean - centre @ slopes), targets - errors[:, best] + shift


def predict_ridge(inputs: np.ndarray, coefficients: np.ndarray) -> np.ndarray:
    return inputs @ coefficients[:-1] + coefficients[-1]
