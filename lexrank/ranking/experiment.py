"""A training set with its features extracted once, ready for any number of fits."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from lexrank.errors import LexrankError
from lexrank.extractors.family import Columns, Setting
from lexrank.extractors.feature_set import FeatureSet
from lexrank.extractors.recipes import Recipe
from lexrank.extractors.word_vectors import WordVectorFamily
from lexrank.files.cache import Arrays
from lexrank.lexicon.rated_terms import Ratings
from lexrank.progress import log
from lexrank.ranking.leakage import is_copy
from lexrank.ranking.learners import Ranker, check_learner, fit_ranker
from lexrank.ranking.queries import build_queries
from lexrank.ranking.training_set import TrainingSet, catalogued_list, own_list, weighed_for
from lexrank.sources.catalogue import find_source
from lexrank.sources.locations import Sources
from lexrank.sources.opening import open_ratings
from lexrank.text.language import get_language

SCALES = ("sentiment", "arousal", "dominance", "other")
_FEW_ROWS, _MOST_NAMED = 120, 20


def take(columns: Columns, rows: np.ndarray | slice) -> Columns:
    return {name: values[rows] for name, values in columns.items()}


@dataclass(frozen=True)
class Task:
    """What a model is for."""

    domain: str = "general"
    language: str = "en"
    scale: str = "sentiment"
    seed: int = 0

    def __post_init__(self) -> None:
        if self.domain not in ("general", "twitter"):
            raise LexrankError(f"the domain is general or twitter, not {self.domain!r}")
        if self.scale not in SCALES:
            raise LexrankError(f"the scale is one of {', '.join(SCALES)}, not {self.scale!r}")

    def setting(self, sources: Sources, left_out: Sequence[str] = ()) -> Setting:
        sentiment, language = self.scale == "sentiment", get_language(self.language)
        return Setting(language, self.domain, sentiment, sources, frozenset(left_out))


class Experiment:
    def __init__(
        self, task: Task, recipe: Recipe, train: Sequence[Ratings], add: Sequence[Ratings]
    ) -> None:
        check_learner(recipe.learner)
        self.task, self.recipe, self.sources = task, recipe, Sources()
        self.data = self._gather(list(train), list(add))
        self.left_out = self._training_lexicons()
        setting = task.setting(self.sources, self.left_out)
        self.features = FeatureSet.from_recipe(recipe.features, setting)
        log.info("Extracting features: %s", ", ".join(self.features.families))
        self.raw = self.features.extract(self.data.batch)
        self._name_terms_without_vectors()

    def _gather(self, train: list[Ratings], add: list[Ratings]) -> TrainingSet:
        task, language = self.task, get_language(self.task.language)
        if task.scale == "sentiment" and not language.has_negators:
            log.warning("lexrank lists no negators for %r; negation is not marked", language.code)
        lists = []
        for name in [] if train else self.recipe.lists:
            source = find_source(name, "ratings")
            if not source.catalogued:
                add.append(open_ratings(self.sources.get(name, "ratings").paths[0]))
            elif source.scale == task.scale:
                rated = catalogued_list(self.sources.get(name, "ratings"), task.domain)
                lists.append(weighed_for(language, rated))
        if task.scale != "sentiment" and not (lists or train or add):
            raise LexrankError(f"--scale {task.scale} needs --train: the recipe has no such list")
        if lists and all(rated.source.language != language.code for rated in lists):
            log.warning(
                "The recipe has no list for %r, so it learns from English ones", language.code
            )
        lists += [own_list(ratings, language, task.scale, self.sources) for ratings in train + add]
        sizes = ", ".join(f"{rated.source.name} ({len(rated.parsed):,})" for rated in lists)
        data = TrainingSet(lists)
        log.info("Training on %s", sizes)
        return data

    def _training_lexicons(self) -> list[str]:
        """The versions of feature lexicons that are training lists, under any name or scale."""
        names = [
            name for table in self.recipe.features.values() for name in table.get("sources", [])
        ]
        if self.task.scale == "sentiment":
            # `listed` passes over lists of other scales, so they must stay off the card.
            names = [name for name in names if find_source(name, "ratings").scale == "sentiment"]
        left_out = []
        for located in (self.sources.get(name, "ratings") for name in names):
            if any(is_copy(located, rated) for rated in self.data.lists):
                log.info(
                    "Leaving %s out of the features: it is a training list", located.source.name
                )
                left_out.append(located.version)
        return left_out

    def _name_terms_without_vectors(self) -> None:
        users = np.flatnonzero(self.data.rated.by_user)
        for name, family in self.features.families.items():
            if isinstance(family, WordVectorFamily):
                rows = users[~self.raw[name]["vectors"][users].any(axis=1)]
                named = [repr(self.data.texts[row]) for row in rows[:_MOST_NAMED]]
                if named:
                    message = "%d of your terms have no vector in [features.%s]: %s"
                    more = ["..."] if len(rows) > _MOST_NAMED else []
                    log.warning(message, len(rows), name, ", ".join(named + more))

    def learn_features(self, rows: np.ndarray) -> tuple[dict[str, Arrays], Columns]:
        """Fit the families on these rows' scores. The columns cover every row."""
        targets = self.data.targets(self.task.seed, rows)
        return self.features.learn(self.data.batch, self.raw, targets)

    def fit_learner(self, learner: dict[str, Any], columns: Columns, rows: np.ndarray) -> Ranker:
        data, seed = self.data, self.task.seed
        start = self._start(columns)
        rows = data.for_ranker(rows, columns[start] if start else None, seed)
        queries = build_queries(
            data.list_of[rows], data.query_sizes[rows], data.weights[rows], seed
        )
        return fit_ranker(learner, take(columns, rows), data.scores[rows], queries, start, seed)

    def _start(self, columns: Columns) -> str | None:
        """The column that the trees correct."""
        readers = [name for name, family in self.features.families.items() if family.reads_others]
        starts = [f"{name}.score" for name in readers if f"{name}.score" in columns]
        if len(self.data.texts) < _FEW_ROWS:
            # From so few held-out values, trees alone may learn a projection upside down.
            starts += [name for name in columns if name.endswith(".projection")]
        return next(iter(starts), None)
