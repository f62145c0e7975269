"""Working out a table's separator and header from its first rows."""

import csv
import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

from lexrank.files.numbers import parse_number

SAMPLE_ROWS = 300
MAX_CELL_LENGTH = 50_000_000
TERM_NAMES = ("term", "word", "phrase", "token", "terms", "words", "entry", "emoji", "item")
_HEADER_WORDS = {*TERM_NAMES, "text", "score", "label"}
_VALUE_WORDS = ("negative", "neutral", "positive")
_FAILED_NUMBER = re.compile(r"[^a-z]*|[-+.(]*\d.*|n/?a|nan|null|none|[-+]?inf.*|#.*", re.IGNORECASE)
_RATING = re.compile(r"[ :=][-+]?\d([.,]\d+)?\s*$")
_YEAR = re.compile(r"(1[5-9]|20)\d\d")
_TITLE_ROWS = 40

Row = list[str]
Column = str | int

csv.field_size_limit(max(csv.field_size_limit(), MAX_CELL_LENGTH))


@dataclass(frozen=True)
class Layout:
    """`skip` rows lie above the data, and the last of them may be the `header`."""

    width: int
    skip: int = 0
    header: Row | None = None


def as_typed(text: str) -> str:
    """Without what editors and spreadsheets change unasked: apostrophes, spaces, Unicode forms."""
    return " ".join(unicodedata.normalize("NFKC", text).replace("’", "'").split())


def fold_name(name: object) -> str:
    return as_typed(str(name)).casefold()


def split_rows(lines: Iterable[str], separator: str | None, strict: bool = True) -> Iterator[Row]:
    """Only comma, semicolon and bar files know quoting. No separator means one cell a line."""
    if separator is not None and separator in ",;|":
        return csv.reader(lines, delimiter=separator, strict=strict)
    stripped = (line.rstrip("\r\n") for line in lines)
    if separator is None:
        return ([line] for line in stripped)
    if separator == "\t":
        return (line.split("\t") for line in stripped)
    return (line.rstrip().rsplit(separator, 1) for line in stripped)


def is_blank(row: Sequence[str]) -> bool:
    return not any(cell.strip() for cell in row)


def _is_value(cell: str) -> bool:
    return parse_number(cell) is not None or fold_name(cell) in _VALUE_WORDS


def value_columns(rows: Sequence[Row]) -> list[int]:
    """The columns that are mostly numbers, or words that stand for them."""
    values = Counter(i for row in rows for i, cell in enumerate(row) if _is_value(cell))
    return sorted(index for index, count in values.items() if 2 * count >= len(rows))


def _usual_width(rows: Sequence[Row]) -> tuple[int, float]:
    # The later rows decide, since a title or a comment may fill the first ones.
    widths = Counter(len(row) for row in rows[min(len(rows) // 3, _TITLE_ROWS) :])
    width = max(widths, key=lambda width: (widths[width], width), default=1)
    return width, widths[width] / max(widths.total(), 1)


def _named_row(rows: Sequence[Row], names: set[str]) -> int | None:
    for index, row in enumerate(rows[:_TITLE_ROWS]):
        if names and names <= {fold_name(cell) for cell in row}:
            # Below several full rows, a cell that reads "text" is data.
            full = sum(
                sum(bool(cell.strip()) for cell in above) >= len(row) for above in rows[:index]
            )
            titled = len(row) > 1 or is_blank(rows[index - 1])
            return index if full <= titled else None
    return None


def names_among(columns: Iterable[Column]) -> set[str]:
    return {fold_name(column) for column in columns if not str(column).isdecimal()}


def choose_separator(lines: list[str], suffix: str, wanted: Sequence[Column]) -> str | None:
    """The separator that gives the wanted columns, else one that gives even rows."""
    if lines and re.fullmatch(r"sep=[,;|\t]\s*", lines[0]):
        return lines[0][4]
    names = names_among(wanted)
    positions = [int(column) for column in wanted if str(column).isdecimal()]
    least_width = max([len(wanted), *positions])
    candidates = []
    for separator in "\t;|,@ ":
        sample = islice(split_rows(lines, separator, strict=False), SAMPLE_ROWS)
        rows = [row for row in sample if not is_blank(row)]
        width, share = _usual_width(rows)
        header = _named_row(rows, names)
        if header is not None and len(rows[header]) > 1 and separator not in "@ ":
            return separator
        if separator == "\t":
            share = sum(len(row) > 1 for row in rows) / max(len(rows), 1)
            if width > 1 and share > 0.5:
                return separator
        # Prose has commas too, so a plain text file must show more than even rows.
        declared = suffix in (".csv", ".tsv") and separator in ";|,"
        evident = bool(value_columns(rows)) and (separator not in "@ " or least_width > 1)
        if width > 1 and share > 0.6 and (declared or evident):
            candidates.append((round(share, 1), separator))
    if candidates and not (suffix not in (".csv", ".tsv") and positions == [1] and not names):
        return max(candidates, key=lambda candidate: candidate[0])[1]
    return "," if suffix == ".csv" else None


def find_layout(rows: list[Row], wanted: Sequence[Column]) -> Layout:
    """Find the header by the wanted names, else as the words that stand above the numbers."""
    named = _named_row(rows, names_among(wanted))
    if named is not None:
        return Layout(len(rows[named]), named + 1, rows[named])
    filled = [row for row in rows if not is_blank(row)]
    width, _ = _usual_width(filled)
    values = value_columns(filled[min(len(filled) // 3, _TITLE_ROWS) :]) if width > 1 else []
    if not values:
        top = next((index for index, row in enumerate(rows) if not is_blank(row)), 0)
        if filled and fold_name(filled[0][0]) in _HEADER_WORDS and (width > 1 or not wanted):
            return Layout(len(rows[top]), top + 1, rows[top])
        return Layout(width)
    return _above_values(rows[:_TITLE_ROWS], values, width, keep_rows=bool(wanted))


def _above_values(rows: list[Row], values: list[int], width: int, keep_rows: bool) -> Layout:
    headers = []
    for index, row in enumerate(rows):
        cells = [row[column].strip() for column in values if column < len(row)]
        full = sum(bool(cell.strip()) for cell in row) > 1 and len(cells) == len(values)
        if full and fold_name(row[0]) in _HEADER_WORDS and all(map(_YEAR.fullmatch, cells)):
            return Layout(max(width, len(row)), index + 1, row)
        # A row whose score is merely unreadable is data, and is reported as such.
        failed = full and all(cell.isascii() and _FAILED_NUMBER.fullmatch(cell) for cell in cells)
        if failed or any(map(_is_value, cells)):
            break
        if full:
            headers.append(Layout(max(width, len(row)), index + 1, row))
            if fold_name(row[0]) in _HEADER_WORDS:
                return headers[-1]
    else:
        return Layout(width)
    if len(headers) == 1:
        return headers[0]
    # With no header, only a list's title may be passed over: never a document, or "good 0.8".
    titles = (
        not keep_rows and not headers and not any(_RATING.search("".join(r)) for r in rows[:index])
    )
    return Layout(width, index if titles else 0)
