"""Why a term got its score."""

from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd

from lexrank.errors import LexrankError
from lexrank.extractors.family import Columns
from lexrank.extractors.projection import VectorFamily, unit_length
from lexrank.files.inputs import as_strings
from lexrank.ranking.model import TermModel
from lexrank.text.scope import Role
from lexrank.text.terms import Term, TermBatch
from lexrank.text.tokens import MARKS, is_mark, tokenise

_ORDERS, _NEIGHBOURS = 4, 5


@dataclass(frozen=True)
class Explanation:
    """`families` sums to `score`. A word's `effect` is what the score loses without it."""

    term: str
    score: float
    families: dict[str, float]
    words: pd.DataFrame
    nearest: pd.DataFrame


def family_contributions(model: TermModel, batch: TermBatch, raw: dict[str, Columns]) -> Columns:
    """Sampled Shapley values: families are revealed in several orders, from their mean values.

    A family that reads the others gets what it makes of the term while all of those are hidden.
    """
    families, fitted = model.features.families, model.fitted
    means = dict(zip(fitted.ranker.names, fitted.rated["feature_means"], strict=True))

    def score(hidden: list[str]) -> np.ndarray:
        prefixes = tuple(f"{family}." for family in hidden)
        flat = {k: np.full(len(batch.rows), v) for k, v in means.items() if k.startswith(prefixes)}
        return model.score_batch(batch, raw, replaced=flat)[:, 0]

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
    return shares | {name: (structure - baseline) / len(readers) for name in readers}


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


def explain(model: TermModel, terms: Any) -> list[Explanation]:
    """What each feature family and each word contributed, and the nearest rated terms."""
    texts = as_strings(terms)
    if not all(map(str.strip, texts)):
        raise LexrankError("a blank term has no score to explain")
    rated = model.rated[["term", "rating", "list"]].drop_duplicates("term")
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
            words = _word_table(model, texts[number], batch.rows[row], score)
            explanations.append(Explanation(texts[number], float(score), families, words, nearest))
    return explanations
