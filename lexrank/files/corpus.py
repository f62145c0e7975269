"""Documents, from files, folders or memory, read in batches as often as needed."""

import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
import pyarrow as pa

from lexrank.errors import LexrankError
from lexrank.files.cells import as_text, unescape_breaks
from lexrank.files.formats import CELL_WEIGHT, Batch, in_batches, text_array
from lexrank.files.layout import Column
from lexrank.files.partitions import with_partition_columns
from lexrank.files.places import PathLike
from lexrank.files.selectors import select, select_text
from lexrank.files.streams import extension
from lexrank.files.tables import NO_HEADER, Table, open_table
from lexrank.files.text_folders import (
    TABLE_SUFFIXES,
    documents_table,
    files_in,
    is_folder_of_inputs,
)
from lexrank.progress import log, progress_bar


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


def _in_memory(data: Any, text_column: Column | None, other_columns: Sequence[Column]) -> Table:
    from lexrank.files.inputs import as_strings, table_columns

    given = table_columns(data) or [("text", data)]
    schema = pa.schema((str(name), pa.string()) for name, _ in given)
    table = Table("the given table", schema, True, lambda: iter(()))
    wanted = {select_text(table, text_column).position, *map(table.position, other_columns)}
    columns = [
        as_strings(values) if place in wanted else list(map(str, values))
        for place, (_, values) in enumerate(given)
    ]

    def batches() -> Iterator[Batch]:
        sizes = sum(
            np.fromiter(map(len, cells), int, len(cells)) + CELL_WEIGHT for cells in columns
        )
        for batch in in_batches(range(len(columns[0])), np.asarray(sizes).tolist().__getitem__):
            start, end = batch[0], batch[-1] + 1
            arrays = [text_array(cells[start:end]) for cells in columns]
            yield pa.table(arrays, schema=schema), range(start + 1, end + 1)

    return replace(table, read=batches)


class Corpus:
    """`data` is a file, a folder, a list of those, a table, or a Series of texts."""

    def __init__(
        self,
        data: Any,
        text_column: Column | None = None,
        other_columns: Sequence[Column] = (),
        encoding: str | None = None,
    ) -> None:
        self.files: list[PathLike] = []
        self.tables: list[Table] = []
        if isinstance(data, str | os.PathLike):
            data = [data]
        if isinstance(data, list | tuple):
            self._open(
                data, ["text" if text_column is None else text_column, *other_columns], encoding
            )
        else:
            self.tables.append(_in_memory(data, text_column, other_columns))
        self.name = self.tables[0].name
        self._selectors = [
            [select_text(table, text_column), *(select(table, other) for other in other_columns)]
            for table in self.tables
        ]
        self.other_names = [selector.name for selector in self._selectors[0][1:]]
        headless = [table.name for table in self.tables if not table.has_header]
        if headless and text_column is None:
            log.info(NO_HEADER, headless[0])

    def _open(self, paths: Sequence[PathLike], wanted: list[Column], encoding: str | None) -> None:
        if not paths:
            raise LexrankError("no input files")
        for path in paths:
            if not isinstance(path, str | os.PathLike):
                raise LexrankError(f"expected a list of files, and it holds {type(path).__name__}")
            if is_folder_of_inputs(path):
                # Two folders may share a file's name, so with several the names are whole paths.
                self._open_folder(path, wanted, encoding, whole_paths=len(paths) > 1)
            else:
                self.files.append(path)
                self.tables.append(open_table(path, wanted, encoding, of_documents=True))
        if len(self.tables) > 1 and all(extension(path) == ".txt" for path in paths):
            log.info("Each line is one text. For one row a file, name the folder of these files")

    def _open_folder(
        self, folder: PathLike, wanted: list[Column], encoding: str | None, whole_paths: bool
    ) -> None:
        files = files_in(folder)
        self.files += files
        if extension(files[0]) in TABLE_SUFFIXES:
            for file in files:
                table = open_table(file, wanted, encoding, of_documents=True)
                self.tables.append(with_partition_columns(table, file.relative_to(folder)))
        else:
            root = None if whole_paths else folder
            self.tables.append(documents_table(str(folder), files, root, encoding))

    def batches(self, activity: str) -> Iterator[Documents]:
        with progress_bar(activity, "texts") as bar:
            for table, selectors in zip(self.tables, self._selectors, strict=True):
                for rows, lines in table.batches():
                    texts, *cells = (each.read(rows, table.name, lines) for each in selectors)
                    if table.escapes_breaks:
                        texts = unescape_breaks(texts)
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
