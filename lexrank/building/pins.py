"""Scores that the user sets, and that a build keeps exactly."""

from typing import Any

import pandas as pd

from lexrank.building.general import fixed_rows
from lexrank.errors import LexrankError
from lexrank.progress import log
from lexrank.sources.opening import open_ratings
from lexrank.text.entries import Tokens, entry_tokens
from lexrank.text.language import Language
from lexrank.text.tokens import TAG_END, TAG_START, fold

PINNED, FOLLOWS_PIN = "pinned", "follows a pin"
_SHOWN = 8


def read_pins(pins: Any, language: Language) -> dict[str, float]:
    """Corrections from a review sheet, or from any list of terms and scores on -1..1."""
    if pins is None:
        return {}
    ratings = open_ratings(pins, skip_unrated=True).distinct(
        lambda term: " ".join(entry_tokens(term, language)) or fold(term, language),
        average_variants=False,
    )
    if ratings.order_only:
        raise LexrankError(f"{ratings.name} has no scores to pin")
    scores = ratings.unit_scores()
    if lost := [term for term in ratings.terms if not entry_tokens(term, language)]:
        log.warning("%s: these pins are listed, but can never match a text: %s", ratings.name, lost)
    if not ratings.terms:
        log.warning("%s has nothing in its `correction` column, so nothing is pinned", ratings.name)
    return dict(zip(ratings.terms, scores.tolist(), strict=True))


def _holds_any(tokens: Tokens, parts: dict[Tokens, int]) -> bool:
    return any(tokens[i:j] in parts for j in range(len(tokens) + 1) for i in range(j))


def with_pins(table: pd.DataFrame, pins: dict[str, float], language: Language) -> pd.DataFrame:
    """Each pin replaces its own term, and sets that term's hashtag. No other score moves."""
    table, pinned = table.copy(), fixed_rows(list(pins), list(pins.values()), PINNED)
    places = {entry_tokens(term, language) or (term,): row for row, term in enumerate(pins)}
    tags = {(TAG_START, *tokens, TAG_END): row for tokens, row in places.items()}
    replaced, longer = [], []
    for row, term in enumerate(table["term"]):
        tokens = entry_tokens(term, language) or (term,)
        if tokens in places:
            pinned.loc[places[tokens], "model_score"] = table.at[row, "model_score"]
            pinned.loc[places[tokens], "count"] = table.at[row, "count"]
            replaced.append(row)
        elif tokens in tags:
            table.loc[row, ["score", "low", "high"]] = pinned.at[tags[tokens], "score"]
            table.loc[row, ["source", "opinion"]] = FOLLOWS_PIN, 1.0
        elif len(tokens) > 1 and _holds_any(tokens, places):
            longer.append(row)
    log.info("Pinned %d terms", len(pins))
    if longer:
        shown = table.loc[longer].nlargest(_SHOWN, "count")["term"].tolist()
        message = "%d longer terms hold a pinned one and keep their own scores, such as %s"
        log.info(message, len(longer), shown)
    return pd.concat([pinned, table.drop(replaced)], ignore_index=True)
