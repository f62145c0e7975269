"""A built lexicon: saving it, and the views of it that a person checks."""

import json
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
import pyarrow as pa

from lexrank.building import review
from lexrank.documents.lexicon_source import card_path
from lexrank.files.atomic import write_text
from lexrank.files.corpus import Corpus
from lexrank.files.formats import text_array
from lexrank.files.places import PathLike
from lexrank.files.writers import write_table
from lexrank.progress import log
from lexrank.text.language import get_language

_EXAMPLE_TEXTS = 100_000


@dataclass(frozen=True)
class BuiltLexicon:
    """`table` has the terms, and `card` their provenance."""

    table: pd.DataFrame
    card: dict[str, Any]
    corpus: Corpus | None
    texts: pa.Array | None = None

    def save(self, path: PathLike) -> None:
        """Write the table, and the card beside it. The card holds no text of the corpus."""
        write_table(self.table, path)
        if Path(path).is_file():
            write_text(card_path(path), json.dumps(self.card, indent=1, ensure_ascii=False))

    def _sample(self) -> pa.Array:
        if self.texts is not None:
            return self.texts
        return self.corpus.sample(_EXAMPLE_TEXTS)[0] if self.corpus else text_array([])

    def review(self, size: int = 200) -> pd.DataFrame:
        """The frequent and uncertain terms, with a `correction` column to fill in and pin."""
        return review.review_sheet(
            self.table, self._sample(), get_language(self.card["language"]), size
        )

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
        language = get_language(self.card["language"])
        found = review.examples(self.table, rows["term"].tolist(), self._sample(), language)
        return rows[["term", "model_score", "score", "count"]].assign(example=found)
