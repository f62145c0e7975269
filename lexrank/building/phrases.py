"""Phrases that are units of meaning, and whose score their words do not give."""

import numpy as np

from lexrank.building.adaptation import Adapted
from lexrank.building.labelled import Labelled
from lexrank.building.sample import Sample
from lexrank.text import cues
from lexrank.text.scope import Role

_LEAST_COUNT = 8
_LEAST_ASSOCIATION = 0.4  # normalised PMI: 0 for words that meet by chance, 1 if never apart
_FRAGMENT_SHARE = 0.6  # so often beside one word, a pair is only part of a longer phrase
_DEVIATIONS, _LEAST_SURPRISE = 3.0, 0.2
_LEAST_ERROR = 0.1  # in the scores of its texts, on average


def _has_fixed_neighbour(neighbours: np.ndarray) -> bool:
    words = neighbours[neighbours >= 0]
    return len(words) > 0 and np.unique_counts(words).counts.max() > _FRAGMENT_SHARE * len(
        neighbours
    )


def find_phrases(
    sample: Sample, labels: np.ndarray, adapted: Adapted, may_join: np.ndarray
) -> np.ndarray:
    """Pairs of terms that attract each other, and whose texts the adapted words still misjudge."""
    entries, text_of, size = sample.reading.entries, sample.text_of, len(may_join)
    is_word = (sample.reading.roles == Role.WORD) & (entries >= 0)
    is_direction = sample.reading.traits & (cues.RISE | cues.FALL) > 0  # the scorer joins these
    joins = is_word & may_join[entries] & ~is_direction
    units = np.flatnonzero(joins[:-1] & joins[1:] & (text_of[:-1] == text_of[1:]))
    keys = entries[units].astype(np.int64) * size + entries[units + 1]
    pairs, pair_of, counts = np.unique(keys, return_inverse=True, return_counts=True)
    first, second = np.divmod(pairs, size)
    total = len(entries) + 1
    by_chance = sample.counts[first] / total * sample.counts[second]
    association = np.log(counts / by_chance) / np.log(total / counts)

    evidence = Labelled(sample, labels, np.ones(len(labels), bool))
    sums = adapted.baseline + sample.sums(adapted.weights)
    misses, precisions = evidence.misses(sums, 0)
    errors = (labels / evidence.reach).clip(-1, 1) - np.tanh(sums)
    slopes = sample.units(adapted.weights)[0][units + 1]
    weighed = slopes * precisions[text_of[units]]
    information = np.bincount(pair_of, weighed * slopes, len(pairs))
    pull = np.bincount(pair_of, weighed * misses[text_of[units]], len(pairs))

    chosen = (counts >= _LEAST_COUNT) & (association >= _LEAST_ASSOCIATION) & (first != second)
    chosen &= np.abs(pull) > _DEVIATIONS * np.sqrt(information)
    chosen &= (
        np.abs(np.bincount(pair_of, errors[text_of[units]], len(pairs))) > _LEAST_ERROR * counts
    )
    # A word at the end of its range leaves errors that are no sign of a phrase.
    chosen &= np.maximum(*(adapted.weights[word] * np.sign(pull) for word in (first, second))) < 1
    neighbours = np.append(np.where(is_word, entries, -1), -1)
    for pair in np.flatnonzero(chosen):
        places = units[pair_of == pair]
        chosen[pair] = not any(_has_fixed_neighbour(neighbours[places + at]) for at in (-1, 2))
    return np.column_stack([first, second])[chosen][np.argsort(-counts[chosen], kind="stable")]


def by_words(pairs: np.ndarray, weights: np.ndarray) -> np.ndarray:
    return weights[pairs].sum(axis=1).clip(-1, 1)


def are_needless(rows: np.ndarray, pairs: np.ndarray, adapted: Adapted) -> np.ndarray:
    """Which of the phrases in these rows now weigh about what their words add up to."""
    surprise = np.abs(adapted.weights[rows].clip(-1, 1) - by_words(pairs, adapted.weights))
    return surprise < np.maximum(_DEVIATIONS * adapted.deviations[rows], _LEAST_SURPRISE)
