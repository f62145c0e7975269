"""Documents scored with no labels: correlations, classes, and how near 0 neutral texts stay."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
from common import label_shares, parser, rated_texts, show, six_sets, vader_scores

from lexrank import LexiconScorer
from lexrank.metrics import pearson
from lexrank.scoring.classes import NEUTRAL_BAND

VADER_BAND, GOLD_BAND = 0.05, 0.5
JOINED, DRAWS = 50, 100


def macro_f1(predicted: np.ndarray, gold: np.ndarray) -> float:
    hits = [2 * np.sum((predicted == c) & (gold == c)) for c in (-1, 0, 1)]
    sizes = [np.sum(predicted == c) + np.sum(gold == c) for c in (-1, 0, 1)]
    return float(np.mean(np.divide(hits, sizes)))


def judge(data: Path, score: Callable[[Any], Any], band: float) -> dict[str, float]:
    """A text with no score counts as 0, and as neutral."""
    figures, f1s, neutral = {}, [], []
    for name, (texts, labels) in six_sets(data).items():
        scores, strengths = np.nan_to_num(score(texts)), labels.abs().to_numpy()
        figures[name] = pearson(scores, label_shares(strengths) @ [1, -1])
        lean = strengths @ [1, -1]
        gold = np.sign(lean) * (np.abs(lean) > GOLD_BAND)
        f1s.append(macro_f1(np.sign(scores) * (np.abs(scores) >= band), gold))
        neutral += texts[gold == 0].tolist()
    figures = figures | {"six sets": np.mean(list(figures.values())), "macro-F1": np.mean(f1s)}
    for name in ("valence-2018", "movies", "finance"):
        texts, labels = rated_texts(data, name)
        figures[name] = pearson(np.nan_to_num(score(texts)), labels)
    random = np.random.default_rng(0)
    joined = [" ".join(random.choice(neutral, JOINED)) for _ in range(DRAWS)]
    return figures | {"neutral": np.nanmedian(score(neutral)), "joined": np.median(score(joined))}


def main() -> None:
    arguments = parser(__doc__)
    arguments.add_argument("--lexicons", nargs="*", default=["builtin"], help="or term models")
    arguments.add_argument("--vader", action="store_true", help="also judge VADER")
    chosen = arguments.parse_args()
    scorers = {name: (LexiconScorer(name).predict, NEUTRAL_BAND) for name in chosen.lexicons}
    if chosen.vader:
        scorers["VADER"] = (vader_scores, VADER_BAND)
    show("No labels", [{"scorer": k, **judge(chosen.data, *v)} for k, v in scorers.items()])


if __name__ == "__main__":
    main()
