"""Documents scored with no labels, built and exported lexicons, and best-worst scores."""

import logging
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
from common import (
    SIX_SETS,
    label_shares,
    parser,
    rated_texts,
    show,
    six_sets,
    split,
    tweet_files,
    vader_scores,
)

from lexrank import LexiconScorer, TermModel, build_lexicon, bws_scores, export_lexicon
from lexrank.metrics import pearson, spearman

TWEETS_JUDGED = 40_000
WAYS = {"company": {}, "labels": {"label_column": "label"}, "encoder": {"encoder": True}}
Halves = tuple[pd.DataFrame, pd.DataFrame]


def halves(texts: pd.Series, labels: np.ndarray) -> Halves:
    """60% of a set to build from, and the rest to judge on."""
    train, *others = split(len(texts), seed=0)
    table = pd.DataFrame({"text": texts, "label": labels})
    return table.iloc[train], table.iloc[np.concatenate(others)]


def all_sets(data: Path) -> Iterator[tuple[str, Halves]]:
    for name, (texts, labels) in six_sets(data).items():
        yield name, halves(texts, label_shares(labels.to_numpy()) @ [1, -1])
    for name in ("valence-2018", "vader-tweets", "movies", "finance"):
        yield name, halves(*rated_texts(data, name))
    tweets = pd.read_csv(tweet_files(data)[0])
    for size in (10_000, 120_000):
        yield f"sentiment140-{size // 1000}k", (tweets[:size], tweets[-TWEETS_JUDGED:])


def judge(model: TermModel, ways: list[str], corpus: pd.DataFrame, held_out: pd.DataFrame) -> Any:
    texts, labels = held_out["text"], held_out["label"].to_numpy()

    def correlation(lexicon: Any) -> float:
        return pearson(LexiconScorer(lexicon).predict(texts).fillna(0), labels)

    figures = {"VADER": pearson(vader_scores(texts), labels), "general": correlation(model)}
    for way in ways:
        built = build_lexicon(model, corpus, **WAYS[way])
        figures[way] = correlation(built)
        figures[f"{way}: moved"] = built.card["adaptation"]["moved"]
        with tempfile.TemporaryDirectory() as folder:
            export_lexicon(built, "vader", path := Path(folder, "vader.txt"))
            figures[f"{way}: in VADER"] = pearson(vader_scores(texts, path), labels)
    return figures


def best_worst(folder: Path) -> list[dict[str, Any]]:
    result = bws_scores(folder / "Ruddit_individual_annotations.csv", ignore=["gold_comment"])
    both = result.table.merge(
        pd.read_csv(folder / "Ruddit.csv"), left_on="term", right_on="comment_id"
    )
    agreement = spearman(both["score"], both["offensiveness_score"])
    return [{"items": len(both), "spearman": f"{agreement:.5f}", "split-half": result.reliability}]


def main() -> None:
    logging.getLogger("lexrank").setLevel(logging.ERROR)
    arguments = parser(__doc__)
    arguments.add_argument("--terms", default="lexrank-model", help="a term model's folder")
    arguments.add_argument("--ways", nargs="+", choices=WAYS, default=["company", "labels"])
    arguments.add_argument("--sets", nargs="+", help="only these, such as finance or movies")
    chosen = arguments.parse_args()
    model = TermModel.load(chosen.terms)
    sets = (each for each in all_sets(chosen.data) if not chosen.sets or each[0] in chosen.sets)
    rows = {name: judge(model, chosen.ways, *parts) for name, parts in sets}
    if set(SIX_SETS) <= set(rows):
        rows["mean of the six"] = pd.DataFrame(rows)[list(SIX_SETS)].mean(axis=1).to_dict()
    show("Pearson's r on held-out texts", [{"set": name, **row} for name, row in rows.items()])
    show("Best-worst scores against Ruddit's", best_worst(chosen.data / "terms/ruddit"))


if __name__ == "__main__":
    main()
