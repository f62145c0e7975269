"""The one writer for every table. The extension picks the format, and TSV is the default."""

import gzip
import json
import math
import re
from collections.abc import Iterable, Iterator
from itertools import chain
from pathlib import Path
from typing import IO, Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from lexrank.errors import LexrankError
from lexrank.files.atomic import atomic_file
from lexrank.files.places import PathLike
from lexrank.files.streams import extension
from lexrank.files.tables import as_text

_SHEET_ROWS, _SHEET_CELL_LENGTH = 1_048_576, 32_767
_NOT_XML = re.compile(r"[\x00-\x08\x0b-\x1f\ufffe\uffff]|_(?=x[0-9A-Fa-f]{4}_)")


def write_table(frame: Any, path: PathLike | None = None) -> None:
    """Write a DataFrame as TSV, CSV, JSON Lines, Parquet or xlsx, whole or not at all."""
    if not hasattr(frame, "columns"):
        raise LexrankError("write_table takes a DataFrame, and then a path")
    write_batches([pa.Table.from_pandas(frame, preserve_index=False)], path)


def write_batches(batches: Iterable[pa.Table], path: PathLike | None = None) -> None:
    """Stream one or more batches of the same columns into a file."""
    suffix = extension(path or "")
    with atomic_file(path) as scratch:
        rest = iter(batches)
        first = next(rest)
        tables = chain([first], rest)
        if suffix == ".xlsx":
            _write_sheet(first.column_names, tables, scratch)
        elif suffix == ".parquet":
            _write_parquet(first.schema, tables, scratch)
        else:
            with _open(scratch, str(path).lower().endswith(".gz")) as stream:
                if suffix in (".jsonl", ".ndjson", ".json"):
                    stream.writelines(map(_json_lines, tables))
                else:
                    header = pa.table([[name] for name in first.column_names], first.column_names)
                    encode = _csv_lines if suffix == ".csv" else _tsv_lines
                    stream.writelines(map(encode, chain([header], tables)))


def _open(path: Path, compressed: bool) -> IO[bytes] | gzip.GzipFile:
    return gzip.open(path, "wb", compresslevel=3) if compressed else path.open("wb")


def string_bytes(strings: pa.Array) -> pa.Buffer:
    """The bytes of an Arrow string or binary array, end to end."""
    _, offsets, data = strings.buffers()
    bounds = np.frombuffer(offsets, np.int32)[[strings.offset, strings.offset + len(strings)]]
    return (data or pa.py_buffer(b""))[int(bounds[0]) : int(bounds[1])]


def _tsv_lines(table: pa.Table) -> pa.Buffer:
    columns = []
    for column in map(as_text, table.columns):
        content = string_bytes(column).to_pybytes()
        # TSV has no quoting, so what would break a row is written as an escape.
        for character, escape in (("\t", r"\t"), ("\n", r"\n"), ("\r", r"\r")):
            if character.encode() in content:
                column = pc.replace_substring(column, character, escape)
        columns.append(column)
    columns[-1] = pc.binary_join_element_wise(columns[-1], "", "\n")
    return string_bytes(pc.binary_join_element_wise(*columns, "\t"))


def _csv_lines(table: pa.Table) -> pa.Buffer:
    import pyarrow.csv

    columns = [column if _is_number(column) else as_text(column) for column in table.columns]
    sink = pa.BufferOutputStream()
    options = pyarrow.csv.WriteOptions(include_header=False)
    pyarrow.csv.write_csv(pa.table(columns, table.column_names), sink, options)
    return sink.getvalue()


def _is_number(column: pa.ChunkedArray) -> bool:
    return pa.types.is_integer(column.type) or pa.types.is_floating(column.type)


def _json_lines(table: pa.Table) -> bytes:
    if len(set(table.column_names)) < table.num_columns:
        raise LexrankError("JSON Lines cannot hold two columns of one name; write TSV or CSV")
    nested = [field.name for field in table.schema if field.type == pa.json_()]
    records = table.to_pylist()
    for record in records:
        record.update({name: json.loads(record[name] or "null") for name in nested})
    lines = (json.dumps(record, ensure_ascii=False, default=str) + "\n" for record in records)
    return "".join(lines).encode(errors="backslashreplace")


def _write_parquet(schema: pa.Schema, tables: Iterator[pa.Table], path: Path) -> None:
    import pyarrow.parquet as pq

    with pq.ParquetWriter(path, schema) as writer:
        for table in tables:
            writer.write_table(table)


def _write_sheet(names: list[str], tables: Iterator[pa.Table], path: Path) -> None:
    import openpyxl
    from openpyxl.cell import WriteOnlyCell

    def cell(value: Any) -> Any:
        if not isinstance(value, str):
            # A spreadsheet keeps 15 digits, which would corrupt a long identifier.
            if not isinstance(value, int) or abs(value) < 1e15:
                return value if value is None or math.isfinite(value) else None
            value = str(value)
        value = _NOT_XML.sub(lambda match: f"_x{ord(match[0]):04X}_", value)
        if len(value) > _SHEET_CELL_LENGTH:
            raise LexrankError(f"xlsx holds {_SHEET_CELL_LENGTH:,} characters a cell; write CSV")
        text = WriteOnlyCell(sheet, value)
        text.data_type, text.number_format = "s", "@"  # so that =1+1 is never a formula
        return text

    workbook = openpyxl.Workbook(write_only=True)
    sheet = workbook.create_sheet("lexrank")
    sheet.freeze_panes = "A2"
    sheet.column_dimensions["A"].width = 28
    rows = 1
    try:
        sheet.append([cell(name) for name in names])
        for table in tables:
            if (rows := rows + len(table)) > _SHEET_ROWS:
                raise LexrankError(f"xlsx holds {_SHEET_ROWS:,} rows; write CSV or Parquet")
            columns = [(c if _is_number(c) else as_text(c)).to_pylist() for c in table.columns]
            for row in zip(*columns, strict=True):
                sheet.append([cell(value) for value in row])
    finally:
        workbook.save(path)  # also closes openpyxl's own scratch file
