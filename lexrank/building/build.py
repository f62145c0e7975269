"""From a corpus to a lexicon of its own vocabulary."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import pandas as pd
import pyarrow as pa

from lexrank.building import review
from lexrank.building.adaptation import DIMENSIONS, MAX_DOCUMENTS, Adaptation
from lexrank.building.built import BuiltLexicon
from lexrank.building.candidates import find_terms
from lexrank.errors import LexrankError
from lexrank.extractors.projection import compact
from lexrank.files.corpus import Corpus
from lexrank.files.layout import Column
from lexrank.files.places import PathLike
from lexrank.files.tables import as_text
from lexrank.lexicon.cards import LexiconCard, users_record, with_sources
from lexrank.lexicon.group_names import GroupNames
from lexrank.lexicon.labels import LabelledCorpus
from lexrank.lexicon.lexicon import Lexicon
from lexrank.lexicon.scale import ValueRange
from lexrank.lexicon.term_scorer import TermScorer
from lexrank.progress import log
from lexrank.ranking.general_lexicon import common_terms, listed_terms
from lexrank.text.entries import entry_tokens


def _scored_table(model: TermScorer, counts: dict[str, int]) -> pd.DataFrame:
    table = model.lexicon(list(counts)).table
    table.insert(4, "count", np.array(list(counts.values()), np.int64))
    return table.round(4)


def _with_pins(table: pd.DataFrame, model: TermScorer, pins: dict[str, float]) -> pd.DataFrame:
    """Pins come last, so that a correction never moves another term's score."""
    language, idioms = model.rules, listed_terms(model.rules)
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
    model: TermScorer,
    card: LexiconCard,
    texts: pa.Array,
    labels: np.ndarray,
    named: pd.Series,
    seed: int,
) -> dict[str, Any]:
    lexicon = Lexicon("the corpus", table["term"].tolist(), table["score"].to_numpy(), card)
    rows, vectors = np.arange(len(table)), model.vectors(lexicon.terms)
    vectors = (
        np.zeros((len(rows), 0), np.float32) if vectors is None else compact(vectors, DIMENSIONS)
    )
    adapted = Adaptation(lexicon, vectors, texts, named.to_numpy()).run(labels, seed)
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
    model: TermScorer,
    corpus: Any = None,
    *,
    text_column: Column | None = None,
    label_column: Column | None = None,
    label_order: Sequence[str] | None = None,
    value_range: ValueRange | None = None,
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
    language = model.rules
    pinned, names = review.read_pins(pins, language), GroupNames(language, groups)
    documents = texts = None
    nothing = model.lexicon([])
    card = with_sources(nothing.card, {"pins": users_record("ratings")} if pinned else {})
    if corpus is None:
        if label_column is not None:
            raise LexrankError("--label-column needs a corpus")
        counts = dict.fromkeys(common_terms(model)[:max_terms], 0)
    else:
        columns = [] if label_column is None else [label_column]
        documents = Corpus(corpus, text_column, columns, encoding)
        card = with_sources(card, {"corpus": users_record("corpus")})
        if columns:  # first, so that a bad label stops the build early
            nothing.require_sentiment("--label-column")
            labelled = LabelledCorpus(documents, label_order, value_range)
            sampled, labels = labelled.sample(MAX_DOCUMENTS, seed)
            texts, polarity = as_text(sampled), labels.polarity()
            card = with_sources(card, {"labels": labels.record()})
        counts = find_terms(documents, language, names, max_terms, scheduler)
    log.info("Scoring %s terms", f"{len(counts):,}")
    table = _scored_table(model, counts)
    default_names = table["source"] == "group name"  # `groups` may replace them
    _hold(table, default_names, table["model_score"], "model")
    named = table["term"].map(lambda term: names.is_name(entry_tokens(term, language)))
    named &= nothing.scale.is_sentiment
    if texts is not None:
        card["adaptation"] = _adapt(table, model, card, texts, polarity, named, seed)
    held = dict(zip(table.loc[named, "term"], table.loc[named, "score"], strict=True))
    _hold(table, named, 0.0, "group name")
    if pinned:
        table = _with_pins(table, model, pinned)
    card["groups"] = {
        term: held[term] for term in table.loc[table["source"] == "group name", "term"]
    }
    card["pinned"] = len(pinned)
    return BuiltLexicon(table, card, documents, texts)
