"""Writing every row of a corpus again, with more columns after its own."""

from collections.abc import Iterable, Iterator
from typing import Any

import pyarrow as pa
import pyarrow.compute as pc

from lexrank.errors import LexrankError
from lexrank.files.atomic import refuse_overwriting
from lexrank.files.cells import SHEET_CELL, as_text
from lexrank.files.corpus import Corpus, Documents
from lexrank.files.layout import fold_name
from lexrank.files.limits import check_width
from lexrank.files.pandas_notes import with_notes_of
from lexrank.files.places import PathLike
from lexrank.files.selectors import first_bare_formula
from lexrank.files.sheet_writer import check_fits_sheet
from lexrank.files.sheets import cell_values
from lexrank.files.streams import extension
from lexrank.files.tables import Table
from lexrank.files.writers import write_batches
from lexrank.progress import log

_SHEET_TYPES = [
    ({"int"}, pa.int64()),
    ({"int", "float"}, pa.float64()),
    ({"bool"}, pa.bool_()),
    ({"datetime"}, pa.timestamp("us")),
    ({"date"}, pa.date32()),
    ({"time"}, pa.time64("us")),
    ({"timedelta"}, pa.duration("us")),
]


def output_names(ours: list[str], theirs: list[Any]) -> list[str]:
    """Our columns, prefixed when any would clash with a column of the input."""
    taken = set(map(fold_name, theirs))
    while not taken.isdisjoint(map(fold_name, ours)):
        ours = [f"lexrank_{name}" for name in ours]
    return ours


def _is_sheet(table: Table) -> bool:
    return SHEET_CELL in table.schema.types


def _one_type_a_column(sheet: Table) -> pa.Schema:
    """Parquet needs that, so a column of mixed cells becomes text."""
    seen: list[set[str]] = [set() for _ in sheet.schema]
    for rows, _ in sheet.batches():
        for types, column in zip(seen, rows.columns, strict=True):
            filled = column.filter(pc.not_equal(as_text(column), ""))
            types.update(pc.struct_field(filled, "type").unique().to_pylist())
    return pa.schema(
        (name, next((t for allowed, t in _SHEET_TYPES if types and types <= allowed), pa.string()))
        for name, types in zip(sheet.schema.names, seen, strict=True)
    )


def _common_type(one: pa.DataType, other: pa.DataType) -> pa.DataType:
    return one if one == other else pa.string()


def _shared_schema(tables: list[Table], suffix: str) -> pa.Schema:
    schemas = [
        _one_type_a_column(table) if suffix == ".parquet" and _is_sheet(table) else table.schema
        for table in tables
    ]
    if all(schema.equals(schemas[0], check_metadata=True) for schema in schemas):
        return schemas[0]
    types: dict[str, pa.DataType] = {}
    for table, schema in zip(tables, schemas, strict=True):
        if len(set(schema.names)) < len(schema):
            raise LexrankError(f"{table.name} repeats a column name, so score it on its own")
        for field in schema:
            types[field.name] = _common_type(types.get(field.name, field.type), field.type)
    check_width("the union of the inputs", len(types))
    return with_notes_of(pa.schema(types), schemas)


def _conform(rows: pa.Table, schema: pa.Schema) -> list[Any]:
    def cast(column: pa.ChunkedArray | None, wanted: pa.DataType) -> Any:
        if column is None:
            return pa.nulls(len(rows), wanted)
        if column.type == wanted:
            return column
        return as_text(column) if wanted == pa.string() else pa.array(cell_values(column), wanted)

    columns = rows.columns
    if rows.column_names != schema.names:
        by_name = dict(zip(rows.column_names, columns, strict=True))
        columns = [by_name.get(name) for name in schema.names]
    return [cast(column, wanted) for column, wanted in zip(columns, schema.types, strict=True)]


def _warn_of_bare_formula(batch: Documents) -> bool:
    for column in batch.rows.columns:
        if (row := first_bare_formula(column)) is not None:
            message = "%s, line %d: formulas with no saved value are written as their text"
            log.warning(message, batch.name, batch.lines[row])
            return True
    return False


def write_with_columns(
    corpus: Corpus,
    added: pa.Schema,
    batches: Iterable[tuple[Documents, list[pa.Array]]],
    output: PathLike | None,
) -> None:
    """Write each of the corpus's `batches` with its arrays, which `added` names."""
    refuse_overwriting(output, corpus.files)
    suffix = extension(output or "")
    if suffix == ".xlsx" and not (len(corpus.tables) == 1 and _is_sheet(corpus.tables[0])):
        check_fits_sheet(rows for table in corpus.tables for rows, _ in table.batches())
    own = _shared_schema(corpus.tables, suffix)
    names = own.names + output_names(added.names, own.names)
    schema = pa.schema(zip(names, own.types + added.types, strict=True), own.metadata)

    def tables() -> Iterator[pa.Table]:
        # An input with no rows still gets its header.
        yield pa.table([pa.nulls(0, each) for each in schema.types], schema=schema)
        warned = False
        for batch, columns in batches:
            warned = warned or _warn_of_bare_formula(batch)
            yield pa.table(_conform(batch.rows, own) + columns, schema=schema)

    write_batches(tables(), output)
