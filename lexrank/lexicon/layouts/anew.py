"""ANEW with no header: a word, its number, three means with their deviations, and a frequency."""

from dataclasses import replace

from lexrank.files.layout import Column
from lexrank.lexicon.plain_table import read_plain
from lexrank.lexicon.rated_terms import Chooser, Ratings
from lexrank.lexicon.scale import Scale
from lexrank.lexicon.sheet import Sheet

_HEADER = ["word", "number", "ValMn", "ValSD", "AroMn", "AroSD", "DomMn", "DomSD", "frequency"]
_NUMBER, _MEANS, _DEVIATIONS = 1, (2, 4, 6), (3, 5, 7)
_RATINGS, _SPREAD = Scale.from_range((1, 9)), Scale.from_range((0, 4))


def read(sheet: Sheet) -> Chooser | None:
    if sheet.header or len(sheet.columns) != len(_HEADER) or sheet.term_place != 0:
        return None
    if not (
        all(map(sheet.has_numbers, (_NUMBER, *_MEANS, *_DEVIATIONS)))
        and all(cell.strip().isdecimal() for cell in sheet.columns[_NUMBER])
        and all(_RATINGS.holds(sheet.numbers(place)).all() for place in _MEANS)
        and all(_SPREAD.holds(sheet.numbers(place)).all() for place in _DEVIATIONS)
    ):
        return None
    named = replace(sheet, header=_HEADER)

    def choose(column: Column | None) -> Ratings:
        """The names are only likely, so they serve once the user has picked a column."""
        return read_plain(sheet if column is None else named, column)

    return choose
