"""The words that a document model knows. They are frozen at the fit."""

from collections import Counter

import numpy as np

from lexrank.text.language import COMMON_WORDS, Language
from lexrank.text.scope import Role
from lexrank.text.symbols import common_symbols
from lexrank.text.tokens import LONGEST_WORD, is_mark, is_number, role_of, tokenise

MOST_OWN_WORDS, MOST_ONE_HOT = 60_000, 10_000
LEAST_DOCUMENTS, LEAST_FOR_ONE_HOT = 2, 3


def document_frequencies(texts: list[str], language: Language) -> Counter[str]:
    return Counter(token for text in texts for token in sorted(set(tokenise(text, language))))


def own_words(frequencies: Counter[str]) -> list[str]:
    """Training words. Those seen once are left unknown, which trains the unknown word's row."""
    frequent = (
        w for w, count in frequencies.most_common(MOST_OWN_WORDS) if count >= LEAST_DOCUMENTS
    )
    return [w for w in frequent if not is_mark(w) and not is_number(w) and len(w) <= LONGEST_WORD]


def common_words(language: Language) -> list[str]:
    terms = [*list(language.rarity)[:COMMON_WORDS], *common_symbols(), *language.roles]
    tokens = dict.fromkeys(token for term in terms for token in tokenise(term, language))
    return [token for token in tokens if not is_mark(token) and not is_number(token)]


def one_hot_rows(
    vocabulary: list[str], frequencies: Counter[str], language: Language
) -> np.ndarray:
    """The informative words, numbered from 1: frequent enough, and no stop words."""
    frequent = (
        w for w, count in frequencies.most_common(MOST_ONE_HOT) if count >= LEAST_FOR_ONE_HOT
    )
    informative = (word for word in frequent if role_of(word, language) is not Role.FILLER)
    numbers = {word: number for number, word in enumerate(informative, 1)}
    return np.array([numbers.get(word, 0) for word in vocabulary])
