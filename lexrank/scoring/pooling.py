"""From the terms found in a text to its score."""

import numpy as np

from lexrank.compiled_loops import compiled
from lexrank.text.matching import Reading
from lexrank.text.scope import Role, is_content, negation_factor

GAIN = 3.0
POSITIVE_POWER, NEGATIVE_POWER = 2.5, 1.75
_FAINT = 0.06


def to_weights(scores: np.ndarray) -> np.ndarray:
    """A power, so that a strong word outweighs several that are nearly neutral.

    It is higher for positive scores, since raters find everyday words mildly pleasant.
    """
    return np.sign(scores) * np.abs(scores) ** np.where(scores > 0, POSITIVE_POWER, NEGATIVE_POWER)


def to_scores(weights: np.ndarray) -> np.ndarray:
    powers = np.where(weights > 0, POSITIVE_POWER, NEGATIVE_POWER)
    return np.sign(weights) * np.abs(weights) ** (1 / powers)


@compiled
def _modifies(role: int, next_role: int, next_weight: float) -> bool:
    """A modifier has its own say only with nothing to modify: "pretty dress", not "pretty bad".

    It takes no arrays, since counting their references would cost more than the whole loop.
    """
    if next_role == Role.BOUNDARY or next_role == Role.SYMBOL:
        return False
    if role == Role.DEGREE and next_role == Role.WORD:
        return abs(next_weight) > _FAINT
    return role == Role.NEGATOR or role == Role.DEGREE


@compiled
def unit_multiples(reading: Reading, weights: np.ndarray) -> np.ndarray:
    """What each unit's weight is multiplied by in its text's sum.

    A text is divided by the Euclidean length of its term counts. Like the square root of the
    length this lets evidence add up, and yet repeating a text changes nothing.
    """
    bounds, entries, roles = reading.bounds, reading.entries, reading.roles
    multiples, counts = np.zeros(len(entries)), np.zeros(len(weights), np.int32)
    for text in range(len(bounds) - 1):
        start, end, squares = bounds[text], bounds[text + 1], 0.0
        for unit in range(start, end):
            entry = entries[unit]
            if entry >= 0:
                squares += 2 * counts[entry] + 1
                counts[entry] += 1
        scale = GAIN / np.sqrt(max(squares, 1.0))
        for unit in range(start, end):
            entry = entries[unit]
            if entry >= 0:
                counts[entry] = 0
                after = min(unit + 1, end - 1)
                next_weight = weights[entries[after]] if entries[after] >= 0 else 1.0
                if after == unit or not _modifies(roles[unit], roles[after], next_weight):
                    flip = negation_factor(weights[entry]) if reading.negated[unit] else 1.0
                    multiples[unit] = scale * reading.factors[unit] * flip
    return multiples


def unit_values(reading: Reading, weights: np.ndarray) -> np.ndarray:
    """What each unit adds to its text's sum."""
    return unit_multiples(reading, weights) * weights[reading.entries]


@compiled
def summarise(reading: Reading, weights: np.ndarray) -> np.ndarray:
    """Each text's score, positive strength, negative strength and coverage."""
    bounds, multiples = reading.bounds, unit_multiples(reading, weights)
    results = np.full((len(bounds) - 1, 4), np.nan)
    for text in range(len(bounds) - 1):
        positive = negative = 0.0
        known = words = known_words = 0
        for unit in range(bounds[text], bounds[text + 1]):
            entry, is_word = reading.entries[unit], is_content(reading.roles[unit])
            words += is_word
            if entry >= 0:
                known, known_words = known + 1, known_words + is_word
                value = multiples[unit] * weights[entry]
                positive, negative = positive + max(value, 0.0), negative + max(-value, 0.0)
        if known_words or (known and (not words or positive + negative > 0)):
            results[text, 0] = np.tanh(positive - negative)
            results[text, 1], results[text, 2] = np.tanh(positive), np.tanh(negative)
        results[text, 3] = known_words / words if words else min(known, 1)
    return results
