"""Rated lists as the Python API accepts them."""

from collections.abc import Mapping
from typing import Any

from lexrank.errors import LexrankError
from lexrank.files.inputs import as_strings, index_of, table_columns
from lexrank.files.layout import Column
from lexrank.lexicon.measures import measure_of
from lexrank.lexicon.rated_terms import Chooser, Ratings
from lexrank.lexicon.ratings import open_sheet
from lexrank.lexicon.sheet import Sheet


def _columns(data: Any, scores: Any) -> list[tuple[Any, Any]]:
    if scores is not None:
        return [("term", data), ("score", scores)]
    if isinstance(data, Mapping):
        return [("term", list(data)), ("score", list(data.values()))]
    index, columns = index_of(data), table_columns(data) or []
    if columns and index is not None and index.inferred_type == "string":
        columns.append((index.name or "index", index))  # the terms may be there
    if len(columns) > 1:
        return columns
    if index is not None and not columns and data.dtype.kind in "iufb":
        return [("term", index), (data.name if measure_of(data.name) else "score", data)]
    return [("term", data)]


def open_data(
    data: Any,
    scores: Any = None,
    name: str = "the given list",
    term_column: Column | None = None,
    skip_unrated: bool = False,
) -> Chooser:
    """A dict or Series of term to score, a table, terms with scores, or terms in order."""
    labelled = _columns(data, scores)
    columns = [as_strings(values) for _, values in labelled]
    size = len(columns[0])
    if not size:
        raise LexrankError(f"{name} is empty")
    if len(columns[-1]) != size:
        raise LexrankError(f"{name} has {size} terms and {len(columns[-1])} scores")
    header = [str(label) for label, _ in labelled]
    lines = list(range(1, size + 1))
    return open_sheet(Sheet(name, header, columns, lines, term_column, skip_unrated))


def as_ratings(data: Any, scores: Any = None, name: str = "the given list") -> Ratings:
    return open_data(data, scores, name)(None)
