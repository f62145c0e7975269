"""Documents, from files or from memory, read in batches as often as needed."""

import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
import pyarrow as pa

from lexrank.errors import LexrankError
from lexrank.files.formats import BATCH_ROWS, text_array
from lexrank.files.layout import Column, fold_name
from lexrank.files.tables import Batch, Table, as_text, open_table
from lexrank.progress import progress_bar


@dataclass(frozen=True)
class Documents:
    """One batch: its texts, its whole rows, the other columns asked for, and its place."""

    texts: pa.Array
    rows: pa.Table
    cells: list[pa.Array]
    name: str
    lines: Sequence[int]

    def place_among(self, rows: np.ndarray) -> Callable[[int], str]:
        """Names the file and line of one of these rows, for an error."""
        return lambda place: f"{self.name}, line {self.lines[rows[place]]}"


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
        other_columns: Sequence[Column] = (),
        encoding: str | None = None,
    ) -> None:
        if isinstance(data, str | os.PathLike):
            data = [data]
        if isinstance(data, list | tuple):
            wanted = ["text" if text_column is None else text_column, *other_columns]
            self.tables = [open_table(path, wanted, encoding) for path in data]
        else:
            self.tables = [_in_memory(data)]
        if not self.tables:
            raise LexrankError("no input files")
        self.name = self.tables[0].name
        self._texts = [_text_position(table, text_column) for table in self.tables]
        self._others = [[table.position(c) for c in other_columns] for table in self.tables]
        self.other_names = [self.tables[0].schema.names[i] for i in self._others[0]]

    def batches(self, activity: str) -> Iterator[Documents]:
        with progress_bar(activity, "texts") as bar:
            for table, text, others in zip(self.tables, self._texts, self._others, strict=True):
                for rows, lines in table.batches():
                    texts, *cells = (as_text(rows.column(column)) for column in (text, *others))
                    yield Documents(texts, rows, cells, table.name, lines)
                    bar.update(len(rows))

    def sample(self, limit: int, seed: int = 0) -> pa.Array:
        """Texts in their order: all of them, or a uniform sample of `limit`."""
        tables = (pa.table({"text": batch.texts}) for batch in self.batches("Reading"))
        rows = sample_rows(tables, limit, seed)
        return as_text(rows.column(0)) if rows else text_array([])


def sample_rows(tables: Iterable[pa.Table], limit: int | None, seed: int) -> pa.Table | None:
    """The tables' rows in their order: all of them, or a uniform sample of `limit`."""
    random, rows, tickets = np.random.default_rng(seed), None, np.empty(0)
    for table in tables:
        rows = table if rows is None else pa.concat_tables([rows, table])
        tickets = np.append(tickets, random.random(len(table)))
        if limit is not None and len(tickets) > limit:
            kept = np.sort(np.argpartition(tickets, limit)[:limit])
            rows, tickets = rows.take(kept), tickets[kept]
    return rows
