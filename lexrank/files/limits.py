"""The limits that hold for a table in any format."""

from collections.abc import Sequence

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from lexrank.errors import LexrankError

MAX_COLUMNS = 20_000
MAX_CELL_LENGTH = 50_000_000


def check_width(name: str, columns: int) -> None:
    if columns > MAX_COLUMNS:
        raise LexrankError(f"{name} has more than {MAX_COLUMNS:,} columns")


def check_cells(name: str, rows: pa.Table, lines: Sequence[int]) -> None:
    if rows.get_total_buffer_size() <= MAX_CELL_LENGTH:
        return
    for column in rows.flatten().columns:
        if column.type in (pa.string(), pa.large_string()):
            lengths = pc.utf8_length(column).to_numpy()
            for row in np.flatnonzero(lengths > MAX_CELL_LENGTH)[:1]:
                raise LexrankError(
                    f"{name}, line {lines[row]}: "
                    f"a cell may have {MAX_CELL_LENGTH:,} characters at most"
                )
