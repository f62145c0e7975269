"""A lexicon made ready for matching in documents."""

import json
import os
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from lexrank.errors import LexrankError
from lexrank.files.places import PathLike
from lexrank.files.ratings import Ratings, read_ratings
from lexrank.progress import log
from lexrank.text.language import Language, get_language
from lexrank.text.matching import Tokens
from lexrank.text.tokens import TAG_START, detokenise, fold, is_mark, is_symbol, tokenise

MAX_PHRASE_TOKENS = 32


def card_path(lexicon: PathLike) -> Path:
    """Where the provenance of a lexicon file lies."""
    return Path(f"{lexicon}.card.json")


def lexicon_card(lexicon: Any) -> dict[str, Any]:
    """The provenance of a built lexicon, or nothing for any other."""
    if not isinstance(lexicon, str | os.PathLike):
        return dict(getattr(lexicon, "attrs", {}))
    try:
        return dict(json.loads(card_path(lexicon).read_bytes()))
    except FileNotFoundError:
        return {}
    except (ValueError, TypeError) as error:
        raise LexrankError(f"{card_path(lexicon)} is damaged: {error}") from error


def require_sentiment(card: dict[str, Any]) -> None:
    if card.get("scale") == "other":
        raise LexrankError(
            "scoring documents flips negated words, which is wrong for --scale other; "
            "for such labels use `docs fit --no-bridge`"
        )


def unit_ratings(lexicon: Any, language: Language) -> Ratings:
    """Any lexicon with one row a term, on -1..1 with 0 as neutral."""
    if isinstance(lexicon, str | os.PathLike):
        ratings = read_ratings(lexicon)
    else:
        from lexrank.files.inputs import as_ratings

        ratings = as_ratings(lexicon, name="the lexicon")
    if ratings.order_only:
        raise LexrankError(
            f"{ratings.name} has no scores: a lexicon needs a term and a score a row"
        )
    ratings = ratings.distinct(lambda term: fold(term, language), strict=False)
    scores = ratings.scores
    if lexicon_card(lexicon):
        ratings.check_unit_range()  # one mistyped score must not rescale all the others
    elif scores.min() >= 0:
        from lexrank.ranking.scales import unsigned_lexicon_scale

        scores = unsigned_lexicon_scale(ratings, language.code)
    return Ratings(
        ratings.name, ratings.terms, scores / max(np.abs(scores).max(), 1), ratings.lines
    )


def entry_tokens(term: str, language: Language) -> Tokens:
    """The tokens that a term matches, or none where it would match something else."""
    # An emoticon is listed in lower case, and "d:" is one only as "D:".
    tokens = tokenise(term.upper() if term.isascii() and is_symbol(term) else term, language)
    while tokens and tokens[-1] in ".!?" and len(tokens) > 1 and term.rstrip(".!?")[-1:].isalpha():
        tokens.pop()
    if len(tokens) > MAX_PHRASE_TOKENS or all(map(is_mark, tokens)):
        return ()
    if term.isalpha() or tokens[0] == TAG_START:
        return tuple(tokens)
    # An unknown emoticon such as "(o:" or "\\o/" must not become an entry for the letter o.
    plain_word = len(tokens) > 1 or not tokens[0].isalnum() or term.rstrip(".!?").isalnum()
    symbolic = any(map(is_mark, tokens)) and sum(map(str.isalpha, term)) < 3
    return tuple(tokens) if (plain_word or not term.isascii()) and not symbolic else ()


@dataclass(frozen=True)
class Lexicon:
    """`terms[i]` matches the tokens `entries[i]`, and no two entries are alike."""

    terms: list[str]
    entries: list[Tokens]
    scores: np.ndarray
    language: Language

    @classmethod
    def of(cls, terms: list[str], scores: np.ndarray, language: Language) -> "Lexicon":
        """Where spellings normalise alike ("good", "goood"), the plain one wins."""
        rows: dict[Tokens, int] = {}
        for row, term in enumerate(terms):
            tokens = entry_tokens(term, language)
            if tokens and (tokens not in rows or fold(term, language) == detokenise(tokens)):
                rows[tokens] = row
        if not rows:
            raise LexrankError("no term of the lexicon can be matched in a text")
        kept = list(rows.values())
        return cls([terms[row] for row in kept], list(rows), scores[kept], language)

    @classmethod
    def read(cls, lexicon: Any, language: str | None = None) -> "Lexicon":
        require_sentiment(card := lexicon_card(lexicon))
        tongue = get_language(language or card.get("language", "en"))
        ratings = unit_ratings(lexicon, tongue)
        ready = cls.of(ratings.terms, ratings.scores, tongue)
        others = sorted(set(ratings.terms).difference(ready.terms))
        if lost := [term for term in others if not entry_tokens(term, tongue)]:
            log.warning(
                "%s: %d terms can never match a text, such as %s",
                ratings.name,
                len(lost),
                lost[-3:],
            )
        return ready
