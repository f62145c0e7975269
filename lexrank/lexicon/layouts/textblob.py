"""The XML of TextBlob and Pattern: a `<word form pos polarity subjectivity>` for each sense."""

from collections import defaultdict
from statistics import fmean
from xml.parsers import expat

from lexrank.errors import LexrankError
from lexrank.files.layout import Column, fold_name
from lexrank.files.tables import NoSuchColumn
from lexrank.lexicon.layouts.lexicon_file import LexiconFile, number
from lexrank.lexicon.rated_terms import Chooser, Ratings, from_entries
from lexrank.lexicon.scale import Scale

_SCALES = {"polarity": Scale(), "subjectivity": Scale("subjectivity", 0, 0, 1)}


def _senses(file: LexiconFile) -> list[tuple[int, dict[str, str]]]:
    parser, senses = expat.ParserCreate(), []

    def start(tag: str, attributes: dict[str, str]) -> None:
        if tag == "word" and attributes.get("form", "").strip():
            senses.append((parser.CurrentLineNumber, attributes))

    parser.StartElementHandler = start
    try:
        parser.Parse(file.text(), True)
    except expat.ExpatError as error:
        raise LexrankError(f"{file.name} is not well-formed XML: {error}") from error
    return senses


def read(file: LexiconFile) -> Chooser | None:
    if not file.starts_with(r"<\?xml|<sentiment\b"):
        return None
    senses = _senses(file)

    def choose(column: Column | None) -> Ratings:
        attribute = fold_name(column or "polarity")
        if attribute not in _SCALES:
            raise NoSuchColumn(f"{file.name} has polarity and subjectivity, and no {column!r}")
        # As TextBlob does: the mean within each part of speech, and then the mean of those.
        values: dict[tuple[str, str], list[float]] = defaultdict(list)
        lines: dict[str, int] = {}
        for line, sense in senses:
            try:
                values[sense["form"], sense.get("pos", "")].append(
                    number(sense.get(attribute, "0"))
                )
            except ValueError as error:
                raise LexrankError(f"{file.name}, line {line}: {error}") from error
            lines.setdefault(sense["form"], line)
        entries = ((lines[form], form, fmean(each)) for (form, _), each in values.items())
        return from_entries(file.name, entries).averaged().on_scale(_SCALES[attribute])

    return choose
