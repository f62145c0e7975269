"""Working out how a text file separates and quotes its cells, from its first lines."""

import csv
import functools
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

from lexrank.files.layout import (
    SAMPLE_ROWS,
    Column,
    Row,
    is_blank,
    names_among,
    row_with_names,
    usual_width,
    value_columns,
)
from lexrank.files.limits import MAX_CELL_LENGTH
from lexrank.files.streams import SMALL_BLOCK

_CSV_MARKS = (";", "|", ",")  # the rarer in prose comes first, and wins a tie
_LAST_CELL_MARKS = ("@", " ")  # `sentence@label` and `term score`
_TABLE_SUFFIXES = (".csv", ".tsv")
_LEAST_TABBED_SHARE = 0.5
_LEAST_EVEN_SHARE = 0.6
_EXCEL_HINT = re.compile(r"sep=([,;|\t])\s*")
_ALL_QUOTED = re.compile(r'"[^\t]*"(\t"[^\t]*")+\s*')
_QUOTED_CELL = re.compile(r'(?<![^\t\r\n])"((?:[^"]|"")*+)"(?![^\t\r\n])')

csv.field_size_limit(max(csv.field_size_limit(), MAX_CELL_LENGTH))


@dataclass(frozen=True)
class Dialect:
    """With no separator, a line is one cell. R's `write.table` has `backslash_quotes`."""

    separator: str | None
    quoted: bool = False
    backslash_quotes: bool = False

    def split(self, lines: Iterable[str], strict: bool = True) -> Iterator[Row]:
        if self.backslash_quotes:
            lines = (line.replace('\\"', '""') for line in lines)
        if self.quoted:
            return csv.reader(lines, delimiter=self.separator or ",", strict=strict)
        stripped = (line.rstrip("\r\n") for line in lines)
        if self.separator is None:
            return ([line] for line in stripped)
        if self.separator in _LAST_CELL_MARKS:
            return (line.rstrip().rsplit(self.separator, 1) for line in stripped)
        return (line.split(self.separator) for line in stripped)

    def first_rows(self, lines: list[str]) -> list[Row]:
        """A sample. Broken quoting is left for the reader, which reports it with its line."""
        return list(islice(self.split(lines, strict=False), SAMPLE_ROWS))


def _has_header(rows: list[Row], wanted: Sequence[Column]) -> bool:
    header = row_with_names(rows, names_among(wanted))
    if header is None or len(rows[header]) == 1:
        return False
    # "Call, text, or write" is no header, since the lines below it have fewer commas.
    below = rows[header + 1 :]
    return 2 * sum(len(row) >= len(rows[header]) for row in below) >= len(below)


def _mostly_tabbed(rows: list[Row]) -> bool:
    tabbed = sum(len(row) > 1 for row in rows)
    return usual_width(rows)[0] > 1 and tabbed > _LEAST_TABBED_SHARE * len(rows)


def _evenness(rows: list[Row]) -> float:
    """The share of rows that have the usual number of cells, or 0 if they make no table."""
    width, share = usual_width(rows)
    return round(share, 1) if width > 1 and share > _LEAST_EVEN_SHARE else 0


def _is_prose(rows: list[Row]) -> bool:
    """Whether commas that split rows unevenly are punctuation, which a space follows."""
    later_cells = [cell for row in rows for cell in row[1:]]
    spaced = sum(cell.startswith(" ") for cell in later_cells)
    return len(set(map(len, rows))) > 1 and 2 * spaced > len(later_cells)


def _wants_one_column(wanted: Sequence[Column]) -> bool:
    return len(wanted) == 1 and (str(wanted[0]) == "1" or bool(names_among(wanted)))


def choose_separator(lines: list[str], suffix: str, wanted: Sequence[Column]) -> str | None:
    """The first of these rules that applies gives the separator, or None for whole lines."""
    # 1. Excel's `sep=;` line.
    if lines and (hint := _EXCEL_HINT.fullmatch(lines[0])):
        return hint[1]

    @functools.cache
    def rows(mark: str) -> list[Row]:
        sample = Dialect(mark, quoted=mark in _CSV_MARKS).first_rows(lines)
        return [row for row in sample if not is_blank(row)]

    # 2. The mark that shows a header with the wanted names, above rows that fill it.
    for mark in ("\t", *_CSV_MARKS):
        if _has_header(rows(mark), wanted):
            return mark
    # 3. Tabs, which prose does not have.
    if _mostly_tabbed(rows("\t")):
        return "\t"
    # 4. The first column of a plain text file is the whole line.
    is_table = suffix in _TABLE_SUFFIXES
    if not is_table and list(map(str, wanted)) == ["1"]:
        return None
    # 5. The mark that gives the most even rows. Prose has commas and spaces too, so they count
    # only in a file that is named as a table, or if they set a column of numbers apart.
    marks = [mark for mark in _CSV_MARKS if is_table or value_columns(rows(mark))]
    if wanted and not _wants_one_column(wanted):
        marks += [mark for mark in _LAST_CELL_MARKS if value_columns(rows(mark))]
    best = max(marks, key=lambda mark: _evenness(rows(mark)), default=None)
    if best and _evenness(rows(best)):
        return best
    return "," if suffix == ".csv" else None


def is_one_column(rows: list[Row], dialect: Dialect, wanted: Sequence[Column]) -> bool:
    """Whether these are whole texts, saved as CSV with no quotes around their commas."""
    filled = [row for row in rows if not is_blank(row)]
    named = row_with_names(filled, names_among(wanted))
    if dialect.separator != "," or not _wants_one_column(wanted) or named is not None:
        return False
    return _is_prose(filled) and set(value_columns(filled)) <= {0}


def _tab_dialect(lines: list[str]) -> Dialect:
    """TSV has no quoting, unless the quotes can only be the work of pandas, Excel or R."""
    text = "".join(lines)
    if len(text) >= SMALL_BLOCK and text.count('"') % 2:  # the sample ends inside a cell
        text += '"'
    if _ALL_QUOTED.fullmatch(lines[0]):
        doubled = any('""' in cell for cell in _QUOTED_CELL.findall(text))
        return Dialect("\t", True, backslash_quotes=_has_loose_quote(text) or not doubled)
    cells = _QUOTED_CELL.findall(text)
    uneven = len({line.count("\t") for line in lines if line.strip()}) > 1
    needed = any('""' in cell or (uneven and re.search("[\t\n]", cell)) for cell in cells)
    return Dialect("\t", needed and not _has_loose_quote(text))


def _has_loose_quote(text: str) -> bool:
    return '"' in _QUOTED_CELL.sub("", text)


def choose_dialect(lines: list[str], suffix: str, wanted: Sequence[Column]) -> Dialect:
    separator = choose_separator(lines, suffix, wanted)
    return _tab_dialect(lines) if separator == "\t" else Dialect(separator, separator in _CSV_MARKS)
