"""Lists of rated terms: terms with scores on any scale, or only terms in order."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field, replace

import numpy as np

from lexrank.errors import LexrankError
from lexrank.files.layout import TERM_NAMES, Column, Row, fold_name, is_blank, value_columns
from lexrank.files.numbers import SENTIMENT_CLASSES, parse_number, refuse_ambiguous_commas
from lexrank.files.places import PathLike
from lexrank.files.streams import MAX_TERMS, check_term
from lexrank.files.tables import Table, as_text, open_table
from lexrank.progress import log

_HOLDS_SCORE = re.compile(r"^[-+]?\d[\d.,]*[ :=]+\D|\D([ :=][-+]?\d[\d.,]*){1,4}$")
SCORE_NAMES = (
    "correction",
    "score",
    "rating",
    "value",
    "valence",
    "sentiment",
    "polarity",
    "mean",
    "happs",
)


@dataclass(frozen=True)
class Ratings:
    """Terms with their scores. A list of bare terms scores by its order, highest first.

    From a file, `header` and `rows` (by line) keep every column.
    """

    name: str
    terms: list[str]
    scores: np.ndarray
    lines: list[int]
    order_only: bool = False
    header: list[str] = field(default_factory=list, repr=False)
    rows: dict[int, Row] = field(default_factory=dict, repr=False)

    def check_unit_range(self) -> None:
        for row in np.flatnonzero(np.abs(self.scores) > 1)[:1]:
            where = f"{self.name}, line {self.lines[row]}"
            raise LexrankError(f"{where}: {self.scores[row]:g} is not between -1 and 1")

    def distinct(self, key: Callable[[str], str] = str.lower, strict: bool = True) -> "Ratings":
        """One row a term. Scores that disagree are an error, or else a warning and their mean."""
        groups: dict[str, list[int]] = {}
        for index, term in enumerate(self.terms):
            groups.setdefault(key(term), []).append(index)
        firsts = [rows[0] for rows in groups.values()]
        scores, conflicts = self.scores[firsts], []
        for place, rows in enumerate(groups.values()):
            if len(rows) > 1 and np.ptp(self.scores[rows]) > 0:
                scores[place] = self.scores[rows].mean()
                conflicts.append(
                    (rows[0], next(r for r in rows if self.scores[r] != self.scores[rows[0]]))
                )
        if conflicts:
            one, other = conflicts[0]
            message = (
                f"{self.name}, lines {self.lines[one]} and {self.lines[other]}: conflicting "
                f"duplicates of {self.terms[one]!r} ({len(conflicts)} such terms in all)"
            )
            if strict:
                raise LexrankError(f"{message}; keep one row a term")
            log.warning("%s; using the mean of each", message)
        terms, lines = [self.terms[i] for i in firsts], [self.lines[i] for i in firsts]
        return replace(self, terms=terms, scores=scores, lines=lines)


def read_rows(table: Table) -> tuple[list[Row], list[int]]:
    """Every row that is not blank, as strings, with its line."""
    rows: list[Row] = []
    lines: list[int] = []
    for batch, numbers in table.batches():
        cells = zip(*(as_text(column).to_pylist() for column in batch.columns), strict=True)
        for row, number in zip(cells, numbers, strict=True):
            if not is_blank(row):
                rows.append(list(row))
                lines.append(number)
        if len(rows) > MAX_TERMS:
            raise LexrankError(f"{table.name} has more than {MAX_TERMS:,} rows")
    if not rows:
        raise LexrankError(f"{table.name} has no rows")
    return rows, lines


def named_column(table: Table, names: tuple[str, ...]) -> int | None:
    """The first of these names that the header has."""
    header = [fold_name(name) for name in table.schema.names]
    return next((header.index(name) for name in names if name in header), None)


def _choose_columns(
    table: Table, rows: list[Row], term_column: Column | None, score_column: Column | None
) -> tuple[int, int | None]:
    term = table.position(term_column) if term_column else named_column(table, TERM_NAMES)
    score = table.position(score_column) if score_column else named_column(table, SCORE_NAMES)
    if table.has_header and term is None and score is None:
        log.warning("%s: taking %s as the header", table.name, str(table.schema.names[:3])[1:-1])
    sample = rows[:: max(len(rows) // 300, 1)]
    filled = [i for i in range(len(rows[0])) if any(row[i].strip() for row in sample)]
    if len(filled) == 1 and score is None:
        return filled[0], None
    numeric = value_columns(sample)
    if term is None:
        term = next((i for i in filled if i not in numeric and i != score), None)
    if term is None:
        raise LexrankError(f"{table.name}: found no column of terms")
    others = [i for i in numeric if i != term] or [i for i in filled if i != term]
    if score is not None and not score_column and fold_name(rows[0][score]) in SENTIMENT_CLASSES:
        score = score if len(others) < 2 else None  # an intensity may stand beside the classes
    if score is None and len(others) > 1 and table.has_header:
        choices = ", ".join(table.schema.names[i] for i in others[:12])
        raise LexrankError(
            f"{table.name}: which column has the scores ({choices})? "
            "Name it `score` (fit, select and evaluate also take --score-column)"
        )
    # With no header, lexicons put the score straight after the term, and counts after that.
    if score is None and len(others) > 1:
        log.info("%s has several columns of numbers: taking the one beside the terms", table.name)
    nearest = min(others, key=lambda i: (i < term, abs(i - term)), default=None)
    return term, nearest if score is None else score


def parse_scores(name: str, cells: list[str], lines: list[int]) -> np.ndarray:
    """A column of numbers, or of the names negative, neutral and positive."""
    known = {c: SENTIMENT_CLASSES.get(fold_name(c), parse_number(c)) for c in set(cells)}
    numbers = [known[cell] for cell in cells]
    if None in numbers:
        index = numbers.index(None)
        cell = cells[index].strip()[:40]
        problem = f"{cell!r} is not a number" if cell else "the score is missing"
        raise LexrankError(f"{name}, line {lines[index]}: {problem}")
    refuse_ambiguous_commas(cells, lambda row: f"{name}, line {lines[row]}")
    return np.array(numbers, dtype=float)


def read_ratings(
    path: PathLike,
    *,
    term_column: Column | None = None,
    score_column: Column | None = None,
    encoding: str | None = None,
    skip_unrated: bool = False,
) -> Ratings:
    """Read a rated list. With `skip_unrated`, rows with an empty score are passed over."""
    table = open_table(path, [c for c in (term_column, score_column) if c], encoding)
    rows, lines = read_rows(table)
    term, score = _choose_columns(table, rows, term_column, score_column)
    if skip_unrated and score is not None:
        lines = [line for row, line in zip(rows, lines, strict=True) if row[score].strip()]
        rows = [row for row in rows if row[score].strip()]
    terms = [row[term].strip() for row in rows]
    for text, line in zip(terms, lines, strict=True):
        check_term(text, f"{table.name}, line {line}")
        if not text:
            raise LexrankError(f"{table.name}, line {line}: a score without a term")
    if 2 * sum(bool(_HOLDS_SCORE.search(text)) for text in terms) > len(terms):
        # Ranking "good 0.8" as one term would be silently wrong.
        if (
            score is None
            and term_column is None
            and value_columns([t.split(" ")[1:][-1:] for t in terms])
        ):
            return read_ratings(path, term_column=1, score_column=2, encoding=encoding)
        raise LexrankError(
            f"{table.name}, line {lines[0]}: most terms hold a number, as {terms[0]!r} does; "
            "put a tab between each term and its score"
        )
    if score is None:
        return Ratings(table.name, terms, np.linspace(1, 0, len(terms)), lines, order_only=True)
    scores = parse_scores(table.name, [row[score] for row in rows], lines)
    if terms and fold_name(terms[-1]) == "total" and abs(scores[-1] - scores[:-1].sum()) < 0.01:
        raise LexrankError(f"{table.name}, line {lines[-1]}: this row is a total; delete it")
    by_line = dict(zip(lines, rows, strict=True))
    return Ratings(table.name, terms, scores, lines, False, table.schema.names, by_line)
