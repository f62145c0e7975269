"""Whatever a user passes as a rated list or a lexicon, opened in one place."""

import functools
import os
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

import numpy as np

import lexrank
from lexrank.errors import LexrankError
from lexrank.lexicon.cards import LexiconCard, new_card, scale_of, users_record
from lexrank.lexicon.lexicon import NUMBER_DETAILS, Lexicon
from lexrank.lexicon.ratings import Ratings, parse_scores, read_ratings
from lexrank.lexicon.scale import SENTIMENT, Scale, ValueRange
from lexrank.lexicon.scale_rule import infer_scale
from lexrank.lexicon.term_scorer import GivesLexicon
from lexrank.sources.catalogue import catalogue, find_source
from lexrank.sources.lexicons import load_ratings
from lexrank.sources.locations import local_copies, locate
from lexrank.text.language import get_language
from lexrank.text.tokens import fold

_REFERENCES = ("words", "labmt")


def is_catalogue_name(given: Any) -> bool:
    """A name such as `vader` or `labmt:de`, unless a file has it."""
    if not isinstance(given, str) or os.path.isfile(given):
        return False
    return given.lower().partition(":")[0] in catalogue()


def open_ratings(
    given: Any, scores: Any = None, name: str = "the given list", **reading: Any
) -> Ratings:
    """From a catalogue name, a file (with the options of `read_ratings`), or data in memory."""
    if isinstance(given, Ratings):
        return given
    if is_catalogue_name(given):
        return load_ratings(locate(find_source(given.lower(), "ratings")))
    if isinstance(given, str | os.PathLike):
        return read_ratings(given, **reading)
    from lexrank.lexicon.in_memory import as_ratings

    return as_ratings(given, scores, name).on_range(reading.get("value_range"))


@functools.cache
def _reference(language: str) -> Mapping[str, float]:
    """The usual sentiment of a language's words, from the first list that has the language."""
    for name in _REFERENCES:
        if language in catalogue()[name].languages:
            source = find_source(f"{name}:{language}", "ratings")
            if next(local_copies(source), None):
                ratings, rules = load_ratings(locate(source)), get_language(language)
                terms = (fold(term, rules) for term in ratings.terms)
                return dict(zip(terms, ratings.unit_scores().tolist(), strict=True))
    return {}


def with_scale(ratings: Ratings, language: str, name: str = SENTIMENT) -> Ratings:
    """The list with its scale: the one that was declared, else the one that the rule finds."""
    if ratings.scale is not None:
        return ratings

    def known_scores() -> np.ndarray:
        reference, rules = _reference(language), get_language(language)
        return np.array([reference.get(fold(term, rules), np.nan) for term in ratings.terms])

    scale = infer_scale(ratings.scores, ratings.name, name, known_scores, ratings.order_only)
    return replace(ratings, scale=scale)


def _details(ratings: Ratings, scores: np.ndarray) -> dict[str, np.ndarray]:
    """The other columns of a lexicon that lexrank built."""
    details: dict[str, np.ndarray] = {}
    if not {"low", "high"} <= ratings.columns.keys():
        return details
    for name, cells in ratings.columns.items():
        if name == "source":
            details[name] = np.array([cell.strip().lower() for cell in cells], dtype=object)
        elif name in NUMBER_DETAILS:
            blank = np.array([not cell.strip() for cell in cells])  # a row that the user added
            filled = [cell.strip() or "0" for cell in cells]
            numbers = parse_scores(ratings.name, filled, ratings.lines)[0]
            details[name] = numbers if name == "count" else np.where(blank, scores, numbers)
    return details


def lexicon_of(ratings: Ratings, language: str | None = None, scale: str | None = None) -> Lexicon:
    """One row a term, on -1..1. `language` and `scale` outrank what a card says."""
    if ratings.order_only:
        raise LexrankError(
            f"{ratings.name} has no scores: a lexicon needs a term and a score a row"
        )
    card = ratings.card or LexiconCard(
        **new_card("", Scale(), {"lexicon": users_record("ratings")}, {})
    )
    code = get_language(language).code if language else card["language"]
    rules, name = get_language(code or "en"), scale or scale_of(card).name
    ratings = ratings.distinct(lambda term: fold(term, rules), strict=False)
    ratings = with_scale(ratings, rules.code, name)
    assert ratings.scale is not None
    card = {**card, "language": code, "scale": name, "range": ratings.scale.range}
    scores = ratings.unit_scores()
    return Lexicon(ratings.name, ratings.terms, scores, card, _details(ratings, scores))


def open_lexicon(
    given: Any,
    language: str | None = None,
    *,
    scale: str | None = None,
    value_range: ValueRange | None = None,
    **reading: Any,
) -> Lexicon:
    """From anything that `open_ratings` takes, a built lexicon, or a term model or its folder."""
    if isinstance(given, str | os.PathLike) and os.path.isfile(os.path.join(given, "card.json")):
        given = lexrank.TermModel.load(given)  # by its public name: only a model needs that code
    if isinstance(given, Lexicon):
        return given
    if isinstance(given, GivesLexicon) and callable(given.lexicon):  # a Series has its terms too
        return given.lexicon()
    ratings = open_ratings(given, name="the lexicon", value_range=value_range, **reading)
    return lexicon_of(ratings, language, scale)
