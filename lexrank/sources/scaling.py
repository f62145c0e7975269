"""Finding what a list's scores measure and where they end, with the help of known words."""

import functools
from collections.abc import Callable, Mapping
from dataclasses import replace
from itertools import pairwise

import numpy as np

from lexrank.errors import LexrankError
from lexrank.files.layout import fold_name
from lexrank.lexicon.plain_table import SCORE_NAMES
from lexrank.lexicon.rated_terms import Ratings
from lexrank.lexicon.scale import SENTIMENT
from lexrank.lexicon.scale_rule import infer_scale
from lexrank.metrics import pearson
from lexrank.progress import log
from lexrank.sources.catalogue import catalogue, find_source
from lexrank.sources.lexicons import load_ratings
from lexrank.sources.locations import local_copies, locate
from lexrank.text.language import get_language
from lexrank.text.tokens import fold

_REFERENCES = ("words", "labmt")
_FULL_REFERENCE = 10_000  # words; a shorter list is filled up from the next
# With so many known words, a column that agrees with them less than this is not sentiment.
_ENOUGH_KNOWN, _LEAST_AGREEMENT = 30, 0.3
_LONG_LIST, _ALPHABETICAL_SHARE = 20, 0.95


def term_key(language: str) -> Callable[[str], str]:
    """What two spellings of one term have in common."""
    rules = get_language(language)

    def key(term: str) -> str:
        is_plain = term.isascii() and term.isalpha() and term.islower()
        return term if is_plain else fold(term, rules)

    return key


@functools.cache
def _reference(language: str) -> Mapping[str, float]:
    """The usual sentiment of a language's words, from the lists that have the language."""
    scores: dict[str, float] = {}
    for name in _REFERENCES:
        if len(scores) < _FULL_REFERENCE and language in catalogue()[name].languages:
            source = find_source(f"{name}:{language}", "ratings")
            if next(local_copies(source), None):
                ratings = load_ratings(locate(source))
                terms = map(term_key(language), ratings.terms)
                scores = dict(zip(terms, ratings.unit_scores().tolist(), strict=True)) | scores
    return scores


def _known_scores(ratings: Ratings, language: str) -> np.ndarray:
    reference, terms = _reference(language), map(term_key(language), ratings.terms)
    return np.array([reference.get(term, np.nan) for term in terms])


def scale_name(ratings: Ratings, language: str) -> str:
    """Sentiment, unless the list says otherwise, or a chosen column is clearly something else."""
    if ratings.measures:
        return ratings.measures
    column = fold_name(ratings.column)
    if not column or column in SCORE_NAMES:
        return SENTIMENT
    known = _known_scores(ratings, language)
    rows = ~np.isnan(known)
    if (
        rows.sum() < _ENOUGH_KNOWN
        or abs(pearson(known[rows], ratings.scores[rows])) >= _LEAST_AGREEMENT
    ):
        return SENTIMENT
    log.info("%s: %r does not follow sentiment, so it is a scale of its own", ratings.name, column)
    return f"column {column}" if column.isdecimal() else column


def _refuse_alphabetical_order(ratings: Ratings) -> None:
    words = [term.lower() for term in ratings.terms if term.isalpha()]
    rising = sum(one < next_one for one, next_one in pairwise(words))
    if len(words) >= _LONG_LIST and rising >= _ALPHABETICAL_SHARE * (len(words) - 1):
        raise LexrankError(
            f"{ratings.name} has no scores, and its terms are in alphabetical order. "
            "Give each a score, or list them from the highest down"
        )


def with_scale(ratings: Ratings, language: str, name: str = SENTIMENT) -> Ratings:
    """The list with its scale: the one that was declared, else the one that the rule finds."""
    if name == SENTIMENT and ratings.measures not in (None, SENTIMENT):
        option = ratings.measures if ratings.measures in ("arousal", "dominance") else "other"
        raise LexrankError(
            f"{ratings.name} rates {ratings.measures}, and not sentiment: give --scale {option}"
        )
    if ratings.order_only:
        _refuse_alphabetical_order(ratings)
    if ratings.scale is not None:
        return ratings
    known_scores = functools.partial(_known_scores, ratings, language)
    scale = infer_scale(ratings.scores, ratings.name, name, known_scores, ratings.order_only)
    return replace(ratings, scale=scale)
