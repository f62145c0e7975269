"""SentiWS: `mies|ADJX`, a score, and the inflections. It has a positive and a negative file."""

from collections.abc import Iterator
from dataclasses import replace

from lexrank.lexicon.layouts.lexicon_file import LexiconFile, number
from lexrank.lexicon.rated_terms import Chooser, Entry, from_entries, only
from lexrank.progress import log

_ROW = r"[^\t|]+\|[A-Z]{2,6} *\t"
_GERMAN_TAGS = ("|ADJX", "|VVINF")


def _lemma(line: int, text: str) -> Iterator[Entry]:
    tagged, score = text.split("\t")[:2]
    yield line, tagged.partition("|")[0].strip(), number(score)


def _inflections(line: int, text: str) -> Iterator[Entry]:
    _, score, *rest = text.split("\t")
    forms = (form.strip(' "') for form in ",".join(rest).split(","))
    return ((line, form, number(score)) for form in forms if form)


def leads(file: LexiconFile) -> bool:
    pair = file.pair()
    return bool(pair and pair[0].file_name == file.file_name and file.mostly(_ROW))


def read(file: LexiconFile) -> Chooser | None:
    if not file.mostly(_ROW):
        return None
    files, pair = [file], file.pair()
    if pair and all(half.mostly(_ROW) for half in pair):
        log.info("Reading %s together with %s", pair[0].name, pair[1].name)
        files = list(pair)
    lemmas = [entry for each in files for entry in each.parse("SentiWS", _lemma)]
    forms = [entry for each in files for entry in each.parse("SentiWS", _inflections)]
    # A word's own row outranks its place among the inflections of another.
    listed = {term.lower() for _, term, _ in lemmas}
    entries = lemmas + [entry for entry in forms if entry[1].lower() not in listed]
    ratings = from_entries(file.name, entries).averaged()
    if abs(ratings.scores).max() <= 1:
        ratings = ratings.on_range((-1, 1))
    is_german = any(tag in text for _, text in file.lines() for tag in _GERMAN_TAGS)
    return only(replace(ratings, language="de" if is_german else ""), position=2)
