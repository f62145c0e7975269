"""The words that a document model knows, and their vectors. Both are frozen at the fit."""

from collections import Counter

import numpy as np

from lexrank.documents.general import COMMON_WORDS
from lexrank.errors import LexrankError
from lexrank.extractors.encoder import EncoderFamily
from lexrank.extractors.projection import unit_length
from lexrank.extractors.word_vectors import WordVectorFamily
from lexrank.ranking.model import TermModel
from lexrank.sources.word_vectors import WordVectors
from lexrank.text.language import Language
from lexrank.text.scope import Role
from lexrank.text.symbols import common_symbols
from lexrank.text.terms import parse_term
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


def term_model_vectors(model: TermModel) -> list[EncoderFamily | WordVectorFamily]:
    """The term model's encoders, then its word vectors."""
    families = model.features.families.values()
    encoders = [family for family in families if isinstance(family, EncoderFamily)]
    return [*encoders, *(family for family in families if isinstance(family, WordVectorFamily))]


def embed(
    family: EncoderFamily | WordVectorFamily | WordVectors, words: list[str], language: Language
) -> np.ndarray:
    """Vectors for words, with zeros where a table has none."""
    if isinstance(family, EncoderFamily):
        return family.encode([parse_term(word, language).gloss for word in words])
    return (family if isinstance(family, WordVectors) else family.table).lookup(words)[0]


def compact(vectors: np.ndarray, size: int) -> np.ndarray:
    """Centred unit vectors of at most this size: their first principal components."""
    present = np.abs(vectors).sum(axis=1, keepdims=True) > 0
    if not present.any():
        raise LexrankError("the word vectors have none of the vocabulary's words")
    vectors = unit_length((vectors - vectors[present[:, 0]].mean(axis=0)) * present)
    axes = np.linalg.eigh(vectors.T @ vectors)[1][:, -size:]
    return unit_length(vectors @ axes).astype(np.float32)
