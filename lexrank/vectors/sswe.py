"""SSWE's unified model (Tang et al. 2014).

A small network gives each three-word window a language score and a sentiment score. On both, the
real window should beat a copy with its middle word replaced, by a margin of 1.
"""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

import numpy as np
from gensim.models import KeyedVectors

from lexrank.compiled_loops import compiled
from lexrank.vectors.prepared import Prepared
from lexrank.vectors.word2vec import train_word2vec

_WINDOW, _HIDDEN = 3, 20
_LANGUAGE_SHARE = 0.5
_WORD_RATE, _LAYER_RATE = 0.1, 0.002
_THINNING = 1e-4


def train_sswe(
    corpus: Prepared, size: int, epochs: int, workers: int, seed: int, tick: Callable[[], object]
) -> KeyedVectors:
    random = np.random.default_rng(seed)
    padding = len(corpus.keys)
    # A three-word window sees little of a word's meaning, so word2vec gives the start.
    keyed = train_word2vec(corpus, size, epochs, workers, seed, tick)
    rows = [row for row, key in enumerate(corpus.keys) if key in keyed]
    places = [keyed.key_to_index[corpus.keys[row]] for row in rows]
    vectors = np.zeros((padding + 1, size), np.float32)
    vectors[rows] = keyed.vectors[places]
    hidden = random.normal(0, (_WINDOW * size) ** -0.5, (_HIDDEN, _WINDOW * size)).astype(
        np.float32
    )
    output = random.normal(0, _HIDDEN**-0.5, (2, _HIDDEN)).astype(np.float32)
    # As in word2vec, windows around very frequent words are mostly skipped.
    keep = np.sqrt(_THINNING * len(corpus.ids) / np.maximum(corpus.counts, 1))
    words = (vectors, np.full(len(vectors), 0.1, np.float32), keep)
    for epoch in range(epochs):
        parts = np.array_split(random.permutation(len(corpus.polarity)), 50 * workers)
        for first in range(0, len(parts), workers):
            # Threads share the word vectors, as in word2vec, but would fight over the small layers.
            layers = [(hidden.copy(), output.copy()) for _ in range(workers)]
            decay = np.float32(1 - 0.95 * (epoch + first / len(parts)) / epochs)
            texts = (corpus.ids, corpus.bounds, corpus.polarity)
            with ThreadPoolExecutor(workers) as pool:
                jobs = [
                    pool.submit(_learn, *words, *own, *texts, parts[first + k], decay, generator)
                    for k, (own, generator) in enumerate(
                        zip(layers, random.spawn(workers), strict=True)
                    )
                ]
            for job in jobs:
                job.result()
            hidden, output = (np.mean(copies, axis=0) for copies in zip(*layers, strict=True))
        tick()
    keyed.vectors[places] = vectors[rows]
    return keyed


@compiled
def _learn(
    vectors: np.ndarray,
    squares: np.ndarray,
    keep: np.ndarray,
    hidden: np.ndarray,
    output: np.ndarray,
    ids: np.ndarray,
    bounds: np.ndarray,
    polarity: np.ndarray,
    order: np.ndarray,
    decay: float,
    random: np.random.Generator,
) -> None:
    size, padding = vectors.shape[1], len(vectors) - 1
    layer_rate = np.float32(_LAYER_RATE * decay)
    words = np.empty((2, _WINDOW), np.int64)  # the real window, then the corrupted one
    inputs = np.empty((2, _WINDOW * size), np.float32)
    steps = np.empty_like(inputs)
    active = np.empty((2, _HIDDEN), np.float32)
    for text in order:
        start, end = bounds[text], bounds[text + 1]
        for place in range(start, end):
            if random.random() > keep[ids[place]]:
                continue
            words[:, 0] = ids[place - 1] if place > start else padding
            words[:, 2] = ids[place + 1] if place + 1 < end else padding
            words[0, 1], words[1, 1] = ids[place], ids[int(random.random() * len(ids))]
            for side in range(2):
                for slot in range(_WINDOW):
                    for k in range(size):
                        inputs[side, slot * size + k] = vectors[words[side, slot], k]
            language = sentiment = 0.0
            for unit in range(_HIDDEN):
                real = fake = np.float32(0)
                for k in range(inputs.shape[1]):
                    real += hidden[unit, k] * inputs[0, k]
                    fake += hidden[unit, k] * inputs[1, k]
                active[0, unit] = min(max(float(real), -1.0), 1.0)
                active[1, unit] = min(max(float(fake), -1.0), 1.0)
                language += output[0, unit] * (active[0, unit] - active[1, unit])
                sentiment += output[1, unit] * (active[0, unit] - active[1, unit])
            language_pull = _LANGUAGE_SHARE * (language < 1)
            sentiment_pull = (
                (1 - _LANGUAGE_SHARE) * polarity[text] * (polarity[text] * sentiment < 1)
            )
            steps[:] = 0
            for unit in range(_HIDDEN):
                pull = language_pull * output[0, unit] + sentiment_pull * output[1, unit]
                real = np.float32(pull * (abs(active[0, unit]) < 1))
                fake = np.float32(-pull * (abs(active[1, unit]) < 1))
                gap = layer_rate * (active[0, unit] - active[1, unit])
                output[0, unit] += language_pull * gap
                output[1, unit] += sentiment_pull * gap
                for k in range(inputs.shape[1]):
                    weight = hidden[unit, k]
                    steps[0, k] += real * weight
                    steps[1, k] += fake * weight
                    hidden[unit, k] = weight + layer_rate * (
                        real * inputs[0, k] + fake * inputs[1, k]
                    )
            for side in range(2):
                for slot in range(_WINDOW):
                    step = steps[side, slot * size : (slot + 1) * size]
                    _adagrad(vectors, squares, words[side, slot], step)


@compiled
def _adagrad(vectors: np.ndarray, squares: np.ndarray, word: int, step: np.ndarray) -> None:
    """Each word has its own falling rate, so that rare words still move."""
    total = np.float32(0)
    for k in range(len(step)):
        total += step[k] * step[k]
    squares[word] += total / len(step)
    rate = np.float32(_WORD_RATE / np.sqrt(squares[word]))
    for k in range(len(step)):
        vectors[word, k] += rate * step[k]
