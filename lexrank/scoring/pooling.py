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
_TEXTS_A_BLOCK = 128  # whose units stay in the processor's cache through all the rules


def to_weights(scores: np.ndarray) -> np.ndarray:
    """A power, so that a strong word outweighs several that are nearly neutral.

    It is higher for positive scores, since raters find everyday words mildly pleasant.
    """
    return np.sign(scores) * np.abs(scores) ** np.where(scores > 0, POSITIVE_POWER, NEGATIVE_POWER)


def to_scores(weights: np.ndarray) -> np.ndarray:
    powers = np.where(weights > 0, POSITIVE_POWER, NEGATIVE_POWER)
    return np.sign(weights) * np.abs(weights) ** (1 / powers)


def lexicon_weights(lexicon: Lexicon) -> np.ndarray:
    """What each term weighs in a document: its `opinion` scales what its score gives."""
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


def _run(reading: Reading, weights: np.ndarray, baseline: float, keeps_units: bool) -> Pooled:
    parts = (reading.bounds, reading.entries, reading.roles, reading.traits, reading.degrees)
    settings = (np.asarray(weights, float), float(baseline), keeps_units)
    return Pooled(*_pool(len(reading.entries) + 1, *parts, *settings))


def pool(reading: Reading, weights: np.ndarray, baseline: float = 0.0) -> Pooled:
    return _run(reading, weights, baseline, True)


def summarise(reading: Reading, weights: np.ndarray, baseline: float = 0.0) -> np.ndarray:
    """The `results` of `pool` alone, which is quicker."""
    return _run(reading, weights, baseline, False).results


def unit_parts(reading: Reading, weights: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """What each unit's weight is multiplied by in its text's sum, and what it adds besides."""
    pooled = pool(reading, weights)
    scales = np.repeat(pooled.scales, np.diff(reading.bounds))
    return pooled.factors * scales * (reading.entries >= 0), pooled.constants * scales


@loop_part
def _text_scale(count: int, squares: int) -> float:
    """From the number of a text's known words, and the sum of their squared counts.

    Their ratio gives how many different words there are, so repeating a text changes nothing.
    """
    if count == 0:
        return GAIN
    different = count * count / squares
    return GAIN * math.sqrt(different * FULL_EVIDENCE / (different + FULL_EVIDENCE)) / count


@loop_part
def _sum_text(
    units: Units, entries: np.ndarray, start: int, end: int, counts: np.ndarray
) -> tuple[float, float, float, float]:
    """A text's positive and negative sums, its scale or 0 if it has no score, and its coverage."""
    positive = negative = 0.0
    known = words = known_words = squares = speaking = 0
    for unit in range(start, end):
        own, entry = units.factors[unit] * units.weights[unit], entries[unit]
        value = own + units.constants[unit]
        positive, negative = positive + max(value, 0.0), negative + max(-value, 0.0)
        # Counted without branches, which the processor could not foresee.
        is_word = int(is_content(units.roles[unit]))
        is_known = int(entry >= 0)
        known, words, speaking = known + is_known, words + is_word, speaking + int(own != 0)
        known_words += is_word * is_known
        squares += is_word * is_known * (2 * int(counts[entry]) + 1)
        counts[entry] += is_word * is_known
    for unit in range(start, end):
        counts[entries[unit]] = 0
    has_score = known_words > 0 or speaking > 0 or (known > 0 and words == 0)
    scale = _text_scale(known_words, squares) if has_score else 0.0
    return positive, negative, scale, known_words / words if words else float(min(known, 1))


@Loop
def _pool(
    bounds: np.ndarray,
    entries: np.ndarray,
    roles: np.ndarray,
    traits: np.ndarray,
    degrees: np.ndarray,
    weights: np.ndarray,
    baseline: float,
    keeps_units: bool,
) -> tuple[np.ndarray, ...]:
    size, texts = len(entries), len(bounds) - 1
    found, factors, constants = np.empty(size), np.empty(size), np.empty(size)
    effects, counts = np.empty(size, np.int16), np.zeros(len(weights), np.int32)
    results, scales = np.full((texts, 4), np.nan), np.empty(texts)
    for first in range(0, texts, _TEXTS_A_BLOCK):
        last = min(first + _TEXTS_A_BLOCK, texts)
        given = slice(bounds[first], bounds[last])
        own = given if keeps_units else slice(0, bounds[last] - bounds[first])
        marks = (found[own], factors[own], effects[own], constants[own])
        units, matched = Units(roles[given], traits[given], degrees[given], *marks), entries[given]
        for unit, entry in enumerate(matched):
            units.weights[unit] = weights[entry] * (entry >= 0)
            units.factors[unit], units.effects[unit], units.constants[unit] = 1.0, 0, 0.0
        mark_scopes(units)
        mark_stance(units)
        for text in range(first, last):
            start, end = bounds[text] - bounds[first], bounds[text + 1] - bounds[first]
            positive, negative, scale, results[text, 3] = _sum_text(
                units, matched, start, end, counts
            )
            scales[text] = scale
            if scale:
                results[text, 0] = math.tanh(baseline + scale * (positive - negative))
                results[text, 1] = math.tanh(scale * positive)
                results[text, 2] = math.tanh(scale * negative)
    return results, scales, factors, constants, effects
