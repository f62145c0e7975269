"""What a user should know after scoring: texts with no score, and the words that were not known."""

import numpy as np
import pyarrow as pa

from lexrank.progress import log

_ENOUGH_TO_WARN = 20
_SAMPLED_TEXTS, _SAMPLED_CHARACTERS, _WORDS_NAMED = 2_000, 2_000, 8


class Tally:
    """Counts over a run's batches, and a sample of the first batch's texts."""

    def __init__(self) -> None:
        self.texts = self.scored = self.foreign = 0
        self.sample: list[str] = []

    def add(self, texts: pa.Array, has_score: np.ndarray, foreign: int) -> None:
        if len(self.sample) < _SAMPLED_TEXTS // 2:
            rows = range(0, len(texts), len(texts) // _SAMPLED_TEXTS + 1)
            self.sample += [texts[row].as_py()[:_SAMPLED_CHARACTERS] for row in rows]
        self.texts += len(texts)
        self.scored += int(has_score.sum())
        self.foreign += foreign

    def warn(self) -> None:
        if self.foreign:
            log.warning(
                "%s of %s texts seem to be in another language, and got no score. "
                "Use a model or lexicon of theirs: `fit --language`, or --lexicon with --language",
                f"{self.foreign:,}",
                f"{self.texts:,}",
            )
        elif self.texts >= _ENOUGH_TO_WARN and not self.scored:
            log.warning("No text has a known term: check the column, the language and the encoding")

    def name_unknown(self, counts: dict[str, int]) -> None:
        commonest = sorted(counts, key=lambda word: -counts[word])[:_WORDS_NAMED]
        if commonest:
            among = (
                "" if len(self.sample) == self.texts else f" in {len(self.sample):,} of the texts"
            )
            words = ", ".join(f"{word[:30]} ({counts[word]})" for word in commonest)
            log.info("The commonest unknown words%s: %s", among, words)
