"""Scoring documents with a lexicon alone."""

import functools
from collections import Counter
from collections.abc import Sequence
from typing import Any

import numpy as np
import pyarrow as pa

from lexrank.errors import LexrankError
from lexrank.files.formats import text_array
from lexrank.files.layout import Column
from lexrank.lexicon.scale import ValueRange
from lexrank.scoring.ready_scorer import ReadyScorer
from lexrank.scoring.tables import LexiconTables
from lexrank.sources.builtin import BUILTIN
from lexrank.sources.opening import open_lexicons


class LexiconScorer(ReadyScorer):
    """Scores documents with no labelled ones.

    `lexicon` is `builtin`, a catalogue name, a file, a dict or table of scores, a built lexicon,
    or a `TermModel` or its folder. `score_columns` names one or more of its columns or categories.
    """

    _loaded_property = "_tables"

    def __init__(
        self,
        lexicon: Any = BUILTIN,
        language: str | None = None,
        value_range: ValueRange | None = None,
        score_columns: Column | Sequence[Column] = (),
        scale: str | None = None,
        own_units: bool = False,
    ) -> None:
        self.lexicon, self.language, self.value_range = lexicon, language, value_range
        self.score_columns, self.scale, self.own_units = score_columns, scale, own_units

    @property
    def _columns(self) -> list[Column]:
        columns = self.score_columns
        return [columns] if isinstance(columns, str | int) else list(columns)

    @functools.cached_property
    def _tables(self) -> LexiconTables:
        settings: dict[str, Any] = {"scale": self.scale, "value_range": self.value_range}
        lexicons = open_lexicons(self.lexicon, self._columns, self.language, **settings)
        return LexiconTables(lexicons, self.own_units)

    def __getstate__(self) -> dict[str, Any]:
        # Workers get the finished tables, and so need neither the file nor the term model.
        tables = self._tables
        return (
            vars(self) | {"lexicon": tables.lexicons[0]}
            if len(tables.lexicons) == 1
            else vars(self)
        )

    @property
    def names(self) -> list[str]:
        if len(self._columns) > 1:
            return [*map(str, self._columns), "coverage"]
        if self.gives_sentiment:
            return ["score", "positive", "negative", "coverage"]
        return ["score", "coverage"]

    @property
    def gives_sentiment(self) -> bool:
        return self._tables.is_pooled == [True]

    def measure(self, texts: str | pa.Array) -> np.ndarray:
        return self._tables.measure(texts)

    def count_foreign(self, texts: pa.Array) -> int:
        return int(self._tables.foreign(self._tables.read(texts)).sum())

    def unknown_words(self, texts: list[str]) -> Counter[str]:
        return self._tables.unknown_words(texts)

    def explain_batch(self, texts: pa.Array) -> list[str]:
        if not self.gives_sentiment:
            raise LexrankError("--explain is for one sentiment score: other scales are plain means")
        return self._tables.explain(texts)

    def explain(self, texts: Any) -> Any:
        """For each text, the words that count most, with what each adds before the final tanh.

        A Series for pandas input, else a list.
        """
        import pandas as pd

        from lexrank.files.inputs import as_strings, index_of

        lines = self.explain_batch(text_array(as_strings(texts)))
        index = index_of(texts)
        return lines if index is None else pd.Series(lines, index, object, "terms")
