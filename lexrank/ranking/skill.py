"""Whether a fit learned anything, judged by its scores for the terms that it held out."""

from dataclasses import dataclass

import numpy as np

from lexrank.errors import LexrankError
from lexrank.metrics import kendall

# The variance of atanh(tau) is 0.437 / (n - 4): Fieller, Hartley and Pearson 1957.
_VARIANCE, _LOST_TERMS, _STANDARD_ERRORS = 0.437, 4, 1.96
# A short list can hardly put the interval above 0, so ordering most of it rightly will do.
_CLEARLY_RIGHT = 0.75
# Holding out one of a few seeds tips the rest against it, so even beating a coin shows skill.
_FEW_SEEDS = 10
# Thousands of terms can put it above 0 with a skill that is of no use.
_BARELY_RIGHT = 0.54
_VERDICTS = (
    (0.8, "That is good enough to rank new terms."),
    (0.68, "That is fair: trust large differences between scores, and not small ones."),
    (0.0, "That is weak: rate more terms before you rely on the scores."),
)


@dataclass(frozen=True)
class Skill:
    """Kendall's tau-a on `n` held-out terms, with its 95% interval.

    `right_order` is the share of the pairs with different ratings that were ordered as rated.
    """

    kendall: float
    low: float
    high: float
    right_order: float
    n: int

    @classmethod
    def of(cls, held_out: np.ndarray, ratings: np.ndarray) -> "Skill":
        tau, best_possible = kendall(held_out, ratings), kendall(ratings, ratings)
        n = len(ratings)
        margin = _STANDARD_ERRORS * np.sqrt(_VARIANCE / max(n - _LOST_TERMS, 1))
        centre = np.arctanh(tau * n / (n + 1))  # a perfect order of six terms is no certainty
        low, high = np.tanh([centre - margin, centre + margin]).clip(-best_possible, best_possible)
        right_order = round((1 + tau / (best_possible or 1)) / 2, 9) + 0.0
        return cls(tau, min(float(low), tau), max(float(high), tau), right_order, n)

    @property
    def is_shown(self) -> bool:
        if self.right_order >= (_BARELY_RIGHT if self.n <= _FEW_SEEDS else _CLEARLY_RIGHT):
            return True
        return self.low > 0 and self.right_order >= _BARELY_RIGHT

    @property
    def meaning(self) -> str:
        """The figure in plain words."""
        if not self.is_shown:
            verdict = "That may well be chance, so do not rely on the scores."
        elif self.low <= 0 or self.n <= _FEW_SEEDS:
            verdict = "So few terms are only a rough test, so read some scores yourself."
        else:
            verdict = next(text for least, text in _VERDICTS if self.right_order >= least)
        return (
            f"Given two terms that it has not seen, the model orders them as the ratings do "
            f"{self.right_order:.0%} of the time, where a coin gets 50%. {verdict}"
        )

    def __str__(self) -> str:
        return (
            f"Kendall {self.kendall:.2f} (95% interval {self.low:.2f} to {self.high:.2f}) "
            f"on {self.n:,} held-out terms"
        )


def require_skill(skill: Skill, is_sentiment: bool) -> None:
    if skill.is_shown:
        return
    advice = [
        "rate more terms, from both ends of the scale (200 is a good start)",
        "check that each term has its own score and the right column was read",
        "try a recipe with a stronger encoder, such as default or best",
    ]
    if is_sentiment:
        advice.append("give --scale if the list does not rate sentiment")
    raise LexrankError(
        f"the fit learned nothing that cross-validation can show: {skill}, where 0 is chance. "
        f"What may help: {'; '.join(advice)}. To keep the model anyway, use --force "
        "(force=True in Python)"
    )
