"""Rows of text cells, from a text file or a sheet, fitted to the table's width."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from operator import itemgetter

import pyarrow as pa

from lexrank.errors import LexrankError
from lexrank.files import formats
from lexrank.files.cells import SHEET_CELL
from lexrank.files.layout import Row, is_blank
from lexrank.files.sheets import cell_column


@dataclass(frozen=True)
class Grid:
    """Short rows are filled out if it `pads`, and `rejoin` glues extra cells to the last one."""

    name: str
    schema: pa.Schema
    skip: int
    pads: bool
    rejoin: str | None

    def batches(
        self, blocks: Iterable[tuple[list[Row] | pa.Table, Sequence[int]]]
    ) -> Iterator[formats.Batch]:
        skip = self.skip
        for rows, lines in blocks:
            rows, lines, skip = rows[skip:], lines[skip:], max(skip - len(rows), 0)
            if isinstance(rows, pa.Table):
                yield rows.rename_columns(self.schema.names), lines
                continue
            step = formats.BATCH_CHARACTERS // len(self.schema) + 1  # padding makes rows larger
            for start in range(0, len(rows), step):
                yield self._batch(rows[start : start + step], lines[start : start + step])

    def _batch(self, rows: list[Row], lines: Sequence[int]) -> formats.Batch:
        width = len(self.schema)
        if set(map(len, rows)) != {width}:
            # An empty line is a row only where a row is one cell.
            kept = [i for i, row in enumerate(rows) if width in (1, len(row)) or not is_blank(row)]
            rows, lines = [self._fit(rows[i], lines[i]) for i in kept], [lines[i] for i in kept]
        to_array = cell_column if self.schema.types[0] == SHEET_CELL else formats.text_array
        columns = [to_array(list(map(itemgetter(place), rows))) for place in range(width)]
        return pa.table(columns, schema=self.schema), lines

    def _fit(self, row: Row, line: int) -> Row:
        width = len(self.schema)
        if len(row) < width and (self.pads or width == 1):
            return row + [""] * (width - len(row))
        if len(row) >= width and is_blank(row[width:]):
            return row[:width]
        if len(row) > width and self.rejoin:
            return [*row[: width - 1], self.rejoin.join(row[width - 1 :])]
        cause = "a separator" if len(row) > width else "a line break"
        raise LexrankError(
            f"{self.name}, line {line}: {len(row)} cell(s) where the table has {width} columns; "
            f"mend the row, and quote any text that holds {cause}"
        )
