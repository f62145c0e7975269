"""Fewer distinct chunks: words in lower case, and one stand-in for all that nothing knows."""

from collections.abc import Sequence

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from lexrank.compiled_loops import Loop, loop_part
from lexrank.files.formats import number_array, string_bytes, text_array, utf8_array
from lexrank.text import cues
from lexrank.text.cutting import CASE_BIT, FIRST_STATE, KINDS, LETTER, cut_chunks, mix

_LOWER_X = ord("x")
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
        self._word = text_array([word])

    def __call__(self, chunks: pa.Array) -> tuple[pa.Array, np.ndarray]:
        """The simpler chunks, and the cues of the case that each word has lost."""
        lengths = np.from_dlpack(pc.binary_length(chunks))
        data = np.frombuffer(string_bytes(chunks), np.uint8).copy()
        offsets = np.append(0, np.cumsum(lengths))
        rows, cases = _lower.compiled(data, offsets, self._is_telling, self._endings)
        lowered = utf8_array(data.tobytes(), lengths)
        return pa.concat_arrays([lowered, self._word]).take(number_array(rows)), cases


@loop_part
def _has_ending(word: np.ndarray, endings: np.ndarray) -> bool:
    """Each ending is a row of its letters from the last, filled up with zeros."""
    for ending in endings:
        size = 0
        while size < min(len(ending), len(word)) and ending[size] == word[-1 - size]:
            size += 1
        if size == len(ending) or ending[size] == 0:
            return True
    return False


@Loop
def _lower(
    data: np.ndarray, offsets: np.ndarray, is_telling: np.ndarray, endings: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """Lowers plain words in `data`. Gives each chunk's row, or the stand-in's, and its case."""
    rows, cases = np.arange(len(offsets) - 1), np.zeros(len(offsets) - 1, np.int32)
    for chunk in range(len(rows)):
        word = data[offsets[chunk] : offsets[chunk + 1]]
        is_plain = len(word) > 2 and word[0] | CASE_BIT != _LOWER_X  # "xDD" is a face
        state, capitals, last, repeats, is_elongated = FIRST_STATE, 0, 0, 0, False
        for byte in word:
            letter = byte | CASE_BIT
            repeats = repeats + 1 if letter == last else 0
            is_plain, is_elongated = is_plain and KINDS[byte] == LETTER, is_elongated or repeats > 1
            state, capitals, last = (
                mix(state, np.uint8(letter)),
                capitals + (byte != letter),
                letter,
            )
        if not is_plain:
            continue
        if word[0] & CASE_BIT == 0:
            cases[chunk] = cues.SHOUTED if capitals == len(word) else cues.CAPITAL
        for place in range(len(word)):
            word[place] |= CASE_BIT
        is_listed = is_telling[state >> np.uint64(64 - _FILTER_BITS)]
        if not (is_listed or is_elongated or _has_ending(word, endings)):
            rows[chunk] = len(rows)
    return rows, cases
