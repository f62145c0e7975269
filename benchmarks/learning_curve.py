"""Concreteness from few ratings or many, of random terms and of those that `choose` picks."""

from pathlib import Path
from typing import Any

import numpy as np
from common import parser, show

from lexrank import TermModel, choose_terms, read_ratings
from lexrank.metrics import spearman

TEST_ROWS = slice(5_000, 10_000)


def norms(data: Path) -> tuple[dict[str, float], dict[str, float]]:
    """The terms that may be rated, and the 5,000 that judge."""
    (path,) = (data / "terms/concreteness").glob("*.txt")
    rated = read_ratings(path, score_column="Conc.M").distinct(strict=False)
    order = np.random.default_rng(0).permutation(len(rated.terms))
    pool, test = np.delete(order, TEST_ROWS), order[TEST_ROWS]
    return tuple({rated.terms[row]: rated.scores[row] for row in rows} for rows in (pool, test))


def curve(data: Path, recipe: str, counts: list[int], draws: int) -> list[dict[str, Any]]:
    pool, test = norms(data)

    def judge(terms: list[str]) -> tuple[float, bool]:
        model = TermModel(recipe=recipe, scale="other")
        model.fit({term: pool[term] for term in terms}, force=True)
        scores = model.predict(list(test))
        return spearman(scores, np.array(list(test.values()))), model.skill.is_shown

    def at_random(terms: list[str], count: int, seed: int) -> list[str]:
        return np.random.default_rng(seed).choice(terms, count, replace=False).tolist()

    rows = []
    for count in counts:
        for name, pick in (("random", at_random), ("chosen", choose_terms)):
            seeds = range(draws if count < 1_000 else 1)
            figures, shown = np.array([judge(pick(list(pool), count, seed=s)) for s in seeds]).T
            spread = {"spearman": figures.mean(), "lowest": figures.min(), "highest": figures.max()}
            rows.append({"ratings": count, "terms": name, **spread, "refused": sum(shown == 0)})
    return rows


def main() -> None:
    arguments = parser(__doc__)
    arguments.add_argument("--recipes", nargs="*", default=["default"])
    arguments.add_argument("--counts", nargs="*", type=int, default=[50, 200, 1_000, 5_000])
    arguments.add_argument("--draws", type=int, default=5, help="for counts below 1,000")
    chosen = arguments.parse_args()
    for recipe in chosen.recipes:
        show(recipe, curve(chosen.data, recipe, chosen.counts, chosen.draws))


if __name__ == "__main__":
    main()
