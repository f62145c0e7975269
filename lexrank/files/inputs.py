"""Texts as the Python API accepts them."""

from typing import Any

import numpy as np
import pandas as pd

from lexrank.errors import LexrankError


def as_strings(values: Any) -> list[str]:
    """A string, a sequence, a Series or a one-column table. Missing values become empty."""
    if isinstance(values, str):
        return [values]
    if getattr(values, "ndim", 1) == 2:
        if values.shape[1] != 1:
            raise LexrankError(f"expected one column of text, and got {values.shape[1]}")
        values = np.asarray(values, dtype=object)[:, 0]
    values = values.tolist() if hasattr(values, "tolist") else values
    if isinstance(values, list) and set(map(type, values)) == {str}:
        return values.copy()
    return [v if isinstance(v, str) else "" if pd.isna(v) is True else str(v) for v in values]


def index_of(values: Any) -> pd.Index | None:
    return values.index if isinstance(values, pd.Series | pd.DataFrame) else None


def shaped_like(given: Any, results: pd.Series) -> Any:
    """A Series for pandas input, else an array."""
    return results.to_numpy(copy=True) if index_of(given) is None else results
