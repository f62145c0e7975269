"""Finding a column that the user named, even inside nested records, and reading it as text."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import pyarrow as pa
import pyarrow.compute as pc

from lexrank.errors import LexrankError
from lexrank.files.cells import SHEET_CELL, as_text, as_values, cell_text
from lexrank.files.formats import text_array
from lexrank.files.layout import Column, fold_name
from lexrank.files.pandas_notes import index_names
from lexrank.files.sheets import FORMULA
from lexrank.files.tables import Table


@dataclass(frozen=True)
class Selector:
    """A column's position, and the keys that lead on into its cells, as in `data.text`."""

    name: str
    position: int
    keys: tuple[str, ...] = ()

    def read(self, rows: pa.Table, source: str, lines: Sequence[int]) -> pa.Array:
        column = rows.column(self.position)
        if (row := first_bare_formula(column)) is not None:
            raise LexrankError(
                f"{source}, line {lines[row]}: {self.name!r} is a formula with no saved value; "
                "open the workbook in a spreadsheet program and save it again"
            )
        if not _is_nested(column.type):
            return as_text(column)
        cells = [self._follow(cell) for cell in as_values(column)]
        for cell, line in zip(cells, lines, strict=True):
            if isinstance(cell, dict | list):
                raise LexrankError(f"{source}, line {line}: {self._not_a_text(cell)}")
        return text_array(list(map(cell_text, cells)))

    def _follow(self, cell: Any) -> Any:
        for key in self.keys:
            if isinstance(cell, list):
                break
            cell = cell.get(key) if isinstance(cell, dict) else None
        return cell

    def _not_a_text(self, cell: dict[str, Any] | list[Any]) -> str:
        if isinstance(cell, list):
            return f"{self.name!r} meets a list, which is not a text; save one item a row"
        keys = [key for key, value in cell.items() if isinstance(value, str)] or ["KEY"]
        example = f"{self.name}.{'text' if 'text' in keys else keys[0][:40]}"
        return f"{self.name!r} is an object, not a text; name a key inside it, such as {example!r}"


def _is_nested(arrow_type: pa.DataType) -> bool:
    return arrow_type == pa.json_() or (pa.types.is_nested(arrow_type) and arrow_type != SHEET_CELL)


def first_bare_formula(column: pa.ChunkedArray) -> int | None:
    if column.type != SHEET_CELL:
        return None
    types = pc.struct_field(column, "type").to_pylist()
    return types.index(FORMULA) if FORMULA in types else None


def _is_ever_filled(table: Table, selector: Selector) -> bool:
    batches = (selector.read(rows, table.name, lines) for rows, lines in table.batches())
    return any(any(texts.to_pylist()) for texts in batches)


def select(table: Table, column: Column) -> Selector:
    """A column by its name or position, or a key inside one."""
    outer, *keys = str(column).split(".")
    names = table.schema.names
    if keys and outer in names and fold_name(column) not in map(fold_name, names):
        selector = Selector(str(column), table.position(outer), tuple(keys))
        if _is_nested(table.schema.types[selector.position]):
            if not _is_ever_filled(table, selector):
                raise LexrankError(f"{table.name}: no row has anything at {column!r}")
            return selector
    position = table.position(column)
    return Selector(names[position], position)


def select_text(table: Table, column: Column | None) -> Selector:
    """With no column given, the one named `text`, or the only one."""
    if column is not None:
        return select(table, column)
    if "text" in map(fold_name, table.schema.names):
        return select(table, "text")
    index = index_names(table.schema)
    own = [place for place, name in enumerate(table.schema.names) if name not in index]
    if len(own) == 1:
        return Selector(table.schema.names[own[0]], own[0])
    names = ", ".join(repr(name[:40])[1:-1] for name in table.schema.names[:20])
    raise LexrankError(f"{table.name}: name the text with --text-column, one of: {names}")
