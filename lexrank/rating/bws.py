"""Best-worst scaling: tuples for raters, and their answers as an ordered list."""

from dataclasses import dataclass
from itertools import combinations
from typing import Any

import numpy as np
import pandas as pd

from lexrank.errors import LexrankError
from lexrank.files.inputs import as_strings
from lexrank.files.layout import as_typed, fold_name
from lexrank.files.places import PathLike
from lexrank.files.tables import Table, open_table, read_rows
from lexrank.metrics import spearman

_LOOK_AHEAD, _SPLITS = 30, 25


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
    """`table` runs from best to worst. `reliability` is None if no tuple has two answers."""

    table: pd.DataFrame
    reliability: float | None
    answers: int


def _columns(table: Table) -> tuple[list[int], int, int]:
    names = [fold_name(name) for name in table.schema.names]
    best, worst = (
        [i for i, name in enumerate(names) if word in name] for word in ("best", "worst")
    )
    items = [
        i
        for i, name in enumerate(names)
        if name.startswith(("item", "term")) and i not in best + worst
    ]
    if not table.has_header and len(names) > 3:
        return list(range(len(names) - 2)), len(names) - 2, len(names) - 1
    if len(best) != 1 or len(worst) != 1 or len(items) < 2:
        raise LexrankError(f"{table.name} needs the columns item1, item2 ..., best and worst")
    return items, best[0], worst[0]


def _choice(cell: str, items: list[str], where: str) -> str:
    """An answer is one of the row's terms, or its place from 1."""
    places = {str(place + 1): item for place, item in enumerate(items)}
    found = (places | {fold_name(item): item for item in items}).get(fold_name(cell))
    if cell not in items and found is None:
        raise LexrankError(f"{where}: the answer {cell[:40]!r} is not one of the row's items")
    return cell if cell in items else str(found)


def _read_answers(path: PathLike, encoding: str | None) -> list[list[str]]:
    """Each answer as its items, then the best, then the worst."""
    for wanted in (["best", "worst"], ["BestItem", "WorstItem"], ["item1", "item2"]):
        if (table := open_table(path, wanted, encoding)).has_header:
            break
    (columns, *choices), answers = _columns(table), []
    for row, line in zip(*read_rows(table), strict=True):
        items, where = [row[i].strip() for i in columns], f"{table.name}, line {line}"
        if any(row[i].strip() for i in choices):
            best, worst = (_choice(row[i].strip(), items, where) for i in choices)
            if not all(items) or (best == worst and items.count(best) == 1):
                raise LexrankError(f"{where}: an item is empty, or is both the best and the worst")
            answers.append([*items, best, worst])
    return answers


def _count(coded: np.ndarray, size: int) -> tuple[np.ndarray, np.ndarray]:
    seen = np.bincount(coded[:, :-2].ravel(), minlength=size)
    net = np.bincount(coded[:, -2], minlength=size) - np.bincount(coded[:, -1], minlength=size)
    return net / np.maximum(seen, 1), seen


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
        figures.append(spearman(one[both], other[both]))
    return float(np.mean(figures))


def bws_scores(
    paths: PathLike | list[PathLike], ignore: Any = (), encoding: str | None = None
) -> BestWorst:
    """A term's score is the share of its tuples in which it was best, less those as worst.

    Items in `ignore` are placeholders: their rows count, and they get no score.
    """
    files = paths if isinstance(paths, list | tuple) else [paths]
    answers = [answer for path in files for answer in _read_answers(path, encoding)]
    if len(set(map(len, answers))) != 1:
        raise LexrankError("the files hold no answers, or tuples of different sizes")
    # One rater's spreadsheet may have curled an apostrophe. The first spelling stands.
    cells = np.array(answers, dtype=object).ravel()
    _, firsts, codes = np.unique(np.frompyfunc(as_typed, 1, 1)(cells), True, True)
    terms = cells[firsts]
    coded, wanted = codes.reshape(len(answers), -1), ~pd.Index(terms).isin(as_strings(ignore))
    scores, seen = _count(coded, len(terms))
    table = pd.DataFrame({"term": terms, "score": scores, "answers": seen})[wanted]
    table = table.sort_values("score", ascending=False, kind="stable", ignore_index=True)
    return BestWorst(table, _split_half(coded, wanted), len(answers))
