"""The texts that a build learns from, with their labels if there are any."""

from dataclasses import dataclass, field

import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from lexrank.building.labelled import MIN_TEXTS
from lexrank.errors import LexrankError
from lexrank.files.corpus import Corpus
from lexrank.files.tables import as_text
from lexrank.lexicon.cards import Records
from lexrank.lexicon.labels import LabelledCorpus
from lexrank.lexicon.term_scorer import TermScorer
from lexrank.ranking.encoder_scorer import EncoderScorer

MOST_TEXTS, MOST_ENCODED = 400_000, 4_000


@dataclass(frozen=True)
class Lesson:
    """`evidence` is "labels", "encoder" or "company". Labels run from -1 to 1."""

    evidence: str
    texts: pa.Array
    labels: np.ndarray | None = None
    sources: Records = field(default_factory=dict)

    def __post_init__(self) -> None:
        if self.labels is not None and len(self.labels) < MIN_TEXTS:
            raise LexrankError(
                f"adapting needs {MIN_TEXTS} labelled texts, and got {len(self.labels)}"
            )


def given_labels(corpus: LabelledCorpus, seed: int) -> Lesson:
    texts, labels = corpus.sample(MOST_TEXTS, seed)
    return Lesson("labels", as_text(texts), labels.polarity(), {"labels": labels.record()})


def no_labels(corpus: Corpus, seed: int) -> Lesson:
    """Each text once, since a copy of it, such as a retweet, is no further evidence."""
    texts = pc.unique(corpus.sample(MOST_TEXTS, seed))
    return Lesson("company", texts.filter(pc.not_equal(pc.utf8_trim_whitespace(texts), "")))


def encoder_labels(texts: pa.Array, model: TermScorer, seed: int) -> Lesson:
    rows = np.random.default_rng(seed).permutation(len(texts))[:MOST_ENCODED]
    texts = texts.take(np.sort(rows))
    labels = np.asarray(EncoderScorer(model).predict(texts.to_pylist()))
    scored = np.isfinite(labels)
    return Lesson("encoder", texts.filter(scored), labels[scored])
