"""90% intervals: trees predict a term's error, and held-out errors set the multiple."""

from dataclasses import dataclass

import numpy as np

from lexrank.ranking.training_set import TrainingSet
from lexrank.ranking.trees import Trees

COVERAGE = 0.9
_SIZEABLE_LIST = 100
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
    trees: Trees
    multiple: float

    def bounds(self, features: np.ndarray, scores: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        reach = self.multiple * self.trees.predict(np.column_stack([features, scores]))
        return np.maximum(scores - reach, -1), np.minimum(scores + reach, 1)


def _multiple(ratios: np.ndarray) -> float:
    level = min(COVERAGE * (1 + 1 / len(ratios)), 1)  # the conformal allowance for short lists
    return float(np.quantile(ratios, level, method="higher"))


def fit_intervals(
    features: np.ndarray, predicted: np.ndarray, data: TrainingSet, seed: int
) -> Intervals:
    """Fit on out-of-fold features and predictions.

    New terms will be judged by other raters, so the list that is hardest to predict sets the width.
    """
    inputs, errors = np.column_stack([features, predicted]), np.abs(predicted - data.scores) + 1e-3
    trees = Trees.fit(_TREES | {"seed": seed}, inputs, label=errors, weight=data.weights)
    ratios = errors / trees.predict(inputs)
    lists = [ratios[data.by_people & (data.list_of == index)] for index in range(len(data.lists))]
    sizeable = [part for part in lists if len(part) >= _SIZEABLE_LIST]
    return Intervals(trees, max(map(_multiple, [ratios, *sizeable])))
