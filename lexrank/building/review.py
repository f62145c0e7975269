"""The sheet of the terms most worth a person's check."""

from pathlib import Path

import numpy as np
import pandas as pd
import pyarrow as pa

from lexrank.building.changes import ADAPTED, changes_of
from lexrank.building.examples import examples
from lexrank.building.general import as_table
from lexrank.building.pins import PINNED
from lexrank.errors import LexrankError
from lexrank.files.places import PathLike
from lexrank.files.tables import open_table
from lexrank.lexicon.lexicon import Lexicon
from lexrank.sources.opening import open_ratings

_CHANGES_SHARE, _PHRASE_SHARE = 0.75, 0.25
_FLIP_WEIGHT = 4  # a change of sign earns its row as if it touched so many times the text
_NAMES = {"score": "current_score", "model_score": "general_score"}
_COLUMNS = [
    "term", "correction", "current_score", "general_score", "low", "high", "count", "source",
    "example",
]  # fmt: skip


def protect_corrections(review: PathLike, pinned: dict[str, float]) -> None:
    """Refuse to replace a review sheet whose corrections would be lost."""
    if Path(review).is_file():
        if added := set(open_table(review).schema.names).difference(_COLUMNS):
            raise LexrankError(
                f"{review} has your column {min(added)!r}; write the review elsewhere"
            )
        earlier = open_ratings(Path(review), skip_unrated=True)
        if any(pinned.get(t) != s for t, s in zip(earlier.terms, earlier.scores, strict=True)):
            raise LexrankError(
                f"{review} holds corrections that would be lost: pass it as --pin too, "
                "or write the review to another file"
            )


def _changes(table: pd.DataFrame, size: int) -> pd.Index:
    """Those that affect the most text, with changes of sign first."""
    rows = changes_of(table)
    rows["effect"] = rows["shift"] * rows["count"] * np.where(rows["flipped"], _FLIP_WEIGHT, 1)
    return rows.nlargest(size, "effect").sort_values(["flipped", "effect"], ascending=False).index


def _unsure(table: pd.DataFrame, size: int) -> pd.Index:
    """Frequent terms with wide intervals. Most are words, though phrases are always less sure."""
    rows = table[(table["source"] != ADAPTED) & ((table["count"] > 0) | (not table["count"].any()))]
    strength = np.maximum(rows["low"].abs(), rows["high"].abs()) * rows["opinion"]
    priority = np.log(2 + rows["count"]) * (rows["high"] - rows["low"]) * strength
    priority, is_phrase = priority[priority > 0], rows["term"].str.contains(" ")
    words, phrases = (priority[is_phrase == kind].nlargest(size).index for kind in (False, True))
    phrases = phrases[: max(round(size * _PHRASE_SHARE), size - len(words))]
    return words[: size - len(phrases)].append(phrases)


def review_sheet(lexicon: Lexicon, texts: pa.Array, size: int) -> pd.DataFrame:
    """The changes, then the frequent and unsure terms: `size` in all.

    The pinned terms come last, with their corrections, so that the sheet can replace the last.
    """
    table = as_table(lexicon).assign(count=lexicon.details.get("count", 0)).astype({"count": int})
    unsure = _unsure(table, 2 * size).size
    changes = _changes(table, max(round(size * _CHANGES_SHARE), size - unsure))
    pinned = table.index[table["source"] == PINNED]
    rows = changes.append([_unsure(table, size - len(changes)), pinned])
    sheet = table.loc[rows].rename(columns=_NAMES)
    sheet["correction"] = table.loc[pinned, "score"]
    return sheet.assign(example=examples(lexicon, rows, texts))[_COLUMNS]
