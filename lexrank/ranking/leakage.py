"""Recognising a feature lexicon that is also a training list."""

import numpy as np

from lexrank.metrics import pearson
from lexrank.ranking.training_set import TrainingList
from lexrank.sources.lexicons import load_ratings
from lexrank.sources.locations import Located
from lexrank.text.tokens import fold

_LEAST_SHARED, _LEAST_LEVELS = 30, 5
_SAME_RATERS = 0.985


def is_copy(lexicon: Located, rated: TrainingList) -> bool:
    """True for the same source, and for a user's file that holds the lexicon's own ratings."""
    if lexicon.version == rated.version:
        return True
    if rated.source.package and lexicon.source.package:
        return False
    ratings, language = load_ratings(lexicon), rated.lexicon.language
    entries = {fold(t, language): s for t, s in zip(ratings.terms, ratings.scores, strict=True)}
    theirs = np.array([entries.get(fold(term, language), np.nan) for term in rated.lexicon.terms])
    shared = ~np.isnan(theirs)
    if shared.sum() < _LEAST_SHARED or shared.mean() < 0.5:
        return False
    # Plain seed words agree with any two-class lexicon, so those must be most of it to be a copy.
    if len(np.unique(theirs[shared])) < _LEAST_LEVELS and shared.sum() < len(entries) / 10:
        return False
    return abs(pearson(theirs[shared], rated.lexicon.scores[shared])) > _SAME_RATERS
