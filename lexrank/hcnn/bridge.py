"""The bridge: each token's term score, as extra input channels for HCNN."""

import numpy as np

from lexrank.compiled_loops import Loop
from lexrank.scoring.pooling import Pooled
from lexrank.text.matching import Reading
from lexrank.text.scope import NEGATED, is_content

CHANNELS = ("positive", "negative", "negated", "unknown")


def bridge_channels(reading: Reading, pooled: Pooled, scores: np.ndarray) -> np.ndarray:
    """One row a token. The tokens of a phrase share its score, as the lexicon scorer reads it."""
    units = (reading.starts, reading.entries, reading.roles)
    marks = (pooled.factors, pooled.constants, pooled.effects)
    return _channels(len(reading.tokens) + 1, *units, *marks, scores)


@Loop
def _channels(
    starts: np.ndarray,
    entries: np.ndarray,
    roles: np.ndarray,
    factors: np.ndarray,
    constants: np.ndarray,
    effects: np.ndarray,
    scores: np.ndarray,
) -> np.ndarray:
    channels = np.zeros((starts[-1], len(CHANNELS)), np.float32)
    for unit in range(len(entries)):
        entry, score = entries[unit], constants[unit]
        if entry >= 0:
            score += scores[entry] * factors[unit]
        for token in range(starts[unit], starts[unit + 1]):
            channels[token, 0], channels[token, 1] = max(score, 0.0), max(-score, 0.0)
            channels[token, 2] = effects[unit] & NEGATED
            channels[token, 3] = entry < 0 and is_content(roles[unit])
    return channels
