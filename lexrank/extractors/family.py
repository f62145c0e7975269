"""The interface of a feature family."""

from dataclasses import dataclass
from typing import ClassVar

import numpy as np

from lexrank.errors import LexrankError
from lexrank.files.cache import Arrays
from lexrank.sources.catalogue import Source
from lexrank.sources.locations import Located, Sources
from lexrank.text.language import Language
from lexrank.text.terms import TermBatch

Columns = dict[str, np.ndarray]


@dataclass(frozen=True)
class Setting:
    """What a family may need to know about the model that it serves."""

    language: Language
    domain: str
    sentiment: bool
    sources: Sources
    left_out: frozenset[str] = frozenset()  # versions of lexicons that are also training lists

    def source(self, name: str, kind: str) -> Located:
        """Locate a source, record it for the card, and refuse one for another language."""
        located = self.sources.get(name, kind)
        self._check_language(located.source)
        return located

    def _check_language(self, source: Source) -> None:
        if source.language not in ("any", self.language.code):
            raise LexrankError(
                f"the source {source.name!r} is for the language {source.language!r}, not "
                f"{self.language.code!r}: use a recipe with a [multilingual] part, such as default"
            )


@dataclass(frozen=True)
class Rated:
    """Rated rows of a batch, with the number of each one's list and who made that list."""

    rows: np.ndarray
    scores: np.ndarray
    weights: np.ndarray
    lists: np.ndarray
    by_people: np.ndarray
    by_user: np.ndarray

    def where(self, chosen: np.ndarray) -> "Rated":
        return Rated(*(column[chosen] for column in vars(self).values()))


@dataclass(frozen=True)
class Targets:
    """The rows of a batch that may be learned from, with their scores and weights.

    `known` has those rows and the catalogue's model-labelled words, which a new term finds rated
    too. They may inform other terms, such as the phrases that hold them. `listed` marks the rows
    from the catalogue's model-labelled lists.
    """

    rows: np.ndarray
    scores: np.ndarray
    weights: np.ndarray
    seed: int
    known: Rated
    listed: np.ndarray


class Family:
    """Turns terms into named columns. Its recipe table becomes keyword arguments.

    `extract` never sees a score, so it runs once for all folds. A family that learns from scores
    also overrides `learn` and `apply`, which run inside each fold.
    """

    reads_others: ClassVar[bool] = False

    def __init__(self, setting: Setting) -> None:
        self.setting = setting

    def extract(self, batch: TermBatch) -> Columns:
        """Arrays with one entry for each of `batch.rows`."""
        raise NotImplementedError

    def learn(
        self, batch: TermBatch, raw: Columns, earlier: Columns, targets: Targets
    ) -> tuple[Arrays, Columns]:
        """The state to save, and columns in which no training row has seen its own score."""
        return {}, self.apply(batch, raw, earlier, {})

    def apply(self, batch: TermBatch, raw: Columns, earlier: Columns, state: Arrays) -> Columns:
        """The columns for new terms. `earlier` holds those of the families listed before."""
        return raw
