"""Adapting a table of terms to a corpus's texts, with labels or without."""

from typing import Any

import numpy as np
import pandas as pd
import pyarrow as pa

from lexrank.building.changes import ADAPTED, write_changes
from lexrank.building.company import adapt_to_company
from lexrank.building.general import General, fixed_rows
from lexrank.building.labelled import adapt_to_labels, cross_validate
from lexrank.building.phrases import are_needless, by_words, find_phrases
from lexrank.building.prior import Prior, prior_of
from lexrank.building.sample import Sample
from lexrank.lexicon.lexicon import Lexicon
from lexrank.scoring.pooling import to_scores

_MOST_TEXTS_WITH_VECTORS = 50_000  # past this, a term's own texts say more than its relatives do


class Learner:
    """`table` has a column `steady` for the terms that may not move, and comes back adapted."""

    def __init__(self, general: General, table: pd.DataFrame, texts: pa.Array) -> None:
        self.general, self.table, self.texts = general, table, texts

    def _read(self) -> tuple[Sample, Prior]:
        table, general = self.table, self.general
        terms, scores = table["term"].tolist(), table["score"].to_numpy()
        details = {"opinion": table["opinion"].to_numpy()}
        lexicon = Lexicon("the corpus", terms, scores, general.lexicon.card, details)
        sample = Sample(lexicon, self.texts)
        vectors = general.vectors if sample.size <= _MOST_TEXTS_WITH_VECTORS else None
        counts = np.where(table["steady"], 0, sample.counts)
        return sample, prior_of(lexicon, counts, vectors)

    def _summary(self, baseline: float) -> dict[str, Any]:
        moved = int((self.table["source"] == ADAPTED).sum())
        return {"texts": len(self.texts), "moved": moved, "baseline": round(baseline, 4) + 0.0}

    def from_company(self) -> dict[str, Any]:
        sample, prior = self._read()
        write_changes(self.table, prior.weights, adapt_to_company(sample, prior))
        return self._summary(0.0)

    def _add_phrases(self, pairs: np.ndarray, weights: np.ndarray) -> None:
        terms = [" ".join(words) for words in self.table["term"].to_numpy()[pairs]]
        rows = fixed_rows(terms, to_scores(by_words(pairs, weights)), ADAPTED)
        self.table = pd.concat([self.table, rows.assign(steady=False)], ignore_index=True)

    def from_labels(self, labels: np.ndarray, most_phrases: int, seed: int) -> dict[str, Any]:
        sample, prior = self._read()
        trial = cross_validate(sample, labels, prior, seed)
        may_join = (self.table["term"].str.isalpha() & ~self.table["steady"]).to_numpy()
        pairs = find_phrases(sample, labels, trial.adapted, may_join)
        pairs = pairs[: most_phrases if np.isfinite(trial.threshold) else 0]
        phrases = len(self.table) + np.arange(len(pairs))
        if len(pairs):
            self._add_phrases(pairs, prior.weights)
            sample, prior = self._read()
        adapted = adapt_to_labels(sample, labels, prior, trial.threshold)
        write_changes(self.table, prior.weights, adapted)
        unmoved = adapted.weights[phrases] == prior.weights[phrases]
        self.table = self.table.drop(phrases[unmoved | are_needless(phrases, pairs, adapted)])
        figures = {"held_out": trial.held_out, "before": trial.before, "after": trial.after}
        return self._summary(adapted.baseline) | figures
