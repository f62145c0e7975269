"""Documents, from files or from memory, read in batches as often as needed."""

import os
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
import pyarrow as pa

from lexrank.errors import LexrankError
from lexrank.files.formats import BATCH_ROWS, text_array
from lexrank.files.labels import parse_labels
from lexrank.files.layout import Column, fold_name
from lexrank.files.tables import Batch, Table, as_text, open_table
from lexrank.progress import progress_bar


@dataclass(frozen=True)
class Documents:
    """One batch: its texts, its whole rows, and its label columns as written and as numbers."""

    texts: pa.Array
    rows: pa.Table
    label_cells: list[pa.Array]
    labels: np.ndarray


def _in_memory(data: Any) -> Table:
    from lexrank.files.inputs import as_strings

    columns = list(data.items()) if hasattr(data, "columns") else [("text", data)]
    rows = pa.table(
        [text_array(as_strings(values)) for _, values in columns],
        [str(name) for name, _ in columns],
    )

    def batches() -> Iterator[Batch]:
        for start in range(0, len(rows), BATCH_ROWS):
            yield rows.slice(start, BATCH_ROWS), range(start + 1, start + BATCH_ROWS + 1)

    return Table("the given table", rows.schema, True, batches)


def _text_position(table: Table, column: Column | None) -> int:
    if column is not None:
        return table.position(column)
    if len(table.schema) == 1:
        return 0
    if "text" in map(fold_name, table.schema.names):
        return table.position("text")
    names = ", ".join(name[:40] for name in table.schema.names[:20])
    raise LexrankError(f"{table.name}: name the text with --text-column, one of: {names}")


class Corpus:
    """`data` is a path, a list of paths, a DataFrame, or a Series of texts."""

    def __init__(
        self,
        data: Any,
        text_column: Column | None = None,
        label_columns: Sequence[Column] = (),
        label_order: Sequence[str] | None = None,
        encoding: str | None = None,
    ) -> None:
        if isinstance(data, str | os.PathLike):
            data = [data]
        if isinstance(data, list | tuple):
            wanted = ["text" if text_column is None else text_column, *label_columns]
            self.tables = [open_table(path, wanted, encoding) for path in data]
        else:
            self.tables = [_in_memory(data)]
        if not self.tables:
            raise LexrankError("no input files")
        self.label_order = label_order
        self._texts = [_text_position(table, text_column) for table in self.tables]
        self._labels = [[table.position(c) for c in label_columns] for table in self.tables]
        self.label_names = [self.tables[0].schema.names[i] for i in self._labels[0]]

    def batches(self, activity: str, labelled: bool = False) -> Iterator[Documents]:
        """With `labelled`, labels are parsed, and rows with no text are dropped."""
        with progress_bar(activity, "texts") as bar:
            for table, text, labels in zip(self.tables, self._texts, self._labels, strict=True):
                for rows, lines in table.batches():
                    texts, *cells = (as_text(rows.column(column)) for column in (text, *labels))
                    batch = Documents(texts, rows, cells, np.empty((len(rows), 0)))
                    yield self._parse_labels(batch, table.name, lines) if labelled else batch
                    bar.update(len(rows))

    def _parse_labels(self, batch: Documents, name: str, lines: Sequence[int]) -> Documents:
        columns = [cells.to_pylist() for cells in batch.label_cells]
        kept = [row for row, text in enumerate(batch.texts.to_pylist()) if text.strip()]

        def where(row: int) -> str:
            return f"{name}, line {lines[kept[row]]}"

        labels = [
            parse_labels([cells[i] for i in kept], self.label_order, where) for cells in columns
        ]
        texts, rows, *cells = (
            part.take(pa.array(kept, pa.int64()))
            for part in (batch.texts, batch.rows, *batch.label_cells)
        )
        return Documents(texts, rows, cells, np.column_stack(labels))

    def sample(self, limit: int, seed: int = 0) -> tuple[pa.Array, np.ndarray]:
        """Texts and labels in their order: all of them, or a uniform sample of `limit`."""
        random = np.random.default_rng(seed)
        texts, tickets = text_array([]), np.empty(0)
        labels = np.empty((0, len(self.label_names)))
        for batch in self.batches("Reading", labelled=bool(self.label_names)):
            texts, labels = (
                pa.concat_arrays([texts, batch.texts]),
                np.vstack([labels, batch.labels]),
            )
            tickets = np.append(tickets, random.random(len(batch.texts)))
            if len(tickets) > limit:
                kept = np.sort(np.argpartition(tickets, limit)[:limit])
                texts, labels, tickets = texts.take(kept), labels[kept], tickets[kept]
        return texts, labels


def read_labelled(
    paths: Any,
    text_column: Column | None,
    label_columns: Sequence[Column],
    label_order: Sequence[str] | None = None,
    encoding: str | None = None,
) -> tuple[Any, Any]:
    """A Series of texts, and a DataFrame of their labels as numbers."""
    import pandas as pd

    corpus = Corpus(paths, text_column, label_columns, label_order, encoding)
    batches = list(corpus.batches("Reading", labelled=True))
    texts = [text for batch in batches for text in batch.texts.to_pylist()]
    if not texts:
        raise LexrankError(f"{corpus.tables[0].name} has no rows with text")
    labels = np.vstack([batch.labels for batch in batches])
    return pd.Series(texts, dtype=object), pd.DataFrame(labels, columns=corpus.label_names)
