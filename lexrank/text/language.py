"""What lexrank knows about a language: function words, spelling, frequencies, lemmas and stems."""

import functools
import re
from collections.abc import Sequence
from importlib import metadata
from itertools import chain, islice

import numpy as np

from lexrank.errors import LexrankError
from lexrank.files.cache import Arrays, cache_key, cached_arrays, pack_lines, unpack_lines
from lexrank.files.places import bundled
from lexrank.files.streams import read_toml
from lexrank.text.scope import Role

COMMON_WORDS = 30_000
_KNOWN_WORDS = 80_000
_WORDFREQ_CODES = {"no": "nb", "bs": "sh", "hr": "sh", "sr": "sh", "tl": "fil"}


def _frequent_words(code: str) -> Arrays:
    import wordfreq  # slow to import and to load, hence the cache

    code = _WORDFREQ_CODES.get(code, code)
    bands = wordfreq.get_frequency_list(code) if code in wordfreq.available_languages() else []
    words = list(islice(chain.from_iterable(bands), _KNOWN_WORDS))
    return {
        "words": pack_lines(words),
        "bands": np.repeat(np.arange(len(bands)), list(map(len, bands)))[:_KNOWN_WORDS],
    }


class Language:
    """Get one with `get_language`. Nothing here falls back on English."""

    def __init__(self, code: str) -> None:
        entry = read_toml(bundled("lexicons") / "languages.toml").get(code, {})
        self.code = code
        self.spelling = str.maketrans(entry.get("spelling", {}))
        self.elides = bool(entry.get("elides"))
        self.roles: dict[str, Role] = {}
        self.degrees: dict[str, float] = {}
        kinds = {"fillers": Role.FILLER, "negators": Role.NEGATOR, "contrast": Role.CONTRAST}
        for kind, role in kinds.items():
            self.roles |= dict.fromkeys(entry.get(kind, "").translate(self.spelling).split(), role)
        for factor, words in entry.get("degree", {}).items():
            self.degrees |= dict.fromkeys(words.translate(self.spelling).split(), float(factor))
        self.roles |= dict.fromkeys(self.degrees, Role.DEGREE)

    def __reduce__(self) -> tuple[object, tuple[str]]:
        return get_language, (self.code,)

    @property
    def has_negators(self) -> bool:
        return Role.NEGATOR in self.roles.values()

    @functools.cached_property
    def rarity(self) -> dict[str, float]:
        """The most frequent words in order, each with minus the base-10 log of its frequency."""
        key = cache_key("rarity", self.code, metadata.version("wordfreq"))
        table = cached_arrays(key, ("words", "bands"), lambda: _frequent_words(self.code))
        words = unpack_lines(table["words"])
        return dict(zip(words, (table["bands"] / 100).tolist(), strict=True))

    def lemmas(self, words: Sequence[str]) -> list[str]:
        import simplemma

        try:
            return [simplemma.lemmatize(word, self.code).lower() for word in words]
        except ValueError:  # it has no dictionary for this language
            return list(words)

    def stems(self, words: Sequence[str]) -> list[str]:
        import Stemmer

        try:
            return Stemmer.Stemmer(self.code, 0).stemWords(words)
        except KeyError:  # Snowball has no rules for this language
            return list(words)


@functools.cache
def get_language(code: str = "en") -> Language:
    if not re.fullmatch("[a-zA-Z]{2}", code):
        raise LexrankError(f"{code!r} is not a two-letter ISO 639-1 code, such as en, de or ar")
    return Language(code) if code.islower() else get_language(code.lower())
