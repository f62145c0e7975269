"""Scoring a Dask DataFrame."""

from typing import Any

from lexrank.errors import LexrankError, require_extra
from lexrank.files.appending import output_names
from lexrank.scoring.scorer import Scorer


def _score_partition(partition: Any, scorer: Scorer, column: str, names: list[str]) -> Any:
    values = scorer.transform(partition[column]).to_numpy()
    return partition.assign(**dict(zip(names, values.T, strict=True)))


def score_dask(scorer: Scorer, frame: Any, text_column: str = "text") -> Any:
    """A lazy Dask DataFrame with the scorer's columns added. Each worker reads its own part."""
    require_extra("dask", "score_dask", "dask")
    import dask.dataframe

    if text_column not in frame.columns:
        raise LexrankError(f"the frame has no column {text_column!r}")
    names = output_names(scorer.names, list(frame.columns))
    meta = _score_partition(dask.dataframe.utils.make_meta(frame), scorer, text_column, names)
    shared = dask.delayed(scorer, traverse=False, pure=False)
    return frame.map_partitions(_score_partition, shared, text_column, names, meta=meta)
