"""What lexrank knows about a language: function words, spelling, frequencies, lemmas and stems."""

import functools
import os
import re
from collections.abc import Callable, Sequence
from itertools import chain, islice
from pathlib import Path
from typing import Any

import numpy as np
import regex

from lexrank.errors import LexrankError
from lexrank.files.cache import Arrays, cache_key, cached_arrays, pack_lines, unpack_lines
from lexrank.files.places import bundled, data_folder
from lexrank.files.streams import read_toml
from lexrank.text import cues
from lexrank.text.scope import Role

COMMON_WORDS = 30_000
_KNOWN_WORDS = 80_000
_LONGEST_INFLECTION = 40
_DOUBTFUL = cues.NATIVE | cues.FOREIGN
LATIN = r"\p{Latin}"
_ROLES = {"fillers": Role.FILLER, "negators": Role.NEGATOR, "contrast": Role.CONTRAST}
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


@functools.cache
def _tables() -> dict[str, dict[str, Any]]:
    """lexrank's word roles. A `languages.toml` in the data folder adds to them."""
    tables = read_toml(bundled("lexicons") / "languages.toml")
    own = data_folder() / "languages.toml"
    return _extended(tables, read_toml(own), own) if os.path.isfile(own) else tables


def _extended(ours: Any, theirs: Any, path: Path) -> Any:
    if type(ours) is not type(theirs):
        raise LexrankError(f"{path}: {theirs!r} should be of the form that lexrank's own file has")
    if isinstance(ours, dict):
        return ours | {
            k: _extended(ours[k], v, path) if k in ours else v for k, v in theirs.items()
        }
    return f"{ours} {theirs}" if isinstance(ours, str) else theirs


def _common_words(table: dict[str, Any]) -> set[str]:
    """The single words that a language is told by."""
    lists = (table.get(kind, "") for kind in (*_ROLES, "common"))
    return set(" ".join([*lists, *table.get("degree", {}).values()]).split())


class Language:
    """Get one with `get_language`. Nothing here falls back on English."""

    def __init__(self, code: str) -> None:
        self._table = table = _tables().get(code, {})
        self.code = code
        self.spelling = str.maketrans(table.get("spelling", {}))
        self.elides = bool(table.get("elides"))
        self.capitals_mark_names = bool(table.get("capitals_mark_names"))
        self.contractions = {
            short: tuple(long.split()) for short, long in table.get("contractions", {}).items()
        }
        self.units = {" ".join(unit) for unit in self._listed(table.get("units", ""))}
        self.degrees = {
            " ".join(tokens): float(factor)
            for factor, words in table.get("degree", {}).items()
            for tokens in self._listed(words)
        }
        roles = {
            t: role for kind, role in _ROLES.items() for t in self._listed(table.get(kind, ""))
        }
        roles |= {tuple(term.split()): Role.DEGREE for term in self.degrees}
        roles |= {("<3", unit): Role.FILLER for unit in self.units}  # "<3 years" is no heart
        self.roles = {tokens[0]: role for tokens, role in roles.items() if len(tokens) == 1}
        self.phrase_roles = {tokens: role for tokens, role in roles.items() if len(tokens) > 1}
        self.cues: dict[tuple[str, ...], int] = {}
        for kind, cue in cues.BY_NAME.items():
            for tokens in self._listed(table.get(kind, "")):
                self.cues[tokens] = self.cues.get(tokens, 0) | cue
        self.inflections = tuple(table.get("inflections", "").split()) or ("",)

    def _listed(self, words: str) -> list[tuple[str, ...]]:
        return [tuple(term.split("_")) for term in words.lower().translate(self.spelling).split()]

    @functools.cached_property
    def _origins(self) -> dict[str, int]:
        if not self._table:
            return {}
        others = (_common_words(table) for code, table in _tables().items() if code != self.code)
        origins = dict.fromkeys(set().union(*others), cues.FOREIGN)
        for word in _common_words(self._table):
            word = word.translate(self.spelling)
            origins[word] = origins.get(word, 0) | cues.NATIVE
        lookalikes = self._table.get("lookalikes", "").split()
        return origins | dict.fromkeys(lookalikes, _DOUBTFUL)

    @functools.cached_property
    def _in_own_letters(self) -> Any:
        return regex.compile(rf"[{self._table.get('letters', LATIN)}]").search

    @property
    def telling_words(self) -> list[str]:
        """The words that are a sign of this language or of another."""
        return list(self._origins)

    def origin_of(self, token: str, is_known: bool) -> int:
        """Whether a token is a sign of this language, of another, of both or of neither."""
        if origin := self._origins.get(token):
            return origin
        if token.isascii() and "letters" not in self._table:
            return 0
        if not self._table or not token[0].isalpha() or (is_known and token.isascii()):
            return 0
        if not self._in_own_letters(token):
            return cues.FOREIGN
        return _DOUBTFUL if self._table.get("unaccented") and not is_known else 0

    def lemma_of_inflection(self, word: str) -> str | None:
        """The lemma, for a word that ends as this language's inflections do."""
        if not word.endswith(self.inflections) or len(word) > _LONGEST_INFLECTION:
            return None
        if word.endswith("'s"):
            return word.removesuffix("'s")
        lemma = self._dictionary(word)
        return lemma and lemma.lower().translate(self.spelling)

    @functools.cached_property
    def _dictionary(self) -> Callable[[str], str | None]:
        from simplemma.strategies import DefaultDictionaryFactory

        try:
            return DefaultDictionaryFactory().get_dictionary(self.code).get
        except ValueError:  # it has no dictionary for this language
            return lambda word: None

    def __reduce__(self) -> tuple[object, tuple[str]]:
        return get_language, (self.code,)

    @property
    def has_negators(self) -> bool:
        return Role.NEGATOR in self.roles.values()

    @functools.cached_property
    def rarity(self) -> dict[str, float]:
        """The most frequent words in order, each with minus the base-10 log of its frequency."""
        from importlib import metadata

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
