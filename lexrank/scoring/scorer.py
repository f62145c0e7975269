"""What every document scorer offers."""

from typing import Any

import numpy as np
import pyarrow as pa

from lexrank.errors import LexrankError
from lexrank.estimator import Estimator
from lexrank.files.formats import text_batches
from lexrank.lexicon.labels import as_labels
from lexrank.lexicon.scale import Scale, ValueRange
from lexrank.metrics import pearson
from lexrank.parallel import ordered_map
from lexrank.progress import log, progress_bar
from lexrank.scoring.evaluation import judge

_ENOUGH_TO_WARN = 20


def warn_if_none_known(texts: int, known: int) -> None:
    if texts >= _ENOUGH_TO_WARN and not known:
        log.warning("No text has a known term: check the column, the language and the encoding")


class Scorer(Estimator):
    """A subclass supplies `names` and `measure`. Where nothing in a text is known, it gives NaN."""

    @property
    def names(self) -> list[str]:
        """The output columns."""
        raise NotImplementedError

    @property
    def label_scale(self) -> Scale | None:
        """The scale of the one column of labels that it learned from, if any."""
        return None

    def measure(self, texts: str | pa.Array) -> np.ndarray:
        """One row a text, and one column for each of `names`."""
        raise NotImplementedError

    def check_has_score(self) -> None:
        if self.names[0] != "score":
            raise LexrankError("a model of three or more strengths has no one score: use transform")

    def score_text(self, text: str) -> float:
        """The score of one text, from -1 to 1."""
        self.check_has_score()
        if not isinstance(text, str) and hasattr(text, "__len__"):
            raise LexrankError("score_text takes one string: use predict for several")
        return float(self.measure(text if isinstance(text, str) else "")[0, 0])

    def transform(self, texts: Any) -> Any:
        """A DataFrame of every output column, with the index of pandas input."""
        import pandas as pd

        from lexrank.files.inputs import as_strings, index_of

        strings, parts = as_strings(texts), [np.empty((0, len(self.names)))]
        with progress_bar("Scoring", "texts", len(strings)) as bar:
            self.measure("")  # loads the scorer before any thread does
            for _, part in ordered_map(self.measure, text_batches(strings)):
                parts.append(part)
                bar.update(len(part))
        values = np.vstack(parts)
        warn_if_none_known(len(values), int(np.isfinite(values[:, 0]).sum()))
        return pd.DataFrame(values, columns=self.names, index=index_of(texts))

    def predict(self, texts: Any) -> Any:
        """Scores in the texts' order: a Series for pandas input, else an array."""
        from lexrank.files.inputs import shaped_like

        self.check_has_score()
        return shaped_like(texts, self.transform(texts)["score"])

    def score(self, texts: Any, labels: Any) -> float:
        """Pearson's r against labels, which scikit-learn's model selection uses."""
        results = self.transform(texts)
        given = as_labels(labels, len(results))
        if len(given.names) == 1 and "score" in results:  # r needs no neutral point
            return pearson(results["score"].fillna(0).to_numpy(), given.values[:, 0])
        return judge(results, given, self.label_scale)["pearson"]

    def get_feature_names_out(self, input_features: Any = None) -> np.ndarray:
        return np.array(self.names, dtype=object)


def evaluate_documents(
    scorer: Scorer, texts: Any, labels: Any, value_range: ValueRange | None = None
) -> dict[str, float]:
    """Judge a scorer on labelled texts. A text that it knows nothing of counts as even shares."""
    results = scorer.transform(texts)
    return judge(results, as_labels(labels, len(results), None, value_range), scorer.label_scale)
