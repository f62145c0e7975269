"""What scores measure, where they end and where they are neutral."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from lexrank.errors import LexrankError

SENTIMENT = "sentiment"
ValueRange = Sequence[float]


@dataclass(frozen=True)
class Scale:
    """`low` and `high` are in the list's own units. A reversed scale has `low` above `high`."""

    name: str = SENTIMENT
    low: float = -1.0
    neutral: float = 0.0
    high: float = 1.0

    @classmethod
    def from_range(cls, value_range: ValueRange, name: str = SENTIMENT) -> "Scale":
        """From `(low, high)`, which is neutral in the middle, or `(low, neutral, high)`."""
        numbers = [float(number) for number in value_range]
        if len(numbers) == 2:
            numbers.insert(1, sum(numbers) / 2)
        in_order = numbers in (sorted(numbers), sorted(numbers, reverse=True))
        if len(numbers) != 3 or not in_order or not 0 < np.ptp(numbers) < np.inf:
            raise LexrankError("a range is LOW,HIGH or LOW,NEUTRAL,HIGH, such as 1,5 or 0,0,10")
        return cls(name, *numbers)

    @property
    def range(self) -> list[float]:
        return [self.low, self.neutral, self.high]

    @property
    def is_sentiment(self) -> bool:
        return self.name == SENTIMENT

    @property
    def _reach(self) -> float:
        reach = max(abs(self.high - self.neutral), abs(self.neutral - self.low))
        return reach if self.high > self.low else -reach

    def reversed(self) -> "Scale":
        return replace(self, low=self.high, high=self.low)

    def holds(self, values: np.ndarray) -> np.ndarray:
        return (min(self.range) <= values) & (values <= max(self.range))

    def to_unit(self, values: np.ndarray) -> np.ndarray:
        """On -1..1, with 0 as neutral."""
        return np.clip((values - self.neutral) / self._reach, -1, 1) + 0.0  # never -0

    def from_unit(self, scores: np.ndarray) -> np.ndarray:
        return self.neutral + scores * self._reach

    def __str__(self) -> str:
        ends = f"{self.low:.4g} to {self.high:.4g}"
        if not self.is_sentiment:
            return ends
        direction = "" if self.high > self.low else ", reversed"
        return f"{ends}{direction}, with {self.neutral:.4g} as neutral"
