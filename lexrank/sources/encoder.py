"""What every encoder does, whichever library runs it."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from itertools import groupby

import numpy as np

from lexrank.progress import progress_bar

MAX_TOKENS = 256
_BATCH_TOKENS = 1024


class Encoder(ABC):
    """A text's vector is the mean of its tokens' last hidden states."""

    max_tokens = MAX_TOKENS

    @abstractmethod
    def token_ids(self, texts: list[str]) -> list[list[int]]:
        """Each text's tokens, cut at `max_tokens`."""

    @abstractmethod
    def vectors(self, ids: np.ndarray) -> np.ndarray:
        """One vector for each row of tokens."""

    def encode(self, texts: Sequence[str], label: str = "Encoding") -> np.ndarray:
        ids = [row or [0] for row in self.token_ids(list(texts))]  # GPT-2 has no token for ""
        order = sorted(range(len(ids)), key=lambda row: len(ids[row]), reverse=True)
        parts = []
        with progress_bar(label, "texts", len(ids)) as bar:
            for batch in _batches([ids[row] for row in order]):
                parts.append(self.vectors(batch))
                bar.update(len(batch))
        return np.concatenate(parts)[np.argsort(order)]


def _batches(rows: list[list[int]]) -> Iterator[np.ndarray]:
    """Batches of one length need no padding, so a text's vector ignores its batch mates."""
    for length, group in groupby(rows, len):
        block = np.array(list(group), dtype=np.int64)
        step = max(_BATCH_TOKENS // length, 1)
        for start in range(0, len(block), step):
            yield block[start : start + step]
