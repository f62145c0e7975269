"""What every encoder does, whichever library runs it."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from itertools import groupby

import numpy as np

from lexrank.parallel import ordered_map
from lexrank.progress import progress_bar

MAX_TOKENS = 256


class Encoder(ABC):
    """A text's vector is the mean of its tokens' last hidden states.

    Each core takes whole batches. Threads that shared a batch would wait for one another at
    every layer, which more than doubles the work when another program is busy.
    """

    max_tokens = MAX_TOKENS
    batch_tokens = 512

    @abstractmethod
    def token_ids(self, texts: list[str]) -> list[list[int]]:
        """Each text's tokens, cut at `max_tokens`."""

    @abstractmethod
    def vectors(self, ids: np.ndarray) -> np.ndarray:
        """One vector for each row of a batch of tokens."""

    def encode(self, texts: Sequence[str], label: str = "Encoding") -> np.ndarray:
        ids = [row or [0] for row in self.token_ids(list(texts))]  # GPT-2 has no token for ""
        return self.encode_tokens(ids, label)

    def encode_tokens(self, ids: list[list[int]], label: str = "Encoding") -> np.ndarray:
        order = sorted(range(len(ids)), key=lambda row: len(ids[row]))
        batches = self._batches([ids[row] for row in order])
        parts = []
        # Counted in tokens, so that the bar's forecast holds as the texts get longer.
        with progress_bar(label, "tokens", sum(map(len, ids))) as bar:
            for batch, vectors in ordered_map(self.vectors, batches):
                parts.append(vectors)
                bar.update(batch.size)
        return np.concatenate(parts)[np.argsort(order)]

    def _batches(self, rows: list[list[int]]) -> Iterator[np.ndarray]:
        """Batches of one length need no padding, so a text's vector ignores its batch mates."""
        for length, group in groupby(rows, len):
            block = np.array(list(group), dtype=np.int64)
            step = max(self.batch_tokens // length, 1)
            for start in range(0, len(block), step):
                yield block[start : start + step]
