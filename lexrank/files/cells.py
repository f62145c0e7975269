"""Columns of any type, as text."""

import json
import re
from typing import Any

import pyarrow as pa
import pyarrow.compute as pc

from lexrank.files.formats import holds_any, text_array, text_scalar

# One column of a workbook may mix types, so each cell carries its own.
SHEET_CELL = pa.struct({"text": pa.string(), "type": pa.string(), "number_format": pa.string()})
TSV_ESCAPES = {"\t": r"\t", "\n": r"\n", "\r": r"\r"}
_UNESCAPED = {escape: character for character, escape in TSV_ESCAPES.items()}
_WINDOWS_PATH_OR_ESCAPE = re.compile(r"(?<!\S)(?:[A-Z]:|\\)\\\S+|\\[tnr]")


def one_array(column: pa.Array | pa.ChunkedArray) -> pa.Array:
    if not isinstance(column, pa.ChunkedArray):
        return column
    if column.num_chunks == 1:
        return column.chunk(0)
    return column.combine_chunks() if column.num_chunks else pa.nulls(0, column.type)


def as_values(column: pa.Array | pa.ChunkedArray) -> list[Any]:
    """A column's cells as Python values, with JSON parsed."""
    if column.type == pa.json_():
        return [json.loads(cell or "null") for cell in column.to_pylist()]
    return column.to_pylist()


def as_text(column: pa.Array | pa.ChunkedArray) -> pa.Array:
    """Any column as strings, with a missing cell as the empty string."""
    column = one_array(column)
    if column.type == SHEET_CELL:
        column = pc.struct_field(column, "text")
    if column.type == pa.json_():
        return text_array(list(map(cell_text, as_values(column))))
    try:
        column = column if column.type == pa.string() else column.cast(pa.string())
    except pa.ArrowException:
        column = text_array(list(map(cell_text, as_values(column))))
    return column.fill_null(text_scalar("")) if column.null_count else column


def cell_text(cell: Any) -> str:
    if cell is None or isinstance(cell, str):
        return cell or ""
    if isinstance(cell, bytes):
        return cell.decode(errors="backslashreplace")
    return json.dumps(cell, ensure_ascii=False, default=str)


def unescape_breaks(texts: pa.Array) -> pa.Array:
    """Texts from TSV, with the tabs and line breaks that had to be written as escapes."""
    if not holds_any(texts, "\\"):
        return texts
    escaped = pc.match_substring_regex(texts, r"\\[tnr]")
    restored = [
        _WINDOWS_PATH_OR_ESCAPE.sub(lambda found: _UNESCAPED.get(found[0], found[0]), text)
        for text in texts.filter(escaped).to_pylist()
    ]
    return pc.replace_with_mask(texts, escaped, text_array(restored))
