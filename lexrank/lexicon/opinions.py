"""How far a word shows its writer's opinion, and not only its own associations.

"Mother" and "Saturday" are pleasant words, yet a text is no happier for naming them.
"""

import functools
from pathlib import Path

import numpy as np

from lexrank.files.places import bundled
from lexrank.text.language import Language
from lexrank.text.tokens import fold

# The share of its weight that a pleasant word keeps, and an unpleasant one. Writers name dreary
# things less idly than pleasant ones.
BY_KIND = {
    "opinion": (1.0, 1.0),
    "event": (0.75, 0.8),
    "fact": (0.09, 0.3),
    "name": (0.0, 0.0),
}
# A word that is not listed goes by the size of its score: a strong one is seldom a plain fact.
BY_STRENGTH = ((0.3, 0.7), (0.25, 1.0))


def kinds_path(language: Language) -> Path:
    return bundled("lexicons") / language.code / "words.tsv"


@functools.cache
def word_kinds(language: Language) -> dict[str, str]:
    """Each listed word's kind: opinion, event, fact or name."""
    path = kinds_path(language)
    lines = path.read_text("utf-8").splitlines()[1:] if path.is_file() else []
    rows = (line.split("\t") for line in lines)
    return {fold(term, language): kind for term, _, kind in rows}


def opinion_shares(terms: list[str], scores: np.ndarray, language: Language) -> list[float]:
    """From 0 to 1, by the kind of each word or of its lemma. Phrases and symbols count in full."""
    listed = word_kinds(language)
    if not listed:
        return [1.0] * len(terms)
    new = [term for term in terms if term not in listed and term.isalpha()]
    lemmas = dict(zip(new, language.lemmas(new), strict=True))

    def kind(term: str) -> str | None:
        if term in lemmas:
            return listed.get(lemmas[term])
        if term.endswith("'s") and " " not in term:
            return listed.get(term.removesuffix("'s"))
        return listed.get(term, "opinion")

    guesses = np.interp(np.abs(scores), *BY_STRENGTH).round(1).tolist()
    rows = zip(map(kind, terms), scores, guesses, strict=True)
    return [BY_KIND[known][int(score < 0)] if known else guess for known, score, guess in rows]
