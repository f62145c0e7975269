"""Tokenising many texts at once: each distinct chunk, and each piece of one, is done once."""

import threading
from collections.abc import Callable
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from lexrank.files.formats import number_array, string_bytes, text_scalar
from lexrank.text.cleaning import clean_text, clean_texts
from lexrank.text.cutting import Chunks, cut_chunks
from lexrank.text.interning import ChunkTable, gather
from lexrank.text.language import Language
from lexrank.text.tokens import normalise_piece, split_pieces

_MOST_KEPT, _LONGEST_KEPT = 400_000, 60
_MOST_CHUNKS, _CHUNKS_AT_ONCE, _MOST_CODES = 1 << 20, 1 << 18, 1 << 25
_LINES_AT_ONCE = 1_000  # few enough that their pieces stay in the processor's cache
_FEW_BYTES = 1 << 18  # less than this is not worth loading the compiled loops for
_CHUNK_END = b"\xff\xff\xff\xff"  # never part of UTF-8, and no token's code is negative


def _rows(mask: pa.Array) -> np.ndarray:
    return np.from_dlpack(pc.indices_nonzero(mask)).astype(np.int32)


class Renderer(dict[str, bytes]):
    """Texts to 32-bit codes, which `render` gives for each piece and its tokens.

    As a dict it is a bounded cache of pieces, so a known piece costs no Python call. `simplify`
    may replace chunks by fewer distinct ones, and give the bits that their codes then lack.
    """

    def __init__(
        self,
        language: Language,
        render: Callable[[str, list[str]], bytes],
        simplify: Callable[[pa.Array], tuple[pa.Array, np.ndarray]] | None = None,
    ) -> None:
        self.language, self.render, self.simplify = language, render, simplify
        self._lock = threading.Lock()
        self._table: ChunkTable | None = None
        self._bytes_read = 0

    def __missing__(self, piece: str) -> bytes:
        if piece == "\n":
            rendered = _CHUNK_END
        else:
            rendered = self.render(piece, normalise_piece(piece, self.language))
        if len(self) >= _MOST_KEPT:
            self.clear()
        if len(piece) <= _LONGEST_KEPT:
            self[piece] = rendered
        return rendered

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.language, self.render, self.simplify)

    def _lines(self, text: str) -> bytes:
        return b"".join(map(self.__getitem__, split_pieces(text)))

    def one(self, text: str) -> np.ndarray:
        # A copy is writable, as a batch's codes are, or Numba would compile twice.
        return np.frombuffer(self._lines(clean_text(text)), np.int32).copy()

    def _render_chunks(self, chunks: pa.Array) -> tuple[np.ndarray, np.ndarray]:
        """Their codes end to end, and how many each has."""
        chunks, lacking = self.simplify(chunks) if self.simplify else (chunks, None)
        encoded = chunks.dictionary_encode()
        lines = pc.binary_join_element_wise(encoded.dictionary, text_scalar(""), text_scalar("\n"))
        # Each chunk becomes a line. The ASCII ones go first, to get the quicker engine.
        is_ascii = pc.string_is_ascii(lines)
        kinds = [_rows(is_ascii), _rows(pc.invert(is_ascii))]
        blocks = (
            str(string_bytes(part.slice(start, _LINES_AT_ONCE)), "utf-8")
            for part in (lines.take(number_array(rows)) for rows in kinds)
            for start in range(0, len(part), _LINES_AT_ONCE)
        )
        marked = np.frombuffer(b"".join(map(self._lines, blocks)), np.int32)
        ends = np.append(0, np.flatnonzero(marked == -1) - np.arange(len(lines))).astype(np.int32)
        line_of = np.argsort(np.concatenate(kinds)).astype(np.int32)
        codes, offsets = gather(
            line_of[np.from_dlpack(encoded.indices).astype(int)], ends, marked[marked != -1]
        )
        lengths = np.diff(offsets)
        return codes if lacking is None else codes | np.repeat(lacking, lengths), lengths

    def _look_up(self, chunks: Chunks, start: int) -> tuple[np.ndarray, np.ndarray]:
        hashes = chunks.hashes[start : start + _CHUNKS_AT_ONCE]
        with self._lock:
            # Taken away meanwhile, so that an interrupt cannot leave it half filled.
            table, self._table = self._table, None
            if table is None or table.size + len(hashes) > table.capacity:
                table = ChunkTable(_MOST_CHUNKS)
            numbers, new = table.number(hashes)
            if len(new):
                table.add(*self._render_chunks(chunks.spans.take(number_array(2 * (start + new)))))
            self._table = table if len(table.codes) < _MOST_CODES else None
        return table.gather(numbers)

    def many(self, texts: pa.Array) -> tuple[np.ndarray, np.ndarray]:
        """All texts' codes end to end, and the offset at which each text starts and ends."""
        texts = texts.cast(pa.string())
        self._bytes_read += texts.nbytes
        if self._bytes_read < _FEW_BYTES:
            parts = [self.one(text or "") for text in texts.to_pylist()]
            offsets = np.cumsum([0, *map(len, parts)], dtype=np.int32)
            return np.concatenate([np.empty(0, np.int32), *parts]), offsets
        chunks = cut_chunks(clean_texts(texts))
        parts, offsets, done = [], np.empty(len(chunks.bounds), np.int32), 0
        for start in range(0, len(chunks.hashes) or 1, _CHUNKS_AT_ONCE):
            codes, own = self._look_up(chunks, start)
            first, last = np.searchsorted(chunks.bounds, [start, start + len(own)])
            offsets[first:last] = done + own[chunks.bounds[first:last] - start]
            parts.append(codes)
            done += len(codes)
        return np.concatenate(parts), offsets
