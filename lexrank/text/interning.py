"""Cutting texts into chunks, and telling those met before from the new ones.

A cut falls only where no token can span: at white space, and around the stops after a plain word.
Chunks are told apart by a 64-bit hash.
"""

import string
from typing import NamedTuple

import numpy as np
import pyarrow as pa

from lexrank.compiled_loops import Loop, loop_part

_MIX, _HALF = np.uint64(0x9E3779B97F4A7C15), np.uint64(32)

_LETTER, _STOP, _OTHER, _SPACE = range(4)
_KINDS = np.full(256, _OTHER, np.uint8)
for _kind, _characters in {_LETTER: string.ascii_letters, _STOP: ".,!?", _SPACE: " \n"}.items():
    _KINDS[list(_characters.encode())] = _kind
_SAFE = 4  # fewer letters before a stop may open a link or an emoticon: "www.", "o.O"


class Chunks(NamedTuple):
    """Text `t` has the chunks `bounds[t]:bounds[t + 1]`, and chunk `c` is `spans[2 * c]`."""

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
    edges, hashes, bounds = _cut.compiled(content, starts.copy())
    spans = pa.StringArray.from_buffers(max(len(edges) - 1, 0), pa.py_buffer(edges), data)
    return Chunks(spans, hashes, bounds)


@Loop
def _cut(data: np.ndarray, starts: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    most = starts[-1] - starts[0]
    edges, hashes = np.empty(2 * most, np.int32), np.empty(most, np.uint64)
    bounds, count, step = np.zeros(len(starts), np.int64), 0, np.uint64(1)
    for text in range(len(starts) - 1):
        place, end = np.uint64(starts[text]), np.uint64(starts[text + 1])
        while place < end:
            first, state, opening = place, _MIX, _KINDS[data[place]]
            if opening == _SPACE:
                place += step
                continue
            while place < end and _KINDS[data[place]] == opening:
                state, place = _mix(state, data[place]), place + step
            following = _KINDS[data[place]] if place < end else _SPACE
            ends_word = opening == _LETTER and following == _STOP and place - first >= _SAFE
            if not (ends_word or (opening == _STOP and following == _LETTER)):
                while place < end and _KINDS[data[place]] != _SPACE:
                    state, place = _mix(state, data[place]), place + step
            edges[2 * count], edges[2 * count + 1], hashes[count] = first, place, state
            count += 1
        bounds[text + 1] = count
    return edges[: 2 * count], hashes[:count], bounds


@loop_part
def _mix(state: np.uint64, byte: np.uint8) -> np.uint64:
    return (state ^ (state >> _HALF) ^ byte) * _MIX


class Interner:
    """Numbers up to `capacity` distinct hashes in the order in which they are first seen."""

    def __init__(self, capacity: int) -> None:
        self.capacity, self.size = capacity, 0
        self._slots = np.zeros((2 * capacity, 2), np.uint64)  # a hash, and its number plus one

    def number(self, hashes: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """Each hash's number, and the places of those that got a new one."""
        numbers, new = _number.compiled(hashes, self._slots, self.size)
        self.size += len(new)
        return numbers, new


@Loop
def _number(hashes: np.ndarray, slots: np.ndarray, known: int) -> tuple[np.ndarray, np.ndarray]:
    numbers, new, count = np.empty(len(hashes), np.int32), np.empty(len(hashes), np.int64), 0
    for place, key in enumerate(hashes):
        slot = np.int64(((key >> _HALF) * np.uint64(len(slots))) >> _HALF)
        while slots[slot, 1] != 0 and slots[slot, 0] != key:
            slot = (slot + 1) % len(slots)
        if slots[slot, 1] == 0:
            new[count], count = place, count + 1
            slots[slot, 0], slots[slot, 1] = key, known + count
        numbers[place] = np.int32(slots[slot, 1]) - 1
    return numbers, new[:count]
