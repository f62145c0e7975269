"""Skip-gram word2vec through gensim, and SWV-C, which adds a sentiment objective to it."""

from collections.abc import Callable

import numpy as np
from gensim.models import KeyedVectors, Word2Vec
from gensim.models.callbacks import CallbackAny2Vec

from lexrank.compiled_loops import compiled
from lexrank.vectors.prepared import Prepared

SKIP_GRAM = {"sg": 1, "window": 5, "negative": 5, "sample": 1e-4}
_WORD_RATE, _CLASSIFIER_RATE = 0.05, 0.001


class _AfterEpoch(CallbackAny2Vec):
    def __init__(self, action: Callable[[Word2Vec], None]) -> None:
        self.action = action

    def on_epoch_end(self, model: Word2Vec) -> None:
        self.action(model)


def train_word2vec(
    corpus: Prepared,
    size: int,
    epochs: int,
    workers: int,
    seed: int,
    tick: Callable[[], object],
    sentiment: bool = False,
) -> KeyedVectors:
    """With `sentiment`, each epoch is followed by one in which texts predict their labels."""
    model = Word2Vec(vector_size=size, min_count=1, workers=workers, seed=seed, **SKIP_GRAM)
    counts = zip(corpus.keys, corpus.counts.tolist(), strict=True)
    model.build_vocab_from_freq({key: count for key, count in counts if count})
    rows = np.array([model.wv.key_to_index.get(key, 0) for key in corpus.keys])
    random = np.random.default_rng(seed)
    classifier = np.append(random.normal(0, size**-0.5, size), 0).astype(np.float32)

    def after_epoch(model: Word2Vec) -> None:
        if sentiment:
            order = random.permutation(len(corpus.polarity))  # corpora often come sorted by label
            texts = (corpus.ids, corpus.bounds, corpus.polarity, order)
            _sentiment_epoch(model.wv.vectors, rows, classifier, *texts)
        tick()

    model.train(
        corpus_file=str(corpus.text_file),  # gensim hangs on a Path
        total_words=len(corpus.ids),
        epochs=epochs,
        callbacks=[_AfterEpoch(after_epoch)],
    )
    return model.wv


@compiled
def _sentiment_epoch(
    vectors: np.ndarray,
    rows: np.ndarray,
    classifier: np.ndarray,
    ids: np.ndarray,
    bounds: np.ndarray,
    polarity: np.ndarray,
    order: np.ndarray,
) -> None:
    size = vectors.shape[1]
    pooled = np.empty(size, np.float32)
    for text in order:
        words = ids[bounds[text] : bounds[text + 1]]
        share = 1 / np.sqrt(max(len(words), 1))
        pooled[:] = 0
        for word in words:
            pooled += vectors[rows[word]]
        logit = classifier[size]
        for k in range(size):
            logit += share * pooled[k] * classifier[k]
        error = (1 + polarity[text]) / 2 - 1 / (1 + np.exp(-logit))
        for word in words:
            for k in range(size):
                vectors[rows[word], k] += _WORD_RATE * error * share * classifier[k]
        for k in range(size):
            classifier[k] += _CLASSIFIER_RATE * error * share * pooled[k]
        classifier[size] += _CLASSIFIER_RATE * error
