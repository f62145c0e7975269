"""A word's rating in lists that the model keeps a copy of, such as lexrank's own."""

import functools
from pathlib import Path

import numpy as np

from lexrank.extractors.family import Columns, Family, Setting, Targets
from lexrank.files.cache import Arrays
from lexrank.lexicon.scale import SENTIMENT
from lexrank.sources.catalogue import find_source
from lexrank.sources.lexicons import load_ratings
from lexrank.sources.lookup import find_rows, hash_keys
from lexrank.text.terms import TermBatch
from lexrank.text.tokens import fold


class ListedFamily(Family):
    """Unlike `lexicons`, it reads its sources only to fit, so they may change afterwards.

    A source that is a training list gives no columns, and a sentiment model uses only sources of
    sentiment. On another scale, a rating's distance from neutral is a column too, since strong
    feelings of either sign arouse.
    """

    def __init__(self, setting: Setting, sources: list[str]) -> None:
        super().__init__(setting)
        self.sources = sources

    def extract(self, batch: TermBatch) -> Columns:
        words = [term.written for term in batch.rows]
        lemmas = self.setting.language.lemmas(words)
        return {"words": hash_keys(words), "lemmas": hash_keys(lemmas)}

    def learn(
        self, batch: TermBatch, raw: Columns, earlier: Columns, targets: Targets
    ) -> tuple[Arrays, Columns]:
        return self._copies, self.apply(batch, raw, earlier, self._copies)

    @functools.cached_property
    def _copies(self) -> Arrays:
        state: Arrays = {}
        for name in self.sources:
            if self.setting.sentiment and find_source(name, "ratings").scale != SENTIMENT:
                continue
            located = self.setting.source(name, "ratings")
            if located.version not in self.setting.left_out:
                ratings = load_ratings(located)
                words = [fold(term, self.setting.language) for term in ratings.terms]
                keys, first = np.unique(hash_keys(words), return_index=True)
                label = Path(name).name
                state |= {f"{label}.keys": keys, f"{label}.scores": ratings.unit_scores()[first]}
        return state

    def apply(self, batch: TermBatch, raw: Columns, earlier: Columns, state: Arrays) -> Columns:
        columns: Columns = {}
        for name in [key.removesuffix(".keys") for key in sorted(state) if key.endswith(".keys")]:
            rows, found = find_rows(state[f"{name}.keys"], raw["words"])
            lemma_rows, lemma_found = find_rows(state[f"{name}.keys"], raw["lemmas"])
            known = found | lemma_found
            scores = state[f"{name}.scores"][np.where(found, rows, lemma_rows)] * known
            columns |= {f"{name}.rating": scores, f"{name}.known": known}
            if not self.setting.sentiment:
                columns[f"{name}.strength"] = np.abs(scores)
        return columns
