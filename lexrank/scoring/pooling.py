"""From the terms found in a text to its score: tanh of a weighted sum."""

import math
from typing import NamedTuple

import numpy as np

from lexrank.compiled_loops import Loop, loop_part
from lexrank.lexicon.lexicon import Lexicon
from lexrank.text.matching import Reading
from lexrank.text.scope import Units, is_content, mark_scopes
from lexrank.text.stance import mark_stance

GAIN = 2.2
POSITIVE_POWER, NEGATIVE_POWER = 1.75, 1.35
# Evidence adds up as the root of the number of different words, and levels off toward this many.
FULL_EVIDENCE = 25.0


def to_weights(scores: np.ndarray) -> np.ndarray:
    """A power, so that a strong word outweighs several that are nearly neutral.

    It is higher for positive scores, since raters find everyday words mildly pleasant.
    """
    return np.sign(scores) * np.abs(scores) ** np.where(scores > 0, POSITIVE_POWER, NEGATIVE_POWER)


def to_scores(weights: np.ndarray) -> np.ndarray:
    powers = np.where(weights > 0, POSITIVE_POWER, NEGATIVE_POWER)
    return np.sign(weights) * np.abs(weights) ** (1 / powers)


def lexicon_weights(lexicon: Lexicon) -> np.ndarray:
    """What each term weighs in a document: less, where it shows little of an opinion."""
    return to_weights(lexicon.scores) * lexicon.details.get("opinion", 1.0)


class Pooled(NamedTuple):
    """A unit adds `scales[text] * (factors * weight + constants)` to its text's sum.

    `results` has each text's score, positive strength, negative strength and coverage.
    """

    results: np.ndarray
    scales: np.ndarray
    factors: np.ndarray
    constants: np.ndarray
    effects: np.ndarray


def pool(reading: Reading, weights: np.ndarray, baseline: float = 0.0) -> Pooled:
    parts = (reading.bounds, reading.entries, reading.roles, reading.traits, reading.degrees)
    return Pooled(*_pool(len(reading.entries) + 1, *parts, np.asarray(weights, float), baseline))


def summarise(reading: Reading, weights: np.ndarray, baseline: float = 0.0) -> np.ndarray:
    return pool(reading, weights, baseline).results


def unit_parts(reading: Reading, weights: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """What each unit's weight is multiplied by in its text's sum, and what it adds besides."""
    pooled = pool(reading, weights)
    scales = np.repeat(pooled.scales, np.diff(reading.bounds))
    return pooled.factors * scales * (reading.entries >= 0), pooled.constants * scales


def unit_multiples(reading: Reading, weights: np.ndarray) -> np.ndarray:
    return unit_parts(reading, weights)[0]


def unit_values(reading: Reading, weights: np.ndarray) -> np.ndarray:
    """What each unit's term adds to its text's sum."""
    return unit_multiples(reading, weights) * weights[reading.entries]


@loop_part
def _text_scale(count: int, squares: int) -> float:
    """From the number of a text's known words, and the sum of their squared counts.

    Their ratio gives how many different words there are, so repeating a text changes nothing.
    """
    if count == 0:
        return GAIN
    different = count * count / squares
    return GAIN * math.sqrt(different * FULL_EVIDENCE / (different + FULL_EVIDENCE)) / count


@Loop
def _pool(
    bounds: np.ndarray,
    entries: np.ndarray,
    roles: np.ndarray,
    traits: np.ndarray,
    degrees: np.ndarray,
    weights: np.ndarray,
    baseline: float,
) -> tuple[np.ndarray, ...]:
    size, texts = len(entries), len(bounds) - 1
    found, factors = np.empty(size), np.empty(size)
    for unit in range(size):
        found[unit] = weights[entries[unit]] if entries[unit] >= 0 else 0.0
        factors[unit] = degrees[unit]
    effects, constants = np.zeros(size, np.int16), np.zeros(size)
    units = Units(roles, traits, found, factors, effects, constants)
    mark_scopes(units)
    mark_stance(units)
    results, scales = np.full((texts, 4), np.nan), np.empty(texts)
    counts = np.zeros(len(weights), np.int32)
    for text in range(texts):
        positive = negative = 0.0
        known = words = known_words = squares = 0
        for unit in range(bounds[text], bounds[text + 1]):
            value, entry = factors[unit] * found[unit] + constants[unit], entries[unit]
            positive, negative = positive + max(value, 0.0), negative + max(-value, 0.0)
            known += entry >= 0
            if is_content(roles[unit]):
                words += 1
                if entry >= 0:
                    known_words, squares = known_words + 1, squares + 2 * int(counts[entry]) + 1
                    counts[entry] += 1
        speaks = False
        for unit in range(bounds[text], bounds[text + 1]):
            counts[entries[unit]] = 0
            speaks |= factors[unit] * found[unit] != 0
        scales[text] = scale = _text_scale(known_words, squares)
        if known_words or speaks or (known and not words):
            results[text, 0] = math.tanh(baseline + scale * (positive - negative))
            results[text, 1] = math.tanh(scale * positive)
            results[text, 2] = math.tanh(scale * negative)
        results[text, 3] = known_words / words if words else min(known, 1)
    return results, scales, factors, constants, effects
