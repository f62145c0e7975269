"""Which terms make two groups of documents differ."""

import functools
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import pandas as pd

from lexrank.errors import LexrankError
from lexrank.files.corpus import Corpus
from lexrank.files.layout import fold_name
from lexrank.files.numbers import parse_number
from lexrank.lexicon.lexicon import Lexicon
from lexrank.scoring.pooling import lexicon_weights, unit_parts
from lexrank.text.matching import Matcher

_MOST_GROUPS = 1_000


@dataclass(frozen=True)
class WordShift:
    """For each group, `terms` has those that count for more there, and what the surplus adds."""

    names: list[str]
    sizes: list[int]
    means: list[float]
    terms: list[pd.Series]


def word_shift(lexicon: Lexicon, corpus: Corpus, compared: Sequence[str] = ()) -> WordShift:
    """Compare the two `compared` groups of the corpus's label column, or else its two largest."""
    matcher, weights = Matcher(lexicon.entries, lexicon.language), lexicon_weights(lexicon)
    totals: dict[str, np.ndarray] = {}
    sizes: dict[str, int] = {}
    spellings: dict[object, str] = {}

    @functools.lru_cache(maxsize=_MOST_GROUPS)
    def spelled(cell: str) -> str:
        """The first spelling of a group stands for "north" and "North", or 4 and 4.0."""
        number = parse_number(cell)
        return spellings.setdefault(fold_name(cell) if number is None else number, cell.strip())

    compared = [spelled(name) for name in compared]
    for batch in corpus.batches("Comparing"):
        labels = np.array([spelled(cell) for cell in batch.cells[0].to_pylist()], object)
        reading = matcher.read(batch.texts)
        multiples, constants = unit_parts(reading, weights)
        values = multiples * weights[reading.entries] + constants * (reading.entries >= 0)
        codes, names = pd.factorize(labels)
        unit_codes = np.repeat(codes, np.diff(reading.bounds))
        for code, name in enumerate(names):
            if name and (name in compared or not compared):
                own = unit_codes == code
                sums = np.bincount(reading.entries[own].clip(0), values[own], len(weights))
                totals[name] = totals.get(name, 0) + sums
                sizes[name] = sizes.get(name, 0) + int((codes == code).sum())
            if len(sizes) > _MOST_GROUPS:
                raise LexrankError(
                    f"the group column has over {_MOST_GROUPS:,} values: name two with --group"
                )
    pair = list(compared) or sorted(sizes, key=lambda name: -sizes[name])[:2]
    if len(set(pair)) != 2 or not set(pair) <= set(sizes):
        raise LexrankError(
            f"two groups are needed, and the documents have: {', '.join(sizes) or 'none of those'}"
        )
    first, second = (totals[name] / sizes[name] for name in pair)
    gaps, leaning = pd.Series(first - second, lexicon.terms), np.abs(first) - np.abs(second)
    shifts = [gaps[leaning > 0], -gaps[leaning < 0]]
    return WordShift(pair, [sizes[name] for name in pair], [first.sum(), second.sum()], shifts)
