"""Loughran and McDonald's word lists: a workbook with a sheet of words for each category."""

import zipfile
from collections.abc import Iterator
from typing import Any

from lexrank.errors import LexrankError
from lexrank.files.layout import TERM_NAMES, fold_name
from lexrank.files.streams import open_bytes
from lexrank.lexicon.categories import Categories, Membership, poles
from lexrank.lexicon.layouts.lexicon_file import LexiconFile
from lexrank.lexicon.rated_terms import Chooser

_NOT_A_CATEGORY = "documentation"


def _memberships(name: str, sheets: dict[str, Any]) -> Iterator[Membership]:
    for category, sheet in sheets.items():
        sheet.reset_dimensions()  # some programs store wrong ones
        for line, row in enumerate(sheet.iter_rows(values_only=True), 1):
            cells = [str(cell).strip() for cell in row if cell is not None and str(cell).strip()]
            if len(cells) > 1:
                raise LexrankError(
                    f"{name}, sheet {sheet.title!r}, line {line}: a sheet that is named for a "
                    "category takes one word a row. Put words with scores on a single sheet"
                )
            if cells and not (line == 1 and fold_name(cells[0]) in TERM_NAMES):
                yield line, cells[0], category, 1.0


def read(file: LexiconFile) -> Chooser | None:
    if not file.is_workbook:
        return None
    import openpyxl

    with open_bytes(file.path) as stream:
        try:
            book = openpyxl.load_workbook(stream, read_only=True, data_only=True)
            sheets = {fold_name(sheet.title): sheet for sheet in book.worksheets}
            sheets.pop(_NOT_A_CATEGORY, None)
            if poles(list(sheets)) is None:
                return None
            return Categories.from_memberships(file.name, _memberships(file.name, sheets)).choose
        except (zipfile.BadZipFile, KeyError, ValueError, SyntaxError, OSError):
            return None  # the table reader says what is wrong with it
