"""Queries rebuilt from ordered lists."""

from dataclasses import dataclass

import numpy as np

_MIXED_SIZE = 20


@dataclass(frozen=True)
class Queries:
    """Rows in query order, with the size of each query. They are built together."""

    rows: np.ndarray
    sizes: np.ndarray


def build_queries(
    list_of: np.ndarray, query_sizes: np.ndarray, weights: np.ndarray, seed: int
) -> Queries:
    """Cut each list into queries of its own size, then add queries that mix the lists.

    Rows are shuffled first: neighbours in a sorted list teach nothing. A list is dealt once for
    each unit of its weight, and the mixed queries tie the lists to one scale.
    """
    random = np.random.default_rng(seed)
    queries: list[np.ndarray] = []
    for index in np.unique(list_of):
        rows = np.flatnonzero(list_of == index)
        parts = -(-len(rows) // query_sizes[rows[0]])
        for _ in range(max(round(weights[rows[0]] / max(weights.min(), 1)), 1)):
            queries += np.array_split(random.permutation(rows), parts)
    if len(np.unique(list_of)) > 1:
        count = len(list_of) // (2 * _MIXED_SIZE)
        queries += list(
            random.choice(len(list_of), (count, _MIXED_SIZE), p=weights / weights.sum())
        )
    return Queries(np.concatenate(queries), np.array([len(query) for query in queries]))
