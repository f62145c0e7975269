"""A corpus's texts, read once, and then summed under any weights of the terms."""

from typing import NamedTuple

import numpy as np
from scipy import sparse

from lexrank.scoring.pooling import unit_parts
from lexrank.text.matching import Reading


class Design(NamedTuple):
    """Each row's sum, and what a change of 1 in each movable term's weight would add to it."""

    sums: np.ndarray
    slopes: sparse.csc_array


class Sample:
    """`text_of` gives the text of each of the reading's units."""

    def __init__(self, reading: Reading, terms: int) -> None:
        self.reading, self.size = reading, len(reading.bounds) - 1
        self.text_of = np.repeat(np.arange(self.size), np.diff(reading.bounds))
        self.counts = np.bincount(reading.entries + 1, minlength=terms + 1)[1:]

    def with_phrases(self, pairs: np.ndarray) -> "Sample":
        """As if read with these pairs of terms listed after the others, but with no new reading."""
        reading, terms = self.reading, len(self.counts)
        entries, kept = reading.entries.copy(), np.ones(len(reading.entries), bool)
        opens = np.isin(entries[:-1], pairs[:, 0]) & np.isin(entries[1:], pairs[:, 1])
        rows = {(first, second): terms + n for n, (first, second) in enumerate(pairs.tolist())}
        for unit in np.flatnonzero(opens & (np.diff(self.text_of) == 0)).tolist():
            if kept[unit] and (pair := (entries[unit], entries[unit + 1])) in rows:
                entries[unit], kept[unit + 1] = rows[pair], False
        joined = reading._replace(
            bounds=np.append(0, np.cumsum(kept))[reading.bounds],
            starts=reading.starts[np.append(kept, True)],
            entries=entries[kept],
            **{name: getattr(reading, name)[kept] for name in ("roles", "traits", "degrees")},
        )
        return Sample(joined, terms + len(pairs))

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
