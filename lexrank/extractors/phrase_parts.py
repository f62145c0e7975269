"""A phrase's parts as columns: its mean, head and extremes, after negators and degree words."""

import numpy as np

from lexrank.extractors.family import Columns
from lexrank.text.scope import negation_factor
from lexrank.text.terms import TermBatch

PART_SCORES = ("blend", "mean", "head", "first", "lowest", "highest", "plain_head", "opening")
_DOMINANCE, _NEGATIVE_SAY = 1.5, 2.0


def as_inputs(columns: Columns) -> np.ndarray:
    return np.column_stack(list(columns.values())).astype(float)


def word_scores(batch: TermBatch, blend: np.ndarray, informed: np.ndarray) -> np.ndarray:
    """A word's rating informs the phrases that hold it, but never the word's own row."""
    in_phrase = np.repeat(batch.lengths > 1, batch.lengths)
    return np.where(in_phrase, informed[batch.word_rows], np.repeat(blend, batch.lengths))


def modified_scores(batch: TermBatch, plain: np.ndarray) -> np.ndarray:
    return plain * batch.factors * np.where(batch.negated, negation_factor(plain), 1)


def phrase_parts(
    batch: TermBatch, blend: np.ndarray, plain: np.ndarray, earlier: Columns, sentiment: bool
) -> Columns:
    """`score` is a first guess: half the words' mean, and half the encoders' view of the whole."""
    modified = modified_scores(batch, plain) if sentiment else plain
    places = np.arange(len(plain))
    head = batch.over_words(np.maximum, np.where(batch.content, places, -1))
    first = batch.over_words(np.minimum, np.where(batch.content, places, len(plain)))
    count = batch.over_words(np.add, batch.content.astype(int))
    mean = batch.over_words(np.add, modified * batch.content) / count
    projections = [column for name, column in earlier.items() if name.endswith(".projection")]
    whole = np.mean(projections, axis=0) if projections else mean
    return {
        "score": np.where(batch.lengths > 1, (mean + whole) / 2, blend),
        "blend": blend,
        "mean": mean,
        "head": modified[head],
        "first": modified[first],
        "lowest": batch.over_words(np.minimum, np.where(batch.content, modified, np.inf)),
        "highest": batch.over_words(np.maximum, np.where(batch.content, modified, -np.inf)),
        "plain_head": plain[head],
        "opening": plain[batch.starts],
        "degree": batch.factors[head] - 1,
        "negated": batch.negated[head].astype(float),
        "content_words": np.minimum(count, 4),
        "words": np.minimum(batch.lengths, 5),
    }


def with_dominant_words(batch: TermBatch, plain: np.ndarray, parts: Columns) -> Columns:
    """A first guess in which neutral words do not dilute a strong one, as in "constant pain"."""
    modified = modified_scores(batch, plain)
    say = (np.abs(modified) ** _DOMINANCE + 1e-3) * np.where(modified < 0, _NEGATIVE_SAY, 1)
    total, weight = (batch.over_words(np.add, say * batch.content * x) for x in (modified, 1))
    dominant = total / weight
    return parts | {"score": parts["score"] + (dominant - parts["mean"]) / 2, "dominant": dominant}
