"""Rows from CSV, TSV and plain lines. Arrow parses the blocks that are plainly regular."""

import csv
import io
from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.csv as arrow_csv

from lexrank.errors import LexrankError
from lexrank.files import formats
from lexrank.files.dialects import Dialect
from lexrank.files.layout import Row
from lexrank.files.limits import MAX_CELL_LENGTH
from lexrank.files.places import PathLike
from lexrank.files.streams import display_name, utf8_blocks

_WIDEST_REGULAR_ROW = 100  # a longer pattern outgrows the regular expression engine's cache


def text_rows(
    path: PathLike, encoding: str | None, dialect: Dialect, width: int
) -> Iterator[tuple[list[Row] | pa.Table, Sequence[int]]]:
    """Batches of rows, with the line that each starts on.

    A block in which every row has `width` cells comes as an Arrow table, which is far quicker.
    """
    blocks: Iterator[bytes] = utf8_blocks(path, encoding, formats.BATCH_CHARACTERS)
    if dialect.quoted:
        blocks = _cut_between_rows(blocks)
    first = 1
    for block in blocks:
        if _is_regular(block, dialect, width):
            rows = _regular_rows(block, dialect, width)
            used = _count(block, "\n")
            numbers = _first_lines(rows, first, used)
        else:
            rows, numbers, used = _any_rows(display_name(path), block, blocks, dialect, first)
        first += used
        yield rows, numbers


def _count(block: bytes, character: str) -> int:
    return int(np.count_nonzero(np.frombuffer(block, np.uint8) == ord(character)))


def _cut_between_rows(blocks: Iterator[bytes]) -> Iterator[bytes]:
    """Move a row to the next block if one of its quoted cells runs on into it."""
    rest = b""
    for lines in blocks:
        block = rest + lines
        end, quotes = len(block), _count(block, '"')
        while quotes % 2:
            start = block.rfind(b"\n", 0, end - 1) + 1
            end, quotes = start, quotes - block.count(b'"', start, end)
        end = end or len(block)
        yield block[:end]
        rest = block[end:]
    if rest:
        yield rest


def _is_regular(block: bytes, dialect: Dialect, width: int) -> bool:
    """Arrow forgives broken quoting and drops a byte-order mark, so it gets only what is sound."""
    mark = dialect.separator or "\t"
    if mark not in "\t,;|" or width > _WIDEST_REGULAR_ROW:
        return False
    if block.startswith("\ufeff".encode()) or (dialect.backslash_quotes and b'\\"' in block):
        return False
    cell = rf"[^{mark}\r\n]*"
    if dialect.quoted:
        cell = rf'(?:"(?:[^"\r]|""|\r\n)*"|[^"{mark}\r\n]{cell}|)'
    rows = rf"\A(?:{cell}(?:[{mark}]{cell}){{{width - 1}}}\r?\n)*\z"
    return pc.match_substring_regex(formats.utf8_array(block, [len(block)]), rows)[0].as_py()


def _regular_rows(block: bytes, dialect: Dialect, width: int) -> pa.Table:
    names = [str(column) for column in range(width)]
    return arrow_csv.read_csv(
        pa.BufferReader(block),
        arrow_csv.ReadOptions(column_names=names, use_threads=False, block_size=len(block) + 1),
        arrow_csv.ParseOptions(
            delimiter=dialect.separator or "\t",
            quote_char='"' if dialect.quoted else False,
            newlines_in_values=dialect.quoted,
            ignore_empty_lines=False,
        ),
        arrow_csv.ConvertOptions(column_types=dict.fromkeys(names, pa.string()), check_utf8=False),
    )


def _first_lines(rows: pa.Table, first: int, lines: int) -> Sequence[int]:
    if lines == len(rows):
        return range(first, first + lines)
    breaks = (pc.count_substring(column, "\n").combine_chunks() for column in rows.columns)
    heights = 1 + np.sum([np.from_dlpack(column) for column in breaks], axis=0)
    return (first + np.cumsum(heights) - heights).tolist()


def _lines(block: bytes) -> list[str]:
    return io.StringIO(block.decode(), newline="").readlines()


def _any_rows(
    name: str, block: bytes, later: Iterator[bytes], dialect: Dialect, first: int
) -> tuple[list[Row], Sequence[int], int]:
    """The rows, their lines, and the number of lines used."""
    lines = _lines(block)
    if not dialect.quoted:
        return list(dialect.split(lines)), range(first, first + len(lines)), len(lines)

    def running_on() -> Iterator[str]:
        yield from lines
        for more in map(_lines, later):  # only while a quoted cell is open
            lines.extend(more)
            yield from more

    reader: Any = dialect.split(running_on())
    rows, numbers = [], []
    try:
        while reader.line_num < len(lines):
            numbers.append(first + reader.line_num)
            rows.append(next(reader))
    except csv.Error as error:
        fault = f"broken quoting ({error}); double any quote inside a quoted cell"
        if "field limit" in str(error):
            fault = f"a quote is never closed, or a cell has over {MAX_CELL_LENGTH:,} characters"
        raise LexrankError(f"{name}, line {numbers[-1]}: {fault}") from error
    return rows, numbers, len(lines)
