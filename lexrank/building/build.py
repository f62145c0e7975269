"""A domain lexicon: the general one, plus the changes that a corpus gives evidence for."""

from collections import Counter
from collections.abc import Sequence
from typing import Any, cast

import numpy as np
import pandas as pd
import pyarrow as pa
from threadpoolctl import threadpool_limits

from lexrank.building import lesson as lessons
from lexrank.building.built import BuiltLexicon
from lexrank.building.examples import MOST_TEXTS
from lexrank.building.general import COLUMNS, UNRATED, General, as_table
from lexrank.building.learning import Learner
from lexrank.building.names import find_names
from lexrank.building.pins import read_pins, with_pins
from lexrank.building.steady import steady_terms
from lexrank.building.vocabulary import check_max_terms, count_phrases, own_terms
from lexrank.errors import LexrankError
from lexrank.files.corpus import Corpus
from lexrank.files.formats import text_array
from lexrank.files.layout import Column
from lexrank.files.places import PathLike
from lexrank.lexicon.cards import LexiconCard, users_record, with_sources
from lexrank.lexicon.group_names import GroupNames
from lexrank.lexicon.labels import LabelledCorpus
from lexrank.lexicon.scale import ValueRange
from lexrank.text.counting import count_words
from lexrank.text.entries import entry_tokens
from lexrank.text.language import Language
from lexrank.text.tokens import fold

GROUP_NAME = "group name"
_OF_ONE_BUILD = ("adaptation", "groups", "pinned")


def _with_own_terms(
    general: General, counts: Counter[str], texts: pa.Array, groups: GroupNames, max_terms: int
) -> pd.DataFrame:
    """The general terms and the corpus's own, with their `tokens` and whether they are `steady`."""
    lexicon, language = general.lexicon, general.lexicon.language
    # Twice as many, so that the names among them do not use up the room.
    own, names = own_terms(counts, lexicon, groups, 2 * max_terms), set[str]()
    if lexicon.scale.is_sentiment:
        words = [term for term in [*lexicon.terms, *own] if term in counts and term[0] != "#"]
        names = {words[row] for row in np.flatnonzero(find_names(words, texts, language))}
        own = [term for term in own if term not in names or groups.is_name((term,))]
    new_rows = general.rows_for(own[:max_terms])
    table = pd.concat([as_table(lexicon), new_rows], ignore_index=True)
    added = [entry_tokens(term, language) for term in table["term"][len(lexicon.terms) :]]
    table["tokens"] = pd.Series([*lexicon.entries, *added], dtype=object)
    may_occur = np.array([term in counts or " " in term for term in table["term"]])
    steady = ~may_occur
    steady[may_occur] = steady_terms(table.loc[may_occur, "tokens"], names, language)
    return table.assign(steady=steady)


def _hold_group_names(table: pd.DataFrame, groups: GroupNames, language: Language) -> None:
    released = table["source"] == GROUP_NAME  # the user's list replaces lexrank's
    spellings = zip(table["tokens"], table["term"], strict=True)
    named = np.array([groups.is_name(t or entry_tokens(term, language)) for t, term in spellings])
    for column in ("score", "low", "high"):
        table[column] = np.select([named, released], [0.0, table["model_score"]], table[column])
    table.loc[released, "source"] = "model"
    table.loc[named, ["source", "steady"]] = GROUP_NAME, True


def _adapted(
    general: General, table: pd.DataFrame, lesson: lessons.Lesson, most_phrases: int, seed: int
) -> tuple[pd.DataFrame, dict[str, Any]]:
    learner = Learner(general, table, lesson.texts)
    # The matrices are small, and the threads of BLAS spin when other programs hold the cores.
    with threadpool_limits(1, "blas"):
        if lesson.labels is None:
            summary = learner.from_company()
        else:
            summary = learner.from_labels(lesson.labels, most_phrases, seed)
    return learner.table, {"evidence": lesson.evidence, **summary}


def _check_choices(general: General, corpus: Any, has_labels: bool, encoder: bool) -> None:
    if has_labels and encoder:
        raise LexrankError("give --label-column or --encoder, not both")
    if has_labels or encoder:
        option = "--encoder" if encoder else "--label-column"
        if corpus is None:
            raise LexrankError(f"{option} needs a corpus")
        general.lexicon.require_sentiment(option)
    if encoder and general.model is None:
        raise LexrankError("--encoder needs a term model: run `lexrank fit`, or name one with -m")


def build_lexicon(
    model: Any,
    corpus: Any = None,
    *,
    text_column: Column | None = None,
    label_column: Column | None = None,
    label_order: Sequence[str] | None = None,
    value_range: ValueRange | None = None,
    encoder: bool = False,
    pins: Any = None,
    groups: PathLike | None = None,
    max_terms: int = 50_000,
    scheduler: str | None = None,
    encoding: str | None = None,
    seed: int = 0,
) -> BuiltLexicon:
    """Adapt the general lexicon to a corpus (files, a DataFrame or a Series), and add its terms.

    `model` is a term model, or a lexicon to start from, such as "builtin". The evidence is the
    labels, or with `encoder` the model's reading of whole texts, or else the company that words
    keep. `pins` are kept exactly, and the names in `groups` are held at zero.
    """
    check_max_terms(max_terms)
    general = General(model)
    _check_choices(general, corpus, label_column is not None, encoder)
    lexicon, language = general.lexicon, general.lexicon.language
    pinned, group_names = read_pins(pins, language), GroupNames(language, groups)
    card = cast(LexiconCard, {k: v for k, v in lexicon.card.items() if k not in _OF_ONE_BUILD})
    card = with_sources(card, {"pins": users_record("ratings")} if pinned else {})
    card["range"] = [-1.0, 0.0, 1.0]
    lesson, counts = lessons.Lesson("none", text_array([])), Counter[str]()
    if corpus is not None:
        columns = [] if label_column is None else [label_column]
        documents = Corpus(corpus, text_column, columns, encoding)
        if columns:  # first, so that a bad label stops the build early
            lesson = lessons.given_labels(LabelledCorpus(documents, label_order, value_range), seed)
        else:
            lesson = lessons.no_labels(documents, seed)
        card = with_sources(card, {"corpus": users_record("corpus"), **lesson.sources})
        if not (counts := count_words(documents, language, scheduler)):
            raise LexrankError(f"{documents.name}: no words in the text column")
    texts = lesson.texts
    table = _with_own_terms(general, counts, texts, group_names, max_terms)
    if lexicon.scale.is_sentiment:
        _hold_group_names(table, group_names, language)
        if encoder and general.model:
            lesson = lessons.encoder_labels(texts, general.model, seed)
        if corpus is not None:
            room = max_terms - (len(table) - len(lexicon.terms))
            table, card["adaptation"] = _adapted(general, table, lesson, room, seed)
    table = table.loc[table["source"] != UNRATED, COLUMNS].round(4).reset_index(drop=True)
    if corpus is not None:
        phrases = [term for term in dict.fromkeys([*table["term"], *pinned]) if " " in term]
        counts.update(count_phrases(documents, phrases, lexicon, scheduler))
    table["count"] = [counts[term] for term in table["term"]]
    if pinned:
        table = with_pins(table, pinned, language)
        table["count"] = [
            n or counts[fold(t, language)] for t, n in table[["term", "count"]].values
        ]
    held = table[table["source"] == GROUP_NAME]
    card["groups"] = dict(zip(held["term"], held["model_score"], strict=True))
    card["pinned"] = len(pinned)
    table = table.sort_values("count", ascending=False, kind="stable", ignore_index=True)
    return BuiltLexicon(
        table, card, texts.take(np.arange(0, len(texts), 1 + len(texts) // MOST_TEXTS))
    )
