"""Tokens to their numbers, with what each token's spelling shows."""

import functools
import sys
from array import array

import numpy as np
import pyarrow as pa

from lexrank.errors import LexrankError
from lexrank.text import cues
from lexrank.text.language import Language
from lexrank.text.parts_of_speech import part_of_speech
from lexrank.text.stand_ins import StandIns
from lexrank.text.tokens import is_number

UNKNOWN, NUMBER = "<unknown>", "<number>"
_LONGEST_STEM = 30


class Vocabulary:
    """A token that it lacks gets the number of its stem (`horri*`), else of its lemma, else 0."""

    def __init__(self, tokens: list[str], language: Language, inflections: bool) -> None:
        self.tokens = list(dict.fromkeys([UNKNOWN, NUMBER, *tokens]))
        if len(self.tokens) > cues.TOKEN_NUMBER:
            raise LexrankError(f"a lexicon may hold {cues.TOKEN_NUMBER:,} different words at most")
        self.numbers = dict(zip(self.tokens, range(len(self.tokens)), strict=True))
        self.language, self._inflections = language, inflections
        self._codes: dict[str, int] = {}
        self.stems = {t[:-1]: n for t, n in self.numbers.items() if t[-1] == "*" and t[0].isalpha()}

    def stem_of(self, token: str) -> int:
        """The number of the longest stem that the token starts with, or 0."""
        prefixes = (token[:size] for size in range(min(len(token), _LONGEST_STEM), 0, -1))
        return next((self.stems[prefix] for prefix in prefixes if prefix in self.stems), 0)

    def number_of(self, token: str) -> int:
        if token in self.numbers:
            return self.numbers[token]
        if is_number(token):
            return self.numbers[NUMBER]
        if self.stems and (number := self.stem_of(token)):
            return number
        lemma = self.language.lemma_of_inflection(token) if self._inflections else None
        is_plain = lemma not in self.language.roles and (lemma,) not in self.language.cues
        return self.numbers.get(lemma, 0) if lemma and is_plain else 0

    def _code(self, token: str) -> int:
        """The token's number, with the traits that do not depend on its case."""
        if (code := self._codes.get(token)) is None:
            number, language = self.number_of(token), self.language
            code = number | language.origin_of(token, is_known=number > 0)
            if number and language.code == "en" and token.isalpha():
                code |= part_of_speech(token)
            if token in self.numbers:
                self._codes[token] = code
        return code

    def render(self, piece: str, tokens: list[str]) -> bytes:
        """One integer a token: its number, and above that its traits."""
        case = 0
        if piece[0].isupper() and len(piece) > 2:  # "I" and "OK" have no other spelling
            if piece.isupper():
                case = cues.SHOUTED
            elif self.language.capitals_mark_names:
                case = cues.CAPITAL
        if len(tokens) == 1:
            return (self._code(tokens[0]) | case).to_bytes(4, sys.byteorder)
        return array("i", [self._code(token) | case for token in tokens]).tobytes()

    @functools.cached_property
    def _stand_ins(self) -> StandIns:
        language = self.language
        telling = [*self.tokens, *language.telling_words, *language.contractions]
        return StandIns(telling, language.inflections if self._inflections else ())

    def simplify(self, chunks: pa.Array) -> tuple[pa.Array, np.ndarray]:
        """Chunks of which fewer are distinct, and the bits that each one's codes then lack."""
        if self.stems or self.language.spelling:
            return chunks, np.zeros(len(chunks), np.int32)
        chunks, cases = self._stand_ins(chunks)
        return chunks, cases if self.language.capitals_mark_names else cases & cues.SHOUTED
