"""A row for each term and category, with or without a strength: EmoLex, or tidytext's tables."""

import functools
import re
from dataclasses import replace

import numpy as np

from lexrank.files.layout import TERM_NAMES, Column, fold_name
from lexrank.lexicon.categories import Categories, poles
from lexrank.lexicon.measures import EMOTIONS, measure_of
from lexrank.lexicon.plain_table import read_plain
from lexrank.lexicon.rated_terms import Chooser, Ratings
from lexrank.lexicon.sheet import Sheet
from lexrank.lexicon.values import SENTIMENT_CLASSES

_KNOWN = {*EMOTIONS, "uncertainty", "litigious", "constraining"}
_CATEGORY_HEADER = re.compile("categor|emotion|dimension|foundation")
_STRENGTH_HEADER = re.compile(r"^\d+$|intens|strength|score|weight|value|rating|magnitude")
_MOST_CATEGORIES = 200
_ALIKE = 0.7  # on one scale, negative terms would average well under this share of the positive


def _are_known(names: set[str]) -> bool:
    return bool(names & _KNOWN) and 2 * len(names & {*_KNOWN, *SENTIMENT_CLASSES}) >= len(names)


def _are_strengths_of_classes(names: list[str], strengths: np.ndarray) -> bool:
    """Whether "negative, 0.9" is strongly negative, and not a high score."""
    if not {"positive", "negative"} <= set(names) <= SENTIMENT_CLASSES.keys():
        return False
    positive, negative = (strengths[np.array(names) == pole] for pole in ("positive", "negative"))
    return negative.max() >= positive.min() and negative.mean() > _ALIKE * positive.mean()


def _are_categories(sheet: Sheet, label: int, names: list[str], strength: int | None) -> bool:
    """Whether the names say what the numbers measure. A part of speech or a rater does not."""
    is_headed = bool(_CATEGORY_HEADER.search(sheet.names[label]))
    if strength is None:
        has_classes = set(names) <= SENTIMENT_CLASSES.keys()
        return _are_known(set(names)) or (is_headed and not has_classes)
    strengths = sheet.numbers(strength)
    if strengths.min() < 0 or measure_of(sheet.names[strength]):
        return False
    if _are_known(set(names)):
        return True
    has_repeats = len(set(sheet.terms)) < len(set(zip(sheet.terms, names, strict=True)))
    if has_repeats and (is_headed or np.isin(strengths, (0, 1)).all()):
        return True
    is_strength = bool(_STRENGTH_HEADER.search(sheet.names[strength]))
    return is_strength and _are_strengths_of_classes(names, strengths)


def read(sheet: Sheet) -> Chooser | None:
    others = [place for place in sheet.filled if place != sheet.term_place]
    numbers = [place for place in others if sheet.has_numbers(place)]
    if len(numbers) > 1 or len(others) - len(numbers) != 1:
        return None
    (label,), strength = set(others) - set(numbers), numbers[0] if numbers else None
    is_term_column_guessed = not sheet.term_column and sheet.named(TERM_NAMES) is None
    firsts = set(sheet.columns[sheet.term_place])
    if is_term_column_guessed and firsts <= set(EMOTIONS) and len(firsts) < len(sheet.lines):
        sheet, label = replace(sheet, term_column=sheet.labels[label]), sheet.term_place
    spellings = set(sheet.columns[label])
    if len(spellings) > _MOST_CATEGORIES or not all(all(sheet.columns[i]) for i in numbers):
        return None
    folded = {spelling: fold_name(spelling) for spelling in spellings}
    names = [folded[cell] for cell in sheet.columns[label]]

    @functools.cache
    def categories() -> Categories:
        values = [1.0] * len(names) if strength is None else sheet.numbers(strength).tolist()
        memberships = zip(sheet.lines, sheet.terms, names, values, strict=True)
        return Categories.from_memberships(sheet.name, memberships)

    def choose(column: Column | None) -> Ratings:
        asked = fold_name(column or "")
        if asked and asked in folded.values() and asked not in sheet.names:
            return categories().choose(column)
        if not _are_categories(sheet, label, names, strength):
            return read_plain(sheet, column)
        is_own_column = any(asked in (sheet.names[place], str(place + 1)) for place in others)
        # Strengths of emotions or of poles mean nothing without them. Other numbers may be scores.
        needs_category = strength is None or _are_known(set(names)) or poles(names)
        if is_own_column and not needs_category:
            return read_plain(sheet, column)
        return categories().choose(None if is_own_column else column)

    return choose
