"""Tokenising many texts at once: Arrow splits them, and each distinct chunk is tokenised once."""

from collections.abc import Callable
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from lexrank.files.writers import string_bytes
from lexrank.text.language import Language
from lexrank.text.tokens import normalise_piece, split_pieces

_MOST_KEPT, _LONGEST_KEPT = 400_000, 60
_CHUNK_END = b"\xfe\xff\xfe\xfd"  # never part of UTF-8, nor of a run of token numbers


class Renderer(dict[str, bytes]):
    """Texts to their tokens, in the form that `render` gives to the tokens of each piece.

    As a dict it is a bounded cache of pieces, so a known piece costs no Python call.
    """

    def __init__(self, language: Language, render: Callable[[list[str]], bytes]) -> None:
        self.language, self.render = language, render

    def __missing__(self, piece: str) -> bytes:
        rendered = (
            _CHUNK_END if piece == "\n" else self.render(normalise_piece(piece, self.language))
        )
        if len(self) >= _MOST_KEPT:
            self.clear()
        if len(piece) <= _LONGEST_KEPT:
            self[piece] = rendered
        return rendered

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.language, self.render)

    def _lines(self, text: str) -> bytes:
        return b"".join(map(self.__getitem__, split_pieces(text)))

    def one(self, text: str) -> bytes:
        return self._lines(text.replace("\n", " "))

    def many(self, texts: pa.Array) -> tuple[pa.Buffer, np.ndarray]:
        """All texts' renderings end to end, and the offset at which each starts and ends."""
        chunks = pc.ascii_split_whitespace(texts)
        coded = chunks.flatten().dictionary_encode()
        # Each distinct chunk becomes a line. The ASCII ones go first, to get the quicker engine.
        plain = pc.string_is_ascii(coded.dictionary).to_numpy(zero_copy_only=False)
        lines, parts = pc.binary_join_element_wise(coded.dictionary, "", "\n"), (plain, ~plain)
        joined = [str(string_bytes(lines.filter(part)), "utf-8") for part in parts]
        distinct = pa.array(b"".join(map(self._lines, joined)).split(_CHUNK_END), pa.binary())
        line_of = np.argsort(
            np.concatenate([np.flatnonzero(part) for part in parts]), kind="stable"
        )
        rendered = distinct.take(line_of).take(coded.indices)
        offsets = np.frombuffer(rendered.buffers()[1], np.int32)
        return string_bytes(rendered), offsets[chunks.offsets.to_numpy()]
