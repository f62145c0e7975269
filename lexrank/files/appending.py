"""Writing every row of a corpus again, with more columns after its own."""

from collections.abc import Iterable, Iterator
from typing import Any

import pyarrow as pa

from lexrank.errors import LexrankError
from lexrank.files.corpus import Corpus, Documents
from lexrank.files.layout import fold_name
from lexrank.files.places import PathLike
from lexrank.files.tables import as_text
from lexrank.files.writers import write_batches


def output_names(ours: list[str], theirs: list[Any]) -> list[str]:
    """Our columns, prefixed when any would clash with a column of the input."""
    taken = set(map(fold_name, theirs))
    while not taken.isdisjoint(map(fold_name, ours)):
        ours = [f"lexrank_{name}" for name in ours]
    return ours


def _shared_schema(corpus: Corpus) -> pa.Schema:
    schemas = [table.schema for table in corpus.tables]
    if all(schema == schemas[0] for schema in schemas):
        return schemas[0]
    types: dict[str, pa.DataType] = {}
    for table in corpus.tables:
        if len(set(table.schema.names)) < len(table.schema):
            raise LexrankError(f"{table.name} repeats a column name, so score it on its own")
        for field in table.schema:
            same = types.get(field.name, field.type) == field.type
            types[field.name] = field.type if same else pa.string()
    return pa.schema(types)


def _conform(rows: pa.Table, schema: pa.Schema) -> list[Any]:
    def column(field: pa.Field) -> Any:
        if field.name not in rows.column_names:
            return pa.nulls(len(rows), field.type)
        return (
            rows[field.name] if rows[field.name].type == field.type else as_text(rows[field.name])
        )

    return rows.columns if rows.schema == schema else [column(field) for field in schema]


def write_with_columns(
    corpus: Corpus,
    added: pa.Schema,
    batches: Iterable[tuple[Documents, list[pa.Array]]],
    output: PathLike | None,
) -> None:
    """Write each of the corpus's `batches` with its arrays, which `added` names."""
    schema = _shared_schema(corpus)
    names = schema.names + output_names(added.names, schema.names)

    def tables() -> Iterator[pa.Table]:
        # An input with no rows still gets its header.
        yield pa.table(schema.empty_table().columns + added.empty_table().columns, names)
        for batch, columns in batches:
            yield pa.table(_conform(batch.rows, schema) + columns, names)

    write_batches(tables(), output)
