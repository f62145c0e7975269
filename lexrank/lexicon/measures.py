"""What a column's name says of its scores, and the usual ends of scales other than sentiment."""

import re

import numpy as np

from lexrank.files.layout import fold_name
from lexrank.lexicon.scale import SENTIMENT, Scale

EMOTIONS = (
    "anger",
    "anticipation",
    "disgust",
    "fear",
    "joy",
    "sad",
    "sadness",
    "surprise",
    "trust",
)
_POLES = ("positive", "negative")
_WORDS = {
    SENTIMENT: "sentiment valence polarity pleasantness happiness happs havg valmn",
    "arousal": "arousal activation arou aromn",
    "dominance": "dominance dommn",
    "concreteness": "concreteness cnc",
    "imageability": "imageability imagery imag",
    "familiarity": "familiarity fam",
    "subjectivity": "subjectivity",
    "offensiveness": "offensiveness",
    "humour": "humour humor",
    "age of acquisition": "aoa",
} | {name: name for name in (*EMOTIONS, *_POLES)}
_MEASURE_OF = {word: name for name, words in _WORDS.items() for word in words.split()}
_ABOUT_THE_RATINGS = {"sd", "std", "stdev", "se", "var", "variance", "n", "count", "rank", "raters"}
# Columns that only one set of norms has, so that their ends are known.
_PUBLISHED = {
    r"v\.mean\.\w+|happs|havg|valmn": Scale(SENTIMENT, 1.0, 5.0, 9.0),
    r"a\.mean\.\w+|aromn": Scale("arousal", 1.0, 5.0, 9.0),
    r"d\.mean\.\w+|dommn": Scale("dominance", 1.0, 5.0, 9.0),
    r"conc\.m": Scale("concreteness", 1.0, 3.0, 5.0),
}
_USUAL_ENDS = ((0, 1), (1, 5), (0, 5), (1, 7), (1, 9), (0, 10), (0, 100), (100, 700))
_RATED_ON_NINE = ("arousal", "dominance")
_LEAST_SPREAD = 0.25  # of a usual scale's length; values closer together are on some other scale


def published_scale(column: str) -> Scale | None:
    name = fold_name(column)
    return next((scale for form, scale in _PUBLISHED.items() if re.fullmatch(form, name)), None)


def measure_of(column: str) -> str | None:
    """`arousal` for "Arousal Mean" or "A.Mean.Sum", and `None` for "score" or "Arousal SD"."""
    if scale := published_scale(column):
        return scale.name
    words = set(re.findall(r"[a-z]+", fold_name(column)))
    found = {_MEASURE_OF[word] for word in words & _MEASURE_OF.keys()}
    if len(found) > 1:
        found.discard(SENTIMENT)  # as in "negative sentiment"
    return found.pop() if len(found) == 1 and not words & _ABOUT_THE_RATINGS else None


def _ends(name: str, values: np.ndarray) -> tuple[float, float] | None:
    low, high = float(values.min()), float(values.max())
    for bottom, top in _USUAL_ENDS:
        fits = bottom <= low and high <= top and high - low >= _LEAST_SPREAD * (top - bottom)
        if fits and not (top == 7 and name in _RATED_ON_NINE):
            return bottom, top
    return None


def presence_scale(name: str, values: np.ndarray) -> Scale:
    """For how much of something a term has. None at all is the neutral point."""
    if values.min() < 0:
        reach = max(float(np.abs(values).max()), 1.0)
        return Scale(name, -reach, 0.0, reach)
    usual = (0, 1) if values.max() <= 1 else _ends(name, values)
    bottom, top = usual or (0, values.max())
    return Scale.from_range((bottom, bottom, top), name)


def usual_scale(name: str, values: np.ndarray) -> Scale | None:
    """For a scale that is not sentiment: the usual ends that the values fit, if any."""
    is_presence = name in (*EMOTIONS, *_POLES, "happiness") or np.isin(values, (0, 1)).all()
    if is_presence or values.min() < 0 < values.max():
        return presence_scale(name, values)
    ends = _ends(name, values)
    return Scale.from_range(ends, name) if ends else None
