"""The terms whose ratings will teach a model most: one from each cluster of like meanings."""

import warnings
from typing import Any

import numpy as np

from lexrank.errors import LexrankError
from lexrank.extractors.projection import unit_length
from lexrank.lexicon.lexicon import Lexicon
from lexrank.rating.wanted import distinct_terms, open_terms
from lexrank.sources.locations import Sources
from lexrank.sources.vector_cache import encode_terms
from lexrank.text.language import get_language

MOST_CHOSEN, _MOST_CANDIDATES = 5_000, 20_000


def typical_rows(vectors: np.ndarray, count: int, seed: int) -> np.ndarray:
    """The row nearest the centre of each of `count` clusters."""
    from scipy.cluster.vq import kmeans2

    vectors = unit_length(vectors - vectors.mean(axis=0)).astype(np.float32)
    starts = vectors[np.random.default_rng(seed).choice(len(vectors), count, replace=False)]
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", "One of the clusters is empty")
        centres, cluster_of = kmeans2(vectors, starts, minit="matrix")
    nearest_first = np.argsort(np.linalg.norm(vectors - centres[cluster_of], axis=1))
    is_typical = np.zeros(len(vectors), bool)
    is_typical[np.unique(cluster_of[nearest_first], return_index=True)[1]] = True
    # The least typical rows take the places of any empty clusters.
    return np.append(nearest_first[is_typical], nearest_first[~is_typical][::-1])[:count]


def choose_terms(
    terms: Any,
    count: int = 200,
    *,
    language: str = "en",
    encoder: str | None = None,
    seed: int = 0,
    encoding: str | None = None,
) -> list[str]:
    """`count` of the terms, in a random order, which between them stand for all the others.

    `terms` is a file, a catalogue name, a lexicon or a list. `encoder` names a source.
    """
    if not 1 <= count <= MOST_CHOSEN:
        raise LexrankError(f"choose from 1 to {MOST_CHOSEN:,} terms, not {count:,}")
    rules, opened = get_language(language), open_terms(terms, encoding)
    listed = distinct_terms(opened.terms if isinstance(opened, Lexicon) else opened, rules)
    random = np.random.default_rng(seed)
    candidates = [listed[row] for row in random.permutation(len(listed))[:_MOST_CANDIDATES]]
    if len(candidates) <= count:
        return candidates
    encoder = encoder or ("minilm" if rules.code == "en" else "multilingual-minilm")
    vectors = encode_terms(Sources().get(encoder, "encoder"), candidates)
    return [candidates[row] for row in np.sort(typical_rows(vectors, count, seed))]
