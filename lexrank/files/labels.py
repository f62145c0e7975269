"""Labels of documents: ratings, ordered classes, or several columns of strengths."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

import numpy as np

from lexrank.errors import LexrankError
from lexrank.files.layout import fold_name
from lexrank.files.numbers import SENTIMENT_CLASSES, parse_number, refuse_ambiguous_commas

_LEEWAY = 1.4  # a test set may reach a little further than the training texts did


def parse_labels(
    cells: Sequence[str], order: Sequence[str] | None, where: Callable[[int], str]
) -> np.ndarray:
    """Numbers for a column of labels. `where` names the place of a row, for errors."""
    classes = SENTIMENT_CLASSES
    if order:
        classes = dict(zip(map(fold_name, order), np.linspace(-1, 1, len(order)), strict=True))
    # A neutral class is -0, which keeps the labels signed even if no text is negative.
    classes = {name: value or -0.0 for name, value in classes.items()}
    numbers = {
        cell: classes.get(fold_name(cell), None if order else parse_number(cell))
        for cell in dict.fromkeys(cells)
    }
    for cell, number in numbers.items():
        if number is None:
            problem = (
                "the label is missing"
                if not cell.strip()
                else f"the label {cell[:40]!r} is not in --label-order"
                if order
                else f"the label {cell[:40]!r} is not a number, nor negative, neutral or positive; "
                "list other classes from lowest to highest with --label-order"
            )
            raise LexrankError(f"{where(cells.index(cell))}: {problem}")
    refuse_ambiguous_commas(cells, where)
    return np.array([numbers[cell] for cell in cells], dtype=float)


@dataclass(frozen=True)
class LabelScale:
    """Maps one column of labels to -1..1. Signed labels are neutral at 0, others at mid-range."""

    neutral: float
    reach: float

    @classmethod
    def of(cls, labels: np.ndarray) -> "LabelScale":
        if len(labels) == 0 or np.ptp(labels) == 0:
            raise LexrankError("every document has the same label, so there is nothing to learn")
        low, high = float(labels.min()), float(labels.max())
        neutral = 0.0 if np.signbit(labels).any() and high >= 0 else (low + high) / 2
        return cls(neutral, max(high - neutral, neutral - low))

    def covers(self, labels: np.ndarray) -> bool:
        """Whether other labels seem to be on this scale."""
        return bool(np.abs(labels - self.neutral).max() <= _LEEWAY * self.reach)

    def __call__(self, labels: np.ndarray) -> np.ndarray:
        return np.clip((labels - self.neutral) / self.reach, -1, 1)


def label_shares(labels: np.ndarray, scale: LabelScale | None = None) -> np.ndarray:
    """Each row as a distribution. One column becomes a positive share and a negative one.

    Strengths count by size, so a negative strength may be written -3 or 3. All zeros are even.
    """
    if labels.shape[1] == 1:
        unit = (scale or LabelScale.of(labels))(labels)
        return np.hstack([1 + unit, 1 - unit]) / 2
    if ((labels.min(axis=0) < 0) & (labels.max(axis=0) > 0)).any():
        raise LexrankError("with several label columns each is a strength, and cannot mix signs")
    sizes = np.abs(labels) + ~labels.any(axis=1, keepdims=True)
    return sizes / sizes.sum(axis=1, keepdims=True)
