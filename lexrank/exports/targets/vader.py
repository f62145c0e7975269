"""vaderSentiment: a term and a number from -4 to 4 on each line."""

import string

from lexrank.exports.targets.target import (
    Files,
    Scores,
    Target,
    refuse_modifiers,
    stock_entries,
    stock_record,
    two_columns,
)

_STOCK = "vaderSentiment/vader_lexicon.txt"
_REACH = 4.0


def refuses(term: str, hashtags: bool = False) -> str:
    if reason := refuse_modifiers(term):
        return reason
    if " " in term:
        return "phrases"
    if term[0] == "#":
        return "" if hashtags else "hashtags"
    if not term.isascii() and not any(map(str.isalpha, term)):
        return "emoji"
    bare = term.strip(string.punctuation)
    return "words with punctuation at an end" if bare != term and len(bare) > 2 else ""


def _render(scores: Scores, merge: bool) -> Files:
    stock = stock_entries(_STOCK) if merge else {}
    text = two_columns(stock | {term: f"{_REACH * score:.6g}" for term, score in scores.items()})
    return {"": text.rstrip("\n")}  # a final newline crashes NLTK's reader


TARGET = Target(
    refuses,
    _render,
    usage="vaderSentiment.vaderSentiment.SentimentIntensityAnalyzer({path}), with an absolute path",
    faintest=0.1,
    reach=_REACH,
    stock=stock_record("VADER lexicon", "Hutto and Gilbert 2014, ICWSM", "MIT", True),
    stock_terms=lambda: set(stock_entries(_STOCK)),
)
