"""Scores as the classes negative, neutral and positive."""

import numpy as np

NEUTRAL_BAND = 0.15
CLASSES = ("negative", "neutral", "positive")


def classes_of(scores: np.ndarray) -> list[str | None]:
    """A score nearer to 0 than the band is neutral. A missing score has no class."""
    numbers = 1 + (scores >= NEUTRAL_BAND).astype(int) - (scores <= -NEUTRAL_BAND)
    return np.array([*CLASSES, None])[np.where(np.isnan(scores), -1, numbers)].tolist()
