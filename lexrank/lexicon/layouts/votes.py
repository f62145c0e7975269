"""Counts of negative, neutral and positive votes, as in the Emoji Sentiment Ranking."""

import numpy as np

from lexrank.files.layout import Column
from lexrank.lexicon.plain_table import SCORE_NAMES, read_plain
from lexrank.lexicon.rated_terms import Chooser, Ratings
from lexrank.lexicon.scale import Scale
from lexrank.lexicon.sheet import Sheet

_VOTES = ("negative", "neutral", "positive")


def read(sheet: Sheet) -> Chooser | None:
    places = [sheet.names.index(name) for name in _VOTES if name in sheet.names]
    is_counted = len(places) == len(_VOTES) and all(map(sheet.has_numbers, places))
    if not is_counted or sheet.named(SCORE_NAMES) is not None:
        return None

    def choose(column: Column | None) -> Ratings:
        if column is not None:
            return read_plain(sheet, column)
        negative, neutral, positive = np.abs([sheet.numbers(place) for place in places])
        total = negative + neutral + positive
        scores = (positive - negative) / np.where(total > 0, total, 1)
        return Ratings(sheet.name, sheet.terms, scores, sheet.lines).on_scale(Scale())

    return choose
