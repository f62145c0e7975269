"""Texts as HCNN sees them, the same in training and in scoring."""

from typing import NamedTuple

import numpy as np
import pyarrow as pa

from lexrank.compiled_loops import Loop
from lexrank.hcnn.bridge import bridge_channels
from lexrank.scoring.foreign import foreign_texts
from lexrank.scoring.pooling import pool, to_weights
from lexrank.text.entries import Tokens
from lexrank.text.language import Language
from lexrank.text.matching import Matcher, Reading
from lexrank.text.scope import BOUNDARY, is_content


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
        self,
        words: list[str],
        entries: list[Tokens],
        scores: np.ndarray,
        opinions: np.ndarray,
        language: Language,
    ) -> None:
        self.matcher, self.entries = Matcher(entries, language, words), entries
        self.scores, self.opinions = scores, opinions
        self.weights = to_weights(scores) * opinions

    def read(self, texts: str | pa.Array) -> Inputs:
        return self.inputs(self.matcher.read(texts))

    def foreign(self, reading: Reading) -> np.ndarray:
        return foreign_texts(reading, self.weights)

    def inputs(self, reading: Reading) -> Inputs:
        channels = np.zeros((len(reading.tokens), 0), np.float32)
        summary = np.zeros((len(reading.bounds) - 1, 0), np.float32)
        if len(self.scores):
            pooled = pool(reading, self.weights)
            channels = bridge_channels(reading, pooled, self.scores)
            summary = np.nan_to_num(pooled.results[:, :3]).astype(np.float32)
        units = (reading.tokens, reading.bounds, reading.starts, reading.roles)
        known = _known(len(reading.tokens) + 1, *units)
        return Inputs(reading.tokens, reading.starts[reading.bounds], channels, summary, known)


@Loop
def _known(
    tokens: np.ndarray, bounds: np.ndarray, starts: np.ndarray, roles: np.ndarray
) -> np.ndarray:
    """Whether each text has a known word, or else function words alone."""
    known = np.zeros(len(bounds) - 1, np.bool_)
    for text in range(len(known)):
        words = fillers = 0
        for unit in range(bounds[text], bounds[text + 1]):
            if is_content(roles[unit]):
                words += 1
                known[text] |= tokens[starts[unit]] > 0
            elif roles[unit] != BOUNDARY:
                fillers += 1
        known[text] |= fillers > 0 and words == 0
    return known
