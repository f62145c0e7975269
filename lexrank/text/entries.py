"""The tokens by which a lexicon's term is found in a text."""

import re
from collections.abc import Iterable

from lexrank.text.language import Language
from lexrank.text.spelling import ELONGATED
from lexrank.text.tokens import TAG_START, fold, is_mark, is_number, is_symbol, tokenise

MAX_PHRASE_TOKENS = 32
Tokens = tuple[str, ...]
_STEM = re.compile(r"[^\W\d_]{2,}\*")  # as SentiStrength and LIWC write it


def _is_as_written(word: str, language: Language) -> bool:
    """A short cut for most of a lexicon's terms."""
    return word not in language.contractions and not ELONGATED.search(word) and word[0] != "x"


def entry_tokens(term: str, language: Language) -> Tokens:
    """The tokens that a term matches, or none where it would match something else."""
    if term.isalpha() and term.isascii() and term.islower() and _is_as_written(term, language):
        return (term,)
    if _STEM.fullmatch(term):
        return (fold(term, language),)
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


def distinct_entries(terms: Iterable[str], language: Language) -> list[Tokens]:
    """Each entry once, without those that hold a number, which wordfreq spells with zeros."""
    entries = dict.fromkeys(entry_tokens(term, language) for term in terms)
    return [
        tokens
        for tokens in entries
        if tokens and not any(is_number(t) or "00" in t for t in tokens)
    ]


def expanded(tokens: Iterable[str], language: Language) -> Tokens:
    """With each contraction in its long form."""
    return tuple(part for token in tokens for part in language.contractions.get(token, (token,)))
