"""What a language model rated, and how far it can be trusted."""

from collections import Counter
from dataclasses import dataclass, replace
from typing import Any

import pandas as pd

from lexrank.files.places import PathLike
from lexrank.files.writers import write_table
from lexrank.lexicon.cards import (
    LexiconCard,
    SourceRecord,
    new_card,
    scale_of,
    write_lexicon_card,
)
from lexrank.lexicon.in_memory import as_ratings
from lexrank.lexicon.rated_terms import Ratings
from lexrank.lexicon.scale import Scale
from lexrank.rating.checks import Correlation


def rater_card(language: str, scale: Scale, rater: dict[str, Any]) -> LexiconCard:
    record = SourceRecord(
        kind="ratings",
        title=f"Rated by the language model {rater['model']} (model-labelled)",
        citation="",
        licence="The terms of the model and of its provider",
        commercial=None,
        version=rater["model"],
        model_labelled=True,
    )
    return LexiconCard(**new_card(language, scale, {"rater": record}, {}), rater=rater)


def count_reasons(unrated: dict[str, str]) -> str:
    return ", ".join(f"{n:,} {reason}" for reason, n in Counter(unrated.values()).most_common())


@dataclass(frozen=True)
class RatedTerms:
    """`table` has `term` and `score`, and `unrated` gives the reason for each term that it lacks.

    `agreement` is with people and `consistency` with itself. Each is None if it was not measured.
    """

    table: pd.DataFrame
    card: LexiconCard
    unrated: dict[str, str]
    agreement: Correlation | None
    consistency: Correlation | None

    @property
    def ratings(self) -> Ratings:
        """The list with its scale and card, for `TermModel.fit`."""
        ratings = as_ratings(self.table, name="the model's ratings")
        return replace(ratings, scale=scale_of(self.card), card=self.card)

    def save(self, path: PathLike) -> None:
        """Write the table, and the card beside it. Neither holds any text of the corpus."""
        write_table(self.table, path)
        write_lexicon_card(path, self.card)
