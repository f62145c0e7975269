"""Rows from the first sheet of a workbook that is not empty, hidden or a page of notes."""

import datetime
import re
import warnings
import zipfile
import zlib
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack
from itertools import chain, islice
from typing import Any

import pyarrow as pa

from lexrank.errors import LexrankError
from lexrank.files import formats
from lexrank.files.cells import SHEET_CELL, one_array
from lexrank.files.layout import SAMPLE_ROWS, Row
from lexrank.files.places import PathLike
from lexrank.files.streams import display_name, open_bytes
from lexrank.progress import log


def _duration(text: str) -> datetime.timedelta:
    import pandas as pd

    return pd.Timedelta(text).to_pytimedelta()


FORMULA = "formula"
_PARSERS: dict[str, Callable[[str], Any]] = {
    "int": int,
    "float": float,
    "bool": lambda text: text == "True",
    "datetime": datetime.datetime.fromisoformat,
    "date": datetime.date.fromisoformat,
    "time": datetime.time.fromisoformat,
    "timedelta": _duration,
}
_DAMAGE = (zipfile.BadZipFile, zlib.error, LookupError, ValueError, SyntaxError, OSError, EOFError)
_NOTES_TITLE = re.compile(r"(?i)read ?me|notes|about|info|instructions|cover|contents|codebook")
_LEADING_ZEROS = re.compile("00+")


class SheetText(str):
    """The text of a cell that is not text, with what it takes to write the cell again."""

    type: str
    number_format: str


def _sheet_text(text: str, type_name: str, number_format: str = "") -> SheetText:
    cell = SheetText(text)
    cell.type, cell.number_format = type_name, number_format
    return cell


def cell_column(cells: Sequence[str]) -> pa.Array:
    types = [getattr(cell, "type", "") for cell in cells]
    number_formats = [getattr(cell, "number_format", "") for cell in cells]
    fields = [formats.text_array(field) for field in (cells, types, number_formats)]
    return pa.StructArray.from_arrays(fields, type=SHEET_CELL)


def cell_values(column: pa.Array | pa.ChunkedArray) -> list[Any]:
    """The numbers, dates, truth values and texts of a column that `cell_column` made."""
    texts, types, _ = (field.to_pylist() for field in one_array(column).flatten())
    cells = zip(texts, types, strict=True)
    return [_PARSERS.get(type_name, str)(text) if text else None for text, type_name in cells]


def _is_aside(sheet: Any) -> bool:
    return sheet.sheet_state != "visible" or bool(_NOTES_TITLE.fullmatch(sheet.title.strip()))


def _sheets(path: PathLike, opened: ExitStack, saved_values: bool) -> list[Any]:
    import openpyxl

    stream = opened.enter_context(open_bytes(path))
    with warnings.catch_warnings(action="ignore"):  # about styles and extensions that we never read
        sheets = openpyxl.load_workbook(stream, read_only=True, data_only=saved_values).worksheets
    for sheet in sheets:
        sheet.reset_dimensions()  # some programs store wrong ones
    return sorted(sheets, key=_is_aside)


def _formula_rows(path: PathLike, number: int) -> Iterator[tuple[int, Any]]:
    with ExitStack() as opened:
        sheet = _sheets(path, opened, saved_values=False)[number]
        yield from enumerate(sheet.iter_rows(values_only=True), 1)


def _rows(path: PathLike, sheet: Any, number: int) -> Iterator[tuple[Row, int]]:
    from openpyxl.cell.read_only import EMPTY_CELL
    from openpyxl.utils.escape import unescape

    def text(cell: Any) -> str:
        value = cell.value
        if value is None or isinstance(value, str):
            return unescape(value or "")
        shown = str(value)
        if type(value) is int and _LEADING_ZEROS.fullmatch(cell.number_format):
            shown = shown.zfill(len(cell.number_format))
        return _sheet_text(shown, type(value).__name__, cell.number_format)

    # openpyxl gives formulas or their values, so a second pass follows, only as far as is needed.
    formula_rows = _formula_rows(path, number)
    for line, cells in enumerate(sheet.iter_rows(), 1):
        row = list(map(text, cells))
        if any(c is not EMPTY_CELL and c.value is None and c.data_type == "n" for c in cells):
            formulas = next(found for at, found in formula_rows if at == line)
            for place, formula in enumerate(formulas):
                if formula is not None and not row[place] and cells[place].data_type == "n":
                    row[place] = _sheet_text(
                        getattr(formula, "text", None) or str(formula), FORMULA
                    )
        while row and not row[-1]:
            row.pop()
        yield row, line


def _without_last_blanks(rows: Iterator[tuple[Row, int]]) -> Iterator[tuple[Row, int]]:
    """A sheet runs on as far as its cells were ever formatted."""
    given = 0
    for row, line in rows:
        if row:
            yield from (([], blank) for blank in range(given + 1, line))
            yield row, line
            given = line


def _batches(path: PathLike, width: int, is_sample: bool) -> Iterator[list[tuple[Row, int]]]:
    def size(numbered: tuple[Row, int]) -> int:
        return sum(map(len, numbered[0])) + formats.CELL_WEIGHT * max(width, len(numbered[0]))

    with ExitStack() as opened:
        try:
            sheets = _sheets(path, opened, saved_values=True)
            for number, sheet in enumerate(sheets):
                rows = _without_last_blanks(_rows(path, sheet, number))
                if first := next(rows, None):
                    if is_sample and sheet is not sheets[-1]:
                        log.warning(
                            "%s: reading only the sheet %r", display_name(path), sheet.title
                        )
                    wanted = islice(chain([first], rows), SAMPLE_ROWS if is_sample else None)
                    yield from formats.in_batches(wanted, size)
                    return
        except LexrankError:
            raise
        except _DAMAGE as error:
            raise LexrankError(
                f"{display_name(path)} is not a readable xlsx file; save it as xlsx or CSV"
            ) from error


def first_rows(path: PathLike) -> list[Row]:
    return [row for row, _ in next(_batches(path, 0, is_sample=True), [])]


def sheet_rows(path: PathLike, width: int) -> Iterator[tuple[list[Row], Sequence[int]]]:
    """Batches of rows, with their numbers."""
    for batch in _batches(path, width, is_sample=False):
        yield [row for row, _ in batch], [line for _, line in batch]
