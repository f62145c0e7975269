"""Weighted ridge regression with closed-form leave-one-out values."""

import numpy as np

_PENALTIES = np.logspace(-3, 1.5, 10)


def fit_ridge(
    inputs: np.ndarray, targets: np.ndarray, weights: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """Coefficients, with the intercept last, and each row's prediction from the other rows.

    The penalty with the least leave-one-out error wins, so twenty rows and ten thousand both work.
    """
    weights = weights / weights.mean()
    centre = (weights.astype(inputs.dtype) @ inputs) / len(inputs)
    mean, root = np.average(targets, weights=weights), np.sqrt(weights)
    scaled = (inputs - centre) * root[:, None].astype(inputs.dtype)
    if scaled.shape[0] < scaled.shape[1]:
        _, singular, axes = np.linalg.svd(scaled, full_matrices=False)
        spectrum, axes = singular**2, axes.T
    else:
        spectrum, axes = np.linalg.eigh(scaled.T @ scaled)
    rotated = scaled @ axes
    typical = max(float(spectrum.sum()) / len(inputs), 1e-9)
    shrink = (1 / (spectrum.clip(0)[:, None] + typical * _PENALTIES)).astype(inputs.dtype)
    solutions = (rotated.T @ ((targets - mean) * root).astype(inputs.dtype))[:, None] * shrink
    fitted = mean + (rotated @ solutions) / root[:, None]
    leverage = np.square(rotated, out=rotated) @ shrink + (weights / len(inputs))[:, None]
    errors = (targets[:, None] - fitted) / np.maximum(1 - leverage, 1e-4)
    best = int(np.argmin(weights @ errors**2))
    slopes = (axes @ solutions[:, best]).astype(float)
    # Leaving a row out also moves the mean away from it. On a short list, the trees would learn
    # from that shift that a low projection means a high score.
    share = weights / len(inputs)
    shift = share * (targets - mean) / np.maximum(1 - share, 1e-4)
    return np.append(slopes, mean - centre @ slopes), targets - errors[:, best] + shift


def predict_ridge(inputs: np.ndarray, coefficients: np.ndarray) -> np.ndarray:
    return inputs @ coefficients[:-1] + coefficients[-1]
