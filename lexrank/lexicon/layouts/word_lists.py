"""A list of positive words and a list of negative ones, such as Bing Liu's. `;` opens a comment."""

import re
from collections.abc import Iterable, Iterator

from lexrank.errors import LexrankError
from lexrank.files.layout import TERM_NAMES, fold_name
from lexrank.files.streams import extension
from lexrank.files.tables import open_table
from lexrank.lexicon.layouts.lexicon_file import LexiconFile
from lexrank.lexicon.rated_terms import Chooser, Entry, from_entries, only
from lexrank.lexicon.scale import Scale
from lexrank.lexicon.sheet import Sheet
from lexrank.progress import log

_ENDS_IN_A_SCORE = r"[^;].*[\t,;| ][-+−]?\d[\d.,]*\s*$"
_SEVERAL_CELLS = r".*\S\t+\S|[^;].*\w, ?\w"
_COMMENT = r";(\s|;|$|\w{3})"  # and not a wink, such as ;-) or ;D

Word = tuple[int, str]  # with its line


def _scored(positive: Iterable[Word], negative: Iterable[Word]) -> Iterator[Entry]:
    for words, score in ((positive, 1.0), (negative, -1.0)):
        for line, text in words:
            if not re.match(_COMMENT, text):
                yield line, text.strip(), score


def entries(positive: LexiconFile, negative: LexiconFile) -> Iterator[Entry]:
    return _scored(positive.lines(), negative.lines())


def _is_bare(file: LexiconFile) -> bool:
    return bool(file.head) and not (file.mostly(_ENDS_IN_A_SCORE) or file.mostly(_SEVERAL_CELLS))


def _table_words(file: LexiconFile) -> list[Word]:
    sheet = Sheet.from_table(open_table(file.path, (), file.encoding))
    words = list(zip(sheet.lines, sheet.columns[-1], strict=True))
    if len(sheet.columns) == 1:
        return words
    numbers = sheet.columns[0]  # R and pandas number the rows, under a blank header
    if not numbers[0]:
        numbers, words = numbers[1:], words[1:]
    counted = [[str(first + row) for row in range(len(words))] for first in (0, 1)]
    return words if len(sheet.columns) == 2 and numbers in counted else []


def _words(file: LexiconFile) -> list[Word]:
    """Nothing, if the file holds more than a word a row."""
    if extension(file.path) in (".csv", ".xlsx"):
        words = _table_words(file)
    else:
        words = list(file.lines()) if _is_bare(file) else []
    return [(line, text) for line, text in words if line > 1 or fold_name(text) not in TERM_NAMES]


def leads(file: LexiconFile) -> bool:
    pair = file.pair()
    return bool(pair and pair[0].file_name == file.file_name and all(map(_words, pair)))


def read(file: LexiconFile) -> Chooser | None:
    pair = file.pair()
    if pair and all(lists := list(map(_words, pair))):
        log.info("Reading %s as positive words, and %s as negative", pair[0].name, pair[1].name)
        return only(from_entries(file.name, _scored(*lists)).averaged().on_scale(Scale()))
    if file.starts_with(_COMMENT) and _is_bare(file):
        raise LexrankError(
            f"{file.name} lists words with no scores. For a pair of lists, keep both in one "
            "folder, with names that differ only in `positive` and `negative`"
        )
    return None
