"""Scoring files of any size, batch by batch."""

import functools
import logging
from collections.abc import Iterator
from typing import Any

import numpy as np
import pyarrow as pa

from lexrank.errors import LexrankError
from lexrank.files.appending import write_with_columns
from lexrank.files.atomic import refuse_overwriting
from lexrank.files.corpus import Corpus, Documents
from lexrank.files.formats import number_array, text_array
from lexrank.files.layout import Column
from lexrank.files.places import PathLike
from lexrank.parallel import ordered_map
from lexrank.progress import log
from lexrank.scoring.classes import classes_of
from lexrank.scoring.scorer import Scorer, in_turn
from lexrank.scoring.tally import Tally

_DECIMALS = 6


def _score_batch(
    scorer: Scorer, classes: bool, explain: bool, texts: pa.Array
) -> tuple[list[pa.Array], np.ndarray, int]:
    """The new columns, which texts have a score, and how many are in another language."""
    values, foreign = scorer.measure_and_count(texts)
    rounded = values.round(_DECIMALS) + 0.0  # adding zero turns -0 into 0
    columns = [number_array(column) for column in rounded.T]
    if classes:
        columns.append(text_array([name or "" for name in classes_of(values[:, 0])]))
    if explain:
        columns.append(text_array(scorer.explain_batch(texts)))
    return columns, ~np.isnan(values[:, 0]), foreign


def score_files(
    scorer: Scorer,
    paths: PathLike | list[PathLike],
    output: PathLike | None = None,
    *,
    text_column: Column | None = None,
    explain: bool = False,
    classes: bool = False,
    scheduler: str | None = None,
    encoding: str | None = None,
) -> None:
    """Write every input row, in order, with its own columns and then the scorer's."""
    if not isinstance(scorer, Scorer):
        raise LexrankError("score_files takes a scorer first, such as load_scorer(folder)")
    if classes:
        scorer.check_has_classes()
    refuse_overwriting(output, paths if isinstance(paths, list | tuple) else [paths])
    corpus = Corpus(paths, text_column, encoding=encoding)
    score = functools.partial(_score_batch, scorer, classes, explain)
    extras = {"class": classes, "terms": explain}
    names = [*scorer.names, *(name for name, wanted in extras.items() if wanted)]
    added = pa.table(score(text_array([]))[0], names).schema  # loads the scorer before any thread
    spread: Any = functools.partial(ordered_map, scheduler=scheduler)
    if scheduler is None:
        scorer.announce(batch.texts for batch in corpus.batches("Counting"))
        spread = in_turn if scorer.uses_every_core else spread
    tally = Tally()

    def scored() -> Iterator[tuple[Documents, list[pa.Array]]]:
        batches = corpus.batches("Scoring")
        for batch, (columns, has_score, foreign) in spread(score, batches, lambda b: b.texts):
            tally.add(batch.texts, has_score, foreign)
            yield batch, columns

    write_with_columns(corpus, added, scored(), output)
    tally.warn()
    if log.isEnabledFor(logging.INFO):
        tally.name_unknown(scorer.unknown_words(tally.sample))
