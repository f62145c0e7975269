"""Rated lists as the Python API accepts them."""

from collections.abc import Mapping
from typing import Any

import numpy as np
import pandas as pd

from lexrank.errors import LexrankError
from lexrank.files.inputs import as_strings
from lexrank.files.layout import TERM_NAMES, fold_name
from lexrank.files.streams import check_term
from lexrank.lexicon.ratings import SCORE_NAMES, Ratings, parse_scores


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
    """A dict or Series of term to score, a table, terms with scores, or terms in order."""
    columns = {}
    if scores is None and isinstance(data, pd.DataFrame) and data.shape[1] > 1:
        columns = {fold_name(label): as_strings(values) for label, values in data.items()}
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
    values, scale = parse_scores(name, cells, lines)
    return Ratings(name, terms, values, lines, scale=scale, columns=columns)
