"""Lexicons that put terms into categories, such as emotions."""

import functools
from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass

import numpy as np

from lexrank.errors import LexrankError
from lexrank.files.layout import Column, fold_name
from lexrank.files.tables import NoSuchColumn
from lexrank.lexicon.rated_terms import Ratings, check_terms
from lexrank.lexicon.scale import SENTIMENT, Scale
from lexrank.lexicon.scale_rule import presence_scale

# As EmoLex, the General Inquirer, LIWC and SentiWordNet name them.
_POLES = (
    ("positive", "negative"),
    ("positiv", "negativ"),
    ("posemo", "negemo"),
    ("tone_pos", "tone_neg"),
    ("emo_pos", "emo_neg"),
    ("posscore", "negscore"),
    ("pos", "neg"),
)
_MOST_LISTED = 80

Membership = tuple[int, str, str, float]
"""A line's number, a term, one of its categories, and how strongly it belongs there."""


def poles(names: list[str]) -> tuple[str, str] | None:
    """The positive category and the negative one."""
    return next((pair for pair in _POLES if set(pair) <= set(names)), None)


@dataclass(frozen=True)
class Categories:
    """`strengths` gives a number for every term, which is 0 outside the category."""

    name: str
    terms: list[str]
    lines: list[int]
    names: list[str]
    strengths: Callable[[str], np.ndarray]

    @classmethod
    def from_memberships(cls, name: str, memberships: Iterable[Membership]) -> "Categories":
        """A term that is listed twice in a category, in any case, takes the mean strength."""
        key_of = functools.cache(fold_name)
        terms: list[str] = []
        lines: list[int] = []
        place_of: dict[str, int] = {}
        members: dict[str, tuple[list[int], list[float]]] = defaultdict(lambda: ([], []))
        for line, term, category, strength in memberships:
            place = place_of.setdefault(key_of(term), len(terms))
            if place == len(terms):
                terms.append(term)
                lines.append(line)
            places, values = members[category]
            places.append(place)
            values.append(strength)
        if not terms:
            raise LexrankError(f"{name} has no terms")
        check_terms(name, terms, lines)

        def strengths(category: str) -> np.ndarray:
            places, values = members[category]
            counts = np.bincount(places, minlength=len(terms))
            return np.bincount(places, values, len(terms)) / np.maximum(counts, 1)

        return cls(name, terms, lines, list(filter(None, members)), strengths)

    def choose(self, column: Column | None) -> Ratings:
        """One category, or else the positive one less the negative one."""
        if column is None:
            scores, scale = self._sentiment()
        elif (category := fold_name(column)) in self.names:
            scores = self.strengths(category)
            scale = presence_scale(category, scores)
        else:
            raise NoSuchColumn(f"{self.name} has no category {column!r}; it has {self._listed()}")
        ratings = Ratings(self.name, self.terms, scores, self.lines, column=str(column or ""))
        return ratings.averaged(str).on_scale(scale)

    def _sentiment(self) -> tuple[np.ndarray, Scale]:
        pair = poles(self.names)
        if pair is None:
            raise LexrankError(
                f"{self.name} has categories, and no positive and negative ones to take sentiment "
                f"from. Name one with --score-column: {self._listed()}"
            )
        positive, negative = map(self.strengths, pair)
        # Some lists give the negative strength its sign.
        strengths = presence_scale(SENTIMENT, np.abs(np.concatenate([positive, negative])))
        reach = strengths.high - strengths.low
        return positive - np.abs(negative), Scale(SENTIMENT, -reach, 0.0, reach)

    def _listed(self) -> str:
        more = ", ..." if len(self.names) > _MOST_LISTED else ""
        return ", ".join(name[:40] for name in self.names[:_MOST_LISTED]) + more
