"""Scoring files of any size, batch by batch."""

import functools
from collections.abc import Iterator
from typing import Any

import pyarrow as pa

from lexrank.documents.plain import LexiconScorer
from lexrank.documents.scorer import Scorer, warn_if_none_known
from lexrank.errors import LexrankError
from lexrank.files.atomic import refuse_overwriting
from lexrank.files.corpus import Corpus
from lexrank.files.formats import text_array
from lexrank.files.layout import Column, fold_name
from lexrank.files.places import PathLike
from lexrank.files.tables import as_text
from lexrank.files.writers import write_batches
from lexrank.parallel import ordered_map

_DECIMALS = 6


def output_names(ours: list[str], theirs: list[Any]) -> list[str]:
    """Our columns, prefixed when any would clash with a column of the input."""
    taken = set(map(fold_name, theirs))
    while not taken.isdisjoint(map(fold_name, ours)):
        ours = [f"lexrank_{name}" for name in ours]
    return ours


def _score_batch(scorer: Any, explain: bool, texts: pa.Array) -> list[pa.Array]:
    values = scorer.measure(texts).round(_DECIMALS) + 0.0  # adding zero turns -0 into 0
    columns = [pa.array(column, from_pandas=True) for column in values.T]
    return [*columns, text_array(scorer.explain(texts))] if explain else columns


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


def score_files(
    scorer: Scorer,
    paths: PathLike | list[PathLike],
    output: PathLike | None = None,
    *,
    text_column: Column | None = None,
    explain: bool = False,
    scheduler: str | None = None,
    encoding: str | None = None,
) -> None:
    """Write every input row, in order, with its own columns and then the scorer's."""
    if not isinstance(scorer, Scorer):
        raise LexrankError("score_files takes a scorer first, such as load_scorer(folder)")
    if explain and not isinstance(scorer, LexiconScorer):
        raise LexrankError("--explain needs a lexicon or a term model, not a document model")
    refuse_overwriting(output, paths if isinstance(paths, list | tuple) else [paths])
    corpus = Corpus(paths, text_column, encoding=encoding)
    schema = _shared_schema(corpus)
    names = schema.names + output_names(scorer.names + ["terms"] * explain, schema.names)
    score = functools.partial(_score_batch, scorer, explain)
    # This also reads the lexicon before any thread does, and gives an empty input its header.
    empty = pa.table(schema.empty_table().columns + score(text_array([])), names)

    def scored() -> Iterator[pa.Table]:
        yield empty
        texts = known = 0
        for batch, columns in ordered_map(
            score, corpus.batches("Scoring"), lambda b: b.texts, scheduler
        ):
            yield pa.table(_conform(batch.rows, schema) + columns, names)
            texts, known = (
                texts + len(batch.texts),
                known + len(batch.texts) - columns[0].null_count,
            )
        warn_if_none_known(texts, known)

    write_batches(scored(), output)
