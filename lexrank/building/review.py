"""The terms most worth a person's check, and the corrections that come back."""

from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
import pyarrow as pa

from lexrank.errors import LexrankError
from lexrank.files.places import PathLike
from lexrank.files.tables import open_table
from lexrank.lexicon.in_memory import as_ratings
from lexrank.lexicon.lexicon import Lexicon
from lexrank.lexicon.ratings import Ratings, read_ratings
from lexrank.progress import log
from lexrank.text.entries import entry_tokens
from lexrank.text.language import Language
from lexrank.text.matching import Matcher
from lexrank.text.tokens import fold

_EXAMPLE_LENGTH = 300
_PHRASE_SHARE = 0.25
_COLUMNS = ("term", "correction", "current_score", "low", "high", "count", "example")


def _read(pins: Any) -> Ratings:
    if isinstance(pins, str | Path):
        return read_ratings(pins, skip_unrated=True)
    return as_ratings(
        pins.dropna(subset="correction")
        if hasattr(pins, "columns") and "correction" in pins
        else pins
    )


def read_pins(pins: Any, language: Language) -> dict[str, float]:
    """Corrections from a review sheet, or from any list of terms and scores on -1..1."""
    if pins is None:
        return {}
    ratings = _read(pins).distinct(
        lambda term: " ".join(entry_tokens(term, language)) or fold(term, language)
    )
    if ratings.order_only:
        raise LexrankError(f"{ratings.name} has no scores to pin")
    scores = ratings.unit_scores()
    if lost := [term for term in ratings.terms if not entry_tokens(term, language)]:
        log.warning("%s: these pins are listed, but can never match a text: %s", ratings.name, lost)
    if not ratings.terms:
        log.warning("%s has nothing in its `correction` column, so nothing is pinned", ratings.name)
    return dict(zip(ratings.terms, scores.tolist(), strict=True))


def protect_corrections(review: PathLike, pinned: dict[str, float]) -> None:
    """Refuse to replace a review sheet whose corrections would be lost."""
    if Path(review).is_file():
        if added := set(open_table(review).schema.names).difference(_COLUMNS):
            raise LexrankError(
                f"{review} has your column {min(added)!r}; write the review elsewhere"
            )
        earlier = _read(Path(review))
        if any(pinned.get(t) != s for t, s in zip(earlier.terms, earlier.scores, strict=True)):
            raise LexrankError(
                f"{review} holds corrections that would be lost: pass it as --pin too, "
                "or write the review to another file"
            )


def examples(lexicon: Lexicon, terms: list[str], texts: pa.Array) -> list[str]:
    """For each term, a text of middling length in which it is matched."""
    reading, rows = (
        Matcher(lexicon.entries, lexicon.language).read(texts),
        {t: i for i, t in enumerate(lexicon.terms)},
    )
    lengths, found = np.diff(reading.bounds), []
    for term in terms:
        units = np.flatnonzero(reading.entries == rows.get(term, -2))
        holders = np.searchsorted(reading.bounds, units, "right") - 1
        best = holders[np.abs(lengths[holders] - 14).argmin()] if len(units) else None
        found.append(
            "" if best is None else " ".join(texts[best].as_py().split())[:_EXAMPLE_LENGTH]
        )
    return found


def review_sheet(lexicon: Lexicon, texts: pa.Array, size: int) -> pd.DataFrame:
    """The pinned terms, so that the sheet can replace the last, then the frequent and unsure.

    Most are single words, which every export can hold, though phrases are always less sure.
    """
    table = lexicon.table
    strength = np.maximum(table["low"].abs(), table["high"].abs())
    priority = np.log(2 + table["count"]) * (table["high"] - table["low"]) * strength
    priority, is_phrase = priority[priority > 0], table["term"].str.contains(" ")
    pools = [priority[is_phrase == kind].nlargest(2 * size).index for kind in (False, True)]
    pinned = table.index[table["source"] == "pinned"]
    sheet = table.loc[pinned.append(pools), ["term", "score", "low", "high", "count"]]
    sheet = sheet.rename(columns={"score": "current_score"})
    sheet.insert(1, "correction", table.loc[pinned, "score"])
    sheet["example"] = examples(lexicon, sheet["term"].tolist(), texts)
    # A term with no example always lies inside a longer entry, so its score never counts.
    words, phrases = (
        pool[(sheet.loc[pool, "example"] != "") | (len(texts) == 0)] for pool in pools
    )
    phrases = phrases[: max(round(size * _PHRASE_SHARE), size - len(words))]
    return sheet.loc[pinned.append([words[: size - len(phrases)], phrases])]
