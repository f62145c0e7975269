"""Working out a table's header and width from its first rows."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from lexrank.files.numbers import parse_number

SAMPLE_ROWS = 300
TERM_NAMES = ("term", "word", "phrase", "token", "terms", "words", "entry", "emoji", "item")
TEXT_NAMES = (
    *("text", "texts", "body", "content", "document", "sentence", "message", "post", "tweet"),
    *("comment", "comments", "review", "reviews", "answer", "response", "feedback", "headline"),
)
_HEADER_WORDS = {*TERM_NAMES, "text", "score", "label"}
_VALUE_WORDS = ("negative", "neutral", "positive")
_FAILED_NUMBER = re.compile(r"[^a-z]*|[-+.(]*\d.*|n/?a|nan|null|none|[-+]?inf.*|#.*", re.IGNORECASE)
_RATING = re.compile(r"[ :=][-+]?\d([.,]\d+)?\s*$")
_YEAR = re.compile(r"(1[5-9]|20)\d\d")
_MOST_TITLE_ROWS = 40
# A column's name, and what stands under it in the second header row of Qualtrics or SurveyMonkey.
_SECOND_HEADERS = {
    ("startdate", "start date"),
    ("responseid", "response id"),
    ("v1", "responseid"),
    ("respondent id", ""),
    ("respondent_id", ""),
}

Row = list[str]
Column = str | int


@dataclass(frozen=True)
class Layout:
    """From the top, a table has `titles` rows to pass over, `header_rows`, and then its data."""

    width: int
    titles: int = 0
    header: Row | None = None
    header_rows: int = 0

    @property
    def skip(self) -> int:
        return self.titles + self.header_rows


def as_typed(text: str) -> str:
    """Without what editors and spreadsheets change unasked: apostrophes, spaces, Unicode forms."""
    return " ".join(unicodedata.normalize("NFKC", text).replace("’", "'").split())


def fold_name(name: object) -> str:
    return as_typed(str(name)).casefold()


def is_blank(row: Sequence[str]) -> bool:
    return not any(cell.strip() for cell in row)


def _filled(row: Row) -> int:
    return sum(bool(cell.strip()) for cell in row)


def _is_value(cell: str) -> bool:
    return parse_number(cell) is not None or fold_name(cell) in _VALUE_WORDS


def value_columns(rows: Sequence[Row]) -> list[int]:
    """The columns that are mostly numbers, or words that stand for them."""
    values = Counter(i for row in rows for i, cell in enumerate(row) if _is_value(cell))
    return sorted(index for index, count in values.items() if 2 * count >= len(rows))


def _later(rows: Sequence[Row]) -> Sequence[Row]:
    """Without the first rows, which a title or a comment may fill."""
    return rows[min(len(rows) // 3, _MOST_TITLE_ROWS) :]


def usual_width(rows: Sequence[Row]) -> tuple[int, float]:
    """The commonest number of cells in a row, and the share of rows that have it."""
    widths = Counter(map(len, _later(rows)))
    width = max(widths, key=lambda width: (widths[width], width), default=1)
    return width, widths[width] / max(widths.total(), 1)


def names_among(columns: Iterable[Column]) -> set[str]:
    return {fold_name(column) for column in columns if not str(column).isdecimal()}


def row_with_names(rows: Sequence[Row], names: set[str]) -> int | None:
    """The header, if it has these names and stands where a header can."""
    for index, row in enumerate(rows[:_MOST_TITLE_ROWS]):
        if names and names <= {fold_name(cell) for cell in row}:
            # Below several full rows, a cell that reads "text" is data.
            full_above = sum(_filled(above) >= len(row) for above in rows[:index])
            may_have_title = len(row) > 1 or is_blank(rows[index - 1])
            return index if full_above <= (1 if may_have_title else 0) else None
    return None


def _names_within(row: Row, names: set[str]) -> bool:
    """Whether each name is part of a longer one, as `best` is of `Answer.best`."""
    one_word = [fold_name(cell) for cell in row if len(cell.split()) == 1]
    return len(row) > 1 and all(any(name in cell for cell in one_word) for name in names)


def _further_headers(rows: Sequence[Row], header: int) -> int:
    """How many more header rows a survey tool wrote below this one."""
    below = rows[header + 1 : header + 3]
    for count, row in enumerate(below, 1):
        if any(cell.startswith('{"ImportId"') for cell in row):
            return count
    pairs = (
        zip(map(fold_name, rows[header]), map(fold_name, below[0]), strict=False) if below else ()
    )
    return 0 if _SECOND_HEADERS.isdisjoint(pairs) else 1


def _header_at(rows: Sequence[Row], index: int, least_width: int = 0) -> Layout:
    width = max(len(rows[index]), least_width)
    return Layout(width, index, rows[index], 1 + _further_headers(rows, index))


def find_layout(rows: list[Row], wanted: Sequence[Column]) -> Layout:
    """Find the header by the wanted names, else as the words that stand above the numbers."""
    names = names_among(wanted)
    if (named := row_with_names(rows, names)) is not None:
        return _header_at(rows, named)
    filled = [row for row in rows if not is_blank(row)]
    if not filled:
        return Layout(1)
    top, (width, _) = rows.index(filled[0]), usual_width(filled)
    if _further_headers(rows, top) or (names and _names_within(rows[top], names)):
        return _header_at(rows, top)
    if width > 1 and (values := value_columns(_later(filled))):
        layout = _above_values(rows[:_MOST_TITLE_ROWS], values, width)
        # A list's title may be passed over, but a row that could be a document never is.
        return replace(layout, titles=0) if wanted and not layout.header else layout
    return _header_at(rows, top) if _reads_as_header(rows[top], width, wanted) else Layout(width)


def _reads_as_header(row: Row, width: int, wanted: Sequence[Column]) -> bool:
    """For a table with no numbers, where only the usual names of columns can tell."""
    if wanted and any(fold_name(cell) in TEXT_NAMES for cell in row):
        return True
    return fold_name(row[0]) in _HEADER_WORDS and (width > 1 or not wanted)


def _above_values(rows: list[Row], values: list[int], width: int) -> Layout:
    """Go down to the first row of data, noting the rows that name every column of `values`."""
    headers = []
    for index, row in enumerate(rows):
        cells = [row[column].strip() for column in values if column < len(row)]
        full = _filled(row) > 1 and len(cells) == len(values)
        usual_name = full and fold_name(row[0]) in _HEADER_WORDS
        if usual_name and all(map(_YEAR.fullmatch, cells)):
            return _header_at(rows, index, width)
        # A row whose score is merely unreadable is data, and is reported as such.
        failed = full and all(cell.isascii() and _FAILED_NUMBER.fullmatch(cell) for cell in cells)
        if failed or any(map(_is_value, cells)):
            break
        if usual_name:
            return _header_at(rows, index, width)
        if full:
            headers.append(index)
    else:
        return Layout(width)
    if len(headers) == 1:
        return _header_at(rows, headers[0], width)
    # "good 0.8" is a rating typed with a space, and no title.
    if headers or any(_RATING.search("".join(row)) for row in rows[:index]):
        return Layout(width)
    return Layout(width, titles=index)
