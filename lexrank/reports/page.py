"""One self-contained HTML page about a term model or a lexicon."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import jinja2
import numpy as np

from lexrank import __version__
from lexrank.building.build import build_lexicon
from lexrank.errors import LexrankError
from lexrank.files.atomic import refuse_overwriting, write_text
from lexrank.files.corpus import Corpus
from lexrank.files.layout import Column
from lexrank.files.places import PathLike
from lexrank.files.streams import extension
from lexrank.lexicon.scale import ValueRange
from lexrank.ranking.model import TermModel
from lexrank.reports import plots, sections
from lexrank.reports.word_shift import word_shift
from lexrank.sources.opening import open_lexicon

MAX_ROWS = 100_000


def _label(source: Any, fallback: str) -> str:
    return Path(source).name if isinstance(source, str | os.PathLike) else fallback


def write_report(
    path: PathLike,
    lexicon: Any = None,
    model: TermModel | None = None,
    *,
    gold: Any = None,
    compare: Any = None,
    documents: Any = None,
    text_column: Column | None = None,
    group_column: Column | None = None,
    groups: Sequence[str] = (),
    title: str | None = None,
    encoding: str | None = None,
    value_range: ValueRange | None = None,
    score_column: Column | None = None,
) -> None:
    """Report on a lexicon, on a model's scores for common terms, or on a lexicon and its model.

    `gold` is a rated list to judge by, `compare` another lexicon, and `documents` a corpus to
    take examples from: without it the page holds no excerpt. Its `group_column` holds two groups to
    tell apart, and `encoding` is its encoding.
    """
    if documents is None and group_column is not None:
        raise LexrankError("--group-column needs --documents")
    if groups and group_column is None:
        raise LexrankError("--group needs --group-column")
    if Path(path).is_file() and extension(path) not in (".html", ".htm"):
        raise LexrankError(f"{path} exists and is not a web page; name an .html file to write")
    refuse_overwriting(
        path, [s for s in (lexicon, gold, compare, documents) if isinstance(s, str | Path)]
    )
    page: dict[str, Any] = {
        "title": title or _label(lexicon, "Term model" if lexicon is None else "Lexicon")
    }
    page["of_model"] = lexicon is None
    if lexicon is None:
        if model is None:
            raise LexrankError("a report needs a lexicon or a term model")
        lexicon = build_lexicon(model)
    source = open_lexicon(lexicon, score_column=score_column, value_range=value_range)
    table, card = source.table, source.card
    columns = [] if group_column is None else [group_column]
    corpus = None if documents is None else Corpus(documents, text_column, columns, encoding)
    page["changes"] = sections.changes(source, corpus)
    if gold is not None:
        rated = sections.gold_table(gold, source)
        scored = model.score_terms(rated["term"]) if model and page["of_model"] else table
        page["gold"] = sections.agreement(
            sections.shared_terms(scored, rated), _label(gold, "gold"), "score"
        )
    elif model is not None:
        page["gold"] = sections.agreement(
            sections.held_out_pairs(model), "rating", "held-out score"
        )
        page["cross_validated"] = True
    if model is not None:
        page["importance"] = sections.importance(model)
    if compare is not None:
        pairs = sections.shared_terms(table, open_lexicon(compare).table)
        page["compare"] = sections.agreement(
            pairs, _label(compare, "the other lexicon"), "this lexicon"
        )
    if corpus and columns:
        source.require_sentiment("--group-column")
        page["shift"] = sections.shift(word_shift(source, corpus, groups))
    unused = [] if np.any(table.get("count")) else ["count"]
    shown = table.drop(columns=["model_score", "opinion", *unused], errors="ignore")
    templates = jinja2.Environment(
        loader=jinja2.FileSystemLoader(Path(__file__).parent), autoescape=True
    )
    html = templates.get_template("page.html").render(
        **page,
        card=card,
        table=table,
        version=__version__,
        distribution=plots.histogram(table["score"].to_numpy()),
        held=sections.held_names(source),
        data=shown.head(MAX_ROWS).round(3).to_dict("split", index=False),
    )
    write_text(path, html)
