"""`docs score --encoder` beside the lexicon alone: accuracy with no labels, and speed."""

import time
from pathlib import Path

import numpy as np
import pandas as pd
from common import label_shares, parser, rated_texts, show, six_sets

import lexrank
from lexrank.metrics import pearson

OTHER_SETS = ("finance", "valence-2018", "vader-tweets")


def labelled_sets(data: Path) -> dict[str, tuple[pd.Series, np.ndarray]]:
    """Each set's texts and one rating a text. The six sets' is the share of positive strength."""
    six = {
        name: (texts, label_shares(strengths.to_numpy())[:, 0])
        for name, (texts, strengths) in six_sets(data).items()
    }
    return six | {name: rated_texts(data, name) for name in OTHER_SETS}


def judged(scorer: lexrank.EncoderScorer, texts: pd.Series, ratings: np.ndarray) -> dict:
    start = time.process_time()
    results = scorer.transform(texts).fillna(0)
    rate = len(texts) / (time.process_time() - start)
    figures = {name: pearson(results[name].to_numpy(), ratings) for name in scorer.names[:3]}
    return {"texts": len(texts), **figures, "texts a CPU-second": rate}


def main() -> None:
    arguments = parser(__doc__)
    arguments.add_argument("--model", required=True, help="a term model's folder")
    arguments.add_argument("--sample", type=int, help="at most this many texts of each set")
    given = arguments.parse_args()
    scorer, rows = lexrank.EncoderScorer(given.model).fit(), []
    scorer.score_text("This loads the encoders.")
    for name, (texts, ratings) in labelled_sets(given.data).items():
        chosen = np.random.default_rng(0).permutation(len(texts))[: given.sample]
        rows.append({"set": name, **judged(scorer, texts.iloc[chosen], ratings[chosen])})
    six = pd.DataFrame(rows[: -len(OTHER_SETS)])[scorer.names[:3]].mean()
    show("Pearson's r with no labels", [*rows, {"set": "The six sets, mean", **six}])


if __name__ == "__main__":
    main()
