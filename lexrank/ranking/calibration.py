"""From the ranker's raw scores to -1..1, by a strictly rising curve fitted out of fold."""

import numpy as np

_ROWS_A_KNOT, _MOST_KNOTS = 150, 20
_SQUASH_FROM = 0.8


def fit_calibration(raw: np.ndarray, scores: np.ndarray, weights: np.ndarray) -> np.ndarray:
    """Knots of the curve, as two rows. Each is the mean rating of a band of raw scores."""
    from scipy.optimize import isotonic_regression

    # The line that matches the spreads keeps the curve rising, even where ratings say little.
    slope = scores.std() / max(raw.std(), 1e-9)
    bands = np.array_split(np.argsort(raw), np.clip(len(raw) // _ROWS_A_KNOT, 2, _MOST_KNOTS))
    inputs = np.array([np.average(raw[band], weights=weights[band]) for band in bands])
    means = np.array([np.average(scores[band], weights=weights[band]) for band in bands])
    line = np.average(scores, weights=weights) + slope * (inputs - np.average(raw, weights=weights))
    outputs = 0.75 * isotonic_regression(means).x + 0.25 * line
    keep = np.append(True, np.diff(inputs) > 1e-6)
    inputs, outputs = inputs[keep], outputs[keep]
    if len(inputs) == 1:
        return np.array([inputs[0] + np.array([-1, 1]), outputs[0] + np.array([-0.2, 0.2])])
    return np.array([inputs, outputs])


def calibrate(raw: np.ndarray, knots: np.ndarray) -> np.ndarray:
    inputs, outputs = knots
    slope = (outputs[-1] - outputs[0]) / (inputs[-1] - inputs[0])
    scores = np.interp(raw, inputs, outputs) + slope * (raw - raw.clip(inputs[0], inputs[-1]))
    # The ends bend toward -1 and 1 without reaching them, since clipping would make ties.
    excess = np.maximum(np.abs(scores) - _SQUASH_FROM, 0)
    room = 1 - _SQUASH_FROM
    return scores + np.sign(scores) * (room * excess / (room + excess) - excess)
