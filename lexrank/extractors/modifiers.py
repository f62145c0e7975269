"""The literal reading of a modified word: what "might be" or "not very" does to any score.

It knows only the word's score and the function words around it, so it treats all words alike.
"""

from itertools import pairwise

import numpy as np

from lexrank.extractors.family import Columns
from lexrank.sources.lookup import find_rows, hash_keys
from lexrank.text.terms import Term, TermBatch

_LEAST_USES, _MOST_MODIFIERS = 4, 200
# Under one penalty, these let a modifier stretch a score more readily than shift it.
_STRETCH_SCALE, _SHIFT_SCALE = 0.5, 0.2


def _modifiers(term: Term) -> list[str]:
    words = [word for word, counts in zip(term.words, term.content, strict=True) if not counts]
    return [*words, *map(" ".join, pairwise(words))]


def common_modifiers(batch: TermBatch, rows: np.ndarray) -> np.ndarray:
    """The sorted keys of the function words, and pairs of them, that these rows use most."""
    used = hash_keys([modifier for row in rows for modifier in _modifiers(batch.rows[row])])
    keys, counts = np.unique(used, return_counts=True)
    commonest = np.argsort(-counts, stable=True)[:_MOST_MODIFIERS]
    return np.sort(keys[commonest[counts[commonest] >= _LEAST_USES]])


def literal_inputs(
    batch: TermBatch, rows: np.ndarray, columns: Columns, modifiers: np.ndarray
) -> np.ndarray:
    present = np.zeros((len(rows), len(modifiers)))
    if len(modifiers):
        used = [_modifiers(batch.rows[row]) for row in rows]
        owners = np.repeat(np.arange(len(rows)), [len(own) for own in used])
        places, found = find_rows(modifiers, hash_keys([each for own in used for each in own]))
        present[owners[found], places[found]] = 1
    word, modified, negated = (
        columns[key][rows, None] for key in ("plain_head", "mean", "negated")
    )
    shared = np.hstack([word, np.abs(word), modified])
    effects = (_STRETCH_SCALE * modified, _STRETCH_SCALE * np.abs(modified), _SHIFT_SCALE)
    return np.hstack([shared, shared * negated, negated, *(present * each for each in effects)])
