"""`--encoder`: scoring documents with no labels, by transformers that read each whole text."""

import functools
import logging
import os
from collections.abc import Iterable
from typing import Any

import numpy as np
import pyarrow as pa

from lexrank.errors import LexrankError
from lexrank.lexicon.cards import scale_of
from lexrank.progress import log
from lexrank.ranking.model import TermModel
from lexrank.ranking.text_reader import TextReader
from lexrank.scoring.lexicon_scorer import LexiconScorer
from lexrank.scoring.ready_scorer import ReadyScorer

_SAMPLE_TEXTS, _SAMPLE_LENGTH = 200, 2000  # to estimate the time
_FEW_CHARACTERS = 2000


def _in_words(seconds: float) -> str:
    for unit, length in (("hours", 3600), ("minutes", 60), ("seconds", 1)):
        if seconds >= 2 * length:
            return f"about {seconds / length:,.0f} {unit}"
    return "a second or two"


class EncoderScorer(ReadyScorer):
    """Scores documents more accurately than `LexiconScorer`, and far more slowly.

    `model` is a `TermModel` or its folder. Its encoders read each text beside its lexicon, and
    the better they read sentences, the more say they have. A text to which the lexicon gives no
    score, such as an empty one or one in another language, gets none here.

    >>> EncoderScorer("lexrank-model").predict(["I sent it back.", "It arrived on Monday."])
    """

    uses_every_core = True
    _loaded_property = "_ready"

    def __init__(self, model: Any) -> None:
        self.model = model

    @functools.cached_property
    def _ready(self) -> tuple[LexiconScorer, TextReader]:
        is_folder = isinstance(self.model, str | os.PathLike)
        model = TermModel.load(self.model) if is_folder else self.model
        if not isinstance(model, TermModel):
            raise LexrankError("--encoder needs a term model or its folder, not a lexicon")
        if not (scale := scale_of(model.card)).is_sentiment:
            raise LexrankError(f"--encoder reads sentiment, and this model's scale is {scale.name}")
        reader = TextReader(model)
        return LexiconScorer(model).fit(), reader

    @property
    def lexicon_scorer(self) -> LexiconScorer:
        """The scorer behind the columns `lexicon` and `coverage`."""
        return self._ready[0]

    def __getstate__(self) -> dict[str, Any]:
        # Workers get the finished tables, and so need the encoders but not the model's folder.
        return vars(self) | {"_ready": self._ready}

    @property
    def names(self) -> list[str]:
        return ["score", "lexicon", "encoder", "coverage"]

    def measure(self, texts: str | pa.Array) -> np.ndarray:
        lexicon_scorer, reader = self._ready
        by_lexicon = dict(zip(lexicon_scorer.names, lexicon_scorer.measure(texts).T, strict=True))
        strings = [texts] if isinstance(texts, str) else texts.to_pylist()
        rows = np.flatnonzero(np.isfinite(by_lexicon["score"]))
        read = np.full(len(strings), np.nan)
        read[rows] = reader.scores([strings[row] for row in rows])
        scores = reader.skill * read + (1 - reader.skill) * by_lexicon["score"]
        return np.column_stack([scores, by_lexicon["score"], read, by_lexicon["coverage"]])

    def announce(self, batches: Iterable[pa.Array]) -> None:
        if not log.isEnabledFor(logging.INFO):
            return
        count = characters = 0
        sample: list[str] = []
        for batch in batches:
            texts = [text for text in batch.to_pylist() if text]
            count, characters = count + len(batch), characters + sum(map(len, texts))
            sample = sample or texts[:: len(texts) // _SAMPLE_TEXTS + 1]
        seconds = 0.0
        if characters > _FEW_CHARACTERS:
            sample = [text[:_SAMPLE_LENGTH] for text in sample]
            seconds = self._ready[1].seconds_for(sample) * characters / sum(map(len, sample))
        log.info("Reading %s texts with the encoder will take %s", f"{count:,}", _in_words(seconds))

    def count_foreign(self, texts: pa.Array) -> int:
        return self.lexicon_scorer.count_foreign(texts)

    def explain_batch(self, texts: pa.Array) -> list[str]:
        """The words behind the column `lexicon`. An encoder gives no reasons."""
        return self.lexicon_scorer.explain_batch(texts)
