"""What every document scorer offers."""

from typing import Any

import numpy as np
import pyarrow as pa

from lexrank.errors import LexrankError
from lexrank.estimator import Estimator
from lexrank.parallel import ordered_map


class Scorer(Estimator):
    """A subclass supplies `names` and `measure`. Where nothing in a text is known, it gives NaN."""

    @property
    def names(self) -> list[str]:
        """The output columns."""
        raise NotImplementedError

    def measure(self, texts: str | pa.Array) -> np.ndarray:
        """One row a text, and one column for each of `names`."""
        raise NotImplementedError

    def check_has_score(self) -> None:
        if self.names[0] != "score":
            raise LexrankError("a model of three or more strengths has no one score: use transform")

    def score_text(self, text: str) -> float:
        """The score of one text, from -1 to 1."""
        self.check_has_score()
        return float(self.measure(text if isinstance(text, str) else "")[0, 0])

    def transform(self, texts: Any) -> Any:
        """A DataFrame of every output column, with the index of pandas input."""
        import pandas as pd

        from lexrank.files.inputs import index_of, text_batches

        measured = ordered_map(self.measure, text_batches(texts), lambda batch: batch)
        values = np.vstack([np.empty((0, len(self.names))), *(part for _, part in measured)])
        return pd.DataFrame(values, columns=self.names, index=index_of(texts))

    def predict(self, texts: Any) -> Any:
        """Scores in the texts' order: a Series for pandas input, else an array."""
        from lexrank.files.inputs import shaped_like

        self.check_has_score()
        return shaped_like(texts, self.transform(texts)["score"])

    def get_feature_names_out(self, input_features: Any = None) -> np.ndarray:
        return np.array(self.names, dtype=object)
