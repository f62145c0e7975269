"""Best-worst scaling: tuples for raters, and their answers as an ordered list."""

from dataclasses import dataclass
from itertools import combinations
from typing import Any

import numpy as np
import pandas as pd

from lexrank.errors import LexrankError
from lexrank.files.inputs import as_strings
from lexrank.files.layout import as_typed
from lexrank.files.places import PathLike
from lexrank.metrics import spearman
from lexrank.rating.bws_answers import read_choices

_LOOK_AHEAD, _SPLITS = 30, 25
_FEWEST_TO_JUDGE, _REVERSED_BELOW, _CHANCE_BELOW = 5, 0.35, 0.62


def bws_tuples(terms: Any, size: int = 4, appearances: int = 8, seed: int = 0) -> pd.DataFrame:
    """Tuples in which all terms appear equally often, and two terms meet as seldom as possible."""
    distinct = list(dict.fromkeys(filter(None, map(str.strip, as_strings(terms)))))
    if not 2 <= size < len(distinct):
        raise LexrankError(f"tuples of {size} need more than {size} terms, and got {len(distinct)}")
    random, met = np.random.default_rng(seed), set[tuple[int, int]]()
    waiting: list[int] = []
    rows = []
    for _ in range(-(-len(distinct) * appearances // size)):
        row: list[int] = []
        while len(row) < size:
            waiting = waiting or random.permutation(len(distinct)).tolist()
            options = [term for term in waiting[-_LOOK_AHEAD - size :] if term not in row]
            row.append(min(options, key=lambda term: sum((term, other) in met for other in row)))
            waiting.pop(waiting.index(row[-1], max(len(waiting) - _LOOK_AHEAD - size, 0)))
        met.update(pair for a, b in combinations(row, 2) for pair in ((a, b), (b, a)))
        rows.append([distinct[term] for term in random.permutation(row)])
    sheet = pd.DataFrame(rows, columns=[f"item{place + 1}" for place in range(size)])
    return sheet.assign(best="", worst="")


@dataclass(frozen=True)
class BestWorst:
    """`table` runs from best to worst. `reliability` is None if no tuple has two answers.

    `raters` gives each one's `agreement` with the others, where 0.5 is chance, and a `verdict`.
    """

    table: pd.DataFrame
    reliability: float | None
    answers: int
    raters: pd.DataFrame


def _count(coded: np.ndarray, size: int) -> tuple[np.ndarray, np.ndarray]:
    """For each term, its times as best less its times as worst, and its appearances."""
    seen = np.bincount(coded[:, :-2].ravel(), minlength=size)
    net = np.bincount(coded[:, -2], minlength=size) - np.bincount(coded[:, -1], minlength=size)
    return net, seen


def _split_half(coded: np.ndarray, wanted: np.ndarray) -> float | None:
    tuples = np.unique(np.sort(coded[:, :-2], axis=1), axis=0, return_inverse=True)[1].ravel()
    if np.bincount(tuples).max() < 2:
        return None
    random, figures = np.random.default_rng(0), []
    for _ in range(_SPLITS):
        # Each tuple's answers are dealt to the two halves in turn.
        order = np.lexsort((random.random(len(coded)), tuples))
        (one, seen), (other, also) = (_count(coded[order[half::2]], len(wanted)) for half in (0, 1))
        both = wanted & (seen > 0) & (also > 0)
        figures.append(spearman(one[both] / seen[both], other[both] / also[both]))
    return float(np.mean(figures))


def _agreement(own: np.ndarray, scores: np.ndarray, seen: np.ndarray) -> float:
    """The share of the pairs which a rater's answers order that `scores` order alike."""
    items, best, worst = own[:, :-2], own[:, -2:-1], own[:, -1:]
    # The best beats every other item, and each item in between beats the worst.
    above = np.hstack([np.broadcast_to(best, items.shape), np.where(items == best, worst, items)])
    below = np.hstack([items, np.broadcast_to(worst, items.shape)])
    gaps = (scores[above] - scores[below])[(seen[above] > 0) & (seen[below] > 0)]
    return float((gaps[gaps != 0] > 0).mean()) if gaps.any() else np.nan


def _verdict(agreement: float, answers: int) -> str:
    if np.isnan(agreement) or answers < _FEWEST_TO_JUDGE:
        return "too few shared answers"
    if agreement < _REVERSED_BELOW:
        return "reversed"
    return "near chance" if agreement < _CHANCE_BELOW else "good"


def _raters(coded: np.ndarray, names: list[str], size: int) -> pd.DataFrame:
    """Each rater against the scores that all the others give, the least agreeing first."""
    (net, seen), rows = _count(coded, size), []
    for name, places in pd.Series(names).groupby(names).indices.items():
        own_net, own_seen = _count(coded[places], size)
        others_seen = seen - own_seen
        others = (net - own_net) / np.maximum(others_seen, 1)
        agreement = _agreement(coded[places], others, others_seen)
        rows.append((name, len(places), agreement, _verdict(agreement, len(places))))
    table = pd.DataFrame(rows, columns=["rater", "answers", "agreement", "verdict"])
    return table.sort_values("agreement", kind="stable", ignore_index=True)


def bws_scores(
    paths: PathLike | list[PathLike],
    ignore: Any = (),
    encoding: str | None = None,
    without_raters: Any = (),
) -> BestWorst:
    """A term's score is the share of its tuples in which it was best, less those as worst.

    Items in `ignore` are placeholders: their rows count, and they get no score.
    """
    files = paths if isinstance(paths, list | tuple) else [paths]
    choices = [choice for path in files for choice in read_choices(path, encoding)]
    dropped = set(as_strings(without_raters))
    if unknown := dropped - {choice.rater for choice in choices}:
        raise LexrankError(f"no answer is from the rater {min(unknown)!r}")
    choices = [choice for choice in choices if choice.rater not in dropped]
    if len({len(choice.items) for choice in choices}) != 1:
        raise LexrankError("the files hold no answers, or tuples of different sizes")
    # One rater's spreadsheet may have curled an apostrophe. The first spelling stands.
    cells = np.array([[*c.items, c.best, c.worst] for c in choices], dtype=object).ravel()
    _, firsts, codes = np.unique(np.frompyfunc(as_typed, 1, 1)(cells), True, True)
    terms = cells[firsts]
    coded, wanted = codes.reshape(len(choices), -1), ~pd.Index(terms).isin(as_strings(ignore))
    net, seen = _count(coded, len(terms))
    table = pd.DataFrame({"term": terms, "score": net / seen, "answers": seen})[wanted]
    table = table.sort_values("score", ascending=False, kind="stable", ignore_index=True)
    raters = _raters(coded, [choice.rater for choice in choices], len(terms))
    return BestWorst(table, _split_half(coded, wanted), len(choices), raters)
