"""Lists of rated terms: terms with scores on any scale, or only terms in order."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field, replace

import numpy as np

from lexrank.errors import LexrankError
from lexrank.files.layout import TERM_NAMES, Column, Row, fold_name, value_columns
from lexrank.files.places import PathLike
from lexrank.files.streams import check_term
from lexrank.files.tables import Table, named_column, open_table, read_rows
from lexrank.lexicon.cards import LexiconCard, read_lexicon_card, scale_of
from lexrank.lexicon.scale import Scale, ValueRange
from lexrank.lexicon.values import SENTIMENT_CLASSES, parse_values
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

    The scores are as written. `scale` is set where the user, a card, the catalogue or the names of
    classes declare it. `columns` keeps every column of a table, by its folded name.
    """

    name: str
    terms: list[str]
    scores: np.ndarray
    lines: list[int]
    order_only: bool = False
    scale: Scale | None = None
    card: LexiconCard | None = field(default=None, repr=False)
    columns: dict[str, list[str]] = field(default_factory=dict, repr=False)

    def on_range(self, value_range: ValueRange | None) -> "Ratings":
        """With this range as its scale, if one is given."""
        return self if value_range is None else replace(self, scale=Scale.from_range(value_range))

    def unit_scores(self) -> np.ndarray:
        """The scores on -1..1. With no scale, they must be there already."""
        scale = self.scale or Scale()
        for row in np.flatnonzero(~scale.holds(self.scores))[:1]:
            raise LexrankError(
                f"{self.name}, line {self.lines[row]}: {self.scores[row]:g} is not between "
                f"{scale.low:g} and {scale.high:g}"
            )
        return scale.to_unit(self.scores)

    def distinct(self, key: Callable[[str], str] = str.lower, strict: bool = True) -> "Ratings":
        """One row a term. Scores that disagree are an error, or else a warning and their mean."""
        rows_of: dict[str, list[int]] = {}
        for index, term in enumerate(self.terms):
            rows_of.setdefault(key(term), []).append(index)
        if len(rows_of) == len(self.terms):
            return self
        firsts = [rows[0] for rows in rows_of.values()]
        scores, conflicts = self.scores[firsts], []
        for place, rows in enumerate(rows_of.values()):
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
        columns = {name: [cells[i] for i in firsts] for name, cells in self.columns.items()}
        return replace(self, terms=terms, scores=scores, lines=lines, columns=columns)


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


def parse_scores(name: str, cells: list[str], lines: list[int]) -> tuple[np.ndarray, Scale | None]:
    """A column of numbers, or of negative, neutral and positive, which bring their own scale."""

    def fault(cell: str) -> str:
        return f"{cell!r} is not a number" if cell else "the score is missing"

    scores, has_classes = parse_values(cells, lambda row: f"{name}, line {lines[row]}", fault, None)
    return scores, Scale() if has_classes else None


def read_ratings(
    path: PathLike,
    *,
    term_column: Column | None = None,
    score_column: Column | None = None,
    encoding: str | None = None,
    value_range: ValueRange | None = None,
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
            return read_ratings(
                path, term_column=1, score_column=2, encoding=encoding, value_range=value_range
            )
        raise LexrankError(
            f"{table.name}, line {lines[0]}: most terms hold a number, as {terms[0]!r} does; "
            "put a tab between each term and its score"
        )
    if score is None:
        return Ratings(table.name, terms, np.linspace(1, 0, len(terms)), lines, order_only=True)
    scores, scale = parse_scores(table.name, [row[score] for row in rows], lines)
    if terms and fold_name(terms[-1]) == "total" and abs(scores[-1] - scores[:-1].sum()) < 0.01:
        raise LexrankError(f"{table.name}, line {lines[-1]}: this row is a total; delete it")
    card = read_lexicon_card(path)
    if card and card.get("exported_to") == "sentistrength":
        scores, card["range"] = (
            scores - np.sign(scores),
            [-4.0, 0.0, 4.0],
        )  # its 1 and -1 are neutral
    names = map(fold_name, table.schema.names)
    columns = {name: [row[place] for row in rows] for place, name in enumerate(names)}
    scale = scale_of(card) if card else scale
    return Ratings(table.name, terms, scores, lines, False, scale, card, columns).on_range(
        value_range
    )
