"""Parquet files, read in batches of bounded size."""

from collections.abc import Iterator
from typing import IO

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq

from lexrank.errors import LexrankError
from lexrank.files import formats
from lexrank.files.pandas_notes import with_index_column
from lexrank.files.places import PathLike
from lexrank.files.streams import display_name, open_bytes

_KEPT_METADATA = (b"pandas", b"geo")  # others, such as Spark's, would hide the columns that we add
_PLAIN_TYPES = {pa.string_view(): pa.string(), pa.binary_view(): pa.binary()}
_PROBE_ROWS, _MOST_ROWS_A_READ = 16, 1_024
_BUFFER_BYTES = 1 << 20


def _open(stream: IO[bytes]) -> pq.ParquetFile:
    return pq.ParquetFile(stream, pre_buffer=False, buffer_size=_BUFFER_BYTES)


def _schema_and_index(file: pq.ParquetFile) -> tuple[pa.Schema, range | None]:
    stored = file.schema_arrow
    fields = [field.with_type(_PLAIN_TYPES.get(field.type, field.type)) for field in stored]
    metadata = {
        key: value for key, value in (stored.metadata or {}).items() if key in _KEPT_METADATA
    }
    return with_index_column(pa.schema(fields, metadata), file.metadata.num_rows)


def parquet_schema(path: PathLike) -> pa.Schema:
    with open_bytes(path) as stream:
        try:
            return _schema_and_index(_open(stream))[0]
        except (pa.ArrowException, OSError, ValueError, KeyError) as error:
            raise LexrankError(f"{display_name(path)} is not a readable Parquet file") from error


def _small_reads(file: pq.ParquetFile) -> Iterator[pa.RecordBatch]:
    for number in range(file.num_row_groups):
        group = file.metadata.row_group(number)
        if not group.num_rows:
            continue
        # A repeated text is stored once, so the stored size alone can be far too small.
        probe = next(file.iter_batches(_PROBE_ROWS, [number], use_threads=False))
        row_bytes = max(group.total_byte_size / group.num_rows, probe.nbytes / len(probe), 1)
        rows = min(int(formats.BATCH_CHARACTERS / row_bytes) + 1, _MOST_ROWS_A_READ)
        yield from file.iter_batches(rows, [number], use_threads=False)


def parquet_batches(path: PathLike) -> Iterator[formats.Batch]:
    with open_bytes(path) as stream:
        done = 0
        try:
            file = _open(stream)
            schema, index = _schema_and_index(file)
            for reads in formats.in_batches(_small_reads(file), lambda read: read.nbytes):
                rows = pa.Table.from_batches(reads)
                columns, end = rows.columns, done + len(rows)
                if index is not None:
                    columns.append(formats.number_array(np.array(index[done:end], np.int64)))
                yield pa.table(columns, schema=schema), range(done + 1, end + 1)
                done = end
        except (pa.ArrowException, OSError) as error:
            raise LexrankError(f"{display_name(path)} is damaged after row {done}") from error
