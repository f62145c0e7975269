"""Scoring files of any size, batch by batch."""

import functools
from collections.abc import Iterator
from typing import Any

import pyarrow as pa

from lexrank.errors import LexrankError
from lexrank.files.appending import write_with_columns
from lexrank.files.atomic import refuse_overwriting
from lexrank.files.corpus import Corpus, Documents
from lexrank.files.formats import text_array
from lexrank.files.layout import Column
from lexrank.files.places import PathLike
from lexrank.parallel import ordered_map
from lexrank.scoring.lexicon_scorer import LexiconScorer
from lexrank.scoring.scorer import Scorer, warn_if_none_known

_DECIMALS = 6


def _score_batch(scorer: Any, explain: bool, texts: pa.Array) -> list[pa.Array]:
    values = scorer.measure(texts).round(_DECIMALS) + 0.0  # adding zero turns -0 into 0
    columns = [pa.array(column, from_pandas=True) for column in values.T]
    return [*columns, text_array(scorer.explain(texts))] if explain else columns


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
    score = functools.partial(_score_batch, scorer, explain)
    names = [*scorer.names, "terms"] if explain else scorer.names
    added = pa.table(score(text_array([])), names).schema  # loads the scorer before any thread does

    def scored() -> Iterator[tuple[Documents, list[pa.Array]]]:
        texts = known = 0
        batches = corpus.batches("Scoring")
        for batch, columns in ordered_map(score, batches, lambda batch: batch.texts, scheduler):
            yield batch, columns
            texts += len(batch.texts)
            known += len(batch.texts) - columns[0].null_count
        warn_if_none_known(texts, known)

    write_with_columns(corpus, added, scored(), output)
