"""Rerun the HCNN paper on its six sets: single-source, cross-source, ablations and baselines."""

import functools
import itertools
import json
import multiprocessing
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
import torch
from baselines import BASELINES
from common import SIX_SETS, label_shares, parser, show, six_sets, split, vader_scores
from scipy import stats

from lexrank import DocumentModel, TermModel
from lexrank.files.formats import text_array
from lexrank.hcnn import fitting, whole_text
from lexrank.hcnn.training import predict_shares, train_network
from lexrank.parallel import usable_cores
from lexrank.scoring.evaluation import share_figures

# lexrank's own models keep its size of word vectors, and the paper's get the paper's.
OUR_SIZE, PAPER_SIZE = fitting.DIMENSIONS, 200
OURS = {
    "lexrank": {},
    "lexrank, no bridge": {"bridge": False},
    "lexrank, encoder": {"encoder": True},
}
VARIANTS = {
    **OURS,
    "HCNN": {"bridge": False},
    "HCNN - POS": {"bridge": False, "without": ["pos"]},
    "HCNN - one-hot": {"bridge": False, "without": ["one-hot"]},
    "HCNN - vectors": {"bridge": False, "without": ["vectors"]},
}
# Pearson's r from the paper's Table 5, in the order of SIX_SETS.
PAPER = {
    "HCNN (paper)": (0.4462, 0.6000, 0.6585, 0.4942, 0.5625, 0.7264),
    "SentiStrength (paper)": (0.4430, 0.4174, 0.4762, 0.2956, 0.4422, 0.6024),
}
Part = tuple[list[str], np.ndarray]
Job = tuple[str, str, str, int]  # the mode, model, source and seed
load_terms = functools.cache(TermModel.load)
load_sets = functools.cache(six_sets)
_encode, _encoded = whole_text.text_vectors, {}


def remembered_vectors(texts: list[str], *settings: Any) -> np.ndarray:
    """A frozen encoder gives a text the same vector under every seed, so each is encoded once."""
    if new := [text for text in dict.fromkeys(texts) if text not in _encoded]:
        _encoded.update(zip(new, _encode(new, *settings), strict=True))
    return np.array([_encoded[text] for text in texts])


def fitted(name: str, terms: TermModel, train: Part, validation: Part, seed: int) -> Any:
    """A function from texts to their two shares."""
    if name == "VADER":
        return lambda texts: (1 + np.outer(vader_scores(texts), [1, -1])) / 2
    fitting.DIMENSIONS = OUR_SIZE if name in OURS else PAPER_SIZE
    if name in VARIANTS:
        model = DocumentModel(terms, seed=seed, **VARIANTS[name]).fit(*train, validation=validation)
        return lambda texts: model.transform(texts).iloc[:, 1:].fillna(0.5).to_numpy()
    settings = fitting.Settings(**DocumentModel(terms, bridge=False).get_params())
    fit = fitting.DocumentFit(settings, train[0] + validation[0], np.arange(len(train[0])))
    make = functools.partial(BASELINES[name], fit.word_vectors(), fit.reader.matcher.vocabulary)
    shares = label_shares(np.vstack([train[1], validation[1]]))
    network = train_network(make, fit.inputs, shares, fit.training, fit.validation, seed)
    return lambda texts: predict_shares(
        network, fit.reader.read(text_array(texts)), np.arange(len(texts))
    )


def run_job(data: Path, terms: str, job: Job) -> list[dict[str, Any]]:
    (mode, name, source, seed), sets = job, load_sets(data)

    def part(which: str, *shares: int) -> Part:
        texts, labels = sets[which]
        rows = np.concatenate([split(len(texts), seed)[share] for share in shares])
        return texts[rows].tolist(), labels.to_numpy()[rows]

    if mode == "single":
        train, validation, tests = part(source, 0), part(source, 1), {source: part(source, 2)}
    else:  # one fit a source, stopped on 20% of the other sets and tested on the rest of each
        tests = {other: part(other, 0, 2) for other in sets if other != source}
        texts, labels = zip(*(part(other, 1) for other in tests), strict=True)
        train, validation = (
            part(source, 0, 1, 2),
            ([t for some in texts for t in some], np.vstack(labels)),
        )
    predict = fitted(name, load_terms(terms), train, validation, seed)
    setting = {"mode": mode, "model": name, "source": source, "seed": seed}
    return [
        setting | {"target": t} | share_figures(predict(x), label_shares(y))
        for t, (x, y) in tests.items()
    ]


def run_jobs(work: Any, jobs: list[Job], path: Path | None) -> pd.DataFrame:
    """Every job's figures. Those already in the JSON Lines file at `path` are not run again."""
    lines = path.read_text().splitlines() if path and path.exists() else []
    done = {tuple(job): rows for job, rows in map(json.loads, lines)}
    new = [job for job in jobs if job not in done]
    # The encoder's jobs share their vectors, so they stay in this process.
    here, pooled = ([j for j in new if ("encoder" in j[1]) == kind] for kind in (True, False))
    spawning = multiprocessing.get_context("spawn")
    with spawning.Pool(usable_cores(), torch.set_num_threads, (1,)) as pool:
        results = itertools.chain(pool.imap(work, pooled), map(work, here))
        for job, rows in zip(pooled + here, results, strict=True):
            done[job] = rows
            if path:
                with path.open("a") as kept:
                    print(json.dumps([job, rows]), file=kept)
    return pd.DataFrame([row for job in jobs for row in done[job]])


def significance(results: pd.DataFrame, reference: str) -> list[dict[str, Any]]:
    """The paper's F-test of equal variances and paired t-test, over the sets or pairs of sets."""
    rows = []
    for metric in ("rmse", "pearson", "accuracy"):
        cells = results.pivot_table(metric, ["source", "target"], "model")
        for name in cells.columns.drop(reference):
            tail = stats.f.sf(
                cells[name].var() / cells[reference].var(), len(cells) - 1, len(cells) - 1
            )
            paired = stats.ttest_rel(cells[name], cells[reference]).pvalue
            rows.append(
                {
                    "metric": metric,
                    "model": name,
                    "F-test": 2 * min(tail, 1 - tail),
                    "t-test": paired,
                }
            )
    return rows


def report(mode: str, results: pd.DataFrame) -> None:
    table = results.pivot_table("pearson", "model", "source", sort=False)[list(SIX_SETS)]
    for name, figures in PAPER.items() if mode == "single" else ():
        table.loc[name] = figures
    means = results.groupby("model")[["rmse", "accuracy"]].mean()
    show(
        f"{mode}-source: Pearson's r",
        table.assign(mean=table.mean(axis=1)).join(means).reset_index(),
    )
    if "HCNN" in means.index and len(means) > 1:
        show(f"{mode}-source: p values against HCNN", significance(results, "HCNN"))


def main() -> None:
    everything = [*VARIANTS, *BASELINES, "VADER"]
    arguments = parser(__doc__)
    arguments.add_argument("--terms", default="lexrank-model", help="a term model's folder")
    arguments.add_argument(
        "--models",
        nargs="*",
        choices=everything,
        default=[m for m in everything if "encoder" not in m],
    )
    arguments.add_argument(
        "--modes", nargs="*", choices=["single", "cross"], default=["single", "cross"]
    )
    arguments.add_argument("--seeds", type=int, default=5)
    arguments.add_argument("--results", type=Path, help="keep each fit's figures here, and resume")
    chosen = arguments.parse_args()
    load_terms(chosen.terms).lexicon()  # cached once, before the workers want it
    work = functools.partial(run_job, chosen.data, chosen.terms)
    whole_text.text_vectors = remembered_vectors
    for mode in chosen.modes:
        seeds = range(chosen.seeds if mode == "single" else 1)
        jobs = list(itertools.product([mode], chosen.models, SIX_SETS, seeds))
        report(mode, run_jobs(work, jobs, chosen.results))


if __name__ == "__main__":
    main()
