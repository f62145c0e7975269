"""Texts, rated lists and labels as the Python API accepts them."""

import os
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
import pandas as pd

from lexrank.errors import LexrankError
from lexrank.files.labels import parse_labels
from lexrank.files.layout import TERM_NAMES, fold_name
from lexrank.files.ratings import SCORE_NAMES, Ratings, parse_scores, read_ratings
from lexrank.files.streams import check_term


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


def _term_and_score(frame: pd.DataFrame, name: str) -> tuple[pd.Series, pd.Series]:
    columns = {fold_name(label): values for label, values in frame.items()}
    texts = [values for _, values in frame.items() if not pd.api.types.is_numeric_dtype(values)]
    terms = next(
        (columns[key] for key in TERM_NAMES if key in columns), texts[0] if texts else None
    )
    others = [values for label, values in frame.items() if terms is None or label != terms.name]
    named = [columns[key] for key in SCORE_NAMES if key in columns]
    if terms is None or not (named or len(others) == 1):
        raise LexrankError(f"{name} needs columns named term and score")
    return terms, (named or others)[0]


def as_ratings(data: Any, scores: Any = None, name: str = "the given list") -> Ratings:
    """A file, a dict or Series of term to score, a table, terms with scores, or terms in order."""
    if isinstance(data, Ratings):
        return data
    if isinstance(data, str | os.PathLike):
        return read_ratings(data)
    if scores is None and isinstance(data, pd.DataFrame) and data.shape[1] > 1:
        data, scores = _term_and_score(data, name)
    elif scores is None and isinstance(data, Mapping):
        data, scores = list(data), list(data.values())
    elif scores is None and isinstance(data, pd.Series) and pd.api.types.is_numeric_dtype(data):
        data, scores = data.index, data
    terms = [term.strip() for term in as_strings(data)]
    lines = list(range(1, len(terms) + 1))
    if not terms:
        raise LexrankError(f"{name} is empty")
    for term, line in zip(terms, lines, strict=True):
        check_term(term, f"{name}, line {line}")
        if not term:
            raise LexrankError(f"{name}, line {line}: the term is missing")
    if scores is None:
        return Ratings(name, terms, np.linspace(1, 0, len(terms)), lines, order_only=True)
    cells = as_strings(scores)
    if len(cells) != len(terms):
        raise LexrankError(f"{name} has {len(terms)} terms and {len(cells)} scores")
    return Ratings(name, terms, parse_scores(name, cells, lines), lines)


def as_rating_lists(data: Any) -> list[Ratings]:
    """One rated list, or a list or tuple of them."""
    several = isinstance(data, list | tuple)
    return [] if data is None else [as_ratings(item) for item in (data if several else [data])]


def as_labels(
    labels: Any, count: int, order: Sequence[str] | None = None
) -> tuple[list[str], np.ndarray]:
    """The names and numbers of one label column, or of a table of them."""
    frame = pd.DataFrame(labels)
    if len(frame) != count:
        raise LexrankError(f"there are {count} texts and {len(frame)} labels")
    cells = [as_strings(column) for _, column in frame.items()]
    values = [parse_labels(column, order, lambda row: f"row {row + 1}") for column in cells]
    return [str(name) for name in frame.columns], np.column_stack(values)
