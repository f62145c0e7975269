"""A file that may be in a published layout."""

import functools
import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import TypeVar

from lexrank.errors import LexrankError
from lexrank.files.numbers import parse_number
from lexrank.files.places import PathLike
from lexrank.files.streams import MAX_TERM_LENGTH, MAX_TERMS, binary_format, display_name, open_text
from lexrank.lexicon.cards import LexiconCard, read_lexicon_card

_HEAD_CHARACTERS = 1 << 16
HEAD_LINES = 200  # more than any maker's notice above the entries
_POLE = re.compile(r"(?<![a-z])(positive|negative|pos|neg)(?![a-z])", re.IGNORECASE)

Parsed = TypeVar("Parsed")


def number(cell: str) -> float:
    value = parse_number(cell)
    if value is None:
        raise ValueError(f"{cell[:40]!r} is not a number")
    return value


@dataclass(frozen=True)
class LexiconFile:
    path: PathLike
    encoding: str | None = None

    @property
    def name(self) -> str:
        return display_name(self.path)

    @property
    def file_name(self) -> str:
        """In lower case, without its folder or `.gz`."""
        return Path(self.path).name.lower().removesuffix(".gz")

    @functools.cached_property
    def card(self) -> LexiconCard | None:
        return read_lexicon_card(self.path)

    @functools.cached_property
    def _binary_format(self) -> str | None:
        return binary_format(self.path)

    @property
    def is_workbook(self) -> bool:
        return self._binary_format == ".xlsx"

    @functools.cached_property
    def head(self) -> list[str]:
        """The first lines that are not blank. A file that is not text has none."""
        if self._binary_format:
            return []
        with open_text(self.path, self.encoding) as stream:
            lines = stream.read(_HEAD_CHARACTERS).splitlines()
        return list(islice(filter(str.strip, lines), HEAD_LINES))

    def starts_with(self, pattern: str) -> bool:
        """Whether the first line does, in any case."""
        return bool(self.head and re.match(pattern, self.head[0].strip(), re.IGNORECASE))

    def mostly(self, pattern: str) -> bool:
        """Whether most of the first lines start so."""
        starts = (line[: 2 * MAX_TERM_LENGTH] for line in self.head)  # so that matching is quick
        return 2 * sum(bool(re.match(pattern, start)) for start in starts) > len(self.head)

    def text(self) -> str:
        with open_text(self.path, self.encoding) as stream:
            return stream.read()

    def lines(self) -> Iterator[tuple[int, str]]:
        """Each line that is not blank, with its number."""
        with open_text(self.path, self.encoding) as stream:
            for line, text in enumerate(stream, 1):
                if line > MAX_TERMS:
                    raise LexrankError(f"{self.name} has more than {MAX_TERMS:,} rows")
                if text.strip():
                    yield line, text.rstrip("\r\n")

    def parse(
        self, layout: str, parse_line: Callable[[int, str], Iterable[Parsed]], after: int = 0
    ) -> Iterator[Parsed]:
        """What `parse_line` finds in each line below the line `after`."""
        for line, text in self.lines():
            try:
                yield from parse_line(line, text) if line > after else ()
            except LexrankError:
                raise
            except (ValueError, LookupError) as error:
                raise LexrankError(
                    f"{self.name}, line {line}: {text.strip()[:60]!r} is not a line of {layout}"
                ) from error

    def beside(self, file_name: str) -> "LexiconFile | None":
        """The file of that name in the same folder, in any case, gzipped or not."""
        files = (
            LexiconFile(path, self.encoding) for path in sorted(Path(self.path).parent.glob("*"))
        )
        return next((file for file in files if file.file_name == file_name), None)

    def pair(self) -> "tuple[LexiconFile, LexiconFile] | None":
        """The positive file and the negative one, if this is one of two named so."""
        found = _POLE.findall(self.file_name)
        if len(found) != 1:
            return None
        words = ("positive", "negative") if len(found[0]) > len("pos") else ("pos", "neg")
        positive, negative = (self.beside(_POLE.sub(word, self.file_name)) for word in words)
        return (positive, negative) if positive and negative else None
