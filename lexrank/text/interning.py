"""The chunks that have been met, by their hashes, each with its 32-bit codes."""

import numpy as np

from lexrank.compiled_loops import Loop

_HALF = np.uint64(32)


class ChunkTable:
    """Numbers up to `capacity` chunks. Chunk `n` has `codes[ends[n]:ends[n + 1]]`."""

    def __init__(self, capacity: int) -> None:
        self.capacity, self.size = capacity, 0
        self._slots = np.zeros((2 * capacity, 2), np.uint64)  # a hash, and its number plus one
        self._ends, self.codes = np.zeros(capacity + 1, np.int32), np.empty(capacity, np.int32)

    def number(self, hashes: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """Each hash's number, and the places of those that got a new one, for `add`."""
        return _number.compiled(hashes, self._slots, self.size)

    def add(self, codes: np.ndarray, lengths: np.ndarray) -> None:
        """The codes of the new chunks, end to end. Those that were there never move."""
        used, size = self._ends[self.size], self.size + len(lengths)
        if used + len(codes) > len(self.codes):
            self.codes = np.resize(self.codes, 2 * (used + len(codes)))
        self.codes[used : used + len(codes)] = codes
        self._ends[self.size + 1 : size + 1] = used + np.cumsum(lengths)
        self.size = size

    def gather(self, numbers: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """These chunks' codes end to end, and where each chunk's start and end."""
        return gather(numbers, self._ends, self.codes)


@Loop
def _number(hashes: np.ndarray, slots: np.ndarray, known: int) -> tuple[np.ndarray, np.ndarray]:
    numbers, new, count = np.empty(len(hashes), np.int32), np.empty(len(hashes), np.int32), 0
    for place, key in enumerate(hashes):
        slot = np.int64(((key >> _HALF) * np.uint64(len(slots))) >> _HALF)
        while slots[slot, 1] != 0 and slots[slot, 0] != key:
            slot = (slot + 1) % len(slots)
        if slots[slot, 1] == 0:
            new[count], count = place, count + 1
            slots[slot, 0], slots[slot, 1] = key, known + count
        numbers[place] = np.int32(slots[slot, 1]) - 1
    return numbers, new[:count]


def _gather(numbers: np.ndarray, ends: np.ndarray, codes: np.ndarray) -> tuple[np.ndarray, ...]:
    offsets = np.zeros(len(numbers) + 1, np.int32)
    for place, number in enumerate(numbers):
        offsets[place + 1] = offsets[place] + ends[number + 1] - ends[number]
    gathered = np.empty(offsets[-1], np.int32)
    for place, number in enumerate(numbers):
        for step in range(offsets[place + 1] - offsets[place]):
            gathered[offsets[place] + step] = codes[ends[number] + step]
    return gathered, offsets


gather = Loop(_gather).compiled
