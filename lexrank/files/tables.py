"""The one reader for every table."""

import functools
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import compress

import pyarrow as pa

from lexrank.errors import LexrankError
from lexrank.files import delimited, records, sheets
from lexrank.files.cells import SHEET_CELL, as_text
from lexrank.files.dialects import Dialect, choose_dialect, is_one_column
from lexrank.files.formats import Batch
from lexrank.files.grids import Grid
from lexrank.files.layout import (
    Column,
    Layout,
    Row,
    find_layout,
    fold_name,
    is_blank,
    names_among,
)
from lexrank.files.limits import check_cells, check_width
from lexrank.files.places import PathLike
from lexrank.files.streams import (
    MAX_TERMS,
    SMALL_BLOCK,
    binary_format,
    detect_encoding,
    display_name,
    extension,
    open_text,
)
from lexrank.progress import log

MAX_LIST_CELLS = 50_000_000
JSON_SUFFIXES = (".jsonl", ".ndjson", ".json")
NO_HEADER = "%s has no header that lexrank can see, so its first row is data"
_JSON_START = re.compile(r'\s*(\[\s*)?\{\s*"')
_PEEK_CHARACTERS = 2_000
_LONGEST_SAMPLED_LINE = 1_000_000
_MOST_NUL_SHARE = 0.05


class NoSuchColumn(LexrankError):
    """A table or a lexicon has no column or category of the name that was asked for."""


@dataclass(frozen=True)
class Table:
    """An open table."""

    name: str
    schema: pa.Schema
    has_header: bool
    read: Callable[[], Iterator[Batch]]
    escapes_breaks: bool = False  # TSV writes a line break as \n

    def __post_init__(self) -> None:
        check_width(self.name, len(self.schema))

    def batches(self) -> Iterator[Batch]:
        """Read it from the top, as rows and the lines that they start on."""
        for rows, lines in self.read():
            check_cells(self.name, rows, lines)
            yield rows, lines

    def position(self, column: Column) -> int:
        """The index of a column, given by name in any case or by position from 1."""
        return find_column(self.name, self.schema.names, self.has_header, column)


def find_column(table: str, names: list[str], has_header: bool, column: Column) -> int:
    found = [i for i, name in enumerate(names) if name == str(column)] or [
        i for i, name in enumerate(names) if fold_name(name) == fold_name(column)
    ]
    if len(found) > 1:
        raise LexrankError(f"{table} has two columns named {column!r}; give a position")
    if found:
        return found[0]
    if str(column).isdecimal() and 1 <= int(column) <= len(names):
        return int(column) - 1
    choice = f"give a position from 1 to {len(names)}"
    if has_header:
        choice = "its columns are " + ", ".join(repr(name[:40]) for name in names[:20])
    raise NoSuchColumn(f"{table} has no column {column!r}; {choice}")


def read_columns(table: Table) -> tuple[list[list[str]], list[int]]:
    """The whole table as columns of strings, and the line of each row."""
    columns: list[list[str]] = [[] for _ in table.schema.names]
    lines: list[int] = []
    for batch, numbers in table.batches():
        lines += numbers
        if len(lines) > MAX_TERMS:
            raise LexrankError(f"{table.name} has more than {MAX_TERMS:,} rows")
        if len(lines) * len(columns) > MAX_LIST_CELLS:
            raise LexrankError(f"{table.name} has more than {MAX_LIST_CELLS:,} cells")
        for cells, column in zip(columns, batch.columns, strict=True):
            cells += as_text(column).to_pylist()
    return columns, lines


def read_rows(table: Table) -> tuple[list[Row], list[int]]:
    """Every row that is not blank, as strings, with its line."""
    columns, lines = read_columns(table)
    rows = list(map(list, zip(*columns, strict=True)))
    filled = [not is_blank(row) for row in rows]
    if not any(filled):
        raise LexrankError(f"{table.name} has no rows")
    return list(compress(rows, filled)), list(compress(lines, filled))


def named_column(table: Table, names: tuple[str, ...]) -> int | None:
    """The first of these names that the header has."""
    header = [fold_name(name) for name in table.schema.names]
    return next((header.index(name) for name in names if name in header), None)


def open_table(
    path: PathLike,
    wanted: Sequence[Column] = (),
    encoding: str | None = None,
    of_documents: bool = False,
) -> Table:
    """Open CSV, TSV, plain lines, JSON, Parquet or xlsx, gzipped or not.

    `wanted` names the columns that the caller needs, which settles the separator and the header.
    In a table `of_documents`, a short row is an error, and a workbook's cells keep their types.
    """
    name, suffix = display_name(path), binary_format(path) or extension(path)
    if suffix == ".parquet":
        from lexrank.files import parquet

        return Table(
            name, parquet.parquet_schema(path), True, lambda: parquet.parquet_batches(path)
        )
    if suffix in (".xlsx", ".xls"):
        return _open_sheet(path, wanted, of_documents)
    if encoding is None:
        encoding = detect_encoding(path)
        if encoding == "cp1252":
            log.info("%s is not UTF-8, and is read as Windows-1252; --encoding names another", name)
    with open_text(path, encoding, limit_lines=False) as text:
        start = text.read(_PEEK_CHARACTERS)
    if start.count("\0") > _MOST_NUL_SHARE * len(start):
        raise LexrankError(f"{name} is not text, or needs --encoding (such as utf-16-le)")
    if suffix in JSON_SUFFIXES or (suffix not in (".csv", ".tsv") and _JSON_START.match(start)):
        schema = records.json_schema(path, encoding)
        return Table(name, schema, True, lambda: records.json_batches(path, encoding, schema))
    return _open_delimited(path, wanted, encoding, of_documents)


def _announce(name: str, layout: Layout, sample: list[Row], wanted: Sequence[Column]) -> None:
    if titles := [row for row in sample[: layout.titles] if not is_blank(row)]:
        first = " ".join(titles[0]).strip()[:60]
        log.warning("%s: passing over %d title row(s), from %r", name, len(titles), first)
    if layout.header_rows > 1:
        log.info("%s is a survey's export, with %d rows of headers", name, layout.header_rows)
    if wanted and not names_among(wanted) and not layout.header:
        log.info(NO_HEADER, name)


def _schema(name: str, layout: Layout, cell_type: pa.DataType) -> pa.Schema:
    """A column with no name goes by its position."""
    check_width(name, layout.width)
    header = [cell.strip() for cell in layout.header or []] + [""] * layout.width
    return pa.schema((header[place] or str(place + 1), cell_type) for place in range(layout.width))


def _open_sheet(path: PathLike, wanted: Sequence[Column], of_documents: bool) -> Table:
    name = display_name(path)
    if not (sample := sheets.first_rows(path)):
        raise LexrankError(f"{name} is empty")
    layout = find_layout(sample, wanted)
    # A sheet's rows end at their last filled cell.
    layout = replace(layout, width=max([layout.width, *map(len, sample[layout.skip :])]))
    _announce(name, layout, sample, wanted)
    schema = _schema(name, layout, SHEET_CELL if of_documents else pa.string())
    grid = Grid(name, schema, layout.skip, pads=True, rejoin=None)
    read = functools.partial(sheets.sheet_rows, path, layout.width)
    return Table(name, schema, bool(layout.header), lambda: grid.batches(read()))


def _delimited_layout(sample: list[Row], dialect: Dialect, wanted: Sequence[Column]) -> Layout:
    if is_one_column(sample, dialect, wanted):
        return find_layout([[",".join(row)] for row in sample], wanted)
    layout = find_layout(sample, wanted)
    below = {len(row) for row in sample[layout.skip :] if row}
    if dialect.backslash_quotes and layout.header and below == {len(layout.header) + 1}:
        # R gives its column of row names no header.
        return replace(layout, width=len(layout.header) + 1, header=["", *layout.header])
    return layout


def _open_delimited(
    path: PathLike, wanted: Sequence[Column], encoding: str, of_documents: bool
) -> Table:
    name, suffix = display_name(path), extension(path)
    with open_text(path, encoding) as text:
        lines = [line[:_LONGEST_SAMPLED_LINE] for line in text.readlines(SMALL_BLOCK)]
    if not lines:
        raise LexrankError(f"{name} is empty")
    dialect = choose_dialect(lines, suffix, wanted)
    sample = dialect.first_rows(lines)
    layout = _delimited_layout(sample, dialect, wanted)
    _announce(name, layout, sample, wanted)
    schema = _schema(name, layout, pa.string())
    # A separator typed inside the text is harmless when the text is the last column.
    last = (fold_name(schema.names[-1]), str(layout.width))
    text_is_last = layout.width == 1 or (bool(wanted) and fold_name(wanted[0]) in last)
    rejoin = dialect.separator if text_is_last else None
    grid = Grid(name, schema, layout.skip, pads=not of_documents, rejoin=rejoin)
    return Table(
        name,
        schema,
        bool(layout.header),
        lambda: grid.batches(delimited.text_rows(path, encoding, dialect, layout.width)),
        escapes_breaks=dialect.separator == "\t" or suffix == ".tsv",
    )
