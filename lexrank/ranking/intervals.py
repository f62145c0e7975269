"""90% intervals: trees predict a term's error, and held-out errors set the multiple."""

from dataclasses import dataclass

import lightgbm
import numpy as np

from lexrank.ranking.learners import fit_trees

COVERAGE = 0.9
_TREES = {
    "objective": "gamma",
    "num_iterations": 50,
    "learning_rate": 0.1,
    "num_leaves": 6,
    "min_data_in_leaf": 100,
    "feature_fraction": 0.4,
    "max_bin": 31,
}


@dataclass(frozen=True)
class Intervals:
    trees: lightgbm.Booster
    multiple: float

    def bounds(self, features: np.ndarray, scores: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        reach = self.multiple * np.asarray(self.trees.predict(np.column_stack([features, scores])))
        return np.maximum(scores - reach, -1), np.minimum(scores + reach, 1)


def fit_intervals(
    features: np.ndarray, predicted: np.ndarray, gold: np.ndarray, weights: np.ndarray, seed: int
) -> Intervals:
    """Fit on out-of-fold features and predictions."""
    inputs, errors = np.column_stack([features, predicted]), np.abs(predicted - gold) + 1e-3
    trees = fit_trees(_TREES | {"seed": seed}, lightgbm.Dataset(inputs, errors, weight=weights))
    level = min(COVERAGE * (1 + 1 / len(gold)), 1)  # the conformal allowance for short lists
    ratios = errors / trees.predict(inputs)
    return Intervals(
        trees, float(np.quantile(ratios, level, weights=weights, method="inverted_cdf"))
    )
