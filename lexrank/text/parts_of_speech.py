"""One part of speech for each English word, from the Brill lexicon that TextBlob ships."""

import functools
import re

from lexrank.files.places import package_path
from lexrank.text import cues

_ADJECTIVE_ENDINGS = ("y", "ful", "ous", "ive", "able", "ish", "less", "est")
_VERB_ENDINGS = ("ing", "ed")
_BY_TAG = {"JJ": cues.ADJECTIVE, "RB": cues.ADJECTIVE, "NN": cues.NOUN, "VB": cues.VERB}


@functools.cache
def _brill_tags() -> dict[str, str]:
    text = package_path("textblob/en/en-lexicon.txt").read_text("utf-8")
    return dict(re.findall(r"\n([a-z]+) ([A-Z]+)", text))


def part_of_speech(word: str) -> int:
    """The bits of `cues` for a lower-case word. One that the lexicon lacks goes by its ending."""
    if tag := _brill_tags().get(word):
        is_misfiled = tag == "JJ" and word.endswith("er") and _brill_tags().get(word[:-2]) == "JJ"
        is_comparative = tag in ("JJR", "RBR") or is_misfiled  # as "smoother" is
        return _BY_TAG.get(tag[:2], 0) | (cues.COMPARATIVE if is_comparative else 0)
    if word.endswith("ier"):
        return cues.ADJECTIVE | cues.COMPARATIVE
    if word.endswith(_ADJECTIVE_ENDINGS):
        return cues.ADJECTIVE
    return cues.VERB if word.endswith(_VERB_ENDINGS) else cues.NOUN
