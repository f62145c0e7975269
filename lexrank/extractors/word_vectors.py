"""Static word vectors: a phrase is its own token where there is one, else the sum of its words."""

from typing import Any

import numpy as np

from lexrank.extractors.family import Columns, Setting
from lexrank.extractors.projection import VectorFamily
from lexrank.sources.word_vectors import WordVectors
from lexrank.text.terms import TermBatch


class WordVectorFamily(VectorFamily):
    def __init__(self, setting: Setting, source: str, **options: Any) -> None:
        super().__init__(setting, **options)
        self.table = WordVectors(setting.source(source, "vectors"), setting.language.spelling)

    def extract(self, batch: TermBatch) -> Columns:
        own, found = self.table.lookup(["_".join(term.words) for term in batch.rows])
        summed = batch.over_words(np.add, own[batch.word_rows])
        return {"vectors": np.where(found[:, None], own, summed)}
