"""Two columns that lexrank wrote for another tool. The card says which, so nothing is guessed."""

import csv

from lexrank.errors import LexrankError
from lexrank.lexicon.layouts.lexicon_file import LexiconFile
from lexrank.lexicon.sheet import Sheet

_TAB_SEPARATED = ("vader", "nltk", "afinn")


def read(file: LexiconFile) -> Sheet | None:
    target = file.card.get("exported_to") if file.card else None
    # A file that a spreadsheet has saved since is left to the reader of tables.
    if target in _TAB_SEPARATED and file.starts_with(r"[^\t]+\t-?[\d.]+$"):
        rows = [(line, text.split("\t")) for line, text in file.lines()]
    elif target == "r" and file.starts_with(r'".+",-?[\d.]+$'):
        try:
            rows = [(line, next(csv.reader([text]))) for line, text in file.lines()]
        except csv.Error as error:
            raise LexrankError(f"{file.name}: {error}") from error
    else:
        return None
    return Sheet.from_rows(file.name, ["term", "score"], rows)
