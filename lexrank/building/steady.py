"""The terms that never take on a corpus's mood."""

import functools
from collections.abc import Iterable
from itertools import islice

import numpy as np

from lexrank.files.places import bundled
from lexrank.files.streams import read_terms
from lexrank.text.entries import Tokens
from lexrank.text.language import Language
from lexrank.text.scope import Role
from lexrank.text.tokens import is_mark, role_of

_COMMONEST = 100  # nearly all of these are function words, in any language
_FUNCTION_ROLES = (Role.FILLER, Role.NEGATOR, Role.DEGREE, Role.CONTRAST, Role.BOUNDARY)


@functools.cache
def _listed(language: Language) -> frozenset[str]:
    path = bundled("lexicons") / language.code / "steady.txt"
    if not path.is_file():
        return frozenset(islice(language.rarity, _COMMONEST))
    lines = (line for line in read_terms(path) if not line.startswith("# "))
    return frozenset(" ".join(lines).split())


def _is_steady(word: str, language: Language) -> bool:
    """A function word, a number, a unit or a stray letter."""
    role = role_of(word, language)
    if role == Role.SYMBOL:
        return False
    return (
        role in _FUNCTION_ROLES
        or word in _listed(language)
        or word in language.units
        or any(map(str.isdigit, word))
        or (len(word) == 1 and word.isascii())
    )


def steady_terms(entries: Iterable[Tokens], names: set[str], language: Language) -> np.ndarray:
    """Which entries hold a name, or nothing but steady words."""

    def is_steady(tokens: Tokens) -> bool:
        words = [token for token in tokens if not is_mark(token)]
        return not names.isdisjoint(words) or all(_is_steady(word, language) for word in words)

    return np.array(list(map(is_steady, entries)), bool)
