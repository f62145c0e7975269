"""Any lexicon that a user may pass: its scores on -1..1, its language and its provenance."""

import json
import os
from dataclasses import dataclass, is_dataclass, replace
from pathlib import Path
from typing import Any

import numpy as np

from lexrank.errors import LexrankError
from lexrank.files.places import PathLike
from lexrank.files.ratings import Ratings, read_ratings
from lexrank.text.language import Language, get_language
from lexrank.text.tokens import fold


@dataclass(frozen=True)
class LexiconSource:
    """`ratings` has one row a term, with 0 as neutral. `card` is empty unless lexrank built it."""

    given: Any
    ratings: Ratings
    language: Language
    card: dict[str, Any]


def card_path(lexicon: PathLike) -> Path:
    """Where the provenance of a lexicon file lies."""
    return Path(f"{lexicon}.card.json")


def _read_card(lexicon: PathLike) -> dict[str, Any]:
    try:
        card = dict(json.loads(card_path(lexicon).read_bytes()))
        return card.pop("lexicon", {}) | card  # an export's card holds its source's
    except FileNotFoundError:
        return {}
    except (ValueError, TypeError) as error:
        raise LexrankError(f"{card_path(lexicon)} is damaged: {error}") from error


def open_lexicon(
    lexicon: Any, language: str | None = None, encoding: str | None = None
) -> LexiconSource:
    """From a file, a dict, a table or a built lexicon."""
    if isinstance(lexicon, str | os.PathLike):
        ratings, card = read_ratings(lexicon, encoding=encoding), _read_card(lexicon)
    else:
        from lexrank.files.inputs import as_ratings

        # Not `hasattr` alone: a Series offers its terms as attributes.
        lexicon = lexicon.table if is_dataclass(lexicon) and hasattr(lexicon, "table") else lexicon
        ratings = as_ratings(lexicon, name="the lexicon")
        attributes = getattr(lexicon, "attrs", {})
        card = dict(attributes) if "lexrank" in attributes else {}
    if ratings.order_only:
        raise LexrankError(
            f"{ratings.name} has no scores: a lexicon needs a term and a score a row"
        )
    tongue = get_language(language or card.get("language", "en"))
    ratings = ratings.distinct(lambda term: fold(term, tongue), strict=False)
    scores = ratings.scores
    if card and "exported_to" not in card:
        ratings.check_unit_range()  # one mistyped score must not rescale all the others
    elif not card and scores.min() >= 0:
        from lexrank.ranking.scales import unsigned_lexicon_scale

        scores = unsigned_lexicon_scale(ratings, tongue.code)
    ratings = replace(ratings, scores=scores / max(np.abs(scores).max(), 1))
    return LexiconSource(lexicon, ratings, tongue, card)
