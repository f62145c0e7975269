"""Tokenising many texts at once: Arrow splits them, and each distinct chunk is tokenised once."""

from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from lexrank.files.writers import string_bytes
from lexrank.text.language import Language
from lexrank.text.tokens import tokenise

_MOST_CHUNKS, _LONGEST_KEPT = 400_000, 60


class ChunkCache(dict[str, bytes]):
    """Maps a chunk of text to its tokens, rendered as bytes. Its size is bounded."""

    def __init__(self, language: Language) -> None:
        self.language = language

    def render(self, tokens: list[str]) -> bytes:
        raise NotImplementedError

    def __missing__(self, chunk: str) -> bytes:
        rendered = self.render(tokenise(chunk, self.language))
        if len(self) >= _MOST_CHUNKS:
            self.clear()
        if len(chunk) <= _LONGEST_KEPT:
            self[chunk] = rendered
        return rendered

    def __reduce__(self) -> tuple[Any, ...]:
        return dict.__new__, (type(self),), vars(self)  # without the cached chunks

    def one(self, text: str) -> bytes:
        return b"".join(map(self.__getitem__, text.split()))

    def many(self, texts: pa.Array) -> tuple[pa.Buffer, np.ndarray]:
        """All texts' renderings end to end, and the offset at which each starts and ends."""
        chunks = pc.ascii_split_whitespace(texts)
        coded = chunks.flatten().dictionary_encode()
        distinct = list(map(self.__getitem__, coded.dictionary.to_pylist()))
        rendered = pa.array(distinct, pa.binary()).take(coded.indices)
        offsets = np.frombuffer(rendered.buffers()[1], np.int32)
        return string_bytes(rendered), offsets[chunks.offsets.to_numpy()]
