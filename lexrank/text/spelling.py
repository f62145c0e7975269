"""Undoing informal spelling: elongated words and joined hashtags."""

import functools
import math
import re
from itertools import islice, product

import regex

from lexrank.text.language import Language

ELONGATED = re.compile(r"(.)\1\1(?<=[^\W\d_])")
_RUNS = re.compile(r"([^\W\d_])\1+")
_CAMEL_CASE = regex.compile(r"\p{Lu}+(?![\p{Ll}\p{M}])|\p{Lu}?[^\p{Lu}\p{N}_]+|\p{N}+")
_MOST_SPELLINGS, _LONGEST_WORD, _LONGEST_HASHTAG = 32, 24, 140
_UNKNOWN_WORD, _UNKNOWN_LETTER = 6.0, 1.1
_UNKNOWN_COSTS = [_UNKNOWN_WORD + _UNKNOWN_LETTER * size for size in range(_LONGEST_WORD + 1)]


def shorten(word: str, language: Language) -> str:
    """The most frequent word that an elongated one may stand for: "goooood" is "good"."""
    pieces = _RUNS.split(word)  # each run's letter lies at an odd place
    choices = [(piece * 2, piece) if place % 2 else (piece,) for place, piece in enumerate(pieces)]
    spellings = map("".join, islice(product(*choices), _MOST_SPELLINGS))
    doubled, rarity = next(spellings), language.rarity
    known = [spelling for spelling in (doubled, word, *spellings) if spelling in rarity]
    return min(known, key=rarity.__getitem__, default=doubled)


def split_hashtag(body: str, language: Language) -> list[str]:
    """The words of a hashtag without its sign: by capitals and underscores, then by frequency."""
    words = []
    for part in _CAMEL_CASE.findall(body):
        part = part.lower().translate(language.spelling)
        words += _segment(shorten(part, language) if ELONGATED.search(part) else part, language)
    return words


@functools.lru_cache(maxsize=1 << 14)
def _segment(letters: str, language: Language) -> list[str]:
    rarity = language.rarity
    if letters in rarity or letters.isdigit() or len(letters) > _LONGEST_HASHTAG or not rarity:
        return [letters] if letters else []
    costs, cuts = [0.0], [0]
    for end in range(1, len(letters) + 1):
        least, cut = math.inf, 0
        for start in range(max(end - _LONGEST_WORD, 0), end):
            cost = costs[start] + (rarity.get(letters[start:end]) or _UNKNOWN_COSTS[end - start])
            if cost < least:
                least, cut = cost, start
        costs.append(least)
        cuts.append(cut)
    words, end = [], len(letters)
    while end:
        words.append(letters[cuts[end] : end])
        end = cuts[end]
    return words[::-1]
