"""The rated terms that a model learns from, and their folds."""

import hashlib
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from lexrank.errors import LexrankError
from lexrank.extractors.family import Rated, Targets
from lexrank.extractors.trust import typicality
from lexrank.lexicon.cards import LexiconCard, SourceRecord, new_card, users_record
from lexrank.lexicon.lexicon import Lexicon
from lexrank.lexicon.rated_terms import Ratings
from lexrank.lexicon.scale import SENTIMENT, Scale
from lexrank.sources.catalogue import Source, catalogue
from lexrank.sources.lexicons import load_ratings
from lexrank.sources.locations import Located, Sources
from lexrank.sources.opening import is_catalogue_name
from lexrank.sources.scaling import with_scale
from lexrank.text.language import Language, get_language
from lexrank.text.terms import Term, TermBatch, parse_term
from lexrank.text.tokens import fold, is_symbol

MIN_TERMS, MAX_TERMS = 6, 200_000
_OWN_LIST_WEIGHT, _NATIVE_WEIGHT, _FOREIGN_WEIGHT = 6.0, 4.0, 0.5
_SHORT_LIST = 2_000
_SAMPLED_ROWS = 5_000  # more would cost the trees time, and teach them nothing new


@dataclass(frozen=True)
class TrainingList:
    """A lexicon to learn from. Its `source` says how it is weighed, and `parsed` has its terms."""

    source: Source
    version: str
    lexicon: Lexicon
    parsed: list[Term]
    by_user: bool = False


def is_informal(term: Term) -> bool:
    """Hashtags, elongated words, emoticons and English words that no dictionary has."""
    import simplemma

    if term.hashtag or term.elongated or any(w.isascii() and is_symbol(w) for w in term.words):
        return True
    return term.language.code == "en" and not all(
        word in term.language.roles or is_symbol(word) or simplemma.is_known(word, "en")
        for word in term.words
    )


def catalogued_list(located: Located, domain: str) -> TrainingList:
    ratings, language = load_ratings(located), get_language(located.source.language)
    assert ratings.card is not None
    parsed = [parse_term(text, language) for text in ratings.terms]
    # Slang in lexrank's own lists was rated for use anywhere.
    keeps_all = domain == "twitter" or located.source.model_labelled
    rows = [row for row, term in enumerate(parsed) if keeps_all or not is_informal(term)]
    terms, scores = [ratings.terms[row] for row in rows], ratings.unit_scores()[rows]
    lexicon = Lexicon(ratings.name, terms, scores, ratings.card)
    return TrainingList(located.source, located.version, lexicon, [parsed[row] for row in rows])


def weighed_for(language: Language, rated: TrainingList) -> TrainingList:
    """In a model of another language, its own short word list must outweigh the English ones."""
    source = rated.source
    if source.language not in (language.code, "any"):
        return replace(rated, source=replace(source, weight=source.weight * _FOREIGN_WEIGHT))
    if source.model_labelled and language.code != "en":
        return replace(rated, source=replace(source, weight=source.weight * _NATIVE_WEIGHT))
    return rated


def _file_record(ratings: Ratings, sources: Sources) -> tuple[str, SourceRecord]:
    """Enter a user's list among the model's sources. One from the catalogue keeps its licence."""
    name, inherited = Path(ratings.name).name, ratings.card["sources"] if ratings.card else {}
    is_catalogued = list(inherited) == [ratings.name] and is_catalogue_name(ratings.name)
    if is_catalogued:
        record, inherited = inherited[ratings.name], {}
    else:
        digest = hashlib.sha256(repr((ratings.terms, ratings.scores.tolist())).encode())
        record = users_record("ratings", digest.hexdigest())
        record["model_labelled"] = any(each.get("model_labelled") for each in inherited.values())
    while name in sources.records or (not is_catalogued and name in catalogue()):
        name += "+"
    # What went into a list that lexrank made goes into this model too.
    sources.records |= {f"{name}: {key}": each for key, each in inherited.items()} | {name: record}
    return name, record


def own_list(ratings: Ratings, language: Language, scale: str, sources: Sources) -> TrainingList:
    """A user's list. Every term is kept, whatever the domain."""
    if len(ratings.terms) > MAX_TERMS:
        raise LexrankError(f"{ratings.name}: a training list may have {MAX_TERMS:,} terms at most")
    if ratings.card and ratings.card["scale"] not in (SENTIMENT, scale) and scale != "other":
        raise LexrankError(
            f"{ratings.name} rates {ratings.card['scale']}, and not {scale}: choose its --scale"
        )
    ratings = ratings.distinct(lambda term: fold(term, language))
    if np.ptp(ratings.scores) == 0:
        only = ratings.scores[0]
        raise LexrankError(
            f"{ratings.name}: every score is {only:g}, so there is no order to learn"
        )
    ratings = with_scale(ratings, language.code, scale)
    size = 20 if len(ratings.terms) < _SHORT_LIST else 200
    name, record = _file_record(ratings, sources)
    own_scale = Scale(scale, *(ratings.scale or Scale()).range)
    card = LexiconCard(**new_card(language.code, own_scale, {name: record}, {}))
    return TrainingList(
        Source(
            name,
            "ratings",
            language=language.code,
            query_size=size,
            weight=_OWN_LIST_WEIGHT,
            model_labelled=record.get("model_labelled", False),
        ),
        record["version"],
        Lexicon(name, ratings.terms, ratings.unit_scores(), card),
        [parse_term(text, language) for text in ratings.terms],
        by_user=True,
    )


class TrainingSet:
    """Several lists as one batch. `lists[list_of[row]]` is the list that a row came from."""

    def __init__(self, lists: list[TrainingList]) -> None:
        self.lists = lists
        self.texts = [text for rated in lists for text in rated.lexicon.terms]
        if len(self.texts) < MIN_TERMS:
            names = ", ".join(rated.source.name for rated in lists) or "the recipe"
            raise LexrankError(
                f"{names}: too few rows ({len(self.texts)}); a fit needs {MIN_TERMS} rated terms"
            )
        self.batch = TermBatch(term for rated in lists for term in rated.parsed)
        self.scores = np.concatenate([rated.lexicon.scores for rated in lists])
        self.list_of = np.repeat(
            np.arange(len(lists)), [len(rated.lexicon.terms) for rated in lists]
        )
        self.weights = np.array([rated.source.weight for rated in lists])[self.list_of]
        self.query_sizes = np.array([rated.source.query_size for rated in lists])[self.list_of]
        self.by_people = ~np.array([rated.source.model_labelled for rated in lists])[self.list_of]
        by_user = np.array([rated.by_user for rated in lists])[self.list_of]
        rows = np.arange(len(self.texts))
        self.rated = Rated(rows, self.scores, self.weights, self.list_of, self.by_people, by_user)
        self.listed = ~self.by_people & ~by_user

    def targets(self, seed: int, rows: np.ndarray) -> Targets:
        known = self.listed & (self.batch.lengths[: len(self.texts)] == 1)
        known[rows] = True
        scores, weights = self.scores[rows], self.weights[rows]
        return Targets(rows, scores, weights, seed, self.rated.where(known), self.listed[rows])

    def for_ranker(self, rows: np.ndarray, start: np.ndarray | None, seed: int) -> np.ndarray:
        """These rows, with samples in place of the catalogue's model-labelled lists."""
        chance = np.minimum(_SAMPLED_ROWS / np.bincount(self.list_of[rows]).clip(1), 1)
        chance = np.where(self.listed[rows], chance[self.list_of[rows]], 1)
        if start is not None:
            is_phrase = self.batch.lengths[rows] > 1
            chance *= typicality(self.scores[rows] - start[rows], self.listed[rows] & is_phrase)
        return rows[np.random.default_rng(seed).random(len(rows)) < chance]

    def folds(self, seed: int) -> list[tuple[np.ndarray, np.ndarray]]:
        """Training and held-out rows. Terms whose heads share a stem are held out together."""
        heads = [term.language.stems([term.head])[0] for term in self.batch.rows[: len(self.texts)]]
        stem_of = np.unique(heads, return_inverse=True)[1]
        if stem_of.max() < 3:
            raise LexrankError("too few different words: nearly all terms share their last word")
        count = min(3 if len(stem_of) > _SHORT_LIST else 10, stem_of.max() + 1)
        # Dealing the stems out by score keeps every fold's mean alike, which short lists need.
        means = np.bincount(stem_of, self.scores) / np.bincount(stem_of)
        jitter = np.random.default_rng(seed).normal(0, 0.01, len(means))
        fold_of = (np.argsort(np.argsort(means + jitter)) % count)[stem_of]
        return [(np.flatnonzero(fold_of != k), np.flatnonzero(fold_of == k)) for k in range(count)]
