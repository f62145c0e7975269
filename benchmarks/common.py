"""What the benchmarks share: the data folder, its sets, and timing a whole process."""

import argparse
import os
import subprocess
import sys
import time
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import pandas as pd

import lexrank
from lexrank.lexicon.labels import as_labels

SIX_SETS = {
    "BBC": "bbc1000.txt",
    "Digg": "digg1084.txt",
    "MySpace": "1041MySpace.txt",
    "Runners": "rw1046.txt",
    "Twitter": "twitter4242.txt",
    "YouTube": "YouTube3407.txt",
}


def parser(description: str | None) -> argparse.ArgumentParser:
    arguments = argparse.ArgumentParser(description=description)
    arguments.add_argument("--data", type=Path, required=True, help="see docs/benchmarks.md")
    return arguments


def show(title: str, rows: Any) -> None:
    table = pd.DataFrame(rows).to_string(index=False, float_format="{:.3f}".format, na_rep="")
    print(f"\n{title}\n{table}", flush=True)


class Run(NamedTuple):
    seconds: float
    megabytes: float


def run(*command: Any) -> Run:
    """A process's wall time and peak memory."""
    # Through a small launcher: Linux counts the parent's memory toward a direct child's peak.
    launcher = (
        "import os, subprocess, sys, time; start = time.perf_counter();"
        "child = subprocess.Popen(sys.argv[1:], stdout=subprocess.DEVNULL);"
        "_, status, usage = os.wait4(child.pid, 0);"
        "print(time.perf_counter() - start, usage.ru_maxrss / 1024); sys.exit(bool(status))"
    )
    done = subprocess.run([sys.executable, "-c", launcher, *map(str, command)], capture_output=True)
    if done.returncode:
        raise RuntimeError(done.stderr.decode())
    return Run(*map(float, done.stdout.split()))


def run_python(code: str, *arguments: Any) -> Run:
    return run(sys.executable, "-c", code, *arguments)


def run_lexrank(*arguments: Any) -> Run:
    return run(sys.executable, "-m", "lexrank", *arguments)


def seconds(action: Any, *arguments: Any) -> float:
    start = time.perf_counter()
    action(*arguments)
    return time.perf_counter() - start


def tweet_files(data: Path) -> list[Path]:
    return sorted((data / "documents/sentiment140").glob("*.csv.gz"))


def six_sets(data: Path) -> dict[str, tuple[pd.Series, pd.DataFrame]]:
    folder = data / "documents/sentistrength6"
    return {
        name: lexrank.read_labelled(folder / file, 3, [1, 2]) for name, file in SIX_SETS.items()
    }


def label_shares(strengths: np.ndarray) -> np.ndarray:
    return as_labels(strengths, len(strengths)).shares()


def rated_texts(data: Path, name: str) -> tuple[pd.Series, np.ndarray]:
    file, text, label = {
        "movies": ("vader/movieReviewSnippets_GroundTruth.txt", 3, 2),
        "vader-tweets": ("vader/tweets_GroundTruth.txt", 3, 2),
        "valence-2018": ("valence-2018/*.txt", "Tweet", "Intensity Score"),
        "finance": ("financial-phrasebank/Sentences_75Agree.txt", 1, 2),
    }[name]
    texts, labels = lexrank.read_labelled(sorted((data / "documents").glob(file)), text, [label])
    return texts, labels.iloc[:, 0].to_numpy()


def split(count: int, seed: int) -> list[np.ndarray]:
    """Random parts of 60%, 20% and 20%."""
    return np.split(
        np.random.default_rng(seed).permutation(count), [count * 6 // 10, count * 8 // 10]
    )


def vader_scores(texts: Any, lexicon: os.PathLike[str] | None = None) -> np.ndarray:
    from vaderSentiment.vaderSentiment import SentimentIntensityAnalyzer

    analyser = SentimentIntensityAnalyzer(*([str(lexicon)] if lexicon else []))
    return np.array([analyser.polarity_scores(text)["compound"] for text in texts])
