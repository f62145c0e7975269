"""Every feature's time and peak memory, each as a ratio to a yardstick from the same run."""

import gzip
import itertools
import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any
from unittest import mock

import numpy as np
from common import Run, parser, run_lexrank, run_python, seconds, show, tweet_files
from textblob import TextBlob
from vaderSentiment.vaderSentiment import SentimentIntensityAnalyzer
from vectors import bare_gensim

import lexrank
from lexrank.files.formats import text_batches
from lexrank.files.places import cache_folder
from lexrank.sources.encoders import load_encoder
from lexrank.text.chunks import Renderer
from lexrank.text.language import get_language

LOOP = """
import csv, gzip, sys
{setup}
source = gzip.open(sys.argv[1], "rt", newline="")
with open(sys.argv[2], "w", newline="") as output:
    writer = csv.writer(output)
    for row in csv.reader(source):
        writer.writerow([*row, {score}])
"""
VADER = LOOP.format(
    setup="from vaderSentiment.vaderSentiment import SentimentIntensityAnalyzer as S; vader = S()",
    score="vader.polarity_scores(row[1])['compound']",
)
TEXTBLOB = LOOP.format(setup="from textblob import TextBlob", score="TextBlob(row[1]).polarity")
Rows = Iterator[dict[str, Any]]


def row(job: str, size: int, ours: Run | float, yardstick: str, theirs: float) -> dict[str, Any]:
    taken, memory = ours if isinstance(ours, Run) else (ours, np.nan)
    ratio = {
        "yardstick": yardstick,
        "its s": theirs,
        "time ratio": taken / theirs,
        "rate ratio": theirs / taken,
    }
    print(
        f"{job}, {size:,}: {taken:.2f} s, {memory:.0f} MB; {yardstick}: {theirs:.2f} s",
        file=sys.stderr,
    )
    return {"job": job, "size": size, "s": taken, "MB": memory, **ratio}


def uncached(timer: Any, *arguments: Any) -> Any:
    """Time a job that finds none of its terms' vectors in the cache."""
    shutil.rmtree(cache_folder() / "encodings", ignore_errors=True)
    return timer(*arguments)


def tweets(data: Path, folder: Path, count: int) -> Path:
    """`count` tweets, drawn evenly from the whole corpus."""
    lines = [
        line
        for file in tweet_files(data)
        for line in gzip.decompress(file.read_bytes()).splitlines(True)[1:]
    ]
    path = folder / f"{count}.csv.gz"
    path.write_bytes(
        gzip.compress(b"".join([b"label,text\n", *lines[:: len(lines) // count][:count]]), 6)
    )
    return path


def term_jobs(folder: Path, sizes: list[int]) -> Rows:
    command = ["fit", "--domain", "twitter", "-m", terms := folder / "terms"]
    fit, refit = run_lexrank(*command), run_lexrank(*command)
    model = lexrank.TermModel.load(terms)
    encoder = load_encoder(model.features.families["minilm"].located)
    training = model.rated["term"].tolist()
    bare = min(seconds(encoder.encode, training) for _ in range(2))
    yield row("fit, CLI", len(training), fit, "bare encoder", bare)
    yield row("fit again, CLI", len(training), refit, "bare encoder", bare)
    cold = min(uncached(run_lexrank, "score", "good", "-m", terms) for _ in range(3))
    fit = uncached(seconds, lexrank.TermModel("twitter").fit)
    yield row("fit, API", len(training), fit, "bare encoder", bare)
    imports = min(run_python("import lightgbm, onnxruntime") for _ in range(3)).seconds
    yield row("score good, CLI", 1, cold, "two imports", imports)
    for job in (["explain", "not bad"], ["report", "-o", folder / "report.html"]):
        yield row(f"{job[0]}, CLI", 1, run_lexrank(*job, "-m", terms), "bare encoder", bare)
    words, random = np.array(list(get_language("en").rarity)[:50_000]), np.random.default_rng(0)
    for size in sizes:
        new = [" ".join(random.choice(words, random.integers(1, 4))) for _ in range(size)]
        (folder / "new.txt").write_text("\n".join(new))
        bare = seconds(encoder.encode, list({*new, *" ".join(new).split()}))
        yield row("score, API", size, uncached(seconds, model.predict, new), "bare encoder", bare)
        if size < 100_000:  # beyond that, the start-up no longer shows
            timed = uncached(run_lexrank, "score", "-i", folder / "new.txt", "-m", terms)
            yield row("score, CLI", size, timed, "bare encoder", bare)


def document_jobs(data: Path, folder: Path) -> Rows:
    lexicon, hcnn, out, terms = (
        folder / name for name in ("lexicon.tsv", "hcnn", "out.tsv", "terms")
    )
    if not terms.exists():
        run_lexrank("fit", "-m", terms)
    labelled = [
        data / "documents/sentistrength6/twitter4242.txt",
        "--text-column",
        3,
        "--label-column",
        1,
    ]
    fit = uncached(
        run_lexrank, "docs", "fit", *labelled, "--label-column", 2, "--terms", terms, "-m", hcnn
    )
    yield row("docs fit, CLI", 4242, fit, "a minute", 60)
    run_lexrank("build", "-m", terms, "-o", lexicon)
    scorers = {
        "builtin": ["--lexicon", "builtin"],
        "a file": ["--lexicon", lexicon],
        "term model": ["-m", terms],
        "HCNN": ["-m", hcnn],
    }
    for size in (1_000, 160_000, 1_600_000):
        source = tweets(data, folder, size)
        vader = run_python(VADER, source, out).seconds
        for name, choice in scorers.items():
            timed = min(run_lexrank("docs", "score", source, *choice, "-o", out) for _ in range(2))
            yield row(f"docs score, {name}, CLI", size, timed, "VADER", vader)
        texts, _ = lexrank.read_labelled(source, "text", ["label"])
        for name, scorer in (
            ("lexicon", lexrank.LexiconScorer(lexicon).fit()),
            ("HCNN", lexrank.load_scorer(hcnn)),
        ):
            yield row(f"predict, {name}, API", size, seconds(scorer.predict, texts), "VADER", vader)
        build = ["build", source, "-m", terms, "-o", folder / "built.tsv"]
        yield row("build, CLI", size, uncached(run_lexrank, *build), "VADER", vader)
        yield row(
            "build with labels, CLI",
            size,
            uncached(run_lexrank, *build, "--label-column", "label"),
            "VADER",
            vader,
        )
        if size == 1_600_000:
            yield lock_share(texts.tolist())
        if size == 160_000:
            labelled_build = [*build, "--label-column", "label"]
            yield from beside_another_program(
                size, labelled_build, ["docs", "score", source, "-o", out]
            )
            yield row("TextBlob", size, run_python(TEXTBLOB, source, out), "VADER", vader)
            yield from single_texts(texts[:20_000].tolist(), lexicon, hcnn)
            trained = run_lexrank("vectors", source, "-o", folder / "vectors.bin")
            yield row("vectors, CLI", size, trained, "bare gensim", bare_gensim([source]).seconds)
    export = run_lexrank(
        "export", folder / "built.tsv", "--to", "vader", "-o", folder / "vader.txt"
    )
    yield row("export, CLI", 50_000, export, "a second", 1)
    answers = data / "terms/ruddit/Ruddit_individual_annotations.csv"
    yield row(
        "bws score, CLI",
        len(answers.read_bytes().splitlines()) - 1,
        run_lexrank("bws", "score", answers),
        "a second",
        1,
    )


def lock_share(texts: list[str]) -> dict[str, Any]:
    """The time that tokenising spends in Python, against all of scoring, on one thread."""
    scorer, batches = lexrank.LexiconScorer().fit(), list(text_batches(texts))
    lexrank.LexiconScorer().measure(batches[0])  # loads the compiled loops
    render, in_python = Renderer._lines, []

    def timed(renderer: Renderer, text: str) -> bytes:
        start = time.perf_counter()
        rendered = render(renderer, text)
        in_python.append(time.perf_counter() - start)
        return rendered

    with mock.patch.object(Renderer, "_lines", timed):
        whole = seconds(lambda: [scorer.measure(batch) for batch in batches])
    return row("tokenising under the lock", len(texts), sum(in_python), "all of scoring", whole)


def beside_another_program(size: int, *commands: list[Any]) -> Rows:
    """CPU time while another program keeps a core busy, against that on idle cores."""

    def cpu_seconds(command: list[Any]) -> float:
        before = os.times()
        run_lexrank(*command)
        return sum(os.times()[2:4]) - sum(before[2:4])

    for command in commands:
        idle = cpu_seconds(command)
        with subprocess.Popen([sys.executable, "-c", "while True: pass"]) as other:
            try:
                busy = cpu_seconds(command)
            finally:
                other.kill()
        yield row(f"{command[0]} beside a busy core, CPU", size, busy, "on idle cores", idle)


def start_up(folder: Path) -> Rows:
    command = ["docs", "score", Path(__file__).parent.parent / "notebooks/reviews.csv"]
    command += ["--lexicon", "builtin"]
    imports = min(run_python("import numba, pyarrow.csv") for _ in range(5)).seconds
    with mock.patch.dict(os.environ, NUMBA_CACHE_DIR=str(folder / "empty")):
        yield row(
            "four rows, the very first time", 4, run_lexrank(*command), "two imports", imports
        )
    yield row("four rows", 4, min(run_lexrank(*command) for _ in range(5)), "two imports", imports)


def best_jobs(folder: Path) -> Rows:
    """`best` against `default`, on phrases that no cache holds."""
    words, random = np.array(list(get_language("en").rarity)[:20_000]), np.random.default_rng(1)
    new = [" ".join(random.choice(words, random.integers(2, 4))) for _ in range(2_000)]
    times = {}
    for recipe in ("default", "best"):
        fit = run_lexrank("fit", "--recipe", recipe, "-m", folder / recipe)
        yield row(f"first fit of {recipe}", 1, fit, "a minute", 60)
        before = os.times()
        run_lexrank("build", "-m", folder / recipe, "-o", folder / "general.tsv")
        cpu = sum(os.times()[2:4]) - sum(before[2:4])
        yield row(f"first use of {recipe} on documents, CPU", 1, cpu, "a minute", 60)
        model = lexrank.TermModel.load(folder / recipe)
        model.predict(["warming up"])
        times[recipe] = seconds(model.predict, new)
    yield row("new phrases, best", len(new), times["best"], "default", times["default"])


def single_texts(texts: list[str], lexicon: Path, hcnn: Path) -> Rows:
    def each(score: Any) -> float:
        score("Warming up.")
        return seconds(lambda: [score(text) for text in texts])

    vader = each(SentimentIntensityAnalyzer().polarity_scores)
    yield row(
        "TextBlob, one by one",
        len(texts),
        each(lambda text: TextBlob(text).polarity),
        "VADER",
        vader,
    )
    words = list(itertools.islice((word for text in texts for word in text.split()), 100_000))
    pieces = [" ".join(words[start : start + 13]) for start in range(0, len(words), 13)]
    loaders = {
        "lexicon": lambda: lexrank.LexiconScorer(lexicon).fit(),
        "HCNN": lambda: lexrank.load_scorer(hcnn),
    }
    for name, load in loaders.items():  # each is loaded anew, so that none starts with a warm cache
        yield row(
            f"score_text, {name}, one by one", len(texts), each(load().score_text), "VADER", vader
        )
        whole = seconds(load().predict, [" ".join(words)])
        yield row(
            f"one long text, {name}",
            len(words),
            whole,
            "as tweets",
            seconds(load().predict, pieces),
        )


def main() -> None:
    arguments = parser(__doc__)
    arguments.add_argument("--terms", nargs="*", type=int, default=[1_000, 10_000, 100_000])
    parts = ["start", "terms", "documents", "best"]
    arguments.add_argument("--parts", nargs="*", default=parts[:3], choices=parts)
    chosen = arguments.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        os.environ["LEXRANK_CACHE"] = str(Path(folder, "cache"))
        jobs = {
            "start": start_up(Path(folder)),
            "terms": term_jobs(Path(folder), chosen.terms),
            "documents": document_jobs(chosen.data, Path(folder)),
            "best": best_jobs(Path(folder)),
        }
        for part in chosen.parts:
            show(part, list(jobs[part]))


if __name__ == "__main__":
    main()
