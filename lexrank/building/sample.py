"""A corpus's texts, read once, and then summed under any weights of the terms."""

from typing import NamedTuple

import numpy as np
import pyarrow as pa
from scipy import sparse

from lexrank.lexicon.lexicon import Lexicon
from lexrank.scoring.pooling import unit_parts
from lexrank.text.matching import Matcher


class Design(NamedTuple):
    """Each row's sum, and what a change of 1 in each movable term's weight would add to it."""

    sums: np.ndarray
    slopes: sparse.csc_array


class Sample:
    """`text_of` gives the text of each of the reading's units."""

    def __init__(self, lexicon: Lexicon, texts: pa.Array) -> None:
        self.size = len(texts)
        self.reading = Matcher(lexicon.entries, lexicon.language).read(texts)
        self.text_of = np.repeat(np.arange(self.size), np.diff(self.reading.bounds))
        self.counts = np.bincount(self.reading.entries + 1, minlength=len(lexicon.terms) + 1)[1:]

    def units(self, weights: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """What each unit's weight is multiplied by, and what the unit adds to its text's sum."""
        multiples, constants = unit_parts(self.reading, weights)
        return multiples, multiples * weights[self.reading.entries] + constants

    def sums(self, weights: np.ndarray) -> np.ndarray:
        return np.bincount(self.text_of, self.units(weights)[1], self.size)

    def columns(self, terms: np.ndarray) -> np.ndarray:
        """Each unit's place among these terms, or -1."""
        places = np.full(len(self.counts) + 1, -1)
        places[terms] = np.arange(len(terms))
        return places[self.reading.entries]

    def design(self, weights: np.ndarray, movable: np.ndarray) -> Design:
        """Negation depends on a term's sign, so the slopes hold only near these weights."""
        multiples, values = self.units(weights)
        columns = self.columns(movable)
        kept = (columns >= 0) & (multiples != 0)
        cells = (multiples[kept], (self.text_of[kept], columns[kept]))
        slopes = sparse.csc_array(cells, shape=(self.size, len(movable)))
        return Design(np.bincount(self.text_of, values, self.size), slopes)
