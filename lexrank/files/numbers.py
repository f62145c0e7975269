"""Numbers as people and spreadsheets write them."""

import math
import re
from collections.abc import Callable, Sequence

from lexrank.errors import LexrankError

_NUMBER = re.compile(r"[-+]?(?:[0-9]+[.,]?[0-9]*|[.,][0-9]+)(?:[eE][-+]?[0-9]+)?")
_GROUPED = re.compile(r"[-+]?[1-9][0-9]{0,2},[0-9]{3}")
_TO_ASCII = str.maketrans("−–－＋．０１２３４５６７８９", "---+.0123456789")


def parse_number(cell: str) -> float | None:
    """The finite number in a cell, with a decimal point or comma, or `None`."""
    cell = cell.strip().translate(_TO_ASCII)
    if len(cell) > 100 or not _NUMBER.fullmatch(cell):
        return None
    number = float(cell.replace(",", "."))
    return number if math.isfinite(number) else None


def refuse_ambiguous_commas(cells: Sequence[str], where: Callable[[int], str]) -> None:
    """A comma may group thousands (1,250), unless the column shows that it is decimal."""
    rows = [row for row, cell in enumerate(cells) if "," in cell]
    if rows and all(_GROUPED.fullmatch(cells[row].strip()) for row in rows):
        raise LexrankError(
            f"{where(rows[0])}: the comma in {cells[rows[0]]!r} may mark decimals or thousands; "
            "write the number with a point, or without the comma"
        )
