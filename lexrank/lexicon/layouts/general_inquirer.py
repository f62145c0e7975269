"""The General Inquirer: a row a sense (`FINE#2`), and a column a category."""

from collections.abc import Iterator

import numpy as np

from lexrank.files.layout import fold_name
from lexrank.lexicon.categories import Categories
from lexrank.lexicon.layouts.lexicon_file import LexiconFile
from lexrank.lexicon.rated_terms import Chooser, Entry, from_entries

_FIRST_CATEGORY = 2


def _parse_line(line: int, text: str) -> Iterator[Entry]:
    entry, _, positive, negative = text.split("\t", 4)[:4]
    yield line, entry.partition("#")[0].lower(), bool(positive) - bool(negative)


def entries(file: LexiconFile) -> Iterator[Entry]:
    return file.parse("the General Inquirer", _parse_line, after=next(file.lines())[0])


def read(file: LexiconFile) -> Chooser | None:
    if not file.starts_with(r"entry\tsource\tpositiv\tnegativ\b"):
        return None
    senses = from_entries(file.name, entries(file))
    header, *rows = (text.split("\t") for _, text in file.lines())
    names = list(map(fold_name, header))

    def strengths(category: str) -> np.ndarray:
        place = names.index(category)
        return np.array([any(row[place : place + 1]) for row in rows], dtype=float)

    categories = names[_FIRST_CATEGORY:]
    return Categories(file.name, senses.terms, senses.lines, categories, strengths).choose
