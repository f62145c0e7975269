"""Arrow arrays of texts and numbers, and batches of bounded size.

`pa.array` and `pa.scalar` import pandas, which takes longer than scoring a small file. So arrays
are made here from their buffers.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import pairwise
from typing import TypeVar

import numpy as np
import pyarrow as pa

from lexrank.errors import LexrankError
from lexrank.parallel import usable_cores

# Each core works on a batch of its own, so more cores take smaller ones to stay within memory.
_SMALLEST_BATCH, _LARGEST_BATCH, _ALL_BATCHES = 1 << 20, 1 << 21, 1 << 23
BATCH_CHARACTERS = min(max(_ALL_BATCHES // usable_cores(), _SMALLEST_BATCH), _LARGEST_BATCH)
CELL_WEIGHT = 8  # the characters that a cell counts for, so that wide, empty rows fill a batch too

Item = TypeVar("Item")
Batch = tuple[pa.Table, Sequence[int]]  # rows, and the line that each starts on


def _validity(present: np.ndarray) -> pa.Buffer | None:
    return None if present.all() else pa.py_buffer(np.packbits(present, bitorder="little"))


def utf8_array(content: bytes | np.ndarray, lengths: Sequence[int] | np.ndarray) -> pa.Array:
    """Strings that lie end to end in `content`, which is neither copied nor checked."""
    if len(content) > np.iinfo(np.int32).max:
        raise LexrankError("more than 2 GB of text in one piece; split it")
    offsets = np.zeros(len(lengths) + 1, np.int32)
    np.cumsum(lengths, out=offsets[1:])
    buffers = [None, pa.py_buffer(offsets), pa.py_buffer(content)]
    return pa.Array.from_buffers(pa.string(), len(lengths), buffers)


def text_array(texts: Sequence[str]) -> pa.Array:
    """Half of a surrogate pair, as left by a truncated emoji, becomes a question mark."""
    sizes = (len(text if text.isascii() else text.encode(errors="replace")) for text in texts)
    return utf8_array("".join(texts).encode(errors="replace"), np.fromiter(sizes, int, len(texts)))


def text_scalar(text: str) -> pa.Scalar:
    return text_array([text])[0]


def number_array(values: np.ndarray) -> pa.Array:
    """NaN becomes a missing cell."""
    values = np.ascontiguousarray(values)
    buffers = [_validity(~np.isnan(values)), pa.py_buffer(values)]
    return pa.Array.from_buffers(pa.from_numpy_dtype(values.dtype), len(values), buffers)


def with_missing(array: pa.Array, present: np.ndarray) -> pa.Array:
    """A newly made array, with missing cells where `present` is false."""
    return pa.Array.from_buffers(array.type, len(array), [_validity(present), *array.buffers()[1:]])


def string_bytes(strings: pa.Array) -> pa.Buffer:
    """The bytes of an Arrow string or binary array, end to end."""
    _, offsets, data = strings.buffers()
    if not len(strings) or data is None:
        return pa.py_buffer(b"")
    bounds = np.frombuffer(offsets, np.int32)[[strings.offset, strings.offset + len(strings)]]
    return data[int(bounds[0]) : int(bounds[1])]


def holds_any(strings: pa.Array, characters: str) -> list[str]:
    """Those of these ASCII characters that occur, found without a search string by string."""
    content = string_bytes(strings).to_pybytes()
    return [character for character in characters if character.encode() in content]


def in_batches(items: Iterable[Item], size_of: Callable[[Item], int]) -> Iterator[list[Item]]:
    """Lists that end as soon as their items' sizes add up to a batch."""
    batch, size = [], 0
    for item in items:
        batch.append(item)
        size += size_of(item)
        if size >= BATCH_CHARACTERS:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch


def text_batches(texts: list[str]) -> Iterator[pa.Array]:
    """Texts in batches of a bounded number of characters."""
    batch_of = np.cumsum(np.fromiter(map(len, texts), int, len(texts)) + 1) // BATCH_CHARACTERS
    starts = np.flatnonzero(np.diff(batch_of, prepend=-1)).tolist()
    for start, end in pairwise([*starts, len(texts)]):
        yield text_array(texts[start:end])
