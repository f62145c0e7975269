"""The rated terms that a model learns from, and their folds."""

import hashlib
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from lexrank.errors import LexrankError
from lexrank.extractors.family import Targets
from lexrank.files.ratings import Ratings
from lexrank.ranking.scales import to_unit_scale
from lexrank.sources.catalogue import Source
from lexrank.sources.lexicons import load_entries
from lexrank.sources.locations import Located, Sources
from lexrank.text.language import Language, get_language
from lexrank.text.terms import Term, TermBatch, parse_term
from lexrank.text.tokens import fold, is_symbol

MIN_TERMS, MAX_TERMS = 6, 200_000
_OWN_LIST_WEIGHT = 6.0
_SHORT_LIST = 2_000


@dataclass(frozen=True)
class RatedList:
    source: Source
    version: str
    texts: list[str]
    terms: list[Term]
    scores: np.ndarray


def is_informal(term: Term) -> bool:
    """Hashtags, elongated words, emoticons and English words that no dictionary has."""
    import simplemma

    if term.hashtag or term.elongated or any(w.isascii() and is_symbol(w) for w in term.words):
        return True
    return term.language.code == "en" and not all(
        word in term.language.roles or is_symbol(word) or simplemma.is_known(word, "en")
        for word in term.words
    )


def catalogued_list(located: Located, domain: str) -> RatedList:
    texts, scores = load_entries(located)
    terms = [parse_term(text, get_language(located.source.language)) for text in texts]
    rows = [row for row, term in enumerate(terms) if domain == "twitter" or not is_informal(term)]
    texts, terms = [texts[row] for row in rows], [terms[row] for row in rows]
    return RatedList(located.source, located.version, texts, terms, scores[rows])


def own_list(ratings: Ratings, language: Language, sentiment: bool, sources: Sources) -> RatedList:
    """A user's list. Every term is kept, whatever the domain."""
    if len(ratings.terms) > MAX_TERMS:
        raise LexrankError(f"{ratings.name}: a training list may have {MAX_TERMS:,} terms at most")
    ratings = ratings.distinct(lambda term: fold(term, language))
    scores = to_unit_scale(ratings, sentiment, language.code)
    size = 20 if len(scores) < _SHORT_LIST else 200
    name = Path(ratings.name).name
    while name in sources.records:
        name += "+"
    source = Source(name, "ratings", query_size=size, weight=_OWN_LIST_WEIGHT)
    digest = hashlib.sha256(repr((ratings.terms, ratings.scores.tolist())).encode()).hexdigest()
    sources.records[name] = Located(source, [], f"sha256:{digest}").record()
    terms = [parse_term(text, language) for text in ratings.terms]
    return RatedList(source, f"sha256:{digest}", ratings.terms, terms, scores)


class TrainingSet:
    """Several lists as one batch. `lists[list_of[row]]` is the list that a row came from."""

    def __init__(self, lists: list[RatedList]) -> None:
        self.lists = lists
        self.texts = [text for rated in lists for text in rated.texts]
        if len(self.texts) < MIN_TERMS:
            names = ", ".join(rated.source.name for rated in lists) or "the recipe"
            raise LexrankError(
                f"{names}: too few rows ({len(self.texts)}); a fit needs {MIN_TERMS} rated terms"
            )
        self.batch = TermBatch(term for rated in lists for term in rated.terms)
        self.scores = np.concatenate([rated.scores for rated in lists])
        self.list_of = np.repeat(np.arange(len(lists)), [len(rated.texts) for rated in lists])
        self.weights = np.array([rated.source.weight for rated in lists])[self.list_of]
        self.query_sizes = np.array([rated.source.query_size for rated in lists])[self.list_of]
        self.by_people = ~np.array([rated.source.model_labelled for rated in lists])[self.list_of]

    def targets(self, seed: int, rows: np.ndarray) -> Targets:
        return Targets(rows, self.scores[rows], self.weights[rows], seed)

    def folds(self, seed: int) -> list[tuple[np.ndarray, np.ndarray]]:
        """Training and held-out rows. Terms whose heads share a stem are held out together."""
        heads = [term.language.stems([term.head])[0] for term in self.batch.rows[: len(self.texts)]]
        groups = np.unique(heads, return_inverse=True)[1]
        if groups.max() < 3:
            raise LexrankError("too few different words: nearly all terms share their last word")
        count = min(3 if len(groups) > _SHORT_LIST else 10, groups.max() + 1)
        # Dealing the groups out by score keeps every fold's mean alike, which short lists need.
        means = np.bincount(groups, self.scores) / np.bincount(groups)
        jitter = np.random.default_rng(seed).normal(0, 0.01, len(means))
        fold_of = (np.argsort(np.argsort(means + jitter)) % count)[groups]
        return [(np.flatnonzero(fold_of != k), np.flatnonzero(fold_of == k)) for k in range(count)]
