"""Texts and tables as the Python API takes them: from Python, NumPy, pandas, polars or Arrow."""

import datetime
import numbers
from collections.abc import Iterable, Mapping
from typing import Any

import narwhals as nw
import numpy as np
import pyarrow as pa
from narwhals.dependencies import is_pandas_dataframe, is_pandas_series

from lexrank.errors import LexrankError

_SCALARS = (numbers.Number, np.bool_, np.datetime64, datetime.date, datetime.time)
_ACCEPTED = "a string, or a list, array, Series or one-column table of texts"


def table_columns(data: Any) -> list[tuple[Any, Any]] | None:
    """The names and columns of a table, or None for anything else."""
    if is_pandas_dataframe(data):  # narwhals refuses a repeated name
        return list(data.items())
    frame = nw.from_native(
        pa.table(data) if isinstance(data, pa.RecordBatch) else data, pass_through=True
    )
    if isinstance(frame, nw.LazyFrame):
        raise LexrankError(
            f"this {type(data).__name__} is lazy: collect it first, or use score_dask for Dask"
        )
    if not isinstance(frame, nw.DataFrame):
        return None
    return [(column.name, column.to_native()) for column in frame.iter_columns()]


def _cells(values: Any) -> Iterable[Any]:
    if isinstance(values, list | tuple):
        return values
    if isinstance(values, pa.Array):
        return values.to_pylist()
    columns = table_columns(values)
    if isinstance(values, np.ndarray) and values.ndim == 2:
        columns = list(enumerate(values.T))
    if columns is not None:
        if len(columns) != 1:
            raise LexrankError(f"expected one column of text, and got {len(columns)}")
        values = columns[0][1]
    if isinstance(values, np.ndarray):
        return values.tolist() if values.ndim else [values.item()]
    series = nw.from_native(values, series_only=True, pass_through=True)
    if isinstance(series, nw.Series):
        return series.to_list()
    if isinstance(values, Mapping | bytes | bytearray) or not isinstance(values, Iterable):
        raise LexrankError(f"expected {_ACCEPTED}, and got {type(values).__name__}")
    return values


def _string(cell: Any, row: int) -> str:
    import pandas as pd

    if pd.isna(cell) is True:
        return ""
    if not isinstance(cell, _SCALARS):
        raise LexrankError(f"row {row} holds {type(cell).__name__}, which is not a text")
    return str(cell)


def as_strings(values: Any) -> list[str]:
    """A string, a sequence, a Series or a one-column table. Missing values become empty."""
    if isinstance(values, str):
        return [values]
    cells = list(_cells(values))
    if set(map(type, cells)) <= {str}:
        return cells
    return [c if isinstance(c, str) else _string(c, row) for row, c in enumerate(cells, 1)]


def index_of(values: Any) -> Any:
    """The index of pandas input, else None."""
    return values.index if is_pandas_series(values) or is_pandas_dataframe(values) else None


def shaped_like(given: Any, results: Any) -> Any:
    """A Series for pandas input, else an array."""
    return results.to_numpy(copy=True) if index_of(given) is None else results
