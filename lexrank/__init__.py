"""Real-valued sentiment lexicons by learning to rank. docs/api.md describes these names."""

import importlib
from typing import Any

__version__ = "0.2.0"

# Imported on first use, so that `lexrank --help` loads no numeric library.
_HOMES = {
    "LexrankError": "errors",
    "Lexicon": "lexicon.lexicon",
    "Scale": "lexicon.scale",
    "open_lexicon": "sources.opening",
    "open_lexicons": "sources.opening",
    "read_ratings": "sources.opening",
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
    "LexiconScorer": "scoring.lexicon_scorer",
    "DocumentModel": "hcnn.model",
    "load_scorer": "loading",
    "score_files": "scoring.streaming",
    "score_dask": "scoring.cluster",
    "read_labelled": "lexicon.labels",
    "evaluate_documents": "scoring.scorer",
    "build_lexicon": "building.build",
    "export_lexicon": "exports.export",
    "EncoderScorer": "ranking.encoder_scorer",
    "write_bws_sheet": "rating.sheet",
    "choose_terms": "rating.choice",
    "rate_terms": "rating.rate",
    "bws_tuples": "rating.bws",
    "bws_scores": "rating.bws",
    "write_report": "reports.page",
}
__all__ = sorted(_HOMES)


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'lexrank' has no attribute {name!r}")
    return getattr(importlib.import_module(f"lexrank.{_HOMES[name]}"), name)


def __dir__() -> list[str]:
    return __all__
