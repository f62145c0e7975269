"""JSON as a table: one object a line, or an array of objects. Neither is held whole in memory."""

import json
import math
import re
from collections.abc import Iterator
from typing import IO, Any, NamedTuple

import numpy as np
import pyarrow as pa

from lexrank.errors import LexrankError
from lexrank.files import formats
from lexrank.files.limits import check_width
from lexrank.files.pandas_notes import with_nullable_integers
from lexrank.files.places import PathLike
from lexrank.files.streams import MAX_LINE_BYTES, SMALL_BLOCK, display_name, open_text

MAX_OPTIONAL_KEYS = 1_000
_FLOAT_BITS, _INTEGER_BITS = 53, 63
_ARROW_TYPES: list[tuple[set[type], pa.DataType]] = [
    ({str}, pa.string()),
    ({int, np.int64}, pa.int64()),
    ({int, float}, pa.float64()),
    ({bool}, pa.bool_()),
]
_BETWEEN_OBJECTS = re.compile(r"[\s,\ufeff]*")
_DECODER = json.JSONDecoder(parse_constant=lambda name: None)  # NaN is a missing value


class _Record(NamedTuple):
    line: int
    characters: int
    cells: dict[str, Any]


class _Scanner:
    """A window on a stream of JSON, which `raw_decode` reads one object at a time."""

    def __init__(self, stream: IO[str], name: str) -> None:
        self.stream, self.name = stream, name
        self.text, self.start, self.line = "", 0, 1

    def fault(self, cause: str) -> LexrankError:
        return LexrankError(f"{self.name}, line {self.line}: {cause}")

    def advance(self, end: int) -> None:
        self.line += self.text.count("\n", self.start, end)
        self.start = end

    def read_more(self) -> bool:
        rest = self.text[self.start :]
        if len(rest) > MAX_LINE_BYTES:
            raise self.fault(f"an object may have {MAX_LINE_BYTES:,} characters at most")
        if more := self.stream.read(max(SMALL_BLOCK, len(rest))):
            self.text, self.start = rest + more, 0
        return bool(more)

    def next_character(self) -> str:
        """The first character of whatever comes next, or nothing at the end."""
        while True:
            gap = _BETWEEN_OBJECTS.match(self.text, self.start)
            self.advance(gap.end() if gap else self.start)
            if self.start < len(self.text) or not self.read_more():
                return self.text[self.start : self.start + 1]

    def next_record(self) -> _Record:
        while True:
            try:
                cells, end = _DECODER.raw_decode(self.text, self.start)
                break
            except json.JSONDecodeError as error:
                # With no line break after it, the fault may be only that the window ends.
                if "\n" in self.text[error.pos :] or not self.read_more():
                    self.advance(min(error.pos, len(self.text.rstrip())))
                    raise self.fault(f"not valid JSON ({error.msg.removesuffix(' at')})") from error
            except (ValueError, RecursionError) as error:
                raise self.fault("a number is too long, or the nesting too deep") from error
        record = _Record(self.line, end - self.start, cells)
        self.advance(end)
        return record


def _records(path: PathLike, encoding: str | None) -> Iterator[_Record]:
    with open_text(path, encoding, limit_lines=False) as stream:
        scanner, in_array = _Scanner(stream, display_name(path)), False
        while character := scanner.next_character():
            if character == "{":
                yield scanner.next_record()
            elif character == ("]" if in_array else "["):
                in_array = not in_array
                scanner.advance(scanner.start + 1)
            else:
                raise scanner.fault("expected one JSON object a line, or an array of objects")
        if in_array:
            raise scanner.fault("the file ends inside its array, as if it were cut short")


def _kind(value: Any) -> type:
    if type(value) is int and value.bit_length() > _FLOAT_BITS:
        return object if value.bit_length() > _INTEGER_BITS else np.int64
    return type(value)


def _arrow_type(kinds: set[type]) -> pa.DataType:
    return next((arrow for allowed, arrow in _ARROW_TYPES if kinds <= allowed), pa.json_())


def json_schema(path: PathLike, encoding: str | None) -> pa.Schema:
    """Every key in the file. A column of mixed or nested values stays JSON."""
    name, rows, widest = display_name(path), 0, 0
    kinds: dict[str, set[type]] = {}
    filled: dict[str, int] = {}
    for line, _, cells in _records(path, encoding):
        rows, widest = rows + 1, max(widest, len(cells))
        check_width(name, widest)
        for key, value in cells.items():
            if key not in kinds:
                if key != key.encode(errors="replace").decode():
                    raise LexrankError(f"{name}, line {line}: the key {key!a} is half an emoji")
                kinds[key], filled[key] = set(), 0
            if value is not None:
                kinds[key].add(_kind(value))
                filled[key] += 1
        if len(kinds) - widest > MAX_OPTIONAL_KEYS:
            raise LexrankError(
                f"{name}, line {line}: the objects differ by more than {MAX_OPTIONAL_KEYS:,} keys, "
                "and each key would be a column; put the varying ones inside one key"
            )
    if not kinds:
        raise LexrankError(f"{name} is empty")
    schema = pa.schema((key, _arrow_type(seen)) for key, seen in kinds.items())
    return with_nullable_integers(schema, [key for key in kinds if filled[key] < rows])


def _column(values: list[Any], arrow_type: pa.DataType) -> pa.Array:
    present = np.array([value is not None for value in values])
    if arrow_type == pa.json_():
        texts = formats.text_array(list(map(json.dumps, values)))
        return formats.with_missing(texts, present).cast(arrow_type)
    if arrow_type == pa.string():
        return formats.with_missing(formats.text_array([v or "" for v in values]), present)
    numbers = np.array([v or 0 for v in values], float if arrow_type == pa.float64() else np.int64)
    return formats.with_missing(formats.number_array(numbers), present).cast(arrow_type)


def json_batches(
    path: PathLike, encoding: str | None, schema: pa.Schema
) -> Iterator[formats.Batch]:
    row_weight = formats.CELL_WEIGHT * len(schema)
    records = _records(path, encoding)
    for batch in formats.in_batches(records, lambda record: record.characters + row_weight):
        columns = [
            _column([record.cells.get(name) for record in batch], arrow_type)
            for name, arrow_type in zip(schema.names, schema.types, strict=True)
        ]
        yield pa.table(columns, schema=schema), [record.line for record in batch]


def without_nan(value: Any) -> Any:
    """JSON has no NaN or infinity, so they become null."""
    if isinstance(value, dict):
        return {key: without_nan(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return list(map(without_nan, value))
    return None if isinstance(value, float) and not math.isfinite(value) else value
