"""VADER: a term, its mean from -4 to 4, a deviation and every rating. Some terms come twice."""

from lexrank.lexicon.layouts import columns
from lexrank.lexicon.layouts.lexicon_file import LexiconFile
from lexrank.lexicon.rated_terms import Chooser, from_entries, only
from lexrank.lexicon.scale import Scale


def read(file: LexiconFile) -> Chooser | None:
    if not file.mostly(r"[^\t]+\t-?[0-4][.\d]*\t[.\d]+\t\[(-?[0-4], )+-?[0-4]\]"):
        return None
    ratings, scale = from_entries(file.name, columns.entries(file)), Scale.from_range((-4, 4))
    return only(ratings.averaged().on_scale(scale), position=2)
