"""A text on any scale: the mean of its known content words."""

import numpy as np

from lexrank.text.matching import Reading
from lexrank.text.scope import SYMBOL, WORD


def text_means(reading: Reading, scores: np.ndarray) -> np.ndarray:
    """Each text's mean, and the share of its content words that have a score."""
    texts = len(reading.bounds) - 1
    text_of = np.repeat(np.arange(texts), np.diff(reading.bounds))
    is_word = (reading.roles == WORD) | (reading.roles == SYMBOL)
    values = np.append(scores, np.nan)[reading.entries]
    is_known = is_word & ~np.isnan(values)
    known = np.bincount(text_of[is_known], minlength=texts)
    totals = np.bincount(text_of[is_known], values[is_known], texts)
    words = np.bincount(text_of[is_word], minlength=texts)
    means = np.where(known > 0, totals / np.maximum(known, 1), np.nan)
    return np.column_stack([means, known / np.maximum(words, 1)])
