"""A built lexicon: saving it, and the views of it that a person checks."""

from dataclasses import dataclass, replace

import numpy as np
import pandas as pd
import pyarrow as pa

from lexrank.building import review
from lexrank.files.corpus import Corpus
from lexrank.files.formats import text_array
from lexrank.files.places import PathLike
from lexrank.files.writers import write_table
from lexrank.lexicon.cards import LexiconCard, scale_of, write_lexicon_card
from lexrank.lexicon.in_memory import as_ratings
from lexrank.lexicon.lexicon import Lexicon
from lexrank.progress import log
from lexrank.sources.opening import lexicon_of

_EXAMPLE_TEXTS = 100_000


@dataclass(frozen=True)
class BuiltLexicon:
    """`table` has the terms, and `card` their provenance."""

    table: pd.DataFrame
    card: LexiconCard
    corpus: Corpus | None
    texts: pa.Array | None = None

    def save(self, path: PathLike) -> None:
        """Write the table, and the card beside it. The card holds no text of the corpus."""
        write_table(self.table, path)
        write_lexicon_card(path, self.card)

    def lexicon(self) -> Lexicon:
        """The table as it now stands, with the card."""
        ratings = as_ratings(self.table, name="the built lexicon")
        return lexicon_of(replace(ratings, scale=scale_of(self.card), card=self.card))

    def _sample(self) -> pa.Array:
        if self.texts is not None:
            return self.texts
        return self.corpus.sample(_EXAMPLE_TEXTS) if self.corpus else text_array([])

    def review(self, size: int = 200) -> pd.DataFrame:
        """The frequent and uncertain terms, with a `correction` column to fill in and pin."""
        return review.review_sheet(self.lexicon(), self._sample(), size)

    def save_review(self, path: PathLike) -> None:
        """Write the review sheet, unless that would lose corrections made in an earlier one."""
        pinned = self.table[self.table["source"] == "pinned"]
        review.protect_corrections(path, dict(zip(pinned["term"], pinned["score"], strict=True)))
        write_table(self.review(), path)
        log.info("Wrote %s: fill in `correction` from -1 to 1, and rebuild with --pin", path)

    def moved(self, size: int = 15) -> pd.DataFrame:
        """The terms that the labels moved most, weighed by frequency, each with an example."""
        table = self.table[self.table["source"] == "adapted"]
        shift = (table["score"] - table["model_score"]).abs() * table["score"].abs()
        rows = table.loc[(shift * np.log1p(table["count"])).nlargest(size).index]
        found = review.examples(self.lexicon(), rows["term"].tolist(), self._sample())
        return rows[["term", "model_score", "score", "count"]].assign(example=found)
