"""Rated lists as the Python API accepts them."""

from collections.abc import Mapping
from typing import Any

from lexrank.errors import LexrankError
from lexrank.files.inputs import as_strings, index_of
from lexrank.files.layout import Column
from lexrank.lexicon.rated_terms import Chooser, Ratings
from lexrank.lexicon.ratings import open_sheet
from lexrank.lexicon.sheet import Sheet

Columns = list[tuple[Any, Any]]


def _columns_of_frame(frame: Any) -> Columns:
    index = index_of(frame)
    if index is None:
        import narwhals

        frame = narwhals.from_native(frame, eager_only=True)
        return [(label, frame[label].to_list()) for label in frame.columns]
    columns = list(frame.items())
    has_terms_as_index = index.inferred_type == "string"
    return [*columns, (index.name or "index", index)] if has_terms_as_index else columns


def _columns(data: Any, scores: Any) -> Columns:
    if scores is not None:
        return [("term", data), ("score", scores)]
    if isinstance(data, Mapping):
        return [("term", list(data)), ("score", list(data.values()))]
    if hasattr(data, "columns") and len(columns := _columns_of_frame(data)) > 1:
        return columns
    if index_of(data) is not None and data.ndim == 1 and data.dtype.kind in "iufb":
        return [("term", data.index), (data.name if isinstance(data.name, str) else "score", data)]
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
    sheet = Sheet(name, header, columns, list(range(1, size + 1)), term_column)
    return open_sheet(sheet, skip_unrated)


def as_ratings(data: Any, scores: Any = None, name: str = "the given list") -> Ratings:
    return open_data(data, scores, name)(None)
