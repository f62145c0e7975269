"""LabMT outside English: a word, its rank, and its happiness from 1 to 9.

Several of these headers leave the rank out, so that "Havg" stands above it.
"""

from lexrank.lexicon.layouts import columns
from lexrank.lexicon.layouts.lexicon_file import LexiconFile
from lexrank.lexicon.rated_terms import Chooser, from_entries, only
from lexrank.lexicon.scale import Scale


def read(file: LexiconFile) -> Chooser | None:
    has_header = file.starts_with(r"word\t(happrank\t)?havg\tstdev\t")
    if not has_header or not file.mostly(r"[^\t]*\t\d+\t\d\.\d+\t"):
        return None
    ratings = from_entries(file.name, columns.entries(file, score=2, header=True))
    choose = only(ratings.averaged().on_scale(Scale.from_range((1, 9))), position=3)
    return lambda column: choose(None if str(column).lower() == "havg" else column)
