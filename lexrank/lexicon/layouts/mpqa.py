"""MPQA's subjectivity clues: `type=strongsubj word1=horrid priorpolarity=negative`."""

from collections.abc import Iterator

from lexrank.lexicon.layouts.lexicon_file import LexiconFile
from lexrank.lexicon.rated_terms import Chooser, Entry, from_entries, only
from lexrank.lexicon.scale import Scale


def _parse_line(line: int, text: str) -> Iterator[Entry]:
    fields = dict(pair.split("=", 1) for pair in text.split() if "=" in pair)
    sign = {"positive": 1, "negative": -1}.get(fields["priorpolarity"], 0)
    yield line, fields["word1"], sign * (1.0 if fields["type"] == "strongsubj" else 0.5)


def entries(file: LexiconFile) -> Iterator[Entry]:
    return file.parse("MPQA", _parse_line)


def read(file: LexiconFile) -> Chooser | None:
    if not file.starts_with(r"type=\w+subj .*word1="):
        return None
    return only(from_entries(file.name, entries(file)).averaged().on_scale(Scale()))
