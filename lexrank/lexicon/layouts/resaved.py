"""A published text file that has since become a CSV file, a workbook or a DataFrame."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from itertools import islice

from lexrank.lexicon.layouts import general_inquirer, sentiwordnet, sentiws
from lexrank.lexicon.layouts.lexicon_file import HEAD_LINES, LexiconFile
from lexrank.lexicon.rated_terms import Chooser
from lexrank.lexicon.sheet import Sheet


@dataclass(frozen=True)
class _AsText(LexiconFile):
    """The table's rows as the tab-separated lines that they once were. The header is line 0."""

    sheet: Sheet = field(kw_only=True)

    @cached_property
    def head(self) -> list[str]:
        return [text for _, text in islice(self.lines(), HEAD_LINES)]

    def lines(self) -> Iterator[tuple[int, str]]:
        if self.sheet.header:
            yield 0, "\t".join(self.sheet.header)
        rows = map("\t".join, zip(*self.sheet.columns, strict=True))
        yield from zip(self.sheet.lines, rows, strict=True)

    def pair(self) -> None:
        return None


def read(sheet: Sheet) -> Chooser | None:
    file = _AsText(sheet.name, sheet=sheet)
    return sentiws.read(file) or sentiwordnet.read(file) or general_inquirer.read(file)
