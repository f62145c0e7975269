"""The general terms, with a corpus's own words, hashtags and emoji, and how often each occurs."""

import functools
from collections import Counter
from collections.abc import Collection

import numpy as np
import pyarrow as pa

from lexrank.errors import LexrankError
from lexrank.files.corpus import Corpus
from lexrank.lexicon.group_names import GroupNames
from lexrank.lexicon.lexicon import Lexicon
from lexrank.parallel import ordered_map
from lexrank.text.entries import entry_tokens
from lexrank.text.matching import Matcher
from lexrank.text.tokens import is_symbol

MAX_TERMS = 1_000_000
# A large corpus asks for more occurrences, or typos and identifiers would fill the list.
_WORDS_PER_OCCURRENCE, _HIGHEST_FLOOR = 500_000, 5


def check_max_terms(max_terms: int) -> None:
    if not 0 <= max_terms <= MAX_TERMS:
        raise LexrankError(f"a corpus may add 0 to {MAX_TERMS:,} terms")


def own_terms(counts: Counter[str], general: Lexicon, groups: GroupNames, most: int) -> list[str]:
    """The commonest terms of the corpus that the general lexicon lacks."""
    language, known = general.language, set(general.entries)
    floor = min(counts.total() // _WORDS_PER_OCCURRENCE, _HIGHEST_FLOOR)
    frequent = (word for word, count in counts.items() if count >= floor and (word,) not in known)
    terms: list[str] = []
    for word in sorted(frequent, key=lambda word: (-counts[word], word)):
        if len(terms) == most:
            break
        if counts[word] > 1 or word in language.rarity or is_symbol(word) or word[0] == "#":
            tokens = entry_tokens(word, language)
            # A hashtag about a group would bring back the score that its name is denied.
            is_fair = groups.is_name(tokens) or not groups.mentioned_in(tokens)
            if tokens and tokens not in known and is_fair:
                known.add(tokens)
                terms.append(word)
    return terms


def _count_matches(matcher: Matcher, size: int, texts: pa.Array) -> np.ndarray:
    return np.bincount(matcher.read(texts).entries + 1, minlength=size + 1)[1:]


def count_phrases(
    corpus: Corpus, phrases: Collection[str], like: Lexicon, scheduler: str | None
) -> Counter[str]:
    entries = [entry_tokens(phrase, like.language) for phrase in phrases]
    count = functools.partial(_count_matches, Matcher(entries, like.language), len(entries))
    batches, totals = corpus.batches("Counting phrases"), np.zeros(len(entries), int)
    for _, found in ordered_map(count, batches, lambda batch: batch.texts, scheduler):
        totals += found
    return Counter(dict(zip(phrases, totals.tolist(), strict=True)))
