"""The bridge: each token's term score, as extra input channels for HCNN."""

import numpy as np

from lexrank.compiled_loops import compiled
from lexrank.text.matching import Reading
from lexrank.text.scope import is_content, negation_factor

CHANNELS = ("positive", "negative", "negated", "unknown")


@compiled
def bridge_channels(reading: Reading, scores: np.ndarray) -> np.ndarray:
    """One row a token. The tokens of a phrase share its score, after negation and degree."""
    channels = np.zeros((len(reading.tokens), len(CHANNELS)), np.float32)
    for unit in range(len(reading.entries)):
        entry, negated = reading.entries[unit], reading.negated[unit]
        score = scores[entry] * reading.factors[unit] if entry >= 0 else 0.0
        if negated:
            score *= negation_factor(score)
        for token in range(reading.starts[unit], reading.starts[unit + 1]):
            channels[token, 0], channels[token, 1] = max(score, 0.0), max(-score, 0.0)
            channels[token, 2] = negated
            channels[token, 3] = entry < 0 and is_content(reading.roles[unit])
    return channels
