"""Why a term got its score."""

from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd

from lexrank.errors import LexrankError
from lexrank.extractors.family import Columns
from lexrank.extractors.projection import VectorFamily, unit_length
from lexrank.files.inputs import as_strings
from lexrank.lexicon.cards import scale_of
from lexrank.ranking.model import TermModel
from lexrank.text.scope import Role
from lexrank.text.terms import Term, TermBatch
from lexrank.text.tokens import MARKS, fold, is_mark, tokenise

_ORDERS, _NEIGHBOURS = 4, 5
_NEUTRAL_WITHIN = 0.1
_DEGREES = ((0.7, "very "), (0.3, ""), (0.0, "slightly "))


@dataclass(frozen=True)
class Explanation:
    """`families` sums to `score`. A word's `effect` is what the score loses without it.

    `ratings` has the term's own rating in each training list that holds it, and `summary` says
    the gist in plain words.
    """

    term: str
    score: float
    families: dict[str, float]
    words: pd.DataFrame
    nearest: pd.DataFrame
    ratings: dict[str, float]
    summary: str


def family_contributions(model: TermModel, batch: TermBatch, raw: dict[str, Columns]) -> Columns:
    """Sampled Shapley values: families are revealed in several orders, from their mean values.

    A family that reads the others gets what it makes of the term while all of those are hidden.
    `own ratings` is how far a term that was rated moved toward its ratings.
    """
    families, fitted = model.features.families, model.fitted
    means = dict(zip(fitted.ranker.names, fitted.rated["feature_means"], strict=True))

    def score(hidden: list[str]) -> np.ndarray:
        prefixes = tuple(f"{family}." for family in hidden)
        flat = {k: np.full(len(batch.rows), v) for k, v in means.items() if k.startswith(prefixes)}
        columns = model.features.apply(batch, raw, fitted.states, flat)
        return fitted.predict(batch, columns, informed=False)[:, 0]

    players = [name for name, family in families.items() if not family.reads_others]
    readers = [name for name in families if name not in players]
    baseline, structure = score(list(families)), score(players)
    shares = {"baseline": baseline} | {name: np.zeros(batch.size) for name in players}
    random = np.random.default_rng(0)
    orders = [random.permutation(players).tolist() for _ in range(_ORDERS // 2)]
    for order in orders + [order[::-1] for order in orders]:
        before = structure
        for place, name in enumerate(order):
            after = score(order[place + 1 :])
            shares[name] += (after - before) / _ORDERS
            before = after
    shares |= {name: (structure - baseline) / len(readers) for name in readers}
    return shares | {"own ratings": model.score_batch(batch, raw)[:, 0] - score([])}


def _positions(model: TermModel, terms: list[str]) -> np.ndarray:
    """Where terms lie: by the first family that has vectors, else by all columns."""
    features = model.features
    dense = [family for family in features.families.values() if isinstance(family, VectorFamily)]
    parts = []
    for batch in model.batches(terms):
        if dense:
            columns = dense[0].extract(batch)
        else:
            columns = features.apply(batch, features.extract(batch), model.fitted.states)
        parts.append(np.column_stack(list(columns.values()))[: batch.size].astype(np.float32))
    positions = np.vstack(parts)
    return unit_length(positions - positions.mean(axis=0))


def _word_table(model: TermModel, text: str, term: Term, score: float) -> pd.DataFrame:
    words, tokens = term.words, tokenise(text, term.language)
    places = [place for place, token in enumerate(tokens) if not is_mark(token)]
    # Punctuation stays, since it ends a negation.
    kept = ["," if MARKS.get(t) is Role.BOUNDARY else "" if is_mark(t) else t for t in tokens]
    without = [" ".join(kept[:p] + kept[p + 1 :]).strip(" ,") for p in places] or [""]
    alone, rest = np.split(np.nan_to_num(model.predict(words + without)), 2)
    roles = [role.name.lower() for role in term.roles]
    return pd.DataFrame(
        {
            "word": words,
            "role": roles,
            "negated": term.negated,
            "alone": alone,
            "effect": score - rest,
        }
    )


def _in_words(model: TermModel, score: float) -> str:
    scale = scale_of(model.card)
    degree = next(word for least, word in _DEGREES if abs(score) >= least)
    if scale.is_sentiment:
        side = "positive" if score > 0 else "negative"
        return "about neutral" if abs(score) < _NEUTRAL_WITHIN else degree + side
    level = degree + ("high" if score > 0 else "low")
    what = "on this scale" if scale.name == "other" else f"in {scale.name}"
    return f"{'middling' if abs(score) < _NEUTRAL_WITHIN else level} {what}"


def _summary(
    model: TermModel, text: str, score: float, ratings: dict[str, float], nearest: pd.DataFrame
) -> str:
    opening = f'"{text}" is {_in_words(model, score)}, at {score:+.2f} on a scale from -1 to 1.'
    if ratings:
        rated = " and ".join(f"{rating:+.2f} in {name}" for name, rating in ratings.items())
        return f"{opening} It was itself rated: {rated}."
    closest = nearest.iloc[0]
    return (
        f"{opening} No training list rates it, so this is an estimate. "
        f'The nearest rated term is "{closest["term"]}" ({closest["rating"]:+.2f}).'
    )


def explain(model: TermModel, terms: Any) -> list[Explanation]:
    """What each feature family and each word contributed, and the nearest rated terms."""
    texts = as_strings(terms)
    if not all(map(str.strip, texts)):
        raise LexrankError("a blank term has no score to explain")
    every_rating, language = model.rated[["term", "rating", "list"]], model.rules
    spellings = every_rating["term"].map(lambda term: fold(term, language))
    rated = every_rating.drop_duplicates("term")
    positions = _positions(model, [*rated["term"], *texts])
    explanations: list[Explanation] = []
    for batch in model.batches(texts):
        raw = model.features.extract(batch)
        shares = family_contributions(model, batch, raw)
        for row, score in enumerate(model.score_batch(batch, raw)[:, 0]):
            number = len(explanations)
            likeness = positions[: len(rated)] @ positions[len(rated) + number]
            nearest = rated.assign(similarity=likeness).nlargest(_NEIGHBOURS, "similarity")
            families = {name: float(values[row]) for name, values in shares.items()}
            text = texts[number]
            words = _word_table(model, text, batch.rows[row], score)
            own = every_rating[spellings == fold(text.strip(), language)]
            ratings = dict(zip(own["list"], own["rating"], strict=True))
            summary = _summary(model, text, score, ratings, nearest)
            explanations.append(
                Explanation(text, float(score), families, words, nearest, ratings, summary)
            )
    return explanations
