"""The usual table: a column of terms, and one or more columns of scores."""

import re
from dataclasses import replace

import numpy as np

from lexrank.errors import LexrankError
from lexrank.files.layout import SAMPLE_ROWS, TERM_NAMES, Column, fold_name
from lexrank.files.numbers import parse_number
from lexrank.files.tables import NoSuchColumn
from lexrank.lexicon.measures import EMOTIONS, measure_of, published_scale
from lexrank.lexicon.rated_terms import Ratings
from lexrank.lexicon.scale import SENTIMENT
from lexrank.lexicon.sheet import Sheet
from lexrank.lexicon.values import SENTIMENT_CLASSES, parse_scores
from lexrank.progress import log

SCORE_NAMES = (
    "correction",
    "score",
    "rating",
    "value",
    "valence",
    "sentiment",
    "polarity",
    "mean",
    "happs",
    "v.mean.sum",
)
_HOLDS_SCORE = re.compile(r"^[-+]?\d[\d.,]*[ :=]+\D|\D([ :=][-+]?\d[\d.,]*){1,4}$")
_TOP_OF_SHORT_SCALES, _TOP_OF_ANY_SCALE = 10, 100
_MOST_LISTED = 12


def most_hold_a_number(terms: list[str]) -> bool:
    sample = terms[:: max(len(terms) // SAMPLE_ROWS, 1)]
    return 2 * sum(bool(_HOLDS_SCORE.search(term.strip())) for term in sample) > len(sample)


def _readable_numbers(sheet: Sheet, place: int) -> np.ndarray:
    return np.array([n for n in map(parse_number, sheet.columns[place]) if n is not None])


def _which_column(sheet: Sheet, places: list[int]) -> LexrankError:
    def describe(place: int) -> str:
        if sheet.header or not len(numbers := _readable_numbers(sheet, place)):
            return sheet.labels[place][:40]
        return f"{place + 1}, from {numbers.min():g} to {numbers.max():g}"

    choices = (", " if sheet.header else "; ").join(map(describe, places[:_MOST_LISTED]))
    return LexrankError(
        f"{sheet.name}: which column has the scores ({choices})? Give it as --score-column"
    )


def _may_be_item_numbers(sheet: Sheet, place: int, rivals: list[int]) -> bool:
    """Whether a column could number or count the terms, while another one rates them."""

    def are_counts(numbers: np.ndarray) -> bool:
        return bool(((numbers >= 0) & (numbers == numbers.round())).all())

    numbers = _readable_numbers(sheet, place)
    if not len(numbers) or not are_counts(numbers):
        return False
    if numbers.max() > _TOP_OF_ANY_SCALE or (len(numbers) > 2 and (np.diff(numbers) == 1).all()):
        return True
    is_unlike_ratings = numbers.max() > _TOP_OF_SHORT_SCALES or len(set(numbers)) == len(numbers)
    return is_unlike_ratings and not all(are_counts(_readable_numbers(sheet, i)) for i in rivals)


def _measure(sheet: Sheet, place: int) -> str | None:
    """Happiness is sentiment, unless it is one emotion among others."""
    if "happiness" in sheet.names[place] and set(map(measure_of, sheet.names)) & set(EMOTIONS):
        return "happiness"
    return measure_of(sheet.labels[place])


def _measuring(sheet: Sheet, measure: str | None) -> list[int]:
    return [place for place in sheet.numeric if measure and _measure(sheet, place) == measure]


def _usual_place(sheet: Sheet) -> int | None:
    """Where the scores are when the user does not say. A list of bare terms has none."""
    term, named = sheet.term_place, sheet.named(SCORE_NAMES)
    others = [i for i in sheet.numeric if i != term] or [i for i in sheet.filled if i != term]
    if named is not None:
        has_classes = fold_name(sheet.columns[named][0]) in SENTIMENT_CLASSES
        if not has_classes or len(others) < 2:  # an intensity may stand beside the classes
            return named
    elif len(sentiments := _measuring(sheet, SENTIMENT)) == 1:
        return sentiments[0]
    if len(others) < 2:
        if sheet.header and named is None and sheet.named(TERM_NAMES) is None:
            log.warning("%s: taking %s as the header", sheet.name, str(sheet.header[:3])[1:-1])
        return others[0] if others else None
    # With no header, lexicons put the score straight after the term, and counts after that.
    nearest, *rivals = sorted(others, key=lambda i: (i < term, abs(i - term)))
    if sheet.header or _may_be_item_numbers(sheet, nearest, rivals):
        raise _which_column(sheet, others)
    log.info("%s has several columns of numbers: taking the one beside the terms", sheet.name)
    return nearest


def _asked_place(sheet: Sheet, column: Column) -> int:
    """A column may also be asked for by what it measures: `arousal` finds "A.Mean.Sum"."""
    try:
        return sheet.position(column)
    except NoSuchColumn:
        is_one_word = str(column).isalpha()
        places = _measuring(sheet, measure_of(str(column)) if is_one_word else None)
        if not places:
            raise
    of_all_raters = [place for place in places if sheet.names[place].endswith(".sum")]
    if len(of_all_raters or places) > 1:
        raise _which_column(sheet, places)
    return (of_all_raters or places)[0]


def read_plain(sheet: Sheet, column: Column | None) -> Ratings:
    """The scores of one column."""
    place = _usual_place(sheet) if column is None else _asked_place(sheet, column)
    if place == sheet.term_place:
        raise LexrankError(f"{sheet.name}: found no column of terms beside the scores")
    if sheet.skip_unrated and place is not None:
        sheet = replace(sheet.where_filled([place]), term_column=sheet.labels[sheet.term_place])
    name, terms, lines = sheet.name, sheet.terms, sheet.lines
    if place is None:
        return Ratings(name, terms, np.linspace(1, 0, len(terms)), lines, order_only=True)
    scores, scale = parse_scores(name, sheet.columns[place], lines)
    if terms and fold_name(terms[-1]) == "total" and abs(scores[-1] - scores[:-1].sum()) < 0.01:
        raise LexrankError(f"{name}, line {lines[-1]}: this row is a total; delete it")
    published = published_scale(sheet.labels[place])
    return Ratings(
        name,
        terms,
        scores,
        lines,
        scale=published if published and published.holds(scores).all() else scale,
        columns=dict(zip(sheet.names, sheet.columns, strict=True)),
        measures=_measure(sheet, place),
        column="" if column is None else sheet.labels[place],
    )
