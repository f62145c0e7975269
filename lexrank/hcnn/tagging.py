"""One part of speech a word, from the Brill lexicon that TextBlob ships."""

import functools

import numpy as np

from lexrank.files.places import package_path
from lexrank.text.language import Language
from lexrank.text.scope import Role
from lexrank.text.tokens import role_of

ADJECTIVE, NOUN, VERB, OTHER = 0, 1, 2, -1
_TAGS = {"JJ": ADJECTIVE, "RB": ADJECTIVE, "NN": NOUN, "VB": VERB}
_ENDINGS = {
    ADJECTIVE: ("ly", "ful", "ous", "ive", "able", "ish", "less", "est"),
    VERB: ("ing", "ed"),
}


@functools.cache
def _brill_tags() -> dict[str, str]:
    lines = package_path("textblob/en/en-lexicon.txt").read_text("utf-8").splitlines()
    return dict(line.split()[:2] for line in lines if " " in line and not line.startswith(";;;"))


def _part_of_speech(word: str, language: Language) -> int:
    if role_of(word, language) is not Role.WORD or not word.isalpha():
        return OTHER
    if tag := _brill_tags().get(word):
        return _TAGS.get(tag[:2], OTHER)
    return next((part for part, endings in _ENDINGS.items() if word.endswith(endings)), NOUN)


def parts_of_speech(words: list[str], language: Language) -> np.ndarray:
    """Each word's part. Only English can be tagged, so in other languages all are OTHER."""
    return np.array(
        [_part_of_speech(w, language) if language.code == "en" else OTHER for w in words], np.int8
    )
