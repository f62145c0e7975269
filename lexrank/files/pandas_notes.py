"""What pandas keeps only in a Parquet file's metadata: a range index, and nullable types."""

import json
from collections.abc import Iterable
from typing import Any

import pyarrow as pa

_UNNAMED_INDEX = "__index_level_0__"


def _notes(schema: pa.Schema) -> dict[str, Any]:
    return {"index_columns": [], "column_indexes": [], "columns": []} | (
        schema.pandas_metadata or {}
    )


def _with_notes(schema: pa.Schema, notes: dict[str, Any]) -> pa.Schema:
    if not notes["columns"]:
        return schema
    return schema.with_metadata((schema.metadata or {}) | {b"pandas": json.dumps(notes)})


def _integer_note(name: str | None, field_name: str, dtype: str) -> dict[str, Any]:
    types = {"pandas_type": dtype.lower(), "numpy_type": dtype}
    return {"name": name, "field_name": field_name, **types, "metadata": None}


def index_names(schema: pa.Schema) -> list[str]:
    return [name for name in _notes(schema)["index_columns"] if isinstance(name, str)]


def with_index_column(schema: pa.Schema, rows: int) -> tuple[pa.Schema, range | None]:
    """A range index as a last column, and its numbers. One that merely counts rows is dropped."""
    notes = _notes(schema)
    index = next((entry for entry in notes["index_columns"] if isinstance(entry, dict)), None)
    if index is None:
        return schema, None
    numbers, name = range(index["start"], index["stop"], index["step"]), index["name"]
    if len(numbers) != rows or (name is None and numbers == range(rows)):
        return _with_notes(schema, notes | {"index_columns": []}), None
    field = _UNNAMED_INDEX if name is None or str(name) in schema.names else str(name)
    notes["index_columns"] = [field]
    notes["columns"].append(_integer_note(name, field, "int64"))
    return _with_notes(schema.append(pa.field(field, pa.int64())), notes), numbers


def with_nullable_integers(schema: pa.Schema, with_gaps: Iterable[str]) -> pa.Schema:
    """Without a note, pandas reads integers with gaps as floats, which spoils a long id."""
    names = [name for name in with_gaps if schema.field(name).type == pa.int64()]
    notes = _notes(schema)
    notes["columns"] = [note for note in notes["columns"] if note.get("field_name") not in names]
    notes["columns"] += [_integer_note(name, name, "Int64") for name in names]
    return _with_notes(schema, notes)


def with_notes_of(shared: pa.Schema, schemas: list[pa.Schema]) -> pa.Schema:
    """The union of several tables' columns, with each note that still holds."""
    kept = {
        note["field_name"]: note
        for schema in schemas
        for note in _notes(schema)["columns"]
        if note.get("field_name") in schema.names
        and schema.field(note["field_name"]).type == shared.field(note["field_name"]).type
    }
    index = index_names(schemas[0])
    if any(index_names(schema) != index for schema in schemas) or not kept.keys() >= set(index):
        index = []
    notes = _notes(schemas[0]) | {"index_columns": index, "columns": list(kept.values())}
    everywhere = set.intersection(*(set(schema.names) for schema in schemas))
    with_gaps = [name for name in shared.names if name not in everywhere]
    return with_nullable_integers(_with_notes(shared, notes), with_gaps)
