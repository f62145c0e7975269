"""Scoring documents with a lexicon alone."""

import functools
from typing import Any, Self

import numpy as np
import pyarrow as pa

from lexrank.files.formats import text_array
from lexrank.lexicon.lexicon import Lexicon
from lexrank.lexicon.scale import ValueRange
from lexrank.progress import log
from lexrank.scoring.pooling import summarise, to_weights, unit_values
from lexrank.scoring.scorer import Scorer
from lexrank.sources.opening import open_lexicon
from lexrank.text.entries import entry_tokens
from lexrank.text.matching import Matcher

_TERMS_SHOWN = 10


class LexiconScorer(Scorer):
    """Scores documents with no labelled ones.

    `lexicon` is a file, a dict or table of scores, a built lexicon, or a `TermModel` or its folder.
    """

    def __init__(
        self, lexicon: Any, language: str | None = None, value_range: ValueRange | None = None
    ) -> None:
        self.lexicon, self.language, self.value_range = lexicon, language, value_range

    @functools.cached_property
    def _ready(self) -> tuple[Lexicon, Matcher, np.ndarray]:
        lexicon = open_lexicon(self.lexicon, self.language, value_range=self.value_range)
        lexicon.require_sentiment("scoring documents")
        idle = (
            term for term, tokens in zip(lexicon.terms, lexicon.entries, strict=True) if not tokens
        )
        if lost := sorted(term for term in idle if not entry_tokens(term, lexicon.language)):
            message = "%s: %d terms can never match a text, such as %s"
            log.warning(message, lexicon.name, len(lost), lost[-3:])
        return lexicon, Matcher(lexicon.entries, lexicon.language), to_weights(lexicon.scores)

    def __getstate__(self) -> dict[str, Any]:
        # Workers get the finished tables, and so need neither the file nor the term model.
        return vars(self) | {"lexicon": self._ready[0], "_ready": self._ready}

    def __sklearn_is_fitted__(self) -> bool:
        return True

    def set_params(self, **params: Any) -> Self:
        vars(self).pop("_ready", None)
        return super().set_params(**params)

    def fit(self, texts: Any = None, labels: Any = None) -> Self:
        """Load the lexicon now. There is nothing to learn."""
        self.measure("")
        return self

    @property
    def names(self) -> list[str]:
        return ["score", "positive", "negative", "coverage"]

    def measure(self, texts: str | pa.Array) -> np.ndarray:
        _, matcher, weights = self._ready
        return summarise(matcher.read(texts), weights)

    def explain(self, texts: Any) -> list[str]:
        """For each text, the terms that count most, with what each adds before the final tanh."""
        from lexrank.files.inputs import as_strings

        lexicon, matcher, weights = self._ready
        texts = texts if isinstance(texts, pa.Array) else text_array(as_strings(texts))
        reading = matcher.read(texts)
        values = unit_values(reading, weights)
        totals: list[dict[str, float]] = [{} for _ in range(len(texts))]
        units = np.flatnonzero(values)
        for unit, text in zip(
            units, np.searchsorted(reading.bounds, units, "right") - 1, strict=True
        ):
            label = lexicon.terms[reading.entries[unit]] + (
                " (negated)" if reading.negated[unit] else ""
            )
            totals[text][label] = totals[text].get(label, 0) + values[unit]
        ranked = (sorted(t.items(), key=lambda item: -abs(item[1]))[:_TERMS_SHOWN] for t in totals)
        return ["; ".join(f"{t} {v:+.2f}" for t, v in top if abs(v) >= 0.005) for top in ranked]
