"""The term model: fit it on rated lists, then score any word or phrase."""

import functools
import hashlib
from collections.abc import Iterator, Sequence
from typing import Any, Self

import numpy as np
import pandas as pd

from lexrank.errors import LexrankError
from lexrank.estimator import Estimator
from lexrank.extractors.encoder import EncoderFamily
from lexrank.extractors.family import Columns
from lexrank.extractors.feature_set import FeatureSet
from lexrank.extractors.projection import VectorFamily
from lexrank.extractors.recipes import RecipeLike, load_recipe
from lexrank.files.cache import pack_lines, unpack_lines
from lexrank.files.folders import TERM_MODEL, load_folder, save_folder
from lexrank.files.inputs import as_strings, index_of, shaped_like
from lexrank.files.places import DEFAULT_MODEL, PathLike
from lexrank.files.streams import MAX_TERM_LENGTH
from lexrank.lexicon.cards import TermModelCard, scale_of, warn_of_other_libraries
from lexrank.lexicon.lexicon import Lexicon
from lexrank.lexicon.migration import upgrade_model
from lexrank.lexicon.rated_terms import Ratings
from lexrank.lexicon.scale import ValueRange
from lexrank.metrics import kendall
from lexrank.progress import progress_bar
from lexrank.ranking.experiment import Experiment, Task
from lexrank.ranking.fitting import Fitted, fit_term_model
from lexrank.ranking.general_lexicon import general_lexicon, lexicon_of_terms
from lexrank.ranking.skill import Skill, require_skill
from lexrank.sources.catalogue import catalogue
from lexrank.sources.locations import Sources
from lexrank.sources.opening import open_ratings
from lexrank.text.language import Language, get_language
from lexrank.text.terms import TermBatch, parse_term

_BATCH_TERMS = 25_000
_FEWEST_TO_JUDGE_BY = 200


def _rated_lists(given: Any, scale: str, value_range: ValueRange | None) -> list[Ratings]:
    """One rated list, or a list or tuple of them."""
    if given is None:
        return []
    several = given if isinstance(given, list | tuple) else [given]
    return [open_ratings(each, scale=scale).on_range(value_range) for each in several]


def _skill(fitted: Fitted) -> Skill:
    """On the lists that people rated, if there are any."""
    card, rated = fitted.card, fitted.rated
    records = [card["sources"].get(name) for name in card["training_lists"]]
    by_people = np.array([not (record and record.get("model_labelled")) for record in records])
    rows = by_people[rated["lists"]]
    if rows.sum() < _FEWEST_TO_JUDGE_BY:
        rows = np.ones_like(rows)
    return Skill.of(rated["held_out"][rows], rated["scores"][rows])


class TermModel(Estimator):
    """Scores terms from -1 to 1.

    >>> model = TermModel(domain="twitter").fit()
    >>> model.predict(["very good", "not good"])
    """

    def __init__(
        self,
        domain: str = "general",
        language: str = "en",
        recipe: RecipeLike = "default",
        scale: str = "sentiment",
        seed: int = 0,
    ) -> None:
        self.domain, self.language, self.recipe = domain, language, recipe
        self.scale, self.seed = scale, seed

    def experiment(
        self, train: Any = None, add: Any = None, value_range: ValueRange | None = None
    ) -> Experiment:
        """The training rows and their features, for fitting or for feature selection."""
        task = Task(self.domain, get_language(self.language).code, self.scale, self.seed)
        recipe = load_recipe(self.recipe, task.language)
        train, add = (_rated_lists(given, self.scale, value_range) for given in (train, add))
        return Experiment(task, recipe, train, add)

    def fit(
        self,
        terms: Any = None,
        scores: Any = None,
        *,
        train: Any = None,
        add: Any = None,
        value_range: ValueRange | None = None,
        force: bool = False,
    ) -> Self:
        """Learn from the recipe's lists, unless `terms` or the lists in `train` replace them.

        `terms` may come with `scores`, or in order from the highest down. Lists in `add` join.
        `value_range` gives the ends of their scale, where it should not be inferred.
        A fit in which cross-validation shows no skill is an error, unless `force` is set.
        """
        own = [] if terms is None else [open_ratings(terms, scores, scale=self.scale)]
        experiment = self.experiment(own + _rated_lists(train, self.scale, None), add, value_range)
        fitted = fit_term_model(experiment)
        if not force:
            require_skill(_skill(fitted), scale_of(fitted.card).is_sentiment)
        self.fitted_, self.features = fitted, experiment.features
        return self

    @property
    def fitted(self) -> Fitted:
        if not hasattr(self, "fitted_"):
            raise LexrankError("this model is not fitted: call fit(), or TermModel.load(folder)")
        return self.fitted_

    @property
    def card(self) -> TermModelCard:
        """The settings, recipe, sources, licences and cross-validated figures."""
        return self.fitted.card

    @property
    def rules(self) -> Language:
        """The rules of the language that was fitted."""
        return get_language(self.card["language"])

    @property
    def figures(self) -> pd.DataFrame:
        """Cross-validated Kendall and Spearman for each list, beside a regression baseline."""
        return pd.DataFrame(self.card["figures"])

    @property
    def skill(self) -> Skill:
        """The cross-validated Kendall, with its interval and what it means."""
        return _skill(self.fitted)

    @property
    def rated(self) -> pd.DataFrame:
        """The training terms, with their ratings and their held-out scores."""
        rated = self.fitted.rated
        lists = np.array(self.card["training_lists"])[rated["lists"]]
        terms = unpack_lines(rated["terms"])
        return pd.DataFrame(
            {"term": terms, "rating": rated["scores"], "held_out": rated["held_out"], "list": lists}
        )

    @functools.cached_property
    def features(self) -> FeatureSet:
        card = self.card
        task = Task(card["domain"], card["language"], card["scale"], card["seed"])
        setting = task.setting(Sources(card["sources"]), card["left_out"])
        return FeatureSet.from_recipe(card["recipe"]["features"], setting)

    @property
    def fingerprint(self) -> str:
        fitted = self.fitted
        learned = (fitted.rated["held_out"], fitted.knots, pack_lines([fitted.ranker.trees.text]))
        return hashlib.sha256(b"".join(part.tobytes() for part in learned)).hexdigest()

    @property
    def vocabulary(self) -> list[str]:
        """The training terms. Lists in another language only helped to train."""
        languages = ("any", self.rules.code)
        foreign = [name for name, source in catalogue().items() if source.language not in languages]
        rated = self.rated
        return rated.loc[~rated["list"].isin(foreign), "term"].tolist()

    @property
    def text_encoders(self) -> list[list[str]]:
        encoders = [f for f in self.features.families.values() if isinstance(f, EncoderFamily)]
        return [[each.located.source.name, each.carrier] for each in encoders if each.documents]

    def vectors(self, terms: list[str]) -> np.ndarray | None:
        """One row a term, from the first encoder, else from the first word vectors."""
        dense = [f for f in self.features.families.values() if isinstance(f, VectorFamily)]
        if not dense:
            return None
        family = next((each for each in dense if isinstance(each, EncoderFamily)), dense[0])
        return np.vstack([family.term_vectors(batch) for batch in self.batches(terms)])

    def lexicon(self, terms: Sequence[str] | None = None) -> Lexicon:
        """These terms, or else the language's common ones, scored for use in documents."""
        return general_lexicon(self) if terms is None else lexicon_of_terms(self, terms)

    def __getstate__(self) -> dict[str, Any]:
        return {key: value for key, value in vars(self).items() if key != "features"}  # found again

    def batches(self, terms: list[str]) -> Iterator[TermBatch]:
        """Analysed terms, a bounded number at a time."""
        language = self.rules
        if max(map(len, terms), default=0) > MAX_TERM_LENGTH:
            raise LexrankError(f"a term may have {MAX_TERM_LENGTH:,} characters at most")
        with progress_bar("Scoring", "terms", len(terms)) as bar:
            for start in range(0, len(terms), _BATCH_TERMS):
                batch = TermBatch(
                    parse_term(t, language) for t in terms[start : start + _BATCH_TERMS]
                )
                yield batch
                bar.update(batch.size)

    def score_batch(
        self, batch: TermBatch, raw: dict[str, Columns], interval: bool = False
    ) -> np.ndarray:
        """One row a term: its score, then with `interval` its low and high bounds."""
        columns = self.features.apply(batch, raw, self.fitted.states)
        return self.fitted.predict(batch, columns, interval)

    def score_terms(
        self, terms: Any, interval: bool = False, own_units: bool = False
    ) -> pd.DataFrame:
        """A table of `term` and `score`, with 90% bounds on request. A blank term has no score.

        With `own_units`, scores are on the training list's scale, such as 1 to 9.
        """
        texts = as_strings(terms)
        rows = {text: row for row, text in enumerate(dict.fromkeys(filter(str.strip, texts)))}
        names = ["score", "low", "high"] if interval else ["score"]
        parts = [
            self.score_batch(b, self.features.extract(b), interval)
            for b in self.batches(list(rows))
        ]
        values = np.vstack([*parts, np.full(len(names), np.nan)])[[rows.get(t, -1) for t in texts]]
        if own_units:
            values = scale_of(self.card).from_unit(values)
            values[:, 1:].sort()  # a reversed scale swaps the bounds
        table = pd.DataFrame(values, columns=names, index=index_of(terms))
        table.insert(0, "term", np.array(texts, dtype=object))
        return table

    def predict(self, terms: Any) -> Any:
        """Scores in the terms' order: a Series for pandas input, else an array."""
        return shaped_like(terms, self.score_terms(terms)["score"])

    def transform(self, terms: Any) -> pd.DataFrame:
        return self.score_terms(terms, interval=True).drop(columns="term")

    def get_feature_names_out(self, input_features: Any = None) -> np.ndarray:
        return np.array(["score", "low", "high"], dtype=object)

    def score(self, terms: Any, scores: Any) -> float:
        """Kendall's tau-a against known scores, which scikit-learn's model selection uses."""
        return kendall(np.asarray(self.predict(terms)), np.asarray(scores, dtype=float))

    def save(self, folder: PathLike = DEFAULT_MODEL) -> None:
        save_folder(folder, TERM_MODEL, self.fitted.to_contents())

    @classmethod
    def load(cls, folder: PathLike = DEFAULT_MODEL) -> Self:
        fitted = Fitted.from_contents(upgrade_model(load_folder(folder, TERM_MODEL), TERM_MODEL))
        card = fitted.card
        warn_of_other_libraries(card)
        model = cls(card["domain"], card["language"], card["recipe"], card["scale"], card["seed"])
        model.fitted_ = fitted
        return model
