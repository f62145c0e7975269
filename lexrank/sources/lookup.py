"""Looking strings up in arrays on disk, with no dictionary to build at start-up."""

from collections.abc import Sequence

import numpy as np
from pandas.util import hash_array


def hash_keys(keys: Sequence[str]) -> np.ndarray:
    """64-bit hashes that are the same in every process."""
    return hash_array(np.array(keys, dtype=object), categorize=False)


def find_rows(sorted_keys: np.ndarray, keys: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Each key's row, and whether it is really there."""
    rows = np.minimum(np.searchsorted(sorted_keys, keys), len(sorted_keys) - 1)
    return rows, sorted_keys[rows] == keys
