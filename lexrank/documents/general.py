"""A term model as a lexicon of its language's common words, idioms and emoji."""

import hashlib
from collections.abc import Sequence

import numpy as np

from lexrank.documents.groups import Groups
from lexrank.documents.lexicon import Lexicon, entry_tokens, require_sentiment
from lexrank.files.cache import cache_key, cached_arrays
from lexrank.progress import log
from lexrank.ranking.model import TermModel
from lexrank.sources.catalogue import find_source
from lexrank.sources.lexicons import load_entries
from lexrank.sources.locations import locate
from lexrank.text.language import Language, get_language
from lexrank.text.matching import Tokens
from lexrank.text.scope import Role
from lexrank.text.symbols import common_symbols
from lexrank.text.tokens import detokenise, is_number, role_of

COMMON_WORDS = 30_000


def listed_terms(language: Language) -> dict[str, float]:
    """Idioms and emoji, whose sentiment their words or names do not show, with their ratings."""
    names = ("idioms", "emoji") if language.code == "en" else ("emoji",)
    lists = (load_entries(locate(find_source(name, "ratings"))) for name in names)
    return {term: score for entries in lists for term, score in zip(*entries, strict=True)}


def distinct_entries(terms: Sequence[str], language: Language) -> list[Tokens]:
    entries = dict.fromkeys(entry_tokens(term, language) for term in terms)
    return [tokens for tokens in entries if tokens and not any(map(is_number, tokens))]


def common_terms(model: TermModel) -> list[str]:
    """The language's frequent words, the words that the model was trained on, idioms and emoji."""
    language, rated = get_language(model.card["language"]), model.rated
    if language.code != "en":  # the English lists only helped to train
        rated = rated[~rated["list"].isin(["labmt", "semeval2015", "phrases", "idioms"])]
    trained = rated.loc[rated["list"] != "phrases", "term"]
    words = [term for term in trained if " " not in term and not term.startswith("#")]
    terms = [
        *list(language.rarity)[:COMMON_WORDS],
        *words,
        *listed_terms(language),
        *common_symbols(),
    ]
    return list(dict.fromkeys(map(detokenise, distinct_entries(terms, language))))


def score_for_documents(model: TermModel, terms: list[str]) -> tuple[np.ndarray, np.ndarray]:
    """Scores with their bounds, and where each came from.

    Function words are neutral, and a listed idiom or emoji keeps its rating.
    """
    language = get_language(model.card["language"])
    values = model.transform(terms).to_numpy(copy=True)
    origins = np.full(len(terms), "model", dtype=object)
    if model.card["scale"] != "sentiment":
        return values, origins
    listed = listed_terms(language)
    rated = {detokenise(entry_tokens(term, language)): score for term, score in listed.items()}
    for row, term in enumerate(terms):
        if term in rated:
            values[row], origins[row] = (
                (values[row] + rated[term] - values[row, 0]).clip(-1, 1),
                "listed",
            )
        elif role_of(term, language) is not Role.WORD:
            values[row], origins[row] = 0, "function word"
    return values, origins


def general_lexicon(model: TermModel, extra_words: Sequence[str] = ()) -> Lexicon:
    """The common terms are scored once for each model, and cached. Group names score zero."""
    language, fitted = get_language(model.card["language"]), model.fitted

    require_sentiment(model.card)

    def make() -> dict[str, np.ndarray]:
        terms = common_terms(model)
        log.info("Scoring %s common terms, once for this model", f"{len(terms):,}")
        return {"terms": np.array(terms), "scores": score_for_documents(model, terms)[0][:, 0]}

    digest = hashlib.sha256(fitted.rated["held_out"].tobytes() + fitted.knots.tobytes()).hexdigest()
    common = cached_arrays(cache_key("general", digest, language.code), ("terms", "scores"), make)
    terms = common["terms"].tolist()
    extra = sorted(set(extra_words).difference(terms))
    scores = np.append(common["scores"], score_for_documents(model, extra)[0][:, 0])
    lexicon, groups = Lexicon.of(terms + extra, scores, language), Groups(language)
    lexicon.scores[[groups.is_name(tokens) for tokens in lexicon.entries]] = 0
    return lexicon
