"""Documents scored with no labels, built and exported lexicons, and best-worst scores."""

import tempfile
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
from common import label_shares, parser, rated_texts, show, six_sets, split, vader_scores

from lexrank import LexiconScorer, TermModel, build_lexicon, bws_scores, export_lexicon
from lexrank.metrics import pearson, spearman


def judge(
    model: TermModel, general: LexiconScorer, texts: pd.Series, labels: np.ndarray
) -> dict[str, float]:
    """No labels: all texts. Built lexicons: made from 60% of the texts, and judged on the rest."""
    train, *others = split(len(texts), seed=0)
    rest, stock = np.concatenate(others), vader_scores(texts)
    figures = {
        "VADER": pearson(stock, labels),
        "no labels": pearson(general.predict(texts).fillna(0), labels),
        "VADER on 40%": pearson(stock[rest], labels[rest]),
    }
    corpus = pd.DataFrame({"text": texts[train], "label": labels[train]})
    for name, column in (("built", None), ("adapted", "label")):
        built = build_lexicon(model, corpus, label_column=column)
        figures[name] = pearson(LexiconScorer(built).predict(texts[rest]).fillna(0), labels[rest])
        with tempfile.TemporaryDirectory() as folder:
            export_lexicon(built, "vader", path := Path(folder, "vader.txt"))
            figures[f"{name} in VADER"] = pearson(vader_scores(texts[rest], path), labels[rest])
    return figures


def best_worst(folder: Path) -> list[dict[str, Any]]:
    result = bws_scores(folder / "Ruddit_individual_annotations.csv", ignore=["gold_comment"])
    both = result.table.merge(
        pd.read_csv(folder / "Ruddit.csv"), left_on="term", right_on="comment_id"
    )
    agreement = spearman(both["score"], both["offensiveness_score"])
    return [{"items": len(both), "spearman": f"{agreement:.5f}", "split-half": result.reliability}]


def main() -> None:
    arguments = parser(__doc__)
    arguments.add_argument("--terms", default="lexrank-model", help="a term model's folder")
    chosen = arguments.parse_args()
    model = TermModel.load(chosen.terms)
    general, rows = LexiconScorer(model), {}
    for name, (texts, labels) in six_sets(chosen.data).items():
        rows[name] = judge(model, general, texts, label_shares(labels.to_numpy()) @ [1, -1])
    rows["mean of the six"] = pd.DataFrame(rows).mean(axis=1).to_dict()
    for name in ("valence-2018", "movies", "finance"):
        rows[name] = judge(model, general, *rated_texts(chosen.data, name))
    show("Pearson's r", [{"set": name, **figures} for name, figures in rows.items()])
    show("Best-worst scores against Ruddit's", best_worst(chosen.data / "terms/ruddit"))


if __name__ == "__main__":
    main()
