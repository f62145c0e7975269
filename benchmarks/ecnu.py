"""Rerun the ECNU paper: feature steps, ranking against regression, and the learners.

It needs the `ecnu` recipe's sources in the data folder; benchmarks/vectors.py trains the vectors.
"""

from common import parser, show

from lexrank import TermModel
from lexrank.ranking.learners import LEARNERS
from lexrank.ranking.selection import Trials

# Kendall and Spearman as the paper prints them.
PAPER = {
    "general": {
        "Table 1, ranking (dev)": (0.7167, 0.8683),
        "Table 1, regression (dev)": (0.7050, 0.8526),
        "Table 2, ECNU (test)": (0.7042, 0.8627),
    },
    "twitter": {
        "Table 1, ranking (dev)": (0.5983, 0.7538),
        "Table 1, regression (dev)": (0.5780, 0.7301),
        "Table 2, ECNU (test)": (0.5231, 0.6740),
    },
}


def main() -> None:
    folder = parser(__doc__).parse_args().data / "benchmark"
    for domain, published in PAPER.items():
        experiment = TermModel(domain, recipe="ecnu").experiment()
        dev, test = (
            Trials(experiment, folder / f"{domain}-{part}.tsv") for part in ("dev", "test")
        )
        selected, steps = dev.climb()
        show(f"{domain}: feature steps on the dev set", steps[steps["kept"]].drop(columns="kept"))
        everything = list(experiment.recipe.features)
        runs = [(learner, "all", everything) for learner in LEARNERS]
        rows = []
        for learner, label, names in [*runs, ("forest", "selected", list(selected.features))]:
            row = {"learner": learner, "families": label}
            for part, trials in (("dev", dev), ("test", test)):
                figures = trials.figures(names, {"name": learner})
                row |= {f"{part} {key}": figures[key] for key in ("kendall", "spearman")}
            rows.append(row)
        show(f"{domain}: learners", rows)
        show(
            f"{domain}: the paper",
            [{"": k, "kendall": v[0], "spearman": v[1]} for k, v in published.items()],
        )


if __name__ == "__main__":
    main()
