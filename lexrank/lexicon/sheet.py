"""A lexicon's table, held whole as columns of text."""

import functools
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from lexrank.errors import LexrankError
from lexrank.files.layout import SAMPLE_ROWS, TERM_NAMES, Column, fold_name, value_columns
from lexrank.files.numbers import parse_number
from lexrank.files.tables import Table, find_column, read_columns
from lexrank.lexicon.rated_terms import check_terms
from lexrank.lexicon.values import SENTIMENT_CLASSES, parse_scores

_ROW_NUMBER_NAMES = ("", "1", "unnamed: 0", "id", "index")  # a blank name becomes its position


@dataclass(frozen=True)
class Sheet:
    """`header` is `None` where the table has none.

    The user may choose the `term_column`, and `skip_unrated` to pass over rows with no score.
    """

    name: str
    header: list[str] | None
    columns: list[list[str]]
    lines: list[int]
    term_column: Column | None = None
    skip_unrated: bool = False

    @classmethod
    def from_table(cls, table: Table) -> "Sheet":
        """Every row that is not blank."""
        columns, lines = read_columns(table)
        sheet = cls(table.name, table.schema.names if table.has_header else None, columns, lines)
        sheet = sheet.where_filled(range(len(columns)))._with_classes_as_header()
        if not sheet.lines:
            raise LexrankError(f"{table.name} has no rows")
        return sheet

    @classmethod
    def from_rows(
        cls, name: str, header: list[str] | None, rows: Sequence[tuple[int, Sequence[str]]]
    ) -> "Sheet":
        """From numbered rows, which must be equally wide."""
        if not rows:
            raise LexrankError(f"{name} has no rows")
        width = len(header or rows[0][1])
        for line, row in rows:
            if len(row) != width:
                raise LexrankError(
                    f"{name}, line {line}: {len(row)} cells where the table has {width} columns"
                )
        columns = [[row[place] for _, row in rows] for place in range(width)]
        return cls(name, header, columns, [line for line, _ in rows])

    def _with_classes_as_header(self) -> "Sheet":
        """Above numbers, "Positive" and "Negative" are the names of columns, and not scores."""
        if self.header or len(self.lines) < 2:
            return self
        first = [cells[0].strip() for cells in self.columns]
        names = list(map(fold_name, first))
        below = Sheet(self.name, first, [cells[1:] for cells in self.columns], self.lines[1:])
        classes = [place for place, name in enumerate(names) if name in SENTIMENT_CLASSES]
        is_header = len(classes) > 1 or (classes and names[0] in TERM_NAMES)
        return below if is_header and not any(below.has_classes(i) for i in classes) else self

    def where_filled(self, places: Sequence[int]) -> "Sheet":
        """The rows that have something in any of these columns."""
        blank: Sequence[int] = range(len(self.lines))
        for cells in (self.columns[place] for place in places):
            blank = [row for row in blank if not cells[row].strip()]
        if not blank:
            return self
        kept = np.delete(np.arange(len(self.lines)), blank).tolist()
        columns = [[cells[row] for row in kept] for cells in self.columns]
        return replace(self, columns=columns, lines=[self.lines[row] for row in kept])

    @functools.cached_property
    def labels(self) -> list[str]:
        """The header, or else the positions from 1."""
        return self.header or [str(place + 1) for place in range(len(self.columns))]

    @functools.cached_property
    def names(self) -> list[str]:
        return list(map(fold_name, self.labels))

    def named(self, names: Sequence[str]) -> int | None:
        """The place of the first of these names that the header has."""
        return next((self.names.index(name) for name in names if name in self.names), None)

    def position(self, column: Column) -> int:
        """The place of a column, given by name in any case or by position from 1."""
        return find_column(self.name, self.labels, bool(self.header), column)

    @functools.cached_property
    def filled(self) -> list[int]:
        """The columns that hold something, other than the row numbers that R and pandas add."""
        places = [place for place, cells in enumerate(self.columns) if any(map(str.strip, cells))]
        is_unnamed = self.header and len(places) > 2 and self.names[0] in _ROW_NUMBER_NAMES
        return places[1:] if is_unnamed and all(map(str.isdecimal, self.columns[0])) else places

    @functools.cached_property
    def numeric(self) -> list[int]:
        """The columns that are mostly numbers, or words that stand for them."""
        step = max(len(self.lines) // SAMPLE_ROWS, 1)
        sample = zip(*(cells[::step] for cells in self.columns), strict=True)
        return [place for place in value_columns(list(map(list, sample))) if place in self.filled]

    @functools.cached_property
    def term_place(self) -> int:
        place = self.position(self.term_column) if self.term_column else self.named(TERM_NAMES)
        if place is None:
            texts = [i for i in self.filled if i not in self.numeric or len(self.filled) == 1]
            if not texts:
                raise LexrankError(f"{self.name}: found no column of terms")
            place = texts[0]
        return place

    @functools.cached_property
    def terms(self) -> list[str]:
        terms = list(map(str.strip, self.columns[self.term_place]))
        check_terms(self.name, terms, self.lines)
        return terms

    def numbers(self, place: int) -> np.ndarray:
        return parse_scores(self.name, self.columns[place], self.lines)[0]

    def has_classes(self, place: int) -> bool:
        return place in self.numeric and not self.has_numbers(place)

    def has_numbers(self, place: int) -> bool:
        """Whether a column is of numbers, and not of words that stand for them."""
        cells = self.columns[place][:SAMPLE_ROWS]
        return place in self.numeric and any(parse_number(cell) is not None for cell in cells)
