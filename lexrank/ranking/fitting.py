"""Fitting a term model: cross-validation, calibration, intervals and the final ranker."""

from dataclasses import asdict, dataclass
from typing import cast

import numpy as np

from lexrank.errors import LexrankError
from lexrank.extractors.family import Columns
from lexrank.extractors.trust import KnownRatings, term_keys, trust_in_lists
from lexrank.files.cache import Arrays, pack_lines
from lexrank.files.folders import Contents
from lexrank.lexicon.cards import Figure, TermModelCard, library_versions, new_card
from lexrank.lexicon.scale import Scale
from lexrank.metrics import rank_figures
from lexrank.parallel import ordered_map
from lexrank.progress import log, progress_bar
from lexrank.ranking.calibration import calibrate, fit_calibration
from lexrank.ranking.experiment import Experiment, take
from lexrank.ranking.intervals import Intervals, fit_intervals
from lexrank.ranking.learners import Ranker, as_matrix
from lexrank.ranking.trees import Trees
from lexrank.text.terms import TermBatch

BASELINE = {"name": "regression"}


@dataclass(frozen=True)
class Fitted:
    """Everything that a fit learns. `rated` has the training terms and their held-out scores."""

    card: TermModelCard
    states: dict[str, Arrays]
    ranker: Ranker
    knots: np.ndarray
    intervals: Intervals
    rated: Arrays

    def predict(
        self, batch: TermBatch, columns: Columns, interval: bool = False, informed: bool = True
    ) -> np.ndarray:
        """A row for each of the batch's terms: its score, then with `interval` its two bounds.

        A term that was rated moves toward its ratings, unless `informed` is false.
        """
        columns = take(columns, slice(batch.size))
        scores = calibrate(self.ranker.raw_scores(columns), self.knots)
        features = as_matrix(columns, self.ranker.names)
        if "rated_keys" in self.rated:  # format 1 had none
            known, keys = KnownRatings.from_state(self.rated), term_keys(batch)[: batch.size]
            scores = known.inform(keys, scores) if informed else scores
            features = np.column_stack([features, informed * known.lookup(keys)[1]])
        if not interval:
            return scores[:, None]
        bounds = self.intervals.bounds(features, scores)
        return np.column_stack([scores, *bounds])

    def to_contents(self) -> Contents:
        arrays = {"knots": self.knots} | {f"rated/{key}": a for key, a in self.rated.items()}
        for family, state in self.states.items():
            arrays |= {f"state/{family}/{key}": array for key, array in state.items()}
        ranker = {key: getattr(self.ranker, key) for key in ("start", "start_scale", "names")}
        card = {**self.card, "interval_multiple": self.intervals.multiple, "ranker": ranker}
        trees = {"ranker.txt": self.ranker.trees, "intervals.txt": self.intervals.trees}
        return Contents(card, arrays, {name: t.text for name, t in trees.items()})

    @classmethod
    def from_contents(cls, contents: Contents) -> "Fitted":
        def under(prefix: str) -> Arrays:
            items = contents.arrays.items()
            return {key.removeprefix(prefix): a for key, a in items if key.startswith(prefix)}

        card = dict(contents.card)
        trees = {name: Trees(text) for name, text in contents.texts.items()}
        ranker = Ranker(trees["ranker.txt"], **card.pop("ranker"))
        intervals = Intervals(trees["intervals.txt"], card.pop("interval_multiple"))
        states = {family: under(f"state/{family}/") for family in card["recipe"]["features"]}
        knots, rated = contents.arrays["knots"], under("rated/")
        return cls(cast(TermModelCard, card), states, ranker, knots, intervals, rated)


def _figures(experiment: Experiment, raw: np.ndarray, baseline: np.ndarray) -> list[Figure]:
    data = experiment.data
    parts = {rated.source.name: data.list_of == index for index, rated in enumerate(data.lists)}
    if len(parts) > 1 and data.by_people.any():
        parts = {"all rated by people": data.by_people} | parts
    learner = experiment.recipe.learner.get("name", "lambdarank")
    return [
        cast(
            Figure,
            {"terms": name, "learner": label, **rank_figures(scores[rows], data.scores[rows])},
        )
        for name, rows in parts.items()
        for label, scores in {learner: raw, "regression": baseline}.items()
    ]


def fit_term_model(experiment: Experiment) -> Fitted:
    data, learner, seed = experiment.data, experiment.recipe.learner, experiment.task.seed
    folds, everything = data.folds(seed), np.arange(len(data.texts))
    log.info("Fitting, with %d-fold cross-validation", len(folds))

    def fit_both(fold: tuple[np.ndarray, np.ndarray, Columns]) -> list[Ranker]:
        training, _, columns = fold
        return [experiment.fit_learner(each, columns, training) for each in (learner, BASELINE)]

    with progress_bar("Fitting", "steps", len(folds) + 2) as bar:
        states, columns = experiment.learn_features(everything)
        bar.update()
        ranker = experiment.fit_learner(learner, columns, everything)
        if np.ptp(ranker.raw_scores(take(columns, everything))) == 0:
            raise LexrankError(
                "the recipe's features give every training term the same score: "
                "use a recipe with an encoder, such as default, or rate more terms"
            )
        bar.update()
        features = as_matrix(take(columns, everything), ranker.names)
        raw, baseline = np.zeros(len(everything)), np.zeros(len(everything))
        learned = ((rows, held_out, experiment.learn_features(rows)[1]) for rows, held_out in folds)
        for (_, held_out, columns), rankers in ordered_map(fit_both, learned):
            unseen = take(columns, held_out)
            features[held_out] = as_matrix(unseen, ranker.names)
            raw[held_out], baseline[held_out] = (each.raw_scores(unseen) for each in rankers)
            bar.update()
    knots = fit_calibration(raw, data.scores, data.weights)
    unrated, keys = calibrate(raw, knots), term_keys(data.batch)[everything]
    trust = trust_in_lists(data.rated, keys, unrated)
    # A term that people's lists lack may still have a model's rating, so a held-out one keeps it.
    others = ~data.by_people
    by_models = KnownRatings.pool(data.rated.where(others), keys[others], trust[others])

    def as_new_terms(scores: np.ndarray) -> np.ndarray:
        return np.where(data.by_people, by_models.inform(keys, scores), scores)

    predicted = as_new_terms(unrated)
    baseline = calibrate(baseline, fit_calibration(baseline, data.scores, data.weights))
    support = by_models.lookup(keys)[1] * data.by_people
    intervals = fit_intervals(np.column_stack([features, support]), predicted, data, seed)
    task, scales = experiment.task, {rated.lexicon.scale for rated in data.lists}
    scale = scales.pop() if len(scales) == 1 else Scale(task.scale)
    card = TermModelCard(
        **new_card(task.language, scale, experiment.sources.records, library_versions()),
        domain=task.domain,
        seed=task.seed,
        recipe=asdict(experiment.recipe),
        training_lists=[rated.source.name for rated in data.lists],
        left_out=experiment.left_out,
        folds=len(folds),
        figures=_figures(experiment, predicted, as_new_terms(baseline)),
    )
    rated = {
        "terms": pack_lines(data.texts),
        "scores": data.scores,
        "held_out": predicted,
        "lists": data.list_of,
        "trust": trust[np.searchsorted(data.list_of, np.arange(len(data.lists)))],
        "feature_means": features.mean(axis=0),
        **KnownRatings.pool(data.rated, keys, trust).state(),
    }
    return Fitted(card, states, ranker, knots, intervals, rated)
