"""Tokenising many texts at once: each distinct chunk, and each piece of one, is done once."""

import threading
from collections.abc import Callable
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from lexrank.files.writers import string_bytes
from lexrank.text.cleaning import clean_text, clean_texts
from lexrank.text.interning import Chunks, Interner, cut_chunks
from lexrank.text.language import Language
from lexrank.text.tokens import normalise_piece, split_pieces

_MOST_KEPT, _LONGEST_KEPT = 400_000, 60
_MOST_CHUNKS, _CHUNKS_AT_ONCE, _MOST_BYTES = 1 << 20, 1 << 18, 1 << 26
_LINES_AT_ONCE = 1_000  # few enough that their pieces stay in the processor's cache
_CHUNK_END = b"\xfe\xff\xfe\xfd"  # never part of UTF-8, nor of a run of token numbers
_FEW_BYTES = 1 << 16  # less than this is not worth loading the compiled loops for


class Renderer(dict[str, bytes]):
    """Texts to their tokens, in the form that `render` gives to each piece and its tokens.

    As a dict it is a bounded cache of pieces, so a known piece costs no Python call.
    """

    def __init__(self, language: Language, render: Callable[[str, list[str]], bytes]) -> None:
        self.language, self.render = language, render
        self._lock = threading.Lock()
        self._kept: tuple[Interner, pa.Array] | None = None

    def __missing__(self, piece: str) -> bytes:
        rendered = (
            _CHUNK_END
            if piece == "\n"
            else self.render(piece, normalise_piece(piece, self.language))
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
        return self._lines(clean_text(text))

    def _render_chunks(self, chunks: pa.Array) -> pa.Array:
        # Each chunk becomes a line. The ASCII ones go first, to get the quicker engine.
        plain = pc.string_is_ascii(chunks).to_numpy(zero_copy_only=False)
        lines = pc.binary_join_element_wise(chunks, "", "\n")
        blocks = (
            str(string_bytes(part.slice(start, _LINES_AT_ONCE)), "utf-8")
            for part in (lines.filter(plain), lines.filter(~plain))
            for start in range(0, len(part), _LINES_AT_ONCE)
        )
        rendered = pa.array(b"".join(map(self._lines, blocks)).split(_CHUNK_END), pa.binary())
        return rendered.take(np.argsort(np.argsort(~plain, kind="stable"), kind="stable"))

    def _look_up(self, chunks: Chunks, start: int) -> pa.Array:
        hashes = chunks.hashes[start : start + _CHUNKS_AT_ONCE]
        with self._lock:
            # Taken away meanwhile, so that an interrupt cannot leave the two out of step.
            kept, self._kept = self._kept, None
            if kept is None or kept[0].size + len(hashes) > kept[0].capacity:
                kept = Interner(_MOST_CHUNKS), pa.array([], pa.binary())
            interner, renderings = kept
            numbers, new = interner.number(hashes)
            if len(new):
                added = self._render_chunks(chunks.spans.take(2 * (start + new)))
                renderings = pa.concat_arrays([renderings, added])
            self._kept = (interner, renderings) if renderings.nbytes < _MOST_BYTES else None
        return renderings.take(numbers)

    def many(self, texts: pa.Array) -> tuple[pa.Buffer, np.ndarray]:
        """All texts' renderings end to end, and the offset at which each starts and ends."""
        texts = texts.cast(pa.string())
        if self._kept is None and len(self) < _FEW_BYTES // 8 and texts.nbytes < _FEW_BYTES:
            parts = [self.one(text or "") for text in texts.to_pylist()]
            return pa.py_buffer(b"".join(parts)), np.cumsum([0, *map(len, parts)], dtype=np.int32)
        chunks = cut_chunks(clean_texts(texts))
        starts = range(0, len(chunks.hashes) or 1, _CHUNKS_AT_ONCE)
        rendered = pa.concat_arrays([self._look_up(chunks, start) for start in starts])
        return string_bytes(rendered), np.frombuffer(rendered.buffers()[1], np.int32)[chunks.bounds]
