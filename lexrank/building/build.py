"""From a corpus to a lexicon of its own vocabulary."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import pandas as pd
import pyarrow as pa

from lexrank import __version__
from lexrank.building import review
from lexrank.building.adaptation import DIMENSIONS, MAX_DOCUMENTS, Adaptation
from lexrank.building.built import BuiltLexicon
from lexrank.building.candidates import find_terms
from lexrank.documents import vocabulary
from lexrank.documents.general import common_terms, listed_terms, score_for_documents
from lexrank.documents.groups import Groups
from lexrank.documents.lexicon import Lexicon, entry_tokens, require_sentiment
from lexrank.errors import LexrankError
from lexrank.files.corpus import Corpus
from lexrank.files.folders import FORMAT_VERSION
from lexrank.files.labels import LabelScale
from lexrank.files.layout import Column
from lexrank.files.places import PathLike
from lexrank.progress import log
from lexrank.ranking.model import TermModel


def _scored_table(model: TermModel, counts: dict[str, int]) -> pd.DataFrame:
    terms = list(counts)
    values, origins = score_for_documents(model, terms)
    table = pd.DataFrame(values, columns=["score", "low", "high"])
    table.insert(0, "term", pd.Series(terms, dtype=object))
    numbers = np.array(list(counts.values()), np.int64)
    return table.assign(count=numbers, source=origins, model_score=values[:, 0]).round(4)


def _with_pins(table: pd.DataFrame, model: TermModel, pins: dict[str, float]) -> pd.DataFrame:
    """Pins come last, so that a correction never moves another term's score."""
    language, idioms = model.tongue, listed_terms(model.tongue)
    spellings = {entry_tokens(term, language) or term: term for term in pins}
    counts, kept = dict.fromkeys(pins, 0), []
    for term, count in zip(table["term"], table["count"], strict=True):
        tokens = entry_tokens(term, language)
        spans = {tokens[i:j] for j in range(len(tokens) + 1) for i in range(j)}
        if tokens in spellings:
            counts[spellings[tokens]] = count
        # A longer entry would win the match, and so overrule the pin.
        kept.append(tokens not in spellings and (term in idioms or spans.isdisjoint(spellings)))
    pinned = _scored_table(model, counts)
    _hold(pinned, pinned.index, list(pins.values()), "pinned")
    log.info(
        "Pinned %d terms, in place of %d that match or hold them", len(pins), kept.count(False)
    )
    together = pd.concat([pinned, table[kept]])
    return together.sort_values("count", ascending=False, kind="stable", ignore_index=True)


def _hold(table: pd.DataFrame, rows: Any, scores: Any, source: str) -> None:
    for column in ("score", "low", "high"):
        table.loc[rows, column] = scores
    table.loc[rows, "source"] = source


def _adapt(
    table: pd.DataFrame,
    model: TermModel,
    texts: pa.Array,
    labels: np.ndarray,
    named: pd.Series,
    seed: int,
) -> dict[str, Any]:
    language = model.tongue
    lexicon = Lexicon.of(table["term"].tolist(), table["score"].to_numpy(), language)
    rows = pd.Index(table["term"]).get_indexer(lexicon.terms)
    families = vocabulary.term_model_vectors(model)
    vectors = np.zeros((len(rows), 0), np.float32)
    if families:
        vectors = vocabulary.compact(
            vocabulary.embed(families[0], lexicon.terms, language), DIMENSIONS
        )
    adaptation = Adaptation(lexicon, vectors, texts, named.to_numpy()[rows])
    adapted = adaptation.run(LabelScale.of(labels)(labels), seed)
    reach = ((table["high"] - table["low"]) / 2).clip(lower=0.1).to_numpy()[rows] * adapted.doubt
    values = adapted.scores[:, None] + np.outer(reach, [0, -1, 1])
    table.loc[rows, ["score", "low", "high"]] = values.clip(-1, 1).round(4) + 0.0
    table.loc[rows, "source"] = "adapted"
    return {
        "texts": len(labels),
        "held_out": adapted.held_out,
        "before": adapted.before,
        "after": adapted.after,
    }


def build_lexicon(
    model: TermModel,
    corpus: Any = None,
    *,
    text_column: Column | None = None,
    label_column: Column | None = None,
    label_order: Sequence[str] | None = None,
    pins: Any = None,
    groups: PathLike | None = None,
    max_terms: int = 50_000,
    scheduler: str | None = None,
    encoding: str | None = None,
    seed: int = 0,
) -> BuiltLexicon:
    """Score the terms of a corpus (files, a DataFrame or a Series), or the language's common ones.

    Labels adapt the scores. `pins` are kept exactly, and the names in `groups` are held at zero.
    """
    language = model.tongue
    pinned, names = review.read_pins(pins, language), Groups(language, groups)
    documents = texts = None
    if corpus is None:
        if label_column is not None:
            raise LexrankError("--label-column needs a corpus")
        counts = dict.fromkeys(common_terms(model)[:max_terms], 0)
    else:
        columns = [] if label_column is None else [label_column]
        documents = Corpus(corpus, text_column, columns, label_order, encoding)
        if columns:  # first, so that a bad label stops the build early
            require_sentiment(model.card)
            texts, labels = documents.sample(MAX_DOCUMENTS, seed)
        counts = find_terms(documents, language, names, max_terms, scheduler)
    log.info("Scoring %s terms", f"{len(counts):,}")
    table = _scored_table(model, counts)
    named = table["term"].map(lambda term: names.is_name(entry_tokens(term, language)))
    card = {"kind": "lexrank lexicon", "format": FORMAT_VERSION, "lexrank": __version__}
    card |= {key: value for key, value in model.card.items() if key != "left_out"}
    if texts is not None:
        card["adaptation"] = _adapt(table, model, texts, labels[:, 0], named, seed)
    held = dict(zip(table.loc[named, "term"], table.loc[named, "score"], strict=True))
    _hold(table, named, 0.0, "group name")
    if pinned:
        table = _with_pins(table, model, pinned)
    card["groups"] = {
        term: held[term] for term in table.loc[table["source"] == "group name", "term"]
    }
    card["pinned"] = len(pinned)
    table.attrs = card
    return BuiltLexicon(table, card, documents, texts)
