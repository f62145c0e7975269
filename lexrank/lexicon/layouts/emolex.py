"""NRC's emotion lexicons: a word, an emotion and a number, with no header or below a notice."""

import re

from lexrank.lexicon.layouts.lexicon_file import LexiconFile
from lexrank.lexicon.measures import EMOTIONS
from lexrank.lexicon.sheet import Sheet

_CATEGORY = f"(?:{'|'.join(EMOTIONS)}|positive|negative)"
_ROW = re.compile(rf"[^\t]+\t(?:{_CATEGORY}\t[\d.]+|[\d.]+\t{_CATEGORY})\s*$")


def read(file: LexiconFile) -> Sheet | None:
    first = next(filter(_ROW.match, file.head), None)
    if first is None or any("\t" in line.strip() for line in file.head[: file.head.index(first)]):
        return None
    rows = [(line, text.strip().split("\t")) for line, text in file.lines()]
    start = next(place for place, (_, row) in enumerate(rows) if len(row) > 1)
    return Sheet.from_rows(file.name, None, rows[start:])
