"""A catalogued list whose columns the catalogue gives: AFINN, LabMT, VADER, Warriner and others."""

from collections.abc import Iterator

from lexrank.lexicon.layouts.lexicon_file import LexiconFile
from lexrank.lexicon.rated_terms import Entry


def entries(
    file: LexiconFile, term: int = 0, score: int = 1, header: bool = False, separator: str = "\t"
) -> Iterator[Entry]:
    def parse_line(line: int, text: str) -> Iterator[Entry]:
        if separator in text.strip():  # SO-CAL has a few words with no score
            cells = text.split(separator)
            if cells[term].strip():
                yield line, cells[term].strip(), float(cells[score])

    return file.parse("terms and scores", parse_line, after=int(header))
