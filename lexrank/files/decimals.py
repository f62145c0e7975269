"""Columns of rounded numbers as text: what Arrow writes, without its search for the shortest."""

import numpy as np
import pyarrow as pa

from lexrank.compiled_loops import Loop
from lexrank.files.cells import one_array
from lexrank.files.formats import utf8_array

_MILLION = 1_000_000
_LONGEST = len("-9.999999,")
_MINUS, _POINT, _ZERO = b"-.0"
_NAN = pa.Array.from_buffers(pa.float64(), 1, [None, pa.py_buffer(np.array([np.nan]))])[0]


@Loop
def _write(columns: np.ndarray, separator: int, text: np.ndarray, lengths: np.ndarray) -> bool:
    end = 0
    for row in range(columns.shape[1]):
        start = end
        for column in range(columns.shape[0]):
            value = columns[column, row]
            if not np.isnan(value):
                millionths = np.rint(abs(value) * _MILLION)
                if millionths >= 10 * _MILLION or millionths / _MILLION != abs(value):
                    return False
                text[end] = _MINUS
                end += np.signbit(value)
                rest = np.uint32(millionths)
                for place in range(7, 1, -1):
                    text[end + place] = _ZERO + rest % np.uint32(10)
                    rest //= np.uint32(10)
                text[end], text[end + 1] = _ZERO + rest, _POINT
                end += 8
                while text[end - 1] == _ZERO:
                    end -= 1
                end -= text[end - 1] == _POINT
            text[end] = separator
            end += 1
        end -= 1
        lengths[row] = end - start
    return True


def joined_decimals(columns: list[pa.ChunkedArray], separator: str) -> pa.Array | None:
    """Each row's numbers as one string. None if any reaches 10, or has over six decimals."""
    arrays = [one_array(column) for column in columns]
    values = np.stack([np.from_dlpack(array.fill_null(_NAN)) for array in arrays])
    if np.count_nonzero(np.isnan(values)) > sum(array.null_count for array in arrays):
        return None  # NaN itself is written "nan"
    text = np.empty(values.size * _LONGEST, np.uint8)
    lengths = np.empty(values.shape[1], np.int32)
    if not _write.compiled(values, ord(separator), text, lengths):
        return None
    return utf8_array(text, lengths)
