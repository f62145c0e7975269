"""Train the five kinds of vectors on Sentiment140 into the data folder, beside bare gensim.

Each is then judged as the only feature, by cross-validation on SemEval-2015.
"""

import tempfile
from pathlib import Path

from common import Run, parser, run_python, show, tweet_files

from lexrank import TermModel
from lexrank.files.corpus import Corpus
from lexrank.lexicon.labels import LabelledCorpus
from lexrank.ranking.selection import Trials
from lexrank.text.language import get_language
from lexrank.vectors import METHODS
from lexrank.vectors.prepared import prepare

BARE = """
import sys, gensim
from lexrank.parallel import usable_cores
from lexrank.vectors.word2vec import SKIP_GRAM
gensim.models.Word2Vec(corpus_file=sys.argv[1], epochs=3, workers=usable_cores(), **SKIP_GRAM)
"""
OURS = """
import sys, lexrank
method, size, output, *files = sys.argv[1:]
lexrank.train_vectors(files, method, output or None, label_column="label", size=int(size))
"""


def bare_gensim(files: list[Path]) -> Run:
    """gensim alone, on the tokens that lexrank would give it."""
    with tempfile.TemporaryDirectory() as folder:
        return run_python(
            BARE,
            prepare(
                LabelledCorpus(Corpus(files)), get_language("en"), [], 5, Path(folder)
            ).text_file,
        )


def only_feature(source: str) -> float:
    recipe = {"lists": ["semeval2015"], "features": {"vectors": {"source": source}}}
    trials = Trials(TermModel("twitter", recipe=recipe).experiment())
    return trials.figures(["vectors"], {})["kendall"]


def main() -> None:
    files = tweet_files(parser(__doc__).parse_args().data)
    bare = bare_gensim(files)
    with tempfile.TemporaryDirectory() as folder:
        rows = [{"vectors": "bare gensim", "size": 100, **bare._asdict()}]
        jobs = [(method, 50 if method == "sswe" else 100, "") for method in METHODS]
        for method, size, output in [*jobs, ("word2vec", 50, f"{folder}/small.bin")]:
            taken = run_python(OURS, method, size, output, *files)
            figures = {
                "x gensim": taken.seconds / bare.seconds,
                "kendall": only_feature(output or method),
            }
            rows.append({"vectors": method, "size": size, **taken._asdict(), **figures})
    show("Vectors on Sentiment140", rows)


if __name__ == "__main__":
    main()
