"""A text in which a term is used, to show beside its score."""

from collections.abc import Iterable

import numpy as np
import pyarrow as pa

from lexrank.building.sample import Sample
from lexrank.lexicon.lexicon import Lexicon
from lexrank.scoring.pooling import lexicon_weights
from lexrank.text.matching import Matcher

MOST_TEXTS, _TEXTS_AT_ONCE = 100_000, 10_000
_LONGEST, _BEST_UNITS = 200, 14
_NEGATED, _UNTYPICAL = 1_000, 20  # each costs as much as so many units too many


def excerpt(text: str, term: str, length: int = _LONGEST) -> str:
    """On one line, and cut around the term if it is too long."""
    text = " ".join(text.split())
    start = max(min(text.lower().find(term.lower()) - length // 2, len(text) - length), 0)
    end = start + length
    return ("…" if start else "") + text[start:end] + ("…" if end < len(text) else "")


def _best_texts(lexicon: Lexicon, sample: Sample, wanted: np.ndarray) -> dict[int, int]:
    """For each wanted row that occurs, a short text that bears out its score."""
    multiples, values = sample.units(lexicon_weights(lexicon))
    units = np.flatnonzero(sample.columns(wanted) >= 0)
    holders, rows = sample.text_of[units], sample.reading.entries[units]
    scores = np.tanh(np.bincount(sample.text_of, values, sample.size))[holders]
    costs = np.abs(np.diff(sample.reading.bounds)[holders] - _BEST_UNITS)
    costs = costs + _UNTYPICAL * np.abs(scores - lexicon.scores[rows])
    order = np.argsort(costs + _NEGATED * (multiples[units] <= 0), kind="stable")
    found, first = np.unique(rows[order], return_index=True)
    return dict(zip(found.tolist(), holders[order][first].tolist(), strict=True))


def examples(lexicon: Lexicon, rows: Iterable[int], texts: pa.Array) -> list[str]:
    """A text for the term in each row, or else "". It reads only as many texts as it needs."""
    wanted, found = list(rows), dict[int, str]()
    if not len(texts) or not wanted:
        return [""] * len(wanted)
    matcher = Matcher(lexicon.entries, lexicon.language)
    for start in range(0, len(texts), _TEXTS_AT_ONCE):
        if missing := [row for row in wanted if row not in found]:
            part = texts.slice(start, _TEXTS_AT_ONCE)
            sample = Sample(matcher.read(part), len(lexicon.terms))
            for row, text in _best_texts(lexicon, sample, np.array(missing)).items():
                found[row] = excerpt(part[text].as_py(), lexicon.terms[row])
    return [found.get(row, "") for row in wanted]
