"""Numbers as people and spreadsheets write them."""

import math
import re

_NUMBER = re.compile(r"[-+]?(?:[0-9]+[.,]?[0-9]*|[.,][0-9]+)(?:[eE][-+]?[0-9]+)?")
_GROUPED = re.compile(r"[-+]?[1-9][0-9]{0,2},[0-9]{3}")
_DASHES = str.maketrans("−–", "--")
SENTIMENT_CLASSES = {"negative": -1.0, "neutral": 0.0, "positive": 1.0}


def parse_number(cell: str) -> float | None:
    """The finite number in a cell, with a decimal point or comma, or `None`."""
    cell = cell.strip().translate(_DASHES)
    if len(cell) > 100 or not _NUMBER.fullmatch(cell):
        return None
    number = float(cell.replace(",", "."))
    return number if math.isfinite(number) else None


def ambiguous_comma(cells: list[str]) -> int | None:
    """Where a comma may group thousands (1,250), unless the column shows that it is decimal."""
    with_comma = [index for index, cell in enumerate(cells) if "," in cell]
    if with_comma and all(_GROUPED.fullmatch(cells[index].strip()) for index in with_comma):
        return with_comma[0]
    return None
