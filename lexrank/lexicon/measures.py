"""What a column's name says of its scores."""

import re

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
PRESENCES = (*EMOTIONS, *_POLES, "happiness")  # a term has more or less of these, down to none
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
