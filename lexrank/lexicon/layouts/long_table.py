"""A row for each term and category, with or without a strength: EmoLex, or tidytext's tables."""

import numpy as np

from lexrank.files.layout import Column, fold_name
from lexrank.lexicon.categories import Categories
from lexrank.lexicon.measures import EMOTIONS
from lexrank.lexicon.rated_terms import Chooser, Ratings
from lexrank.lexicon.sheet import Sheet
from lexrank.lexicon.values import SENTIMENT_CLASSES

_KNOWN = {*EMOTIONS, "uncertainty", "litigious", "constraining"}
_MOST_CATEGORIES = 200
_ALIKE = 0.7  # on one scale, negative terms would average well under this share of the positive


def _are_categories(terms: list[str], names: list[str], strengths: np.ndarray | None) -> bool:
    """Whether the names say what the numbers measure. A part of speech or a topic does not."""
    distinct = set(names)
    if strengths is not None and strengths.min() < 0:
        return False
    if distinct & _KNOWN and 2 * len(distinct & {*_KNOWN, *SENTIMENT_CLASSES}) >= len(distinct):
        return True
    if strengths is None:
        return False
    if len(distinct) > 1 and len(terms) == len(set(terms)) * len(distinct):
        return len(set(zip(terms, names, strict=True))) == len(terms)  # every term in every one
    if not {"positive", "negative"} <= distinct <= SENTIMENT_CLASSES.keys():
        return False
    positive, negative = (strengths[np.array(names) == pole] for pole in ("positive", "negative"))
    return negative.max() >= positive.min() and negative.mean() > _ALIKE * positive.mean()


def read(sheet: Sheet) -> Chooser | None:
    others = [place for place in sheet.filled if place != sheet.term_place]
    if not 1 <= len(others) <= 2:
        return None
    numbers = [place for place in others if sheet.has_numbers(place)]
    labels = [place for place in others if place not in numbers]
    if len(labels) != 1 or len(spellings := set(sheet.columns[labels[0]])) > _MOST_CATEGORIES:
        return None
    if numbers and not all(map(str.strip, sheet.columns[numbers[0]])):
        return None
    folded = {spelling: fold_name(spelling) for spelling in spellings}
    names = [folded[cell] for cell in sheet.columns[labels[0]]]
    strengths = sheet.numbers(numbers[0]) if numbers else None
    if not _are_categories(sheet.terms, names, strengths):
        return None
    values = [1.0] * len(names) if strengths is None else strengths.tolist()
    memberships = zip(sheet.lines, sheet.terms, names, values, strict=True)
    categories = Categories.from_memberships(sheet.name, memberships)
    # The column of strengths means nothing without a category.
    own_columns = {key for i in others for key in (sheet.names[i], str(i + 1))}

    def choose(column: Column | None) -> Ratings:
        return categories.choose(None if fold_name(column) in own_columns else column)

    return choose
