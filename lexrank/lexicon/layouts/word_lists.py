"""A list of positive words and a list of negative ones, such as Bing Liu's. `;` opens a comment."""

import re
from collections.abc import Iterator

from lexrank.errors import LexrankError
from lexrank.files.layout import TERM_NAMES, fold_name
from lexrank.lexicon.layouts.lexicon_file import LexiconFile
from lexrank.lexicon.rated_terms import Chooser, Entry, from_entries, only
from lexrank.lexicon.scale import Scale
from lexrank.progress import log

_ENDS_IN_A_SCORE = r"[^;].*[\t,;| ][-+−]?\d[\d.,]*\s*$"
_COMMENT = r";(\s|;|$|\w{3})"  # and not a wink, such as ;-) or ;D


def entries(positive: LexiconFile, negative: LexiconFile) -> Iterator[Entry]:
    for file, score in ((positive, 1.0), (negative, -1.0)):
        for line, text in file.lines():
            if not re.match(_COMMENT, text):
                yield line, text.strip(), score


def _is_bare(file: LexiconFile) -> bool:
    is_table = file.mostly(_ENDS_IN_A_SCORE) or file.mostly(r".*\S\t+\S")
    return bool(file.head) and not is_table


def leads(file: LexiconFile) -> bool:
    pair = file.pair()
    return bool(pair and pair[0].file_name == file.file_name and file.card is None)


def read(file: LexiconFile) -> Chooser | None:
    pair = file.pair()
    if pair and all(map(_is_bare, pair)):
        log.info("Reading %s as positive words, and %s as negative", pair[0].name, pair[1].name)
        words = (e for e in entries(*pair) if e[0] > 1 or fold_name(e[1]) not in TERM_NAMES)
        return only(from_entries(file.name, words).averaged().on_scale(Scale()))
    if file.starts_with(_COMMENT) and _is_bare(file):
        raise LexrankError(
            f"{file.name} lists words with no scores. For a pair of lists, keep both in one "
            "folder, with names that differ only in `positive` and `negative`"
        )
    return None
