"""Whether a language model rates as people do, and as it did itself a moment ago."""

from collections.abc import Mapping
from typing import Any, NamedTuple

import numpy as np

from lexrank.errors import LexrankError
from lexrank.lexicon.rated_terms import Ratings
from lexrank.metrics import spearman
from lexrank.rating.rubrics import Rubric
from lexrank.sources.catalogue import catalogue
from lexrank.sources.opening import open_ratings

CHECK_TERMS, REPEATED_TERMS = 60, 40
_FEWEST_TO_CORRELATE = 5


class Correlation(NamedTuple):
    spearman: float
    n: int

    def __str__(self) -> str:
        return f"Spearman {self.spearman:.2f} on {self.n} terms"


def correlate(one: Mapping[str, float], other: Mapping[str, float]) -> Correlation | None:
    """Over the terms that both have, if they are enough."""
    pairs = np.array([(one[term], other[term]) for term in one if term in other])
    if len(pairs) < _FEWEST_TO_CORRELATE:
        return None
    return Correlation(spearman(*pairs.T), len(pairs))


def find_reference(rubric: Rubric, language: str, given: Any = None) -> Ratings | None:
    """The user's list to check against, else one that people rated on this scale and language."""
    if given is not None:
        reference = open_ratings(given, name="the list to check against", scale=rubric.scale.name)
        reference = reference.distinct(strict=False)
        if len(reference.terms) < _FEWEST_TO_CORRELATE or np.ptp(reference.scores) == 0:
            raise LexrankError(
                f"{reference.name}: a check needs {_FEWEST_TO_CORRELATE} terms or more, "
                "with different scores"
            )
        return reference
    for name in rubric.references:
        source = catalogue()[name]
        if language in source.languages:
            return open_ratings(f"{name}:{language}")
        if not source.languages and source.language == language:
            return open_ratings(name)
    return None


def check_terms(reference: Ratings, seed: int) -> dict[str, float]:
    """One term from each band of the ranking, so that the sample is spread as the list is."""
    random, order = np.random.default_rng(seed), np.argsort(reference.scores, kind="stable")
    bands = np.array_split(order, min(CHECK_TERMS, len(order)))
    rows = [random.choice(band) for band in bands]
    scores = reference.unit_scores() if reference.scale else reference.scores
    return {reference.terms[row]: float(scores[row]) for row in rows}
