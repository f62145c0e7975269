"""The one writer for every table. The extension picks the format, and TSV is the default."""

import json
from collections.abc import Callable, Iterable, Iterator
from contextlib import nullcontext
from itertools import chain, groupby
from typing import IO, Any

import pyarrow as pa
import pyarrow.compute as pc
from isal import igzip

from lexrank.errors import LexrankError
from lexrank.files.atomic import atomic_stream
from lexrank.files.cells import SHEET_CELL, TSV_ESCAPES, as_text, as_values, cell_text
from lexrank.files.decimals import joined_decimals
from lexrank.files.formats import holds_any, string_bytes, text_array, text_scalar
from lexrank.files.places import PathLike
from lexrank.files.records import without_nan
from lexrank.files.sheet_writer import check_fits_sheet, write_sheet
from lexrank.files.sheets import cell_values
from lexrank.files.streams import extension
from lexrank.parallel import ordered_map

_ROWS_A_WRITE = 100_000
_ROWS_FOR_COMPILED = 10_000
_JSON = json.JSONEncoder(
    ensure_ascii=False,
    allow_nan=False,
    default=lambda value: cell_text(value) if isinstance(value, bytes) else str(value),
)


def write_table(frame: Any, path: PathLike | None = None) -> None:
    """Write a pandas, polars or Arrow table in the extension's format, whole or not at all."""
    table = _as_arrow(frame)
    if not table.num_columns:
        raise LexrankError("the table has no columns to write")
    if extension(path or "") == ".xlsx":
        check_fits_sheet([table])
    starts = range(0, max(len(table), 1), _ROWS_A_WRITE)
    write_batches((table.slice(start, _ROWS_A_WRITE) for start in starts), path)


def _as_arrow(frame: Any) -> pa.Table:
    import narwhals as nw

    if nw.dependencies.is_pandas_dataframe(frame):
        index_is_data = all(name is not None and name not in frame for name in frame.index.names)
        frame = frame.reset_index() if index_is_data else frame
        try:
            return pa.Table.from_pandas(frame, preserve_index=False)
        except (ValueError, TypeError) as error:
            raise LexrankError(
                f"each column needs a name of its own, and cells of one type: {error}"
            ) from error
    if isinstance(frame, pa.RecordBatch):
        return pa.table(frame)
    table = nw.from_native(frame, eager_only=True, pass_through=True)
    if not isinstance(table, nw.DataFrame):
        raise LexrankError("write_table takes a DataFrame, and then a path")
    return table.to_arrow()


def write_batches(batches: Iterable[pa.Table], path: PathLike | None = None) -> None:
    """Stream one or more batches of the same columns into a file."""
    suffix = extension(path or "")
    compressed = str(path).lower().endswith(".gz") and suffix not in (".xlsx", ".parquet")
    with (
        atomic_stream(path) as file,
        _compressing(file) if compressed else nullcontext(file) as stream,
    ):
        rest = iter(batches)
        first = next(rest)
        tables = chain([first], rest)
        if suffix == ".xlsx":
            write_sheet(first.column_names, tables, stream)
        elif suffix == ".parquet":
            _write_parquet(first.schema, tables, stream)
        elif suffix in (".jsonl", ".ndjson"):
            stream.writelines(line + b"\n" for line in _json_objects(tables))
        elif suffix == ".json":
            _write_json_array(tables, stream)
        else:
            _write_lines(first.column_names, tables, stream, as_csv=suffix == ".csv")


def _compressing(file: IO[bytes]) -> Any:
    return igzip.IGzipFile("", "wb", fileobj=file, mtime=0)  # equal tables give equal files


def _write_lines(
    names: list[str], tables: Iterator[pa.Table], stream: IO[bytes], as_csv: bool
) -> None:
    def encode(table: pa.Table) -> pa.Buffer:
        return _lines(table, ",", _csv_cells) if as_csv else _lines(table, "\t", _tsv_cells)

    header = pa.table([text_array([name]) for name in names], names)
    for _, lines in ordered_map(encode, chain([header], tables)):
        stream.write(lines)


def _join(separator: str, *parts: Any) -> pa.Array:
    return pc.binary_join_element_wise(*parts, text_scalar(separator))


def _lines(
    table: pa.Table, separator: str, cells_of: Callable[[pa.ChunkedArray], pa.Array]
) -> pa.Buffer:
    columns = []
    for are_floats, group in groupby(table.columns, lambda column: column.type == pa.float64()):
        neighbours = list(group)
        is_worth_it = are_floats and len(table) >= _ROWS_FOR_COMPILED
        joined = joined_decimals(neighbours, separator) if is_worth_it else None
        columns += list(map(cells_of, neighbours)) if joined is None else [joined]
    *others, last = columns
    return string_bytes(_join(separator, *others, _join("\n", last, text_scalar(""))))


def _is_number(column: pa.ChunkedArray) -> bool:
    return pa.types.is_integer(column.type) or pa.types.is_floating(column.type)


def _tsv_cells(column: pa.ChunkedArray) -> pa.Array:
    """TSV has no quoting, so what would break a row is written as an escape."""
    cells = as_text(column)
    for character in () if _is_number(column) else holds_any(cells, "".join(TSV_ESCAPES)):
        cells = pc.replace_substring(cells, character, TSV_ESCAPES[character])
    return cells


def _csv_cells(column: pa.ChunkedArray) -> pa.Array:
    cells = as_text(column)
    if _is_number(column):
        return cells
    if holds_any(cells, '"'):
        cells = pc.replace_substring(cells, '"', '""')
    return _join('"', text_scalar(""), cells, text_scalar(""))


def _json_objects(tables: Iterator[pa.Table]) -> Iterator[bytes]:
    for table in tables:
        names = table.column_names
        if len(set(names)) < len(names):
            raise LexrankError("JSON cannot hold two columns of one name; write TSV or CSV")
        columns = [cell_values(c) if c.type == SHEET_CELL else as_values(c) for c in table.columns]
        for row in zip(*columns, strict=True):
            record = dict(zip(names, row, strict=True))
            try:
                text = _JSON.encode(record)
            except ValueError:
                text = _JSON.encode(without_nan(record))
            yield text.encode(errors="backslashreplace")


def _write_json_array(tables: Iterator[pa.Table], stream: IO[bytes]) -> None:
    stream.write(b"[")
    for number, line in enumerate(_json_objects(tables)):
        stream.write((b",\n" if number else b"\n") + line)
    stream.write(b"\n]\n")


def _write_parquet(schema: pa.Schema, tables: Iterator[pa.Table], stream: IO[bytes]) -> None:
    import pyarrow.parquet as pq

    if len(set(schema.names)) < len(schema):
        raise LexrankError("Parquet cannot hold two columns of one name; write TSV or CSV")
    with pq.ParquetWriter(stream, schema) as writer:
        for table in filter(len, tables):
            writer.write_table(table)
