"""Training word vectors on a corpus."""

import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from lexrank.errors import LexrankError
from lexrank.files.atomic import atomic_file
from lexrank.files.corpus import Corpus
from lexrank.files.layout import Column
from lexrank.files.places import PathLike, data_folder
from lexrank.files.streams import extension
from lexrank.lexicon.labels import LabelledCorpus
from lexrank.lexicon.scale import ValueRange
from lexrank.parallel import usable_cores
from lexrank.progress import log, progress_bar
from lexrank.sources.lexicons import load_ratings
from lexrank.sources.locations import Sources
from lexrank.text.language import get_language
from lexrank.vectors import METHODS
from lexrank.vectors.prepared import prepare
from lexrank.vectors.sswe import train_sswe
from lexrank.vectors.word2vec import train_word2vec

_PHRASE_LISTS = ("semeval2015", "phrases", "idioms")


def training_phrases(language: str) -> list[str]:
    if language != "en":
        raise LexrankError("the built-in phrases are English: name your own with --phrases")
    lists = (load_ratings(Sources().get(name, "ratings")).terms for name in _PHRASE_LISTS)
    return [term for terms in lists for term in terms if " " in term]


def train_vectors(
    corpus: Any,
    method: str = "word2vec",
    output: PathLike | None = None,
    *,
    text_column: Column | None = None,
    label_column: Column | None = None,
    label_order: Sequence[str] | None = None,
    value_range: ValueRange | None = None,
    phrases: Sequence[str] | None = None,
    language: str = "en",
    size: int | None = None,
    epochs: int = 3,
    min_count: int = 5,
    workers: int | None = None,
    seed: int = 0,
    encoding: str | None = None,
) -> Path:
    """Train vectors and save them in word2vec's format, by default in the data folder.

    The `-multi` methods keep `phrases` as single tokens. Only `workers=1` repeats exactly.
    """
    if method not in METHODS:
        raise LexrankError(f"no method {method!r}: use one of {', '.join(METHODS)}")
    labelled = not method.startswith("word2vec")
    if labelled and label_column is None:
        raise LexrankError(f"{method} learns from labelled text: give --label-column")
    if phrases is not None and not method.endswith("-multi"):
        raise LexrankError("--phrases goes with word2vec-multi or swv-multi")
    if phrases is None:
        phrases = training_phrases(language) if method.endswith("-multi") else []
    labels = [label_column] if labelled and label_column is not None else []
    documents = LabelledCorpus(
        Corpus(corpus, text_column, labels, encoding), label_order, value_range
    )
    output = Path(output or data_folder() / f"{method}.bin")
    settings = (size or (50 if method == "sswe" else 100), epochs, workers or usable_cores(), seed)
    with atomic_file(output) as scratch, tempfile.TemporaryDirectory() as folder:
        prepared = prepare(documents, get_language(language), phrases, min_count, Path(folder))
        log.info("Training %s on %s tokens", method, f"{len(prepared.ids):,}")
        with progress_bar("Training", "epochs", epochs * (2 if method == "sswe" else 1)) as bar:
            if method == "sswe":
                vectors = train_sswe(prepared, *settings, bar.update)
            else:
                vectors = train_word2vec(prepared, *settings, bar.update, sentiment=labelled)
        vectors.save_word2vec_format(str(scratch), binary=extension(output) == ".bin")
        del prepared  # releases the mapped scratch file before its folder goes
    log.info("Saved %s vectors in %s", f"{len(vectors):,}", output)
    return output
