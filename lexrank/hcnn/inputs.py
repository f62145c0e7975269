"""Texts as HCNN sees them, the same in training and in scoring."""

from typing import NamedTuple

import numpy as np
import pyarrow as pa

from lexrank.compiled_loops import compiled
from lexrank.hcnn.bridge import bridge_channels
from lexrank.scoring.pooling import summarise, to_weights
from lexrank.text.entries import Tokens
from lexrank.text.language import Language
from lexrank.text.matching import Matcher, Reading
from lexrank.text.scope import Role, is_content


class Inputs(NamedTuple):
    """Text `t` is `tokens[bounds[t]:bounds[t + 1]]`.

    The bridge gives `channels` for each token, and as `summary` the plain scorer's strengths.
    """

    tokens: np.ndarray
    bounds: np.ndarray
    channels: np.ndarray
    summary: np.ndarray
    known: np.ndarray


class Reader:
    """A frozen vocabulary. With no `entries` the bridge is off."""

    def __init__(
        self, words: list[str], entries: list[Tokens], scores: np.ndarray, language: Language
    ) -> None:
        self.matcher, self.entries = Matcher(entries, language, words), entries
        self.scores, self._weights = scores, to_weights(scores)

    def read(self, texts: str | pa.Array) -> Inputs:
        return Inputs(*_inputs(self.matcher.read(texts), self.scores, self._weights))


@compiled
def _inputs(reading: Reading, scores: np.ndarray, weights: np.ndarray) -> tuple[np.ndarray, ...]:
    count = len(reading.bounds) - 1
    known = np.zeros(count, np.bool_)
    for text in range(count):
        words = fillers = 0
        for unit in range(reading.bounds[text], reading.bounds[text + 1]):
            if is_content(reading.roles[unit]):
                words += 1
                known[text] |= reading.tokens[reading.starts[unit]] > 0
            elif reading.roles[unit] != Role.BOUNDARY:
                fillers += 1
        known[text] |= fillers > 0 and words == 0
    channels = np.zeros((len(reading.tokens), 0), np.float32)
    summary = np.zeros((count, 0), np.float32)
    if len(scores):
        channels = bridge_channels(reading, scores)
        summary = np.nan_to_num(summarise(reading, weights)[:, :3]).astype(np.float32)
    return reading.tokens, reading.starts[reading.bounds], channels, summary, known
