"""Real-valued sentiment lexicons by learning to rank. docs/api.md describes these names."""

import importlib
from typing import Any

__version__ = "0.1.0"

# Imported on first use, so that `lexrank --help` loads no numeric library.
_HOMES = {
    "LexrankError": "errors",
    "read_ratings": "files.ratings",
    "read_terms": "files.streams",
    "write_table": "files.writers",
    "list_sources": "sources.listing",
    "train_vectors": "vectors.training",
    "Family": "extractors.family",
    "TermModel": "ranking.model",
    "evaluate": "ranking.evaluation",
    "explain": "ranking.explanation",
    "select_features": "ranking.selection",
    "write_submission": "ranking.submission",
    "LexiconScorer": "documents.plain",
    "DocumentModel": "documents.model",
    "load_scorer": "documents.loading",
    "score_files": "documents.streaming",
    "score_dask": "documents.cluster",
    "read_labelled": "files.corpus",
    "evaluate_documents": "documents.evaluation",
    "build_lexicon": "building.build",
    "export_lexicon": "building.exports",
    "bws_tuples": "building.bws",
    "bws_scores": "building.bws",
    "write_report": "reports.page",
}
__all__ = sorted(_HOMES)


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'lexrank' has no attribute {name!r}")
    return getattr(importlib.import_module(f"lexrank.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return __all__
