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
from lexrank.text.matching import Matcher

_MOST_TEXTS_WITH_VECTORS = 50_000  # past this, a term's own texts say more than its relatives do


class Learner:
    """`table` comes back adapted. It also has each term's `tokens`, and whether it is `steady`."""

    def __init__(self, general: General, table: pd.DataFrame, texts: pa.Array) -> None:
        self.general, self.table = general, table
        matcher = Matcher(table["tokens"].tolist(), general.lexicon.language)
        self.sample = Sample(matcher.read(texts), len(table))

    def _prior(self) -> Prior:
        table, general = self.table, self.general
        terms, scores = table["term"].tolist(), table["score"].to_numpy()
        details = {"opinion": table["opinion"].to_numpy()}
        lexicon = Lexicon("the corpus", terms, scores, general.lexicon.card, details)
        vectors = general.vectors if self.sample.size <= _MOST_TEXTS_WITH_VECTORS else None
        return prior_of(lexicon, np.where(table["steady"], 0, self.sample.counts), vectors)

    def _summary(self, baseline: float) -> dict[str, Any]:
        moved = int((self.table["source"] == ADAPTED).sum())
        return {"texts": self.sample.size, "moved": moved, "baseline": round(baseline, 4) + 0.0}

    def from_company(self) -> dict[str, Any]:
        sample, prior = self.sample, self._prior()
        write_changes(self.table, prior.weights, adapt_to_company(sample, prior))
        return self._summary(0.0)

    def _add_phrases(self, pairs: np.ndarray, weights: np.ndarray) -> None:
        terms = [" ".join(words) for words in self.table["term"].to_numpy()[pairs]]
        rows = fixed_rows(terms, to_scores(by_words(pairs, weights)), ADAPTED)
        self.table = pd.concat([self.table, rows.assign(steady=False)], ignore_index=True)
        self.sample = self.sample.with_phrases(pairs)

    def from_labels(self, labels: np.ndarray, most_phrases: int, seed: int) -> dict[str, Any]:
        sample, prior = self.sample, self._prior()
        trial = cross_validate(sample, labels, prior, seed)
        may_join = (self.table["term"].str.isalpha() & ~self.table["steady"]).to_numpy()
        pairs = find_phrases(sample, labels, trial.adapted, may_join)
        pairs = pairs[: most_phrases if np.isfinite(trial.threshold) else 0]
        phrases = len(self.table) + np.arange(len(pairs))
        if len(pairs):
            self._add_phrases(pairs, prior.weights)
            sample, prior = self.sample, self._prior()
        adapted = adapt_to_labels(sample, labels, prior, trial.threshold)
        write_changes(self.table, prior.weights, adapted)
        unmoved = adapted.weights[phrases] == prior.weights[phrases]
        self.table = self.table.drop(phrases[unmoved | are_needless(phrases, pairs, adapted)])
        figures = {"held_out": trial.held_out, "before": trial.before, "after": trial.after}
        return self._summary(adapted.baseline) | figures
