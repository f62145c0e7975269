"""How far a word shows its writer's opinion, and not only its own associations.

"Mother" and "Saturday" are pleasant words, yet a text is no happier for naming them.
"""

import functools

from lexrank.files.places import bundled
from lexrank.text.language import Language
from lexrank.text.tokens import fold

BY_KIND = {"opinion": 1.0, "event": 0.7, "fact": 0.12, "name": 0.0}
UNLISTED = 0.4


@functools.cache
def _listed(language: Language) -> dict[str, float]:
    path = bundled("lexicons") / language.code / "words.tsv"
    lines = path.read_text("utf-8").splitlines()[1:] if path.is_file() else []
    rows = (line.split("\t") for line in lines)
    return {fold(term, language): BY_KIND[kind] for term, _, kind in rows}


def opinion_shares(terms: list[str], language: Language) -> list[float]:
    """From 0 to 1, by the kind of each word or of its lemma. Phrases and symbols count in full."""
    listed = _listed(language)
    if not listed:
        return [1.0] * len(terms)
    new = [term for term in terms if term not in listed and term.isalpha()]
    lemmas = dict(zip(new, language.lemmas(new), strict=True))

    def share(term: str) -> float:
        if term in lemmas:
            return listed.get(lemmas[term], UNLISTED)
        if term.endswith("'s") and " " not in term:
            return listed.get(term.removesuffix("'s"), UNLISTED)
        return listed.get(term, 1.0)

    return list(map(share, terms))
