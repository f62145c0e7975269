"""Tokens to their numbers, with what each token's spelling shows."""

from array import array

from lexrank.errors import LexrankError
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

    def render(self, piece: str, tokens: list[str]) -> bytes:
        """One integer a token: its number, and above that its traits."""
        language, case = self.language, 0
        if piece[0].isupper() and len(piece) > 1:
            if piece.isupper():
                case = cues.SHOUTED
            elif language.capitals_mark_names:
                case = cues.CAPITAL
        codes = array("i")
        for token in tokens:
            number = self.number_of(token)
            traits = language.origin_of(token, is_known=number > 0)
            if token.isalpha():
                traits |= case | (part_of_speech(token) if language.code == "en" else 0)
            codes.append(number | traits)
        return codes.tobytes()
