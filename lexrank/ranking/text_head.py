"""From an encoder's vector of a whole text to its sentiment, learned from bundled sentences."""

import re
from dataclasses import dataclass

import numpy as np

from lexrank.extractors.projection import unit_length
from lexrank.files.places import bundled
from lexrank.sources.locations import Located
from lexrank.sources.vector_cache import encode_terms
from lexrank.text.cleaning import clean_chunks, clean_text
from lexrank.text.tokens import name_symbols

_SHARPNESS, _PENALTY = 2.0, 0.2
_BLOCK = 2048
_LINK_OR_MENTION = re.compile(r"(?i)(?:https?://|\bwww\.)[!-~]+|(?<!\w)@\w+")


def own_words(text: str) -> str:
    """What an encoder reads. Markup, links and mentions would only cost time and blur the rest."""
    text = text.encode(errors="replace").decode()  # tokenizers refuse half of a surrogate pair
    return name_symbols(_LINK_OR_MENTION.sub("", clean_chunks(clean_text(text))))


def rated_sentences() -> tuple[list[str], np.ndarray]:
    """Model-labelled English sentences of many kinds, from -1 to 1. Plain facts are 0."""
    lines = (bundled("lexicons") / "en/sentences.tsv").read_text("utf-8").splitlines()
    texts, scores = zip(*(line.split("\t") for line in lines[1:]), strict=True)
    return list(texts), np.array(scores, dtype=float)


@dataclass(frozen=True)
class TextHead:
    """Kernel ridge regression with no intercept, so a text unlike any example is neutral."""

    centre: np.ndarray
    examples: np.ndarray
    weights: np.ndarray

    def scores(self, vectors: np.ndarray) -> np.ndarray:
        blocks = np.split(vectors, range(_BLOCK, len(vectors), _BLOCK))
        units = (unit_length(block - self.centre) for block in blocks)
        return np.concatenate([_likeness(unit, self.examples) @ self.weights for unit in units])


def fit_head(located: Located, carrier: str) -> tuple[TextHead, np.ndarray]:
    """An encoder's head, and each sentence's score by a head that has not seen it."""
    texts, scores = rated_sentences()
    carried = [carrier.replace("{}", own_words(text)) for text in texts]
    vectors = encode_terms(located, carried).astype(float)
    centre = vectors.mean(axis=0)
    examples = unit_length(vectors - centre)
    inverse = np.linalg.inv(_likeness(examples, examples) + _PENALTY * np.eye(len(texts)))
    weights = inverse @ scores
    return TextHead(centre, examples, weights), scores - weights / np.diag(inverse)


def _likeness(units: np.ndarray, examples: np.ndarray) -> np.ndarray:
    return np.exp(_SHARPNESS * (units @ examples.T - 1))
