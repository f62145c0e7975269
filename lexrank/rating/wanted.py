"""Which terms to rate: a user's own, or those of a built lexicon that most need it."""

import os
from typing import Any

import pyarrow as pa

from lexrank.building.review import review_sheet
from lexrank.errors import LexrankError
from lexrank.files.corpus import Corpus
from lexrank.files.formats import text_array
from lexrank.files.inputs import as_strings
from lexrank.files.layout import TERM_NAMES, fold_name
from lexrank.files.streams import check_term, extension, read_terms
from lexrank.files.tables import named_column, open_table, read_rows
from lexrank.lexicon.lexicon import Lexicon
from lexrank.lexicon.term_scorer import GivesLexicon
from lexrank.progress import log
from lexrank.rating.questions import Question
from lexrank.rating.uses import find_uses
from lexrank.sources.opening import is_catalogue_name, open_lexicon, open_ratings
from lexrank.text.language import Language, get_language
from lexrank.text.tokens import fold

MOST_TERMS = 200_000
_FROM_A_LEXICON, _SAMPLED_TEXTS = 1_000, 200_000
_TABLES = (".csv", ".tsv", ".xlsx", ".parquet", ".jsonl", ".json")
_BUILT_COLUMNS = {"term", "score", "low", "high", "count", "source"}


def _from_file(path: str | os.PathLike[str], encoding: str | None) -> list[str] | Lexicon:
    if extension(path) not in _TABLES:
        return read_terms(path, encoding)
    table = open_table(path, (), encoding)
    if set(map(fold_name, table.schema.names)) >= _BUILT_COLUMNS:
        return open_lexicon(path, encoding=encoding)
    column = named_column(table, TERM_NAMES)
    if column is None and len(table.schema) > 1:
        raise LexrankError(f"{table.name}: name the column of terms `term`, or give one a line")
    rows, lines = read_rows(table)
    terms = [row[column or 0].strip() for row in rows]
    for term, line in zip(terms, lines, strict=True):
        check_term(term, f"{table.name}, line {line}")
    return terms


def open_terms(given: Any, encoding: str | None = None) -> list[str] | Lexicon:
    """From a file, a catalogue name or memory. A lexicon that lexrank built stays whole."""
    if is_catalogue_name(given):
        return open_ratings(given).terms
    if isinstance(given, str | os.PathLike):
        return _from_file(given, encoding)
    if isinstance(given, GivesLexicon) and callable(given.lexicon):
        given = given.lexicon()
    if isinstance(given, Lexicon):
        return given if {"term", "score", *given.details} >= _BUILT_COLUMNS else given.terms
    return as_strings(given)


def distinct_terms(terms: list[str], language: Language) -> list[str]:
    """The first spelling of each term, since a fit takes "Good" and "good" as one."""
    if len(terms) > MOST_TERMS:
        raise LexrankError(
            f"{len(terms):,} terms are too many to rate: give {MOST_TERMS:,} at most"
        )
    firsts: dict[str, str] = {}
    for term in filter(None, map(str.strip, terms)):
        check_term(term, "the terms to rate")
        firsts.setdefault(fold(term, language), term)
    if not firsts:
        raise LexrankError("there are no terms to rate")
    return list(firsts.values())


def _most_worth_rating(lexicon: Lexicon, texts: pa.Array, count: int | None) -> list[str]:
    """The frequent and unsure terms, as a review sheet has them, without the pinned ones."""
    sheet = review_sheet(lexicon, texts, count or _FROM_A_LEXICON)
    return sheet.loc[sheet["correction"].isna(), "term"].tolist()


def questions_for(
    given: Any,
    corpus: Corpus | None,
    count: int | None,
    language: str | None,
    seed: int,
    encoding: str | None,
) -> tuple[list[Question], str]:
    """The terms with their uses, and their language: a lexicon's own, unless one is given."""
    terms = open_terms(given, encoding)
    texts = corpus.sample(_SAMPLED_TEXTS, seed) if corpus else text_array([])
    if isinstance(terms, Lexicon):
        language = language or terms.language.code
        terms = _most_worth_rating(terms, texts, count)
    rules = get_language(language or "en")
    terms = distinct_terms(terms, rules)
    if count is not None and count < len(terms):
        raise LexrankError(
            "--count takes terms from a lexicon that `lexrank build` made. "
            f"For {count:,} of a plain list's terms, run `lexrank choose` first"
        )
    uses = find_uses(terms, texts, rules, seed) if corpus else {}
    if corpus and (lacking := sum(not found for found in uses.values())):
        log.info("%s has no use of %s of the terms", corpus.name, f"{lacking:,}")
    return [Question(term, uses.get(term, ())) for term in terms], rules.code
