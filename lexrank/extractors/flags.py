"""ECNU's linguistic features: a negator, and on Twitter an elongated word."""

import numpy as np

from lexrank.extractors.family import Columns, Family
from lexrank.text.terms import TermBatch


class FlagFamily(Family):
    def extract(self, batch: TermBatch) -> Columns:
        columns = {"negation": batch.has_negator}
        if self.setting.domain == "twitter":
            columns["elongation"] = np.array([term.elongated for term in batch.rows])
        return columns
