"""SentiStrength: a word or a stem, a strength up to 5, and notes. There, 1 and -1 are neutral."""

import math
import re
from collections.abc import Iterator

from lexrank.lexicon.layouts.lexicon_file import LexiconFile, number
from lexrank.lexicon.rated_terms import Chooser, Entry, from_entries, only
from lexrank.lexicon.scale import Scale

_WORD_TABLES = ("emotionlookuptable.txt", "sentimentlookuptable.txt")
_IDIOM_TABLE = "idiomlookuptable.txt"
_STEM_WITH_A_NOTE = re.compile(r"\w+\*\t-?[2-5]\t+\w")


def _parse_line(line: int, text: str) -> Iterator[Entry]:
    term, cell = text.split("\t")[:2]
    strength = number(cell)
    yield line, term.strip(), math.copysign(max(abs(strength) - 1, 0), strength)


def leads(file: LexiconFile) -> bool:
    return file.file_name in _WORD_TABLES


def read(file: LexiconFile) -> Chooser | None:
    is_our_export = file.card and file.card.get("exported_to") == "sentistrength"
    if not is_our_export:
        is_named = leads(file) or file.file_name == _IDIOM_TABLE
        is_alike = is_named or any(map(_STEM_WITH_A_NOTE.match, file.head))
        has_strengths = all(re.match(r"[^\t]+\t-?[1-5]\s*($|\t)", line) for line in file.head[:-1])
        if not (is_alike and has_strengths):
            return None
    idioms = file.beside(_IDIOM_TABLE) if leads(file) else None
    tables = [file, idioms] if idioms else [file]
    entries = (entry for table in tables for entry in table.parse("SentiStrength", _parse_line))
    ratings = from_entries(file.name, entries).averaged()
    return only(ratings.on_scale(Scale.from_range((-4, 4))), position=2)
