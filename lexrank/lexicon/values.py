"""A column of scores or labels: numbers, or the names of classes."""

import contextlib
import re
from collections.abc import Callable, Sequence

import numpy as np

from lexrank.errors import LexrankError
from lexrank.files.layout import fold_name
from lexrank.files.numbers import parse_number, refuse_ambiguous_commas
from lexrank.lexicon.scale import Scale

SENTIMENT_CLASSES = {"negative": -1.0, "neutral": 0.0, "positive": 1.0}
Where = Callable[[int], str]
_PLAIN_DIGITS = re.compile(r"[-+.0-9eE]*")


def _plain_numbers(cells: Sequence[str]) -> np.ndarray | None:
    """The whole column at once, if it is written as a program would write it."""
    if _PLAIN_DIGITS.fullmatch("".join(cells)):
        with contextlib.suppress(ValueError):
            numbers = np.fromiter(map(float, cells), float, len(cells))
            return numbers if np.isfinite(numbers).all() else None
    return None


def parse_values(
    cells: Sequence[str], where: Where, fault: Callable[[str], str], order: Sequence[str] | None
) -> tuple[np.ndarray, bool]:
    """The numbers, and whether they stand for classes, which are already on -1..1.

    `order` names classes from the lowest up. `where` and `fault` word the error for a bad cell.
    """
    if not order and (plain := _plain_numbers(cells)) is not None:
        return plain, False
    classes = SENTIMENT_CLASSES
    if order:
        classes = dict(zip(map(fold_name, order), np.linspace(-1, 1, len(order)), strict=True))
    numbers: dict[str, float] = {}
    has_classes = False
    for cell in dict.fromkeys(cells):
        number = None if order else parse_number(cell)
        if number is None and fold_name(cell) in classes:
            number, has_classes = classes[fold_name(cell)], True
        if number is None:
            raise LexrankError(f"{where(cells.index(cell))}: {fault(cell.strip()[:40])}")
        numbers[cell] = number
    refuse_ambiguous_commas(cells, where)
    return np.array([numbers[cell] for cell in cells], dtype=float), has_classes


def parse_scores(name: str, cells: list[str], lines: list[int]) -> tuple[np.ndarray, Scale | None]:
    """A column of numbers, or of negative, neutral and positive, which bring their own scale."""

    def fault(cell: str) -> str:
        return f"{cell!r} is not a number" if cell else "the score is missing"

    scores, has_classes = parse_values(cells, lambda row: f"{name}, line {lines[row]}", fault, None)
    return scores, Scale() if has_classes else None
