"""The learners that a recipe can name. All are LightGBM models, and most differ only in loss."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from lexrank.errors import LexrankError
from lexrank.extractors.family import Columns
from lexrank.ranking.queries import Queries
from lexrank.ranking.trees import Trees

_GRADES = 41
_SHARED = {
    "num_iterations": 100,
    "learning_rate": 0.08,
    "num_leaves": 15,
    "min_data_in_leaf": 60,
    "feature_fraction": 0.4,
    "max_bin": 63,
}
LEARNERS: dict[str, dict[str, Any]] = {
    # LightGBM's defaults serve search, where only the top matters. A lexicon's whole order does.
    "lambdarank": {
        "objective": "lambdarank",
        "label_gain": list(range(_GRADES)),
        "lambdarank_norm": True,
    },
    "regression": {"objective": "l2"},
    # RankLib's forest: bagged regression trees of 100 leaves on 30% of the features.
    "forest": {
        "objective": "l2",
        "boosting": "rf",
        "num_iterations": 300,
        "num_leaves": 100,
        "min_data_in_leaf": 2,
        "feature_fraction": 0.3,
        "bagging_fraction": 0.632,
        "bagging_freq": 1,
    },
    "ranknet": {},
    "rankboost": {"num_leaves": 2, "num_iterations": 300, "learning_rate": 0.3},
    "listnet": {},
}
# A pairwise loss settles at wider margins than the ratings have, so its start is stretched.
_START_SCALES = {"lambdarank": 6.0, "ranknet": 6.0, "rankboost": 3.0, "forest": 0.0}
_SETTINGS = {*_SHARED, "lambda_l2", "bagging_fraction", "bagging_freq", "max_depth", "extra_trees"}


def as_matrix(columns: Columns, names: list[str]) -> np.ndarray:
    """Columns by name, since LightGBM would not notice that they had moved."""
    if list(columns) != names:
        differing = sorted(set(columns) ^ set(names)) or ["their order"]
        raise LexrankError(f"the features differ from those fitted ({differing[0]}): fit again")
    return np.array([columns[name] for name in names]).T


@dataclass(frozen=True)
class Ranker:
    """Trees that correct `start_scale` times the column `start`."""

    trees: Trees
    names: list[str]
    start: str | None
    start_scale: float

    def raw_scores(self, columns: Columns) -> np.ndarray:
        scores = self.trees.predict(as_matrix(columns, self.names))
        return scores + self.start_scale * columns[self.start] if self.start else scores


def check_learner(learner: dict[str, Any]) -> None:
    if learner.get("name", "lambdarank") not in list(LEARNERS):
        raise LexrankError(f"no learner {learner['name']!r}: use one of {', '.join(LEARNERS)}")
    for key, value in learner.items():
        if key != "name" and (key not in _SETTINGS or not isinstance(value, int | float)):
            known = ", ".join(sorted(_SETTINGS))
            raise LexrankError(f"[learner] has {key} = {value!r}; it takes numbers for {known}")


def fit_ranker(
    learner: dict[str, Any],
    columns: Columns,
    scores: np.ndarray,
    queries: Queries,
    start: str | None,
    seed: int,
) -> Ranker:
    """Fit a recipe's `[learner]`. `columns` and `scores` hold the training rows alone."""
    settings = dict(learner)
    name = settings.pop("name", "lambdarank")
    parameters = _SHARED | LEARNERS[name] | {"seed": seed}
    if start is None:
        parameters["min_data_in_leaf"] = min(parameters["min_data_in_leaf"], len(scores) // 10 + 1)
    parameters |= settings
    labels, start_scale = scores[queries.rows], _START_SCALES.get(name, 1.0)
    if name == "lambdarank":
        labels = np.rint((labels - labels.min()) / (np.ptp(labels) or 1) * (_GRADES - 1))
        parameters["lambdarank_truncation_level"] = int(queries.sizes.max())
    elif "objective" not in parameters:
        from lexrank.ranking import losses

        parameters["objective"] = losses.as_objective(getattr(losses, name), labels, queries.sizes)
    start = start if start_scale else None
    trees = Trees.fit(
        parameters,
        as_matrix(columns, list(columns))[queries.rows],
        label=labels,
        group=queries.sizes,
        init_score=start_scale * columns[start][queries.rows] if start else None,
    )
    return Ranker(trees, list(columns), start, start_scale)
