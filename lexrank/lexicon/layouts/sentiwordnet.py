"""SentiWordNet: a row a synset, with a positive and a negative score for all of its lemmas."""

import re
from collections.abc import Iterator

import numpy as np

from lexrank.errors import LexrankError
from lexrank.lexicon.categories import Categories
from lexrank.lexicon.layouts.lexicon_file import LexiconFile, number
from lexrank.lexicon.rated_terms import Chooser, check_terms

_SYNSET = re.compile(r"[anrsv]\t\d+\t[\d.,]+\t[\d.,]+\t\S+#\d")
_SCORES = ["posscore", "negscore"]


def _senses(line: int, text: str) -> Iterator[tuple[int, str, float, float, float]]:
    if not text.lstrip().startswith(("#", "POS\t")):
        positive, negative, lemmas = text.split("\t")[2:5]
        for lemma, rank in (sense.rsplit("#", 1) for sense in lemmas.split()):
            # Senses are numbered from the commonest, so the later ones count for less.
            weight = 1 / max(int(rank), 1)
            yield line, lemma.replace("_", " "), weight, number(positive), number(negative)


def read(file: LexiconFile) -> Chooser | None:
    if not any(map(_SYNSET.match, file.head)):
        return None
    senses = list(file.parse("SentiWordNet", _senses))
    if not senses:
        raise LexrankError(f"{file.name} has no terms")
    lines, lemmas, weights, *scores = zip(*senses, strict=True)
    distinct, firsts, lemma_of = np.unique(np.array(lemmas, object), True, True)
    terms, first_lines = distinct.tolist(), [lines[first] for first in firsts]
    check_terms(file.name, terms, first_lines)

    def strengths(name: str) -> np.ndarray:
        weighted = np.multiply(weights, scores[_SCORES.index(name)])
        return np.bincount(lemma_of, weighted) / np.bincount(lemma_of, weights)

    return Categories(file.name, terms, first_lines, _SCORES, strengths).choose
