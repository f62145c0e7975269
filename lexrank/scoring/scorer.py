"""What every document scorer offers."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Any

import numpy as np
import pyarrow as pa

from lexrank.errors import LexrankError
from lexrank.estimator import Estimator
from lexrank.files.formats import text_array, text_batches
from lexrank.lexicon.labels import as_labels
from lexrank.lexicon.scale import Scale, ValueRange
from lexrank.metrics import pearson
from lexrank.parallel import ordered_map
from lexrank.progress import progress_bar
from lexrank.scoring.classes import classes_of
from lexrank.scoring.evaluation import judge
from lexrank.scoring.tally import Tally


def in_turn(
    function: Any, items: Iterable[Any], argument: Any = lambda item: item
) -> Iterator[Any]:
    """`ordered_map` in the calling thread."""
    return ((item, function(argument(item))) for item in items)


class Scorer(Estimator):
    """A subclass supplies `names` and `measure`. Where nothing in a text is known, it gives NaN."""

    uses_every_core = False  # if so, batches are not also spread over threads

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

    @property
    def gives_sentiment(self) -> bool:
        """Whether `score` runs from negative to positive, and so has classes."""
        return self.names[0] == "score"

    def announce(self, batches: Iterable[pa.Array]) -> None:
        """A slow scorer may go through the texts to come, to say how long it will take."""

    def count_foreign(self, texts: pa.Array) -> int:
        """How many of these texts get no score because they are in another language."""
        return 0

    def unknown_words(self, texts: list[str]) -> Counter[str]:
        return Counter()

    def explain_batch(self, texts: pa.Array) -> list[str]:
        raise LexrankError("--explain needs a lexicon or a term model, not a document model")

    def measure_and_count(self, texts: pa.Array) -> tuple[np.ndarray, int]:
        """The results, and the number of texts in another language."""
        values = self.measure(texts)
        unscored = np.flatnonzero(np.isnan(values[:, 0])).tolist()
        strays = text_array([texts[row].as_py() for row in unscored])
        return values, self.count_foreign(strays) if unscored else 0

    def check_has_score(self) -> None:
        if self.names[0] != "score":
            raise LexrankError("this scorer gives several columns and no one score: use transform")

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
        tally = Tally()
        with progress_bar("Scoring", "texts", len(strings)) as bar:
            self.measure("")  # loads the scorer before any thread does
            self.announce(text_batches(strings))
            spread = in_turn if self.uses_every_core else ordered_map
            for batch, (part, foreign) in spread(self.measure_and_count, text_batches(strings)):
                parts.append(part)
                tally.add(batch, ~np.isnan(part[:, 0]), foreign)
                bar.update(len(part))
        tally.warn()
        values = np.vstack(parts)
        return pd.DataFrame(values, columns=self.names, index=index_of(texts))

    def predict(self, texts: Any) -> Any:
        """Scores in the texts' order: a Series for pandas input, else an array."""
        from lexrank.files.inputs import shaped_like

        self.check_has_score()
        return shaped_like(texts, self.transform(texts)["score"])

    def check_has_classes(self) -> None:
        if not self.gives_sentiment:
            raise LexrankError("classes need one sentiment score, and this scorer gives none")

    def classify(self, texts: Any) -> Any:
        """Negative, neutral or positive for each text, or `None` where it has no score."""
        import pandas as pd

        from lexrank.files.inputs import shaped_like

        self.check_has_classes()
        scores = self.transform(texts)["score"]
        return shaped_like(
            texts, pd.Series(classes_of(scores.to_numpy()), scores.index, object, "class")
        )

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
