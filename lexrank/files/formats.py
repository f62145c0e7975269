"""Rows of text cells from delimited files and workbooks, in batches of bounded size."""

import csv
import io
import zipfile
from collections.abc import Iterator, Sequence
from itertools import chain, islice, pairwise
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.csv as arrow_csv

from lexrank.errors import LexrankError
from lexrank.files.layout import Row, split_rows
from lexrank.files.places import PathLike
from lexrank.files.streams import display_name, open_bytes, open_text
from lexrank.progress import log

BATCH_CHARACTERS, SAMPLE_CHARACTERS = 1 << 22, 1 << 18
_WIDEST_EVEN_ROW = 100
BATCH_ROWS = 30_000

NumberedRows = tuple[list[Row], Sequence[int]]


def text_rows(
    path: PathLike, encoding: str | None, separator: str | None, width: int = 0
) -> Iterator[tuple[list[Row] | pa.Table, Sequence[int]]]:
    """Rows of a text file, with the line that each starts on.

    A block in which every line is a row of `width` cells comes as an Arrow table, which is quicker.
    """
    with open_text(path, encoding) as stream:
        first = 1
        size = BATCH_CHARACTERS if width else SAMPLE_CHARACTERS
        while block := stream.read(size) + stream.readline():
            rows = _even_rows(block, separator, width)
            if rows is None:
                lines = io.StringIO(block, newline="").readlines()
                rows, numbers, used = _uneven_rows(path, lines, stream, separator, first)
            else:
                numbers, used = range(first, first + len(rows)), len(rows)
            first += used
            yield rows, numbers


def unquoted_rows(path: PathLike, encoding: str | None) -> Iterator[NumberedRows]:
    """Rows of a TSV file that quotes its cells, as R writes it."""

    def unquote(cell: str) -> str:
        quoted = len(cell) > 1 and cell[0] == cell[-1] == '"'
        return cell[1:-1].replace('""', '"').replace('\\"', '"') if quoted else cell

    for rows, lines in text_rows(path, encoding, "\t"):
        yield [list(map(unquote, row)) for row in rows], lines


def _even_rows(block: str, separator: str | None, width: int) -> pa.Table | None:
    mark = separator or "\t"
    if mark not in "\t,;|" or not 0 < width <= _WIDEST_EVEN_ROW or block[0] == "\ufeff":
        return None
    plain = rf"[^{mark}\r\n]*"
    cell = plain if mark == "\t" else rf'(?:"(?:[^"\r\n]|"")*"|[^"{mark}\r\n]{plain}|)'
    rows = rf"\A(?:{cell}(?:[{mark}]{cell}){{{width - 1}}}\r?\n)*\z"
    content = pa.scalar(block)
    if not pc.match_substring_regex(content, rows).as_py():
        return None
    names = [str(column) for column in range(width)]
    return arrow_csv.read_csv(
        pa.BufferReader(content.as_buffer()),
        arrow_csv.ReadOptions(column_names=names, use_threads=False, block_size=4 * len(block) + 1),
        arrow_csv.ParseOptions(
            delimiter=mark, quote_char=mark != "\t" and '"', ignore_empty_lines=False
        ),
        arrow_csv.ConvertOptions(column_types=dict.fromkeys(names, pa.string()), check_utf8=False),
    )


def _uneven_rows(
    path: PathLike, lines: list[str], rest: Iterator[str], separator: str | None, first: int
) -> tuple[list[Row], Sequence[int], int]:
    if separator is None or separator not in ",;|":
        return list(split_rows(lines, separator)), range(first, first + len(lines)), len(lines)
    # Quoted cells may hold line breaks, so the last row may run on into the rest of the file.
    reader: Any = split_rows(chain(lines, rest), separator)
    rows, numbers = [], []
    try:
        while reader.line_num < len(lines):
            numbers.append(first + reader.line_num)
            rows.append(next(reader))
    except csv.Error as error:
        raise LexrankError(
            f"{display_name(path)}, line {numbers[-1]}: broken quoting or an oversized cell "
            f"({error}); double any quote inside a quoted cell, or save the file as TSV"
        ) from error
    return rows, numbers, reader.line_num


def sheet_rows(path: PathLike, announce: bool = False) -> Iterator[NumberedRows]:
    """Rows of the first sheet of a workbook that is not empty."""
    import openpyxl
    from openpyxl.utils.escape import unescape

    with open_bytes(path) as stream:
        try:
            first = 1
            sheets = openpyxl.load_workbook(stream, read_only=True, data_only=True).worksheets
            for sheet in sheets:
                sheet.reset_dimensions()  # some programs store wrong ones
                cells = sheet.iter_rows(values_only=True)
                rows = ([unescape("" if c is None else str(c)) for c in row] for row in cells)
                while batch := list(islice(rows, BATCH_ROWS)):
                    if announce and sheet is not sheets[-1]:
                        log.warning(
                            "%s: reading only the sheet %r", display_name(path), sheet.title
                        )
                    yield batch, range(first, first + len(batch))
                    first += len(batch)
                if first > 1:
                    return
        except (zipfile.BadZipFile, KeyError, ValueError, SyntaxError, OSError) as error:
            raise LexrankError(f"{display_name(path)} is not a readable xlsx file") from error


def text_array(texts: Sequence[str | None]) -> pa.Array:
    """Half of a surrogate pair, as left by a truncated emoji, becomes a question mark."""
    try:
        return pa.array(texts, pa.string())
    except UnicodeError:
        return pa.array([text and text.encode(errors="replace") for text in texts], pa.string())


def text_batches(texts: list[str]) -> Iterator[pa.Array]:
    """Texts in batches of a bounded number of characters."""
    batch_of = np.cumsum(np.fromiter(map(len, texts), int, len(texts)) + 1) // BATCH_CHARACTERS
    starts = np.flatnonzero(np.diff(batch_of, prepend=-1)).tolist()
    for start, end in pairwise([*starts, len(texts)]):
        yield text_array(texts[start:end])
