"""A column for each category, as in Loughran and McDonald's master dictionary.

A term belongs where it has a 1, an X, or the year it was added. A negative year means removed.
"""

import re

import numpy as np

from lexrank.files.layout import SAMPLE_ROWS, Column, fold_name
from lexrank.lexicon.categories import Categories, poles
from lexrank.lexicon.measures import measure_of
from lexrank.lexicon.plain_table import SCORE_NAMES, read_plain
from lexrank.lexicon.rated_terms import Chooser, Ratings
from lexrank.lexicon.scale import SENTIMENT
from lexrank.lexicon.sheet import Sheet

_YEAR = r"(?:1[.,]?9|2[.,]?0)\d\d"  # a spreadsheet may group its thousands
_IN = re.compile(rf"\s*(x|true|yes|(1|{_YEAR})(\.0)?)\s*", re.IGNORECASE)
_OUT = re.compile(rf"\s*(|false|no|(0|-{_YEAR})(\.0)?)\s*", re.IGNORECASE)
_TOP = 10  # of any scale on which a strength is rated


def _are_marks(cells: list[str]) -> bool:
    def all_marks(some: list[str]) -> bool:
        return all(_IN.fullmatch(cell) or _OUT.fullmatch(cell) for cell in set(some))

    return all_marks(cells[:SAMPLE_ROWS]) and all_marks(cells)


def read(sheet: Sheet) -> Chooser | None:
    has_sentiment = sheet.named(SCORE_NAMES) is not None or SENTIMENT in map(
        measure_of, sheet.names
    )
    if not sheet.header or has_sentiment:
        return None
    others = [place for place in sheet.filled if place != sheet.term_place]
    marked = [sheet.names[place] for place in others if _are_marks(sheet.columns[place])]
    rated = [sheet.names[place] for place in sheet.numeric if sheet.names[place] not in marked]
    pair = poles(marked + rated)
    rated_poles = [sheet.names.index(name) for name in pair or () if name in rated]
    if any(sheet.numbers(place).max() > _TOP for place in rated_poles):
        pair = None  # counts or years, whose difference would mean nothing
    if pair is None and len(marked) < 2:
        return None

    def strengths(name: str) -> np.ndarray:
        place = sheet.names.index(name)
        if name not in marked:
            return sheet.numbers(place)
        belongs = {cell: bool(_IN.fullmatch(cell)) for cell in set(sheet.columns[place])}
        return np.array([belongs[cell] for cell in sheet.columns[place]], dtype=float)

    categories = Categories(sheet.name, sheet.terms, sheet.lines, [*marked, *rated], strengths)

    def choose(column: Column | None) -> Ratings:
        if column is None:
            return categories.choose(None) if pair or not rated else read_plain(sheet, None)
        name = sheet.names[sheet.position(column)] if str(column).isdecimal() else fold_name(column)
        return categories.choose(name) if name in marked else read_plain(sheet, column)

    return choose
