"""The lexicon: terms with their scores, on one scale, in one language, with a card."""

import functools
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from lexrank.errors import LexrankError
from lexrank.lexicon.cards import LexiconCard, scale_of
from lexrank.lexicon.scale import Scale
from lexrank.text.entries import Tokens, entry_tokens
from lexrank.text.language import Language, get_language
from lexrank.text.tokens import detokenise, fold

NUMBER_DETAILS = ("low", "high", "count", "model_score", "opinion")


@dataclass(frozen=True, eq=False)
class Lexicon:
    """`scores` run from -1 to 1, and `scale` says what they measure and in which units they came.

    `details` holds the other columns of a lexicon that lexrank built, such as `source`.
    """

    name: str
    terms: list[str]
    scores: np.ndarray
    card: LexiconCard
    details: dict[str, np.ndarray] = field(default_factory=dict)

    @property
    def scale(self) -> Scale:
        return scale_of(self.card)

    @property
    def language(self) -> Language:
        """The rules to read texts by: English, if the lexicon does not say."""
        return get_language(self.card["language"] or "en")

    @functools.cached_property
    def entries(self) -> list[Tokens]:
        """The tokens that each term matches, or none.

        Where spellings normalise alike ("good", "goood"), the plain one matches.
        """
        language, rows = self.language, dict[Tokens, int]()
        for row, term in enumerate(self.terms):
            tokens = entry_tokens(term, language)
            if tokens and (tokens not in rows or fold(term, language) == detokenise(tokens)):
                rows[tokens] = row
        if not rows:
            raise LexrankError(f"no term of {self.name} can be matched in a text")
        entries: list[Tokens] = [()] * len(self.terms)
        for tokens, row in rows.items():
            entries[row] = tokens
        return entries

    @property
    def table(self) -> Any:
        """A DataFrame of `term`, `score` and the details."""
        import pandas as pd

        terms = pd.Series(self.terms, dtype=object)
        return pd.DataFrame({"term": terms, "score": self.scores, **self.details})

    def require_sentiment(self, purpose: str) -> None:
        if not self.scale.is_sentiment:
            raise LexrankError(
                f"{purpose} takes sentiment only, and {self.name} has the scale {self.scale.name!r}"
            )
