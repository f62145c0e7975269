"""Batches from the formats that carry their own column names and types: JSON Lines and Parquet."""

import json
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Any

import numpy as np
import pyarrow as pa

from lexrank.errors import LexrankError
from lexrank.files.formats import BATCH_ROWS, text_array
from lexrank.files.places import PathLike
from lexrank.files.streams import display_name, open_bytes, open_text

_ARROW_TYPES: list[tuple[set[type], pa.DataType]] = [
    ({str}, pa.string()),
    ({int, np.int64}, pa.int64()),
    ({int, float}, pa.float64()),
    ({bool}, pa.bool_()),
]


def _json_records(path: PathLike, encoding: str | None) -> Iterator[tuple[int, dict[str, Any]]]:
    with open_text(path, encoding) as stream:
        for number, line in enumerate(stream, 1):
            if line.strip():
                try:
                    record = json.loads(line)
                except (ValueError, RecursionError):
                    record = None
                if not isinstance(record, dict):
                    raise LexrankError(
                        f"{display_name(path)}, line {number}: expected one JSON object a line"
                    )
                yield number, record


def json_schema(path: PathLike, encoding: str | None) -> pa.Schema:
    """Every key of a JSON Lines file. A column of mixed or nested values stays JSON."""
    kinds: dict[str, set[type]] = {}
    for _, record in _json_records(path, encoding):
        for key, value in record.items():
            # A float cannot hold an integer past 53 bits, nor Arrow one past 63.
            bits = value.bit_length() if type(value) is int else 0
            kind = object if bits > 63 else np.int64 if bits > 53 else type(value)
            kinds.setdefault(key, set()).add(kind)
    return pa.schema(
        (key, next((t for kind, t in _ARROW_TYPES if seen - {type(None)} <= kind), pa.json_()))
        for key, seen in kinds.items()
    )


def json_batches(
    path: PathLike, encoding: str | None, schema: pa.Schema
) -> Iterator[tuple[pa.Table, Sequence[int]]]:
    def column(field: pa.Field, values: list[Any]) -> pa.Array:
        if field.type == pa.json_():
            values = [None if value is None else json.dumps(value) for value in values]
        return text_array(values) if field.type == pa.string() else pa.array(values, field.type)

    records = _json_records(path, encoding)
    while batch := list(islice(records, BATCH_ROWS)):
        columns = [column(field, [row.get(field.name) for _, row in batch]) for field in schema]
        yield pa.table(columns, schema=schema), [number for number, _ in batch]


def parquet_schema(path: PathLike) -> pa.Schema:
    import pyarrow.parquet as pq

    with open_bytes(path) as stream:
        try:
            return pq.read_schema(stream).remove_metadata()
        except (pa.ArrowException, OSError) as error:
            raise LexrankError(f"{display_name(path)} is not a readable Parquet file") from error


def parquet_batches(path: PathLike) -> Iterator[tuple[pa.Table, Sequence[int]]]:
    import pyarrow.parquet as pq

    with open_bytes(path) as stream:
        first = 1
        try:
            for batch in pq.ParquetFile(stream, pre_buffer=False).iter_batches(BATCH_ROWS):
                yield pa.table(batch).replace_schema_metadata(), range(first, first + len(batch))
                first += len(batch)
        except (pa.ArrowException, OSError) as error:
            raise LexrankError(f"{display_name(path)} is damaged after row {first - 1}") from error
