"""Term scores on the test sets, beside VADER: each recipe, with and without the dev sets."""

from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
from common import parser, show, vader_scores

from lexrank import TermModel, read_ratings
from lexrank.metrics import kendall, spearman

ENGLISH = ("general", "twitter")


def judge(model: TermModel, test: Path) -> dict[str, float]:
    gold = read_ratings(test)
    table, truth = model.score_terms(gold.terms, interval=True), 2 * gold.scores - 1
    scores, phrase = table["score"].to_numpy(), table["term"].str.contains(" ").to_numpy(bool)
    unseen = ~table["term"].isin(model.rated["term"]).to_numpy()
    inside = ((table["low"] <= truth) & (truth <= table["high"])).to_numpy()
    parts = {"words": ~phrase, "phrases": phrase, "unseen": unseen}
    return {
        "kendall": kendall(scores, truth),
        "spearman": spearman(scores, truth),
        **{name: kendall(scores[rows], truth[rows]) for name, rows in parts.items()},
        "covered": inside.mean(),
        "words covered": inside[~phrase].mean(),
        "phrases covered": inside[phrase].mean(),
    }


def recipe_rows(folder: Path, recipe: str, domains: list[str]) -> list[dict[str, Any]]:
    rows = []
    for name in domains:
        settings = {"domain": name} if name in ENGLISH else {"domain": "twitter", "language": "ar"}
        dev_sets = [folder / f"{dev}-dev.tsv" for dev in (ENGLISH if name in ENGLISH else [name])]
        for add in ([], dev_sets)[: 1 + (recipe in ("default", "best"))]:
            model = TermModel(recipe=recipe, **settings).fit(add=add)
            figures = judge(model, folder / f"{name}-test.tsv")
            rows.append({"recipe": recipe, "test": name, "dev added": bool(add), **figures})
    return rows


def other_scales(data: Path) -> list[dict[str, Any]]:
    emoji = pd.read_csv(data / "terms/emoji/Emoji_Sentiment_Data_v1.0.csv").query(
        "Occurrences >= 50"
    )
    gold = ((emoji["Positive"] - emoji["Negative"]) / emoji["Occurrences"]).to_numpy()
    model = TermModel().fit()
    scores, unlisted = (
        model.predict(emoji["Emoji"].tolist()),
        ~emoji["Emoji"].isin(model.rated["term"]),
    )
    (path,) = (data / "terms/concreteness").glob("*.txt")
    norms = read_ratings(path, score_column="Conc.M").distinct(strict=False)
    train, test = np.random.default_rng(0).permutation(len(norms.terms))[:10_000].reshape(2, -1)
    terms = np.array(norms.terms, dtype=object)
    concrete = TermModel(scale="other").fit(terms[train], norms.scores[train]).predict(terms[test])
    results = {
        "emoji": (scores, gold),
        "emoji outside our list": (scores[unlisted], gold[unlisted]),
        "concreteness": (concrete, norms.scores[test]),
    }
    return [
        {"set": name, "n": len(pair[0]), "spearman": spearman(*pair)}
        for name, pair in results.items()
    ]


def main() -> None:
    arguments = parser(__doc__)
    arguments.add_argument("--recipes", nargs="*", default=["default", "open", "offline"])
    arguments.add_argument("--sets", nargs="*", default=ENGLISH, choices=[*ENGLISH, "arabic"])
    chosen = arguments.parse_args()
    folder = chosen.data / "benchmark"
    golds = {name: read_ratings(folder / f"{name}-test.tsv") for name in ENGLISH}
    show(
        "VADER",
        [
            {"test": n, "kendall": kendall(vader_scores(g.terms), g.scores)}
            for n, g in golds.items()
        ],
    )
    for recipe in chosen.recipes:
        show(recipe, recipe_rows(folder, recipe, chosen.sets))
    if "default" in chosen.recipes:
        show("Emoji and another scale, default recipe", other_scales(chosen.data))


if __name__ == "__main__":
    main()
