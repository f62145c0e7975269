"""The IMDB expected ratings: a file of words, and a file with a number for each."""

from collections.abc import Iterator

from lexrank.errors import LexrankError
from lexrank.lexicon.layouts.lexicon_file import LexiconFile, number
from lexrank.lexicon.rated_terms import Chooser, Entry, from_entries, only

_WORDS, _RATINGS = "imdb.vocab", "imdber.txt"


def entries(words: LexiconFile, ratings: LexiconFile) -> Iterator[Entry]:
    scores = dict(ratings.parse("numbers", lambda line, text: [(line, number(text))]))
    terms = dict(words.lines())
    if max(terms, default=0) != max(scores, default=0) or not terms.keys() <= scores.keys():
        raise LexrankError(f"{ratings.name} needs one number for each line of {words.name}")
    return ((line, term, scores[line]) for line, term in terms.items())


def leads(file: LexiconFile) -> bool:
    return file.file_name == _WORDS


def read(file: LexiconFile) -> Chooser | None:
    if file.file_name not in (_WORDS, _RATINGS):
        return None
    words, ratings = file.beside(_WORDS), file.beside(_RATINGS)
    if not words or not ratings:
        raise LexrankError(f"{file.name}: keep imdb.vocab and imdbEr.txt in one folder")
    return only(from_entries(words.name, entries(words, ratings)))
