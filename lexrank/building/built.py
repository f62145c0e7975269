"""A built lexicon: saving it, and the views of it that a person checks."""

from dataclasses import dataclass, replace

import pandas as pd
import pyarrow as pa

from lexrank.building import review
from lexrank.building.changes import most_changed
from lexrank.building.pins import PINNED
from lexrank.files.places import PathLike
from lexrank.files.writers import write_table
from lexrank.lexicon.cards import LexiconCard, scale_of, write_lexicon_card
from lexrank.lexicon.in_memory import as_ratings
from lexrank.lexicon.lexicon import Lexicon
from lexrank.progress import log
from lexrank.sources.opening import lexicon_of

_NAME = "the built lexicon"


@dataclass(frozen=True)
class BuiltLexicon:
    """`table` has the terms, `card` their provenance, and `texts` the source of examples."""

    table: pd.DataFrame
    card: LexiconCard
    texts: pa.Array

    def save(self, path: PathLike) -> None:
        """Write the table, and the card beside it. The card holds no text of the corpus."""
        write_table(self.table, path)
        write_lexicon_card(path, self.card)

    def lexicon(self) -> Lexicon:
        """The table as it now stands, with the card."""
        ratings = as_ratings(self.table, name=_NAME)
        return lexicon_of(replace(ratings, scale=scale_of(self.card), card=self.card))

    def _unchecked(self) -> Lexicon:
        """For views of the table, which need none of the slow checks of a user's edits."""
        details = {name: values.to_numpy() for name, values in self.table.items()}
        terms, scores = details.pop("term").tolist(), details.pop("score")
        return Lexicon(_NAME, terms, scores, self.card, details)

    def review(self, size: int = 200) -> pd.DataFrame:
        """The changes, then the unsure terms, with a `correction` column to fill in and pin."""
        return review.review_sheet(self._unchecked(), self.texts, size)

    def save_review(self, path: PathLike) -> None:
        """Write the review sheet, unless that would lose corrections made in an earlier one."""
        pinned = self.table[self.table["source"] == PINNED]
        review.protect_corrections(path, dict(zip(pinned["term"], pinned["score"], strict=True)))
        write_table(self.review(), path)
        log.info("Wrote %s: fill in `correction` from -1 to 1, and rebuild with --pin", path)

    def moved(self, size: int = 15) -> pd.DataFrame:
        """The terms that most clearly mean something else here, each with an example.

        `model_score` is the general score, and `score` the one in this corpus.
        """
        return most_changed(self._unchecked(), self.texts, size)
