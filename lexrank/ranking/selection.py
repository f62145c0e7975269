"""ECNU's hill-climbing: add the feature family that helps most, until none does."""

from dataclasses import replace
from typing import Any

import numpy as np
import pandas as pd

from lexrank.extractors.family import Columns
from lexrank.extractors.feature_set import prefixed
from lexrank.extractors.recipes import Recipe
from lexrank.metrics import rank_figures
from lexrank.parallel import ordered_map
from lexrank.progress import log, progress_bar
from lexrank.ranking.experiment import Experiment, take
from lexrank.ranking.model import TermModel
from lexrank.sources.opening import open_ratings
from lexrank.text.language import get_language
from lexrank.text.terms import TermBatch, parse_term


class Trials:
    """Judges subsets of an experiment's families on a dev list, or else by cross-validation."""

    def __init__(self, experiment: Experiment, dev: Any = None) -> None:
        self.experiment, data = experiment, experiment.data
        self._learned: dict[tuple[int, str], tuple[Columns, Columns]] = {}
        if dev is None:
            self.splits, self.gold = data.folds(experiment.task.seed), data.scores
            self.judged = data.by_people if data.by_people.any() else ~data.by_people
            self.batch, self.raw = data.batch, experiment.raw
        else:
            ratings, language = open_ratings(dev), get_language(experiment.task.language)
            self.splits = [(np.arange(len(data.texts)), np.arange(len(ratings.terms)))]
            self.gold, self.judged = ratings.scores, np.ones(len(ratings.terms), bool)
            self.batch = TermBatch(parse_term(term, language) for term in ratings.terms)
            self.raw = experiment.features.extract(self.batch)

    def _columns(self, split: int, names: list[str]) -> tuple[Columns, Columns]:
        experiment, features = self.experiment, self.experiment.features
        training: Columns = {}
        judged: Columns = {}
        targets = experiment.data.targets(experiment.task.seed, self.splits[split][0])
        for name, family in features.families.items():
            if name not in names:
                continue
            if family.reads_others or (split, name) not in self._learned:
                batch, raw = experiment.data.batch, experiment.raw[name]
                state, own = family.learn(batch, raw, training, targets)
                other = family.apply(self.batch, self.raw[name], judged, state)
                self._learned[split, name] = (
                    prefixed(name, own, batch),
                    prefixed(name, other, self.batch),
                )
            training |= self._learned[split, name][0]
            judged |= self._learned[split, name][1]
        return training, judged

    def predict(self, names: list[str], learner: dict[str, Any]) -> np.ndarray:
        def fit_and_score(split: tuple[np.ndarray, np.ndarray, Columns, Columns]) -> np.ndarray:
            rows, held_out, training, judged = split
            ranker = self.experiment.fit_learner(learner, training, rows)
            return ranker.raw_scores(take(judged, held_out))

        predicted = np.zeros(len(self.gold))
        learned = ((*rows, *self._columns(split, names)) for split, rows in enumerate(self.splits))
        for (_, held_out, _, _), scores in ordered_map(fit_and_score, learned):
            predicted[held_out] = scores
        return predicted

    def figures(self, names: list[str], learner: dict[str, Any]) -> dict[str, float]:
        return rank_figures(self.predict(names, learner)[self.judged], self.gold[self.judged])

    def climb(self) -> tuple[Recipe, pd.DataFrame]:
        recipe, families = self.experiment.recipe, self.experiment.features.families
        chosen: list[str] = []
        steps: list[dict[str, Any]] = []
        best = -np.inf
        while remaining := [
            n for n in families if n not in chosen and (chosen or not families[n].reads_others)
        ]:
            tried: list[dict[str, Any]] = []
            with progress_bar(f"Step {len(chosen) + 1}", "families", len(remaining)) as bar:
                for name in remaining:
                    figures = self.figures([*chosen, name], recipe.learner)
                    tried.append(
                        {"step": len(chosen) + 1, "family": name, **figures, "kept": False}
                    )
                    bar.update()
            tried.sort(key=lambda trial: -trial["kendall"])
            steps += tried
            if tried[0]["kendall"] <= best:
                break
            best, tried[0]["kept"] = tried[0]["kendall"], True
            chosen.append(tried[0]["family"])
            log.info("Step %d adds %s: Kendall %.3f", len(chosen), chosen[-1], best)
        features = {name: table for name, table in recipe.features.items() if name in chosen}
        return replace(recipe, features=features), pd.DataFrame(steps)


def select_features(
    model: TermModel, dev: Any = None, *, train: Any = None, add: Any = None
) -> tuple[Recipe, pd.DataFrame]:
    """Choose among the families of an unfitted model's recipe. Gives the recipe and every trial."""
    return Trials(model.experiment(train, add), dev).climb()
