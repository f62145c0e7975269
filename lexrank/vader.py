"""In place of vaderSentiment's analyser, for code that was written for it."""

import math
from collections import UserDict
from dataclasses import replace
from typing import Any

import numpy as np

from lexrank.lexicon.cards import users_record, with_sources
from lexrank.lexicon.lexicon import Lexicon
from lexrank.scoring.classes import NEUTRAL_BAND
from lexrank.scoring.lexicon_scorer import LexiconScorer
from lexrank.sources.builtin import BUILTIN
from lexrank.sources.opening import open_lexicon

_THEIR_BAND, _THEIR_REACH = 0.05, 4.0


class _Words(UserDict[str, float]):
    """A dict that knows whether it was edited."""

    edited = False

    def __setitem__(self, term: str, score: float) -> None:
        self.data[term], self.edited = score, True

    def __delitem__(self, term: str) -> None:
        del self.data[term]
        self.edited = True


def _compound(score: float) -> float:
    """Stretched so that our neutral band ends at VADER's, and never rounded across that end."""
    size = abs(score)
    if size < NEUTRAL_BAND:
        size = math.floor(size / NEUTRAL_BAND * _THEIR_BAND * 10_000) / 10_000
    else:
        size = _THEIR_BAND + (size - NEUTRAL_BAND) / (1 - NEUTRAL_BAND) * (1 - _THEIR_BAND)
    return math.copysign(round(size, 4), score) + 0.0


class SentimentIntensityAnalyzer:
    """`lexicon_file` is anything that `LexiconScorer` takes.

    As in VADER, `lexicon` maps terms to scores from -4 to 4, and may be edited.
    """

    def __init__(self, lexicon_file: Any = BUILTIN) -> None:
        self._opened = open_lexicon(lexicon_file)
        self._opened.require_sentiment("SentimentIntensityAnalyzer")
        self._scorer = LexiconScorer(self._opened).fit()
        self.lexicon = _Words()
        self.lexicon.data = self._stock()

    def _stock(self) -> dict[str, float]:
        scores = (self._opened.scores * _THEIR_REACH).tolist()
        return dict(zip(self._opened.terms, scores, strict=True))

    def _edited(self) -> Lexicon:
        """A term that the user set counts in full."""
        opened, stock = self._opened, self._stock()
        opinions = dict(zip(opened.terms, opened.details.get("opinion", ()), strict=False))
        shares = [
            opinions.get(t, 1.0) if stock.get(t) == s else 1.0 for t, s in self.lexicon.items()
        ]
        return replace(
            opened,
            terms=list(self.lexicon),
            scores=np.array(list(self.lexicon.values())).clip(-_THEIR_REACH, _THEIR_REACH)
            / _THEIR_REACH,
            card=with_sources(opened.card, {"edits": users_record("ratings")}),
            details={"opinion": np.array(shares)},
        )

    def polarity_scores(self, text: str) -> dict[str, float]:
        """`neg`, `neu` and `pos`, which sum to 1, and `compound`. An unknown text is neutral."""
        if self.lexicon.edited:
            self._scorer, self.lexicon.edited = LexiconScorer(self._edited()), False
        measured = self._scorer.measure(text if isinstance(text, str) else "")[0].tolist()
        score, positive, negative = (0.0, 0.0, 0.0) if math.isnan(measured[0]) else measured[:3]
        shares = {"neg": negative, "neu": (1 - positive) * (1 - negative), "pos": positive}
        total = sum(shares.values())
        rounded = {key: round(share / total, 3) for key, share in shares.items()}
        return rounded | {"compound": _compound(score)}
