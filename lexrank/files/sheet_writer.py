"""Writing xlsx, in which a text stays a text and every other cell keeps its type."""

import datetime
import math
import re
from collections.abc import Iterable
from decimal import Decimal
from typing import IO, Any

import pyarrow as pa
import pyarrow.compute as pc

from lexrank.errors import LexrankError
from lexrank.files.cells import SHEET_CELL, as_text, as_values, cell_text
from lexrank.files.sheets import cell_values

MAX_ROWS, MAX_COLUMNS, MAX_CELL_LENGTH = 1_048_576, 16_384, 32_767
_EXACT_DIGITS = 15
_FIRST_YEAR = 1900
_FIRST_COLUMN_WIDTH = 28
_NOT_XML = re.compile(r"[\x00-\x08\x0b-\x1f\ufffe\uffff]|_(?=x[0-9A-Fa-f]{4}_)")
_TOO_LONG = f"xlsx holds {MAX_CELL_LENGTH:,} characters a cell; write CSV or Parquet"


def check_fits_sheet(tables: Iterable[pa.Table]) -> None:
    """Reading is far quicker than writing xlsx, so a table that is too large is refused first."""
    rows = 1
    for table in tables:
        rows += len(table)
        if rows > MAX_ROWS:
            raise LexrankError(f"xlsx holds {MAX_ROWS:,} rows; write CSV or Parquet")
        for column in table.columns:
            if (pc.max(pc.utf8_length(as_text(column))).as_py() or 0) > MAX_CELL_LENGTH:
                raise LexrankError(_TOO_LONG)


def _storable(value: Any) -> Any:
    """The value, or its text if a spreadsheet would change it."""
    if isinstance(value, float):
        return value if math.isfinite(value) else None
    if isinstance(value, int | Decimal):
        exact = len(Decimal(value).as_tuple().digits) <= _EXACT_DIGITS
        return value if exact else str(value)
    if isinstance(value, datetime.date | datetime.time):
        exact = (
            not getattr(value, "tzinfo", None)
            and getattr(value, "year", _FIRST_YEAR) >= _FIRST_YEAR
        )
        return value if exact else str(value)
    if value is None or isinstance(value, datetime.timedelta):
        return value
    return cell_text(value)


def _cells(sheet: Any, column: pa.ChunkedArray) -> list[Any]:
    if column.type != SHEET_CELL:
        return [_cell(sheet, value) for value in as_values(column)]
    number_formats = pc.struct_field(column, "number_format").to_pylist()
    return [_cell(sheet, *cell) for cell in zip(cell_values(column), number_formats, strict=True)]


def _cell(sheet: Any, value: Any, number_format: str | None = None) -> Any:
    from openpyxl.cell import WriteOnlyCell

    value = _storable(value)
    if isinstance(value, str):
        value = _NOT_XML.sub(lambda match: f"_x{ord(match[0]):04X}_", value)
        if len(value) > MAX_CELL_LENGTH:
            raise LexrankError(_TOO_LONG)
        cell = WriteOnlyCell(sheet, value)
        cell.data_type, cell.number_format = "s", "@"  # so that =1+1 is never a formula
        return cell
    if not number_format or number_format == "General":
        return value
    cell = WriteOnlyCell(sheet, value)
    cell.number_format = number_format
    return cell


def write_sheet(names: list[str], tables: Iterable[pa.Table], stream: IO[bytes]) -> None:
    import openpyxl

    if len(names) > MAX_COLUMNS:
        raise LexrankError(f"xlsx holds {MAX_COLUMNS:,} columns; write CSV or Parquet")
    workbook = openpyxl.Workbook(write_only=True)
    sheet = workbook.create_sheet("lexrank")
    sheet.freeze_panes = "A2"
    sheet.column_dimensions["A"].width = _FIRST_COLUMN_WIDTH
    try:
        sheet.append([_cell(sheet, name) for name in names])
        for table in tables:
            for row in zip(*(_cells(sheet, column) for column in table.columns), strict=True):
                sheet.append(row)
    finally:
        sheet.close()
    workbook.save(stream)
