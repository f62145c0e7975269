"""Texts of any length, cut into pieces that an encoder can read whole."""

import re
from dataclasses import dataclass

import numpy as np

from lexrank.sources.encoder import MAX_TOKENS, Encoder

_BREAKS = (re.compile(r"[.!?]\S? |[。！？]"), re.compile(" "))


@dataclass(frozen=True)
class Pieces:
    """Each piece inside its carrier, the row of its text, and its share of that text."""

    texts: list[str]
    rows: np.ndarray
    shares: np.ndarray

    def means(self, values: np.ndarray) -> np.ndarray:
        """For each text, the mean of its pieces' rows of `values`, weighted by their length."""
        starts = np.flatnonzero(np.diff(self.rows, prepend=-1))
        return np.add.reduceat(values * self.shares[:, None].astype(values.dtype), starts)


def cut_into_pieces(
    texts: list[str], encoder: Encoder, carrier: str = "{}", limit: int = MAX_TOKENS
) -> Pieces:
    """A text of under `limit` tokens is one piece, and any other is halved until it fits."""

    def too_long(parts: list[str]) -> list[bool]:
        tokens = encoder.token_ids([carrier.replace("{}", part) for part in parts])
        return [len(ids) >= min(limit, encoder.max_tokens) for ids in tokens]

    def cut(text: str) -> list[str]:
        if len(text) < 2 or not too_long([text])[0]:
            return [text]
        middle = _best_break(text)
        return cut(text[:middle]) + cut(text[middle:])

    cuts = [
        cut(text) if long else [text] for text, long in zip(texts, too_long(texts), strict=True)
    ]
    pieces = [piece for parts in cuts for piece in parts]
    rows = np.repeat(np.arange(len(texts)), [len(parts) for parts in cuts])
    lengths = np.array([max(len(piece), 1) for piece in pieces])
    carried = [carrier.replace("{}", piece.strip()) for piece in pieces]
    return Pieces(carried, rows, lengths / np.bincount(rows, lengths)[rows])


def _best_break(text: str) -> int:
    """The end of a sentence near the middle, else of a word, else the middle itself."""
    middle, reach = len(text) // 2, len(text) // 4
    for pattern in _BREAKS:
        if ends := [
            match.end() for match in pattern.finditer(text, middle - reach, middle + reach)
        ]:
            return min(ends, key=lambda end: abs(end - middle))
    return middle
