"""Terms with their scores as written, before they are put on a scale."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from itertools import compress

import numpy as np

from lexrank.errors import LexrankError
from lexrank.files.layout import Column
from lexrank.files.streams import MAX_TERM_LENGTH, MAX_TERMS, check_term
from lexrank.files.tables import NoSuchColumn
from lexrank.lexicon.cards import LexiconCard
from lexrank.lexicon.scale import SENTIMENT, Scale, ValueRange
from lexrank.progress import log


@dataclass(frozen=True)
class Ratings:
    """Terms with their scores. A list of bare terms scores by its order, highest first.

    The scores are as written. `scale` is set where the user, a card, the catalogue or the layout
    declares it, and `measures` where they, or the column's name, tell what the scores stand for.
    `column` is the column or category that was asked for. `language` is set where the layout shows
    it. `columns` keeps every column of a table, by its folded name.
    """

    name: str
    terms: list[str]
    scores: np.ndarray
    lines: list[int]
    order_only: bool = False
    scale: Scale | None = None
    card: LexiconCard | None = field(default=None, repr=False)
    columns: dict[str, list[str]] = field(default_factory=dict, repr=False)
    measures: str | None = None
    column: str = ""
    language: str = ""

    def on_scale(self, scale: Scale) -> "Ratings":
        return replace(self, scale=scale, measures=scale.name)

    def on_range(self, value_range: ValueRange | None) -> "Ratings":
        """With this range as its scale, if one is given."""
        if value_range is None:
            return self
        return replace(self, scale=Scale.from_range(value_range, self.measures or SENTIMENT))

    def unit_scores(self) -> np.ndarray:
        """The scores on -1..1. With no scale, they must be there already."""
        scale = self.scale or Scale()
        for row in np.flatnonzero(~scale.holds(self.scores))[:1]:
            raise LexrankError(
                f"{self.name}, line {self.lines[row]}: {self.scores[row]:g} is not between "
                f"{scale.low:g} and {scale.high:g}"
            )
        return scale.to_unit(self.scores)

    def averaged(self, key: Callable[[str], str] = str.lower) -> "Ratings":
        """One row a term, with the mean of its scores."""
        return self._merged(self._repeats(key))

    def distinct(
        self,
        key: Callable[[str], str] = str.lower,
        strict: bool = True,
        average_variants: bool = True,
    ) -> "Ratings":
        """One row a term. Scores that disagree are an error, or else a warning and their mean.

        With `average_variants`, spellings that share a key ("ace", "ACE") never disagree.
        """
        repeats = self._repeats(key)
        unequal = [rows for rows in repeats if np.ptp(self.scores[rows]) > 0]
        variants = [rows for rows in unequal if average_variants and self._are_variants(rows)]
        averaged = {rows[0] for rows in variants}
        if conflicts := [rows for rows in unequal if rows[0] not in averaged]:
            one, *rest = conflicts[0]
            other = next(row for row in rest if self.scores[row] != self.scores[one])
            message = (
                f"{self.name}, lines {self.lines[one]} and {self.lines[other]}: conflicting "
                f"duplicates of {self.terms[one]!r} ({len(conflicts)} such terms in all)"
            )
            if strict:
                raise LexrankError(f"{message}; keep one row a term")
            log.warning("%s; using the mean of each", message)
        if variants:
            message = "%s: averaged %d term(s) that differ only in case or typography, such as %s"
            spellings = " and ".join(dict.fromkeys(repr(self.terms[row]) for row in variants[0]))
            log.warning(message, self.name, len(variants), spellings)
        return self._merged(repeats)

    def _are_variants(self, rows: list[int]) -> bool:
        """Whether each spelling among the rows has one score."""
        spellings = {self.terms[row] for row in rows}
        return len({(self.terms[row], self.scores[row]) for row in rows}) == len(spellings)

    def _repeats(self, key: Callable[[str], str]) -> list[list[int]]:
        """The rows of each term that has several."""
        keys = list(map(key, self.terms))
        if len(set(keys)) == len(keys):
            return []
        rows_of: dict[str, list[int]] = {k: [] for k, count in Counter(keys).items() if count > 1}
        for row in compress(range(len(keys)), map(rows_of.__contains__, keys)):
            rows_of[keys[row]].append(row)
        return list(rows_of.values())

    def _merged(self, repeats: list[list[int]]) -> "Ratings":
        if not repeats:
            return self
        scores, is_kept = self.scores.copy(), np.ones(len(self.terms), bool)
        for rows in repeats:
            values = self.scores[rows]
            scores[rows[0]] = values.mean().clip(values.min(), values.max())  # despite rounding
            is_kept[rows[1:]] = False
        kept = is_kept.tolist()
        return replace(
            self,
            terms=list(compress(self.terms, kept)),
            scores=scores[is_kept],
            lines=list(compress(self.lines, kept)),
            columns={name: list(compress(cells, kept)) for name, cells in self.columns.items()},
        )


Chooser = Callable[[Column | None], Ratings]
"""An open lexicon. It gives the ratings of a column or category, or its usual ones for `None`."""

Entry = tuple[int, str, float]
"""A line's number, a term and its score."""


def check_terms(name: str, terms: list[str], lines: list[int]) -> None:
    """Refuse the first term that is empty, too long or broken over lines."""
    if len(terms) > MAX_TERMS:
        raise LexrankError(f"{name} has more than {MAX_TERMS:,} terms")
    joined, longest = "".join(terms), max(map(len, terms), default=0)
    if all(terms) and longest <= MAX_TERM_LENGTH and not any(c in joined for c in "\t\n\r\0"):
        return
    for term, line in zip(terms, lines, strict=True):
        check_term(term, f"{name}, line {line}")
        if not term:
            raise LexrankError(f"{name}, line {line}: a score without a term")


def from_entries(name: str, entries: Iterable[Entry]) -> Ratings:
    lines, terms, scores = [], [], []
    for line, term, score in entries:
        lines.append(line)
        terms.append(term)
        scores.append(score)
    if not terms:
        raise LexrankError(f"{name} has no terms")
    check_terms(name, terms, lines)
    return Ratings(name, terms, np.array(scores, dtype=float), lines)


def only(ratings: Ratings, position: int | None = None) -> Chooser:
    """A lexicon with one score a term, which may be asked for by its `position` in the file."""

    def choose(column: Column | None) -> Ratings:
        if column is not None and str(column) != str(position):
            raise NoSuchColumn(f"{ratings.name} has one score a term, and no column {column!r}")
        return ratings

    return choose
