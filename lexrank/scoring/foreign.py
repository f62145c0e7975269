"""Telling texts in another language than the lexicon's, by their commonest words."""

import numpy as np

from lexrank.compiled_loops import Loop
from lexrank.text import cues
from lexrank.text.matching import Reading
from lexrank.text.scope import BOUNDARY, WORD

_LEAST_WORDS = 3
_ENOUGH_SIGNS = 2  # one foreign word, or two that might be
_OPINION = 0.15  # the weight of a word that shows which language a mixed post is meant in
# Votes for another language, against those for the lexicon's.
_FOREIGN_WORD, _DOUBTFUL_WORD, _UNKNOWN_WORD = 4, 1, 1
_NATIVE_WORD, _KNOWN_WORD, _OPINION_WORD = -4, -2, -6
_WHOLE_LANGUAGE = 20_000  # a smaller lexicon lacks most words of its own language too
_ORIGIN = cues.NATIVE | cues.FOREIGN


def foreign_texts(reading: Reading, weights: np.ndarray) -> np.ndarray:
    parts = (reading.bounds, reading.entries, reading.roles, reading.traits)
    return _vote(len(reading.entries) + 1, *parts, weights, len(weights) >= _WHOLE_LANGUAGE)


@Loop
def _vote(
    bounds: np.ndarray,
    entries: np.ndarray,
    roles: np.ndarray,
    traits: np.ndarray,
    weights: np.ndarray,
    knows_language: bool,
) -> np.ndarray:
    is_foreign = np.zeros(len(bounds) - 1, np.bool_)
    for text in range(len(bounds) - 1):
        signs = 0
        for unit in range(bounds[text], bounds[text + 1]):
            if traits[unit] & cues.FOREIGN and roles[unit] == WORD:
                is_doubtful = traits[unit] & cues.NATIVE != 0
                signs += int(knows_language) if is_doubtful else _ENOUGH_SIGNS
        if signs < _ENOUGH_SIGNS:
            continue
        words = votes = 0
        for unit in range(bounds[text], bounds[text + 1]):
            origin, entry = traits[unit] & _ORIGIN, entries[unit]
            if roles[unit] >= BOUNDARY or not (origin or roles[unit] == WORD):
                continue
            words += 1
            if origin == cues.NATIVE:
                votes += _NATIVE_WORD
            elif origin == cues.FOREIGN:
                votes += _FOREIGN_WORD
            elif origin == _ORIGIN:
                votes += _DOUBTFUL_WORD if roles[unit] == WORD else _KNOWN_WORD
            elif entry < 0:
                votes += _UNKNOWN_WORD if knows_language else 0
            else:
                votes += _OPINION_WORD if abs(weights[entry]) > _OPINION else _KNOWN_WORD
        is_foreign[text] = words >= _LEAST_WORDS and votes > 0
    return is_foreign
