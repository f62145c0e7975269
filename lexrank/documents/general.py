"""A term model as a lexicon of its language's common words, idioms and emoji."""

import hashlib
from collections.abc import Sequence

import numpy as np

from lexrank.documents.groups import Groups
from lexrank.documents.lexicon import Lexicon, entry_tokens, require_sentiment
from lexrank.files.cache import Arrays, cache_key, cached_arrays, pack_lines, unpack_lines
from lexrank.progress import log
from lexrank.ranking.model import TermModel
from lexrank.sources.catalogue import catalogue, find_source
from lexrank.sources.lexicons import load_entries
from lexrank.sources.locations import locate
from lexrank.text.language import Language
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
    language, rated = model.tongue, model.rated
    # Lists in another language only helped to train.
    foreign = [
        name
        for name, source in catalogue().items()
        if source.language not in ("any", language.code)
    ]
    rated = rated[~rated["list"].isin(foreign)]
    if not language.rarity:
        log.warning(
            "No common words are known for %r: build a lexicon from a corpus", language.code
        )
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
    language = model.tongue
    values = model.transform(terms).to_numpy(copy=True)
    origins = np.full(len(terms), "model", dtype=object)
    if model.card["scale"] != "sentiment":
        return values, origins
    listed = listed_terms(language)
    rated = {detokenise(entry_tokens(term, language)): score for term, score in listed.items()}
    for row, term in enumerate(terms):
        if term in rated:
            values[row] = (values[row] - values[row, 0] + rated[term]).clip(-1, 1)
            origins[row] = "listed"
        elif role_of(term, language) in (Role.FILLER, Role.NEGATOR, Role.CONTRAST):
            values[row], origins[row] = 0, "function word"
    return values, origins


def _scored_lexicon(model: TermModel, terms: list[str], groups: Groups) -> Lexicon:
    lexicon = Lexicon.of(terms, score_for_documents(model, terms)[0][:, 0], model.tongue)
    lexicon.scores[[groups.is_name(tokens) for tokens in lexicon.entries]] = 0
    return lexicon


def general_lexicon(model: TermModel, extra_words: Sequence[str] = ()) -> Lexicon:
    """The common terms are scored once for each model, and cached. Group names score zero."""
    require_sentiment(model.card)
    groups = Groups(model.tongue)

    def make() -> Arrays:
        terms = common_terms(model)
        log.info("Scoring %s common terms, once for this model", f"{len(terms):,}")
        lexicon = _scored_lexicon(model, terms, groups)
        entries = pack_lines(map(" ".join, lexicon.entries))
        return {"terms": pack_lines(lexicon.terms), "entries": entries, "scores": lexicon.scores}

    fitted = model.fitted
    digest = hashlib.sha256(fitted.rated["held_out"].tobytes() + fitted.knots.tobytes()).hexdigest()
    key = cache_key("general", digest, listed_terms(model.tongue), groups.lines, model.tongue.roles)
    common = cached_arrays(key, ("terms", "entries", "scores"), make)
    terms, scores = unpack_lines(common["terms"]), np.array(common["scores"])
    entries = [tuple(line.split(" ")) for line in unpack_lines(common["entries"])]
    if new := set(distinct_entries(extra_words, model.tongue)).difference(entries):
        more = _scored_lexicon(model, sorted(map(detokenise, new)), groups)
        terms, entries = terms + more.terms, entries + more.entries
        scores = np.append(scores, more.scores)
    return Lexicon(terms, entries, scores, model.tongue)
