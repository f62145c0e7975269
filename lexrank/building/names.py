"""Telling the names of people, firms and places from other words."""

from collections.abc import Sequence

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from lexrank.lexicon.opinions import word_kinds
from lexrank.text.language import Language

_MOST_TEXTS = 60_000
_TITLE_SHARE = 0.6  # a text with more of its words in capitals is a heading, or shouted
_CASED_SHARE = 0.01  # a corpus with fewer capitals was put in lower case
_NAME_SHARE, _UNKNOWN_NAME_SHARE = 0.4, 0.15
_CAPITAL_NOUNS = ("de", "lb")


def _count(words: pa.Array, terms: pa.Array) -> np.ndarray:
    places = pc.index_in(words, terms).drop_null().to_numpy()
    return np.bincount(places, minlength=len(terms))


def _spellings(texts: pa.Array, terms: Sequence[str]) -> tuple[np.ndarray, np.ndarray]:
    """How often each term has a capital inside a sentence, and how often it has none."""
    split = pc.utf8_split_whitespace(
        texts.take(np.arange(0, len(texts), 1 + len(texts) // _MOST_TEXTS))
    )
    text_of, chunks = pc.list_parent_indices(split).to_numpy(), split.flatten().dictionary_encode()
    places, distinct = chunks.indices.to_numpy(), chunks.dictionary
    bare = pc.replace_substring_regex(distinct, r"^[^\pL#@]+|(['’]s)?\PL*$", "")
    lowered = pc.utf8_lower(bare)
    capital = np.array(pc.not_equal(bare, lowered))[places]
    stop = np.array(pc.match_substring_regex(distinct, r"^@|[.!?:]\PL*$|^[-`\"“]+$"))[places]
    opens = (np.diff(text_of, prepend=-1) > 0) | np.roll(stop, 1)
    capital &= ~opens
    in_title = (np.bincount(text_of, capital) > _TITLE_SHARE * np.bincount(text_of, ~opens))[
        text_of
    ]
    small = np.array(pc.equal(bare, lowered))[places]
    wanted = pa.array(terms, pa.string())
    return (
        _count(lowered.take(places[capital & ~in_title]), wanted),
        _count(lowered.take(places[small]), wanted),
    )


def find_names(words: Sequence[str], texts: pa.Array, language: Language) -> np.ndarray:
    """Which of these words are names: by lexrank's list, or by how the texts write them."""
    listed = word_kinds(language) if language.code == "en" else {}  # the others list no names
    capitals, small = _spellings(texts, words)
    share = capitals / np.maximum(capitals + small, 1)
    kinds = np.array([listed.get(word, "") for word in words], dtype=object)
    if language.code in _CAPITAL_NOUNS:
        return (share > _NAME_SHARE) & np.array([word not in language.rarity for word in words])
    # People often write a name in lower case, so a word that no list has needs fewer capitals.
    unlisted = (kinds == "") & bool(listed)
    unlisted &= np.array([word.isalpha() for word in words], bool)
    is_cased = capitals.sum() > _CASED_SHARE * small.sum()
    suspect = unlisted & ((share > _UNKNOWN_NAME_SHARE) | (small == 0) | (not is_cased))
    suspect[suspect] = ~_are_common_words(
        [words[row] for row in np.flatnonzero(suspect).tolist()], language
    )
    return (kinds == "name") | (share > _NAME_SHARE) | suspect


def _are_common_words(words: list[str], language: Language) -> np.ndarray:
    """In the dictionary, and there in lower case."""
    import simplemma

    code = language.code
    return np.array(
        [simplemma.is_known(w, code) and simplemma.lemmatize(w, code).islower() for w in words],
        bool,
    )
