"""Most new chunks are words that nothing knows, so one of the same case can stand in for all."""

from collections.abc import Sequence

import numpy as np
import pyarrow as pa

from lexrank.compiled_loops import Loop, loop_part
from lexrank.files.formats import number_array, string_bytes, text_array
from lexrank.text.cutting import CASE_BIT, FIRST_STATE, KINDS, LETTER, cut_chunks, mix

_KEEP, _LOWER, _CAPITAL, _UPPER = range(4)
_FILTER_BITS = 22


class StandIns:
    """Keeps the `telling` words, elongated ones, and those with one of the `endings`."""

    def __init__(self, telling: list[str], endings: Sequence[str]) -> None:
        # A set of hashes as bits. A stray hit only keeps a word that could have been replaced.
        self._is_telling = np.zeros(1 << _FILTER_BITS, np.bool_)
        self._is_telling[cut_chunks(text_array(telling)).hashes >> (64 - _FILTER_BITS)] = True
        self._endings = np.array(
            [list(ending.encode()[::-1][:4].ljust(4, b"\0")) for ending in endings], np.uint8
        ).reshape(-1, 4)
        word, taken = "qzq", set(telling)
        while word in taken:
            word += "qz"
        self._words = text_array(["", word, word.title(), word.upper()])

    def __call__(self, chunks: pa.Array) -> pa.Array:
        """`chunks` is a newly made array, whose bytes start at 0."""
        data = np.frombuffer(string_bytes(chunks), np.uint8).copy()
        offsets = np.frombuffer(chunks.buffers()[1], np.int32)[: len(chunks) + 1].copy()
        kinds = _classify.compiled(data, offsets, self._is_telling, self._endings)
        rows = np.where(kinds == _KEEP, np.arange(len(chunks)), len(chunks) + kinds)
        return pa.concat_arrays([chunks, self._words]).take(number_array(rows))


@loop_part
def _has_ending(word: np.ndarray, endings: np.ndarray) -> bool:
    """Each ending is a row of its letters from the last, filled up with zeros."""
    for ending in endings:
        size = 0
        while size < min(len(ending), len(word)) and ending[size] == word[-1 - size] | CASE_BIT:
            size += 1
        if size == len(ending) or ending[size] == 0:
            return True
    return False


@Loop
def _classify(
    data: np.ndarray, offsets: np.ndarray, is_telling: np.ndarray, endings: np.ndarray
) -> np.ndarray:
    kinds = np.full(len(offsets) - 1, _KEEP)
    for chunk in range(len(kinds)):
        word = data[offsets[chunk] : offsets[chunk + 1]]
        state, is_plain, capitals, last, repeats = FIRST_STATE, len(word) > 2, 0, 0, 0
        for byte in word:
            letter = byte | CASE_BIT
            repeats = repeats + 1 if letter == last else 0
            is_plain = is_plain and KINDS[byte] == LETTER and repeats < 2
            state, capitals, last = mix(state, np.uint8(letter)), capitals + (byte != letter), letter
        is_listed = is_telling[state >> np.uint64(64 - _FILTER_BITS)]
        if is_plain and not is_listed and not _has_ending(word, endings):
            opens_with_capital = word[0] & CASE_BIT == 0
            kinds[chunk] = _UPPER if capitals == len(word) else _LOWER + opens_with_capital
    return kinds
