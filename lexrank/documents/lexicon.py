"""A lexicon made ready for matching in documents."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from lexrank.documents.lexicon_source import open_lexicon
from lexrank.errors import LexrankError
from lexrank.progress import log
from lexrank.text.language import Language
from lexrank.text.matching import Tokens
from lexrank.text.tokens import TAG_START, detokenise, fold, is_mark, is_symbol, tokenise

MAX_PHRASE_TOKENS = 32


def require_sentiment(card: dict[str, Any]) -> None:
    if card.get("scale") == "other":
        raise LexrankError(
            "scoring documents flips negated words, which is wrong for --scale other; "
            "for such labels use `docs fit --no-bridge`"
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
        source = open_lexicon(lexicon, language)
        require_sentiment(source.card)
        ratings, tongue = source.ratings, source.language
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
