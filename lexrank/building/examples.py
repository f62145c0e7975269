"""A text in which a term is used, to show beside its score."""

from collections.abc import Iterable

import numpy as np
import pyarrow as pa

from lexrank.building.sample import Sample
from lexrank.lexicon.lexicon import Lexicon
from lexrank.scoring.pooling import lexicon_weights

MOST_TEXTS = 100_000
_LONGEST, _BEST_UNITS = 200, 14
_NEGATED, _UNTYPICAL = 1_000, 20  # each costs as much as so many units too many


def excerpt(text: str, term: str, length: int = _LONGEST) -> str:
    """On one line, and cut around the term if it is too long."""
    text = " ".join(text.split())
    start = max(min(text.lower().find(term.lower()) - length // 2, len(text) - length), 0)
    end = start + length
    return ("…" if start else "") + text[start:end] + ("…" if end < len(text) else "")


def examples(lexicon: Lexicon, rows: Iterable[int], texts: pa.Array) -> list[str]:
    """For the term in each row, a short text that bears out its score, or else ""."""
    wanted = np.fromiter(rows, int)
    if not len(texts) or not len(wanted):
        return [""] * len(wanted)
    sample, weights = Sample(lexicon, texts), lexicon_weights(lexicon)
    columns, (multiples, values) = sample.columns(wanted), sample.units(weights)
    units = np.flatnonzero(columns >= 0)
    holders = sample.text_of[units]
    scores = np.tanh(np.bincount(sample.text_of, values, sample.size))[holders]
    costs = np.abs(np.diff(sample.reading.bounds)[holders] - _BEST_UNITS)
    costs = costs + _UNTYPICAL * np.abs(scores - lexicon.scores[sample.reading.entries[units]])
    order = np.argsort(costs + _NEGATED * (multiples[units] <= 0), kind="stable")
    found, first = np.unique(columns[units][order], return_index=True)
    best = dict(zip(found.tolist(), holders[order][first].tolist(), strict=True))
    return [
        excerpt(texts[best[place]].as_py(), lexicon.terms[row]) if place in best else ""
        for place, row in enumerate(wanted)
    ]
