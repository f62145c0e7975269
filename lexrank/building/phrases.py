"""Phrases that are units of meaning, and whose score their words do not give."""

import numpy as np

from lexrank.building.adaptation import Adapted
from lexrank.building.labelled import Labelled
from lexrank.building.sample import Sample
from lexrank.text.scope import Role

_LEAST_COUNT = 8
_LEAST_ASSOCIATION = 0.4  # normalised PMI: 0 for words that meet by chance, 1 if never apart
_FRAGMENT_SHARE = 0.6  # so often beside one word, a pair is only part of a longer phrase
_DEVIATIONS, _LEAST_SURPRISE = 3.5, 0.15


def _has_fixed_neighbour(neighbours: np.ndarray) -> bool:
    words = neighbours[neighbours >= 0]
    return len(words) > 0 and np.unique_counts(words).counts.max() > _FRAGMENT_SHARE * len(
        neighbours
    )


def find_phrases(
    sample: Sample, labels: np.ndarray, adapted: Adapted, may_join: np.ndarray
) -> list[tuple[int, int]]:
    """Pairs of terms that attract each other, and whose texts the adapted words still misjudge."""
    entries, text_of, size = sample.reading.entries, sample.text_of, len(may_join)
    is_word = (sample.reading.roles == Role.WORD) & (entries >= 0)
    joins = is_word & may_join[entries]
    units = np.flatnonzero(joins[:-1] & joins[1:] & (text_of[:-1] == text_of[1:]))
    keys = entries[units].astype(np.int64) * size + entries[units + 1]
    pairs, pair_of, counts = np.unique(keys, return_inverse=True, return_counts=True)
    first, second = np.divmod(pairs, size)
    total = len(entries) + 1
    by_chance = sample.counts[first] / total * sample.counts[second]
    association = np.log(counts / by_chance) / np.log(total / counts)

    evidence = Labelled(sample, labels, np.ones(len(labels), bool))
    misses, precisions = evidence.misses(adapted.baseline + sample.sums(adapted.weights), 0)
    slopes = sample.units(adapted.weights)[0][units + 1]
    weighed = slopes * precisions[text_of[units]]
    information = np.bincount(pair_of, weighed * slopes, len(pairs)) + 1e-9
    pull = np.bincount(pair_of, weighed * misses[text_of[units]], len(pairs))
    surprise = np.abs(pull) / information

    chosen = (counts >= _LEAST_COUNT) & (association >= _LEAST_ASSOCIATION) & (first != second)
    chosen &= surprise > np.maximum(_DEVIATIONS / np.sqrt(information), _LEAST_SURPRISE)
    neighbours = np.append(np.where(is_word, entries, -1), -1)
    return [
        (int(first[pair]), int(second[pair]))
        for pair in np.flatnonzero(chosen)
        if not any(_has_fixed_neighbour(neighbours[units[pair_of == pair] + at]) for at in (-1, 2))
    ]
