"""NLTK's copy of VADER. It matches hashtags, and drops single characters."""

from dataclasses import replace

from lexrank.exports.targets import vader


def _refuses(term: str) -> str:
    return vader.refuses(term, hashtags=True) or ("single characters" if len(term) == 1 else "")


TARGET = replace(
    vader.TARGET,
    refuses=_refuses,
    usage="nltk.data.path.append({folder}), then SentimentIntensityAnalyzer({name})",
)
