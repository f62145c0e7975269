"""Labels of documents: ratings, ordered classes, or several columns of strengths."""

import hashlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from lexrank.errors import LexrankError
from lexrank.files.corpus import Corpus, sample_rows
from lexrank.files.layout import Column, fold_name
from lexrank.lexicon.cards import SourceRecord, users_record
from lexrank.lexicon.scale import Scale, ValueRange
from lexrank.lexicon.scale_rule import infer_scale
from lexrank.lexicon.values import Where, parse_values


@dataclass(frozen=True)
class Labels:
    """One row a text, and one column for each of `names`.

    `declared` is the scale where the user gave it, or where the labels were classes.
    """

    names: list[str]
    values: np.ndarray
    declared: Scale | None = None

    def scale(self) -> Scale:
        """The scale of one column of labels."""
        if self.declared is None:
            return infer_scale(self.values, "the labels")
        for value in self.values[~self.declared.holds(self.values)][:1]:
            raise LexrankError(f"the label {value:g} is outside the range {self.declared}")
        return self.declared

    def check_varied(self) -> None:
        if len(self.values) == 0 or not np.ptp(self.values, axis=0).any():
            raise LexrankError("every document has the same label, so there is nothing to learn")

    def polarity(self) -> np.ndarray:
        """One column of labels on -1..1, to learn from."""
        self.check_varied()
        return self.scale().to_unit(self.values[:, 0])

    def shares(self, scale: Scale | None = None) -> np.ndarray:
        """Each row as a distribution. One column becomes a positive share and a negative one.

        Strengths count by size, so a negative strength may be written -3 or 3. All zeros are even.
        """
        if len(self.names) == 1:
            unit = (scale or self.scale()).to_unit(self.values)
            return np.hstack([1 + unit, 1 - unit]) / 2
        if ((self.values.min(axis=0) < 0) & (self.values.max(axis=0) > 0)).any():
            raise LexrankError("with several label columns each is a strength: it cannot mix signs")
        sizes = np.abs(self.values) + ~self.values.any(axis=1, keepdims=True)
        return sizes / sizes.sum(axis=1, keepdims=True)

    def followed_by(self, other: "Labels") -> "Labels":
        """More rows below these. Their columns are matched by name, where both have names."""
        ours, theirs = ([fold_name(name) for name in each.names] for each in (self, other))
        unnamed = [str(place) for place in range(len(ours))]
        if sorted(ours) == sorted(theirs) and len(set(ours)) == len(ours):
            columns = [theirs.index(name) for name in ours]
        elif len(ours) == len(theirs) and (len(ours) == 1 or unnamed in (ours, theirs)):
            columns = list(range(len(ours)))
        else:
            raise LexrankError(f"the label columns {other.names} do not match {self.names}")
        return replace(self, values=np.vstack([self.values, other.values[:, columns]]))

    def record(self) -> SourceRecord:
        return users_record("labels", hashlib.sha256(self.values.tobytes()).hexdigest())


def parse_labels(
    cells: Sequence[str], order: Sequence[str] | None, where: Where
) -> tuple[np.ndarray, bool]:
    """A column's numbers, and whether they stand for classes."""

    def fault(cell: str) -> str:
        if not cell:
            return "the label is missing"
        if order:
            return f"the label {cell!r} is not in --label-order"
        return (
            f"the label {cell!r} is not a number, nor negative, neutral or positive; "
            "list other classes from lowest to highest with --label-order"
        )

    return parse_values(cells, where, fault, order)


def _declared(value_range: ValueRange | None, has_classes: bool) -> Scale | None:
    if has_classes:
        return Scale()
    return None if value_range is None else Scale.from_range(value_range)


def _named_columns(labels: Any) -> list[tuple[Any, Any]]:
    """pandas makes a table of lists, arrays and dicts, but loses the names of other tables."""
    import pandas as pd

    from lexrank.files.inputs import table_columns

    try:
        columns = table_columns(labels) or list(pd.DataFrame(labels).items())
    except ValueError as error:
        raise LexrankError(f"the labels must be a list, a Series or a table: {error}") from error
    return columns or [(0, [])]


def as_labels(
    labels: Any,
    count: int,
    order: Sequence[str] | None = None,
    value_range: ValueRange | None = None,
) -> Labels:
    """One label column or a table of them, as the Python API takes it."""
    from lexrank.files.inputs import as_strings

    names, parsed = [], []
    for name, column in _named_columns(labels):
        if len(cells := as_strings(column)) != count:
            raise LexrankError(f"there are {count} texts and {len(cells)} labels")
        names.append(str(name))
        parsed.append(parse_labels(cells, order, lambda row: f"row {row + 1}"))
    columns, has_classes = zip(*parsed, strict=True)
    if value_range is None:
        value_range = getattr(labels, "attrs", {}).get("range")  # left by `read_labelled`
    return Labels(names, np.column_stack(columns), _declared(value_range, any(has_classes)))


class LabelledCorpus:
    """A corpus whose other columns are labels. Rows with no text are passed over."""

    def __init__(
        self,
        corpus: Corpus,
        order: Sequence[str] | None = None,
        value_range: ValueRange | None = None,
    ) -> None:
        self.corpus, self.order, self.value_range = corpus, order, value_range
        self._has_classes = False

    def batches(self, activity: str) -> Iterator[pa.Table]:
        """Tables of the texts, then each label as a number."""
        for batch in self.corpus.batches(activity):
            filled = pc.not_equal(pc.utf8_trim_whitespace(batch.texts), "")
            kept = np.flatnonzero(filled.to_numpy(zero_copy_only=False))
            columns = [batch.texts.take(kept)]
            for cells in batch.cells:
                values, has_classes = parse_labels(
                    cells.take(kept).to_pylist(), self.order, batch.place_among(kept)
                )
                self._has_classes |= has_classes
                columns.append(pa.array(values))
            yield pa.table(columns, ["text", *self.corpus.other_names])

    def labels(self, values: np.ndarray) -> Labels:
        """The numbers that `batches` gave, with what is known of their scale."""
        declared = _declared(self.value_range, self._has_classes)
        return Labels(self.corpus.other_names, values, declared)

    def sample(self, limit: int | None = None, seed: int = 0) -> tuple[pa.ChunkedArray, Labels]:
        """Texts and labels in their order: all of them, or a uniform sample of `limit`."""
        rows = sample_rows(self.batches("Reading"), limit, seed)
        if not rows:
            raise LexrankError(f"{self.corpus.name} has no rows with text")
        return rows.column(0), self.labels(np.column_stack(rows.columns[1:]))


def read_labelled(
    paths: Any,
    text_column: Column | None,
    label_columns: Column | Sequence[Column],
    label_order: Sequence[str] | None = None,
    encoding: str | None = None,
    value_range: ValueRange | None = None,
) -> tuple[Any, Any]:
    """A Series of texts, and a DataFrame of their labels as numbers."""
    import pandas as pd

    columns = [label_columns] if isinstance(label_columns, str | int) else label_columns
    corpus = Corpus(paths, text_column, columns, encoding)
    texts, labels = LabelledCorpus(corpus, label_order, value_range).sample()
    frame = pd.DataFrame(labels.values, columns=labels.names)
    if labels.declared:
        frame.attrs["range"] = labels.declared.range
    return pd.Series(texts.to_pylist(), dtype=object), frame
