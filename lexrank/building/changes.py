"""The changes that a corpus made: writing them into the table, and ranking them for a reader."""

import numpy as np
import pandas as pd
import pyarrow as pa

from lexrank.building.adaptation import Adapted
from lexrank.building.examples import examples
from lexrank.lexicon.lexicon import Lexicon
from lexrank.scoring.pooling import to_scores, to_weights

ADAPTED = "adapted"
_INTERVAL = 1.645  # standard deviations to each end of a 90% interval
_PLAIN_FACT = 0.5  # an `opinion` under this marks a word that is mostly used in plain statements
_HAS_SIGN = 0.15


def write_changes(table: pd.DataFrame, start: np.ndarray, adapted: Adapted) -> None:
    """A plain-fact word that only counts for more or less keeps its score, at another `opinion`."""
    weights, moved = adapted.weights, np.abs(adapted.weights - start) > 1e-9
    full = to_weights(table["score"].to_numpy())
    shares = np.divide(weights, full, out=np.full(len(full), np.inf), where=full != 0)
    reweighed = moved & (table["opinion"] < _PLAIN_FACT) & (shares >= 0) & (shares <= 1)
    table.loc[reweighed, "opinion"] = shares[reweighed] + 0.0
    rows = moved & ~reweighed
    ends = weights[rows, None] + np.outer(adapted.deviations[rows], [0, -_INTERVAL, _INTERVAL])
    table.loc[rows, ["score", "low", "high"]] = to_scores(ends.clip(-1, 1)) + 0.0
    table.loc[rows, "opinion"] = np.maximum(np.abs(weights[rows]), 1)  # what no score can hold
    table.loc[rows, "source"] = ADAPTED


def changes_of(table: pd.DataFrame) -> pd.DataFrame:
    """The adapted rows, with the `shift` of each one's weight, and whether its sign `flipped`."""
    rows = table[table["source"] == ADAPTED]
    before, after = rows["model_score"].to_numpy(), rows["score"].to_numpy()
    flipped = (before * after < 0) & (np.minimum(np.abs(before), np.abs(after)) >= _HAS_SIGN)
    return rows.assign(shift=np.abs(to_weights(after) - to_weights(before)), flipped=flipped)


def most_changed(lexicon: Lexicon, texts: pa.Array, size: int) -> pd.DataFrame:
    """The terms that most clearly mean something else here, each with an example if there is one.

    That is how far the interval lies from the general score, weighed by frequency.
    """
    rows = changes_of(lexicon.table)
    beyond = np.maximum(rows["low"] - rows["model_score"], rows["model_score"] - rows["high"])
    clarity = np.sqrt(rows["shift"]) * (beyond.clip(lower=0) + 0.01) * np.log(rows["count"] + 0.5)
    rows = rows.loc[clarity.nlargest(size).index, ["term", "model_score", "score", "count"]]
    return rows.astype({"count": int}).assign(example=examples(lexicon, rows.index, texts))
