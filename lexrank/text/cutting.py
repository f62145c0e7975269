"""Cutting texts into chunks that no token spans, so that each distinct one is tokenised once.

A cut falls at white space. A run of nothing but words and plain punctuation is also cut around
each word, since its words are far fewer than their combinations with punctuation.
"""

import string
from typing import NamedTuple

import numpy as np
import pyarrow as pa

from lexrank.compiled_loops import Loop, loop_part

_MIX, _HALF = np.uint64(0x9E3779B97F4A7C15), np.uint64(32)

FIRST_STATE = _MIX
LETTER, _MARK, _OTHER, _SPACE = range(4)
KINDS = np.full(256, _OTHER, np.uint8)
KINDS[list(string.ascii_letters.encode())] = LETTER
KINDS[list(b".,!?\"'*~/()-")] = _MARK
KINDS[list(b" \n")] = _SPACE
_APOSTROPHE, _HYPHEN, _STOP, _LOWER_W, CASE_BIT = b"'-.w "


class Chunks(NamedTuple):
    """Text `t` has the chunks `bounds[t]:bounds[t + 1]`, and chunk `c` is `spans[2 * c]`.

    Chunks are told apart by their 64-bit `hashes`.
    """

    spans: pa.Array
    hashes: np.ndarray
    bounds: np.ndarray


def cut_chunks(texts: pa.Array) -> Chunks:
    texts = texts.cast(pa.string())  # the compiled loop checks no bounds
    _, offsets, data = texts.buffers()
    starts = np.frombuffer(offsets, np.int32)[texts.offset : texts.offset + len(texts) + 1]
    data = data or pa.py_buffer(b"")
    content = np.frombuffer(data, np.uint8)
    content.flags.writeable = False  # always one type, or Numba compiles twice
    most = int(starts[-1] - starts[0])
    edges, hashes = np.empty(2 * most, np.int32), np.empty(most, np.uint64)
    bounds = np.zeros(len(starts), np.int64)
    count = _cut.compiled(content, starts.copy(), edges, hashes, bounds)
    spans = pa.StringArray.from_buffers(max(2 * count - 1, 0), pa.py_buffer(edges), data)
    return Chunks(spans, hashes[:count], bounds)


@loop_part
def mix(state: np.uint64, byte: np.uint8) -> np.uint64:
    return (state ^ (state >> _HALF) ^ byte) * _MIX


@loop_part
def _is_plain(data: np.ndarray, start: int, end: int) -> bool:
    """Words and punctuation that cannot be a link or an emoticon, as "www.a" and "o.O" are."""
    letters = 0
    for place in range(start, end):
        byte, before = data[place], data[max(place - 1, start)]
        if KINDS[byte] == _OTHER or (byte == _HYPHEN and place > start and KINDS[before] == _MARK):
            return False
        if byte == _STOP and (before == _HYPHEN or (letters > 2 and _is_www(data, place))):
            return False
        if letters == 1 and byte in (_STOP, _HYPHEN) and place + 1 < end:
            return False
        letters = letters + 1 if KINDS[byte] == LETTER else 0
    return True


@loop_part
def _is_www(data: np.ndarray, end: int) -> bool:
    return (data[end - 1] | CASE_BIT) == (data[end - 2] | CASE_BIT) == _LOWER_W


@loop_part
def _piece_end(data: np.ndarray, start: int, end: int) -> int:
    """Where a plain run's word ends, with its inner apostrophes, or its punctuation."""
    kind, place = KINDS[data[start]], start + 1
    while place < end:
        if KINDS[data[place]] != kind:
            is_inner = kind == LETTER and data[place] == _APOSTROPHE and place + 1 < end
            if not (is_inner and KINDS[data[place + 1]] == LETTER):
                break
        place += 1
    return place


@Loop
def _cut(
    data: np.ndarray, starts: np.ndarray, edges: np.ndarray, hashes: np.ndarray, bounds: np.ndarray
) -> int:
    count = 0
    for text in range(len(starts) - 1):
        place, end = int(starts[text]), int(starts[text + 1])
        while place < end:
            first, state, kinds = place, FIRST_STATE, 0
            # Unsigned, or each look-up would first check for a negative index.
            while place < end and KINDS[data[np.uint64(place)]] != _SPACE:
                byte = data[np.uint64(place)]
                state, kinds, place = mix(state, byte), kinds | (1 << KINDS[byte]), place + 1
            if kinds == (1 << LETTER | 1 << _MARK) and _is_plain(data, first, place):
                while first < place:
                    after, state = _piece_end(data, first, place), FIRST_STATE
                    for inner in range(first, after):
                        state = mix(state, data[inner])
                    if after - first > 1 or data[first] != _HYPHEN:  # alone, it would be a dash
                        edges[2 * count], edges[2 * count + 1], hashes[count] = first, after, state
                        count += 1
                    first = after
            elif kinds:
                edges[2 * count], edges[2 * count + 1], hashes[count] = first, place, state
                count += 1
            place += 1
        bounds[text + 1] = count
    return count
