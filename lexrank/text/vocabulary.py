"""Tokens to their numbers, with what each token's spelling shows."""

import functools
from array import array
from string import ascii_lowercase

import pyarrow as pa
import pyarrow.compute as pc

from lexrank.errors import LexrankError
from lexrank.files.formats import text_array, text_scalar
from lexrank.text import cues
from lexrank.text.language import Language
from lexrank.text.parts_of_speech import part_of_speech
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
        if piece[0].isupper() and len(piece) > 1:
            if piece.isupper():
                case = cues.SHOUTED
            elif self.language.capitals_mark_names:
                case = cues.CAPITAL
        return array("i", [self._code(token) | case for token in tokens]).tobytes()

    @functools.cached_property
    def _telling(self) -> tuple[pa.Array, str]:
        """The words that may have a code of their own, as a list and as a pattern."""
        language = self.language
        listed = [*self.tokens, *language.telling_words, *language.contractions, "xd"]
        endings = [f"{ending}$" for ending in language.inflections if self._inflections]
        return text_array(listed), "|".join([*(3 * c for c in ascii_lowercase), "^xdd$", *endings])

    def simplify(self, chunks: pa.Array) -> pa.Array:
        """Most new chunks are words that nothing knows. One stands in for all of the same case."""
        if self.stems or self.language.spelling:
            return chunks
        (listed, pattern), lower = self._telling, pc.ascii_lower(chunks)
        is_telling = pc.or_(pc.is_in(lower, listed), pc.match_substring_regex(lower, pattern))
        is_word = pc.match_substring_regex(chunks, "^[A-Za-z]{2,}$")
        stand_ins = pc.case_when(
            pc.make_struct(pc.ascii_is_upper(chunks), pc.match_substring_regex(chunks, "^[A-Z]")),
            *map(text_scalar, self._stand_ins),
        )
        return pc.if_else(pc.and_not(is_word, is_telling), stand_ins, chunks)

    @functools.cached_property
    def _stand_ins(self) -> tuple[str, str, str]:
        word = "qz"
        while word in self.numbers:
            word += "qz"
        return word.upper(), word.title(), word
