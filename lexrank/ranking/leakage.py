"""Recognising a feature lexicon that is also a training list."""

import numpy as np

from lexrank.ranking.metrics import pearson
from lexrank.ranking.training_set import RatedList
from lexrank.sources.lexicons import load_entries
from lexrank.sources.locations import Located

_LEAST_SHARED, _LEAST_LEVELS = 30, 5
_SAME_RATERS = 0.985


def is_copy(lexicon: Located, rated: RatedList) -> bool:
    """True for the same source, and for a user's file that holds the lexicon's own ratings."""
    if lexicon.version == rated.version:
        return True
    if rated.source.package and lexicon.source.package:
        return False
    entries = dict(zip(*load_entries(lexicon), strict=True))
    theirs = np.array([entries.get(text, np.nan) for text in rated.texts])
    shared = ~np.isnan(theirs)
    if shared.sum() < _LEAST_SHARED or shared.mean() < 0.5:
        return False
    # Plain seed words agree with any two-class lexicon, so those must be most of it to be a copy.
    if len(np.unique(theirs[shared])) < _LEAST_LEVELS and shared.sum() < len(entries) / 10:
        return False
    return abs(pearson(theirs[shared], rated.scores[shared])) > _SAME_RATERS
