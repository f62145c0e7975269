"""The one reader for every table."""

import json
import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass
from operator import itemgetter
from typing import Any

import pyarrow as pa

from lexrank.errors import LexrankError
from lexrank.files import formats, records
from lexrank.files.layout import (
    SAMPLE_ROWS,
    Column,
    Row,
    choose_separator,
    find_layout,
    fold_name,
    is_blank,
)
from lexrank.files.places import PathLike
from lexrank.files.streams import MAX_TERMS, display_name, extension, open_bytes, open_text
from lexrank.progress import log

MAX_COLUMNS = 20_000
_QUOTED_TSV_ROW = re.compile(r'"[^\t]*"(\t"[^\t]*")+\s*')

Batch = tuple[pa.Table, Sequence[int]]


@dataclass(frozen=True)
class Table:
    """An open table. `batches()` reads it from the top, as rows and the lines they start on."""

    name: str
    schema: pa.Schema
    has_header: bool
    batches: Callable[[], Iterator[Batch]]

    def position(self, column: Column) -> int:
        """The index of a column, given by name in any case or by position from 1."""
        names = self.schema.names
        found = [i for i, name in enumerate(names) if name == str(column)] or [
            i for i, name in enumerate(names) if fold_name(name) == fold_name(column)
        ]
        if len(found) > 1:
            raise LexrankError(f"{self.name} has two columns named {column!r}; give a position")
        if found:
            return found[0]
        if str(column).isdecimal() and 1 <= int(column) <= len(names):
            return int(column) - 1
        choice = f"give a position from 1 to {len(names)}"
        if self.has_header:
            choice = "its columns are " + ", ".join(repr(name[:40]) for name in names[:20])
        raise LexrankError(f"{self.name} has no column {column!r}; {choice}")


def as_text(column: pa.Array | pa.ChunkedArray) -> pa.Array:
    """Any column as strings, with a missing cell as the empty string."""
    if isinstance(column, pa.ChunkedArray):
        column = column.chunk(0) if column.num_chunks == 1 else column.combine_chunks()
    if column.type == pa.json_():
        return formats.text_array([_cell_text(json.loads(c or "null")) for c in column.to_pylist()])
    try:
        column = column if column.type == pa.string() else column.cast(pa.string())
    except pa.ArrowException:
        column = formats.text_array([_cell_text(cell) for cell in column.to_pylist()])
    return column.fill_null("") if column.null_count else column


def _cell_text(cell: Any) -> str:
    if cell is None or isinstance(cell, str):
        return cell or ""
    return json.dumps(cell, ensure_ascii=False, default=str)


def read_rows(table: Table) -> tuple[list[Row], list[int]]:
    """Every row that is not blank, as strings, with its line."""
    rows: list[Row] = []
    lines: list[int] = []
    for batch, numbers in table.batches():
        cells = zip(*(as_text(column).to_pylist() for column in batch.columns), strict=True)
        for row, number in zip(cells, numbers, strict=True):
            if not is_blank(row):
                rows.append(list(row))
                lines.append(number)
        if len(rows) > MAX_TERMS:
            raise LexrankError(f"{table.name} has more than {MAX_TERMS:,} rows")
    if not rows:
        raise LexrankError(f"{table.name} has no rows")
    return rows, lines


def named_column(table: Table, names: tuple[str, ...]) -> int | None:
    """The first of these names that the header has."""
    header = [fold_name(name) for name in table.schema.names]
    return next((header.index(name) for name in names if name in header), None)


def open_table(path: PathLike, wanted: Sequence[Column] = (), encoding: str | None = None) -> Table:
    """Open CSV, TSV, plain lines, JSON Lines, Parquet or xlsx, gzipped or not.

    `wanted` names the columns that the caller needs, which settles the separator and the header.
    """
    name, suffix = display_name(path), extension(path)
    with open_bytes(path) as stream:
        magic = stream.read(4)
    if magic == b"PAR1" or suffix == ".parquet":
        return Table(
            name, records.parquet_schema(path), True, lambda: records.parquet_batches(path)
        )
    if magic == b"PK\x03\x04" or suffix in (".xlsx", ".xls"):
        return _from_rows(name, lambda width: formats.sheet_rows(path, not width), wanted, None)
    with open_text(path, encoding) as text:
        lines, encoding = (
            text.readlines(formats.SAMPLE_CHARACTERS),
            getattr(text, "encoding", encoding),
        )
    if sum(line.count("\0") for line in lines[:20]) > sum(map(len, lines[:20])) / 20:
        raise LexrankError(f"{name} is not text, or needs --encoding (such as utf-16-le)")
    if suffix in (".jsonl", ".ndjson", ".json") or (not suffix and magic.startswith(b'{"')):
        schema = records.json_schema(path, encoding)
        return Table(name, schema, True, lambda: records.json_batches(path, encoding, schema))
    if lines and _QUOTED_TSV_ROW.fullmatch(lines[0]):
        return _from_rows(name, lambda width: formats.unquoted_rows(path, encoding), wanted, "\t")
    separator = choose_separator(lines, suffix, wanted)
    return _from_rows(
        name, lambda width: formats.text_rows(path, encoding, separator, width), wanted, separator
    )


def _from_rows(
    name: str, read: Callable[[int], Any], wanted: Sequence[Column], separator: str | None
) -> Table:
    with closing(read(0)) as head:
        sample: list[Row] = next(head, ([], []))[0][:SAMPLE_ROWS]
    if not sample:
        raise LexrankError(f"{name} is empty")
    layout = find_layout(sample, wanted)
    if titles := [row for row in sample[: layout.skip - bool(layout.header)] if not is_blank(row)]:
        first = " ".join(titles[0]).strip()[:60]
        log.warning("%s: passing over %d title row(s), from %r", name, len(titles), first)
    if wanted and not layout.header:
        log.info("%s has no header that lexrank can see, so its first row is data", name)
    width = max(layout.width, 1)
    if separator is None:  # a sheet's rows end at their last filled cell
        width = max(width, *map(len, sample[layout.skip :]), 1)
    if width > MAX_COLUMNS:
        raise LexrankError(f"{name} has more than {MAX_COLUMNS:,} columns")
    header = [cell.strip() for cell in layout.header or []] + [""] * width
    names = [header[index] or str(index + 1) for index in range(width)]
    schema = pa.schema((column, pa.string()) for column in names)
    # A separator typed inside the text is harmless when the text is the last column.
    text_is_last = bool(wanted) and fold_name(wanted[0]) in (fold_name(names[-1]), str(width))

    def fit_width(row: Row, line: int) -> Row:
        if (
            separator == "\t"
            and len(row) < width
            and any((c[:1] == '"') != (c[-1:] == '"') for c in row)
        ):
            raise LexrankError(
                f"{name}, line {line}: a short row with an unpaired quote, as if a cell ran over "
                "several lines; TSV has no quoting, so save the file as CSV"
            )
        if len(row) <= width or is_blank(row[width:]):
            return (row + [""] * width)[:width]
        if separator and (text_is_last or width == 1):
            return [*row[: width - 1], separator.join(row[width - 1 :])]
        raise LexrankError(
            f"{name}, line {line}: {len(row)} cells where the table has {width} columns"
        )

    def batches() -> Iterator[Batch]:
        skip = layout.skip
        for rows, lines in read(width):
            rows, lines, skip = rows[skip:], lines[skip:], 0
            if isinstance(rows, pa.Table):
                yield rows.rename_columns(names), lines
                continue
            if set(map(len, rows)) != {width}:
                # An empty line is a row only where a row is one cell.
                kept = [i for i, row in enumerate(rows) if width == 1 or len(row) > 1 or any(row)]
                rows, lines = [fit_width(rows[i], lines[i]) for i in kept], [lines[i] for i in kept]
            columns = [formats.text_array(list(map(itemgetter(i), rows))) for i in range(width)]
            yield pa.table(columns, schema=schema), lines

    return Table(name, schema, layout.header is not None, batches)
