"""What the rest of lexrank may ask of a term model."""

from collections.abc import Sequence
from typing import Any, Protocol, runtime_checkable

import numpy as np

from lexrank.lexicon.cards import TermModelCard
from lexrank.lexicon.lexicon import Lexicon
from lexrank.text.language import Language


@runtime_checkable
class GivesLexicon(Protocol):
    def lexicon(self) -> Lexicon: ...


class TermScorer(Protocol):
    @property
    def card(self) -> TermModelCard: ...

    @property
    def rules(self) -> Language:
        """The rules of its language."""

    @property
    def fingerprint(self) -> str:
        """The same for two models only if they give the same scores."""

    @property
    def vocabulary(self) -> list[str]:
        """The terms of its language that it was trained on."""

    @property
    def rated(self) -> Any:
        """A table of the training terms: `term`, `rating`, `held_out` and `list`."""

    @property
    def text_encoders(self) -> list[list[str]]:
        """The source and the carrier of each encoder that may read whole texts."""

    def transform(self, terms: Any) -> Any:
        """A table of `score`, `low` and `high`."""

    def vectors(self, terms: list[str]) -> np.ndarray | None:
        """One row a term, with zeros for an unknown one. `None` if the model has no vectors."""

    def lexicon(self, terms: Sequence[str] | None = None) -> Lexicon:
        """These terms, or else its language's common ones, scored for use in documents."""
