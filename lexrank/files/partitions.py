"""Spark, pandas and Dask keep a partitioned table's columns in folder names, as `year=2024`."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from urllib.parse import unquote

import pyarrow as pa

from lexrank.files.formats import Batch, text_scalar
from lexrank.files.pandas_notes import with_notes_of
from lexrank.files.tables import Table

_MISSING = "__HIVE_DEFAULT_PARTITION__"


def with_partition_columns(table: Table, path_in_folder: Path) -> Table:
    """The table, with a column of text for each such folder that it lies in."""
    parts = [part.split("=", 1) for part in path_in_folder.parent.parts if "=" in part]
    cells = {name: unquote(value) for name, value in parts if name not in table.schema.names}
    if not cells:
        return table
    fields = [*table.schema, *(pa.field(name, pa.string()) for name in cells)]
    schema = with_notes_of(pa.schema(fields), [table.schema])
    values = [text_scalar("" if cell == _MISSING else cell) for cell in cells.values()]

    def read() -> Iterator[Batch]:
        for rows, lines in table.read():
            added = [pa.repeat(value, len(rows)) for value in values]
            yield pa.table([*rows.columns, *added], schema=schema), lines

    return replace(table, schema=schema, read=read)
