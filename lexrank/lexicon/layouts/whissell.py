"""Whissell's Dictionary of Affect: three ratings from 1 to 3, in columns lined up with spaces.

A 0 marks a word that was not rated.
"""

from lexrank.files.layout import Column
from lexrank.files.numbers import parse_number
from lexrank.lexicon.layouts.lexicon_file import LexiconFile
from lexrank.lexicon.plain_table import read_plain
from lexrank.lexicon.rated_terms import Chooser, Ratings
from lexrank.lexicon.sheet import Sheet


def read(file: LexiconFile) -> Chooser | None:
    if not file.starts_with(r"word +pleasantness +activation +imagery$"):
        return None
    (_, header), *rows = ((line, text.rsplit(maxsplit=3)) for line, text in file.lines())
    rated = [(line, row) for line, row in rows if 0 not in map(parse_number, row[1:])]
    sheet = Sheet.from_rows(file.name, header, rated)

    def choose(column: Column | None) -> Ratings:
        return read_plain(sheet, column).averaged().on_range((1, 3))

    return choose
