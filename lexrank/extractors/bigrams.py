"""How a phrase's pairs of words are used: in positive texts, or in negative ones."""

import csv
from itertools import pairwise

import numpy as np
import pandas as pd

from lexrank.errors import LexrankError
from lexrank.extractors.family import Columns, Family, Setting
from lexrank.files.cache import Arrays, cache_key, cached_arrays
from lexrank.sources.locations import Located
from lexrank.sources.lookup import find_rows, hash_keys
from lexrank.text.terms import TermBatch

_PSEUDO_COUNT = 2.0
_LOG_ODDS_SPAN = 3.0


def _compile(located: Located) -> Arrays:
    path = located.paths[0]
    try:
        table = pd.read_table(path, header=None, quoting=csv.QUOTE_NONE, keep_default_na=False)
        counts = table[[2, 3]].to_numpy(float)
    except (ValueError, KeyError) as error:
        raise LexrankError(
            f"{path} should have two words, a score, and a positive and a negative count a line"
        ) from error
    positive, negative = (counts * counts.mean() / counts.mean(axis=0) + _PSEUDO_COUNT).T
    keys, first = np.unique(hash_keys(table[0].tolist()), return_index=True)
    return {"keys": keys, "scores": np.log(positive / negative)[first] / _LOG_ODDS_SPAN}


class BigramFamily(Family):
    """`source` has NRC's layout. The counts are used, so that a rare pair says little."""

    def __init__(self, setting: Setting, source: str) -> None:
        super().__init__(setting)
        located = setting.source(source, "ratings")
        key = cache_key("bigrams", located.version)
        self.table = cached_arrays(key, ("keys", "scores"), lambda: _compile(located))

    def extract(self, batch: TermBatch) -> Columns:
        pairs = [" ".join(pair) for term in batch.rows for pair in pairwise(term.words)]
        rows, found = find_rows(self.table["keys"], hash_keys(pairs))
        owners = np.repeat(np.arange(len(batch.rows)), batch.lengths - 1)
        totals = np.bincount(owners, self.table["scores"][rows] * found, len(batch.rows))
        return {"bigrams": totals / np.maximum(batch.lengths - 1, 1)}
