"""The parts of speech that HCNN has convolutions for."""

import numpy as np

from lexrank.text import cues
from lexrank.text.language import Language
from lexrank.text.parts_of_speech import part_of_speech
from lexrank.text.scope import Role
from lexrank.text.tokens import role_of

OTHER = -1
_NUMBERS = {cues.ADJECTIVE: 0, cues.ADJECTIVE | cues.COMPARATIVE: 0, cues.NOUN: 1, cues.VERB: 2}


def parts_of_speech(words: list[str], language: Language) -> np.ndarray:
    """Each word's part. Only English can be tagged, so in other languages all are OTHER."""

    def number(word: str) -> int:
        if language.code != "en" or role_of(word, language) is not Role.WORD or not word.isalpha():
            return OTHER
        return _NUMBERS.get(part_of_speech(word), OTHER)

    return np.array(list(map(number, words)), np.int8)
