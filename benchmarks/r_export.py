"""The `r` export, run in sentimentr and syuzhet beside their own lexicons.

Needs R with both packages, such as conda-forge's r-sentimentr and r-syuzhet.
"""

import subprocess
import tempfile
from pathlib import Path

import numpy as np
import pandas as pd
from common import parser, rated_texts, show

import lexrank
from lexrank.metrics import pearson

SETS = ("vader-tweets", "movies")
CLEAR_RATING = 0.5  # on -4 to 4


def scores_in_r(rscript: str, export: Path, texts: list[str]) -> pd.DataFrame:
    lines, scores = export.with_name("texts.txt"), export.with_name("scores.csv")
    lines.write_text("".join(" ".join(text.split()) + "\n" for text in texts), encoding="utf-8")
    subprocess.run([rscript, Path(__file__).with_suffix(".R"), export, lines, scores], check=True)
    return pd.read_csv(scores)


def main() -> None:
    arguments = parser(__doc__)
    arguments.add_argument("--lexicon", default="builtin", help="a name, a file or a model")
    arguments.add_argument("--rscript", default="Rscript")
    arguments.add_argument("--texts", type=int, default=1000, help="how many of each set")
    options = arguments.parse_args()
    rows = []
    with tempfile.TemporaryDirectory() as folder:
        export = Path(folder, "lexicon.csv")
        written = lexrank.export_lexicon(options.lexicon, "r", export).written
        for name in SETS:
            texts, ratings = rated_texts(options.data, name)
            sample = np.random.default_rng(0).permutation(len(texts))[: options.texts]
            ratings = ratings[sample].astype(float)
            found = scores_in_r(options.rscript, export, texts.iloc[sample].tolist())
            for column, scores in found.items():
                tool, lexicon = str(column).split(".")
                figures = {
                    "r": pearson(scores.to_numpy(), ratings),
                    "negative called positive": (scores[ratings <= -CLEAR_RATING] > 0).mean(),
                    "positive called negative": (scores[ratings >= CLEAR_RATING] < 0).mean(),
                }
                rows.append({"set": name, "tool": tool, "lexicon": lexicon, **figures})
    show(f"{options.lexicon} exported to R ({written:,} terms)", rows)


if __name__ == "__main__":
    main()
