"""A term model as a lexicon: of given terms, or of its language's common words and idioms."""

from collections.abc import Sequence
from dataclasses import replace
from typing import cast

import numpy as np

from lexrank import __version__
from lexrank.files.cache import Arrays, cache_key, cached_arrays, pack_lines, unpack_lines
from lexrank.files.folders import checksum
from lexrank.lexicon.cards import LexiconCard, Training, new_card, scale_of, with_sources
from lexrank.lexicon.group_names import GroupNames
from lexrank.lexicon.lexicon import Lexicon
from lexrank.lexicon.opinions import BY_KIND, BY_STRENGTH, kinds_path, opinion_shares
from lexrank.lexicon.scale import Scale
from lexrank.lexicon.term_scorer import TermScorer
from lexrank.progress import log
from lexrank.sources.catalogue import catalogue, find_source
from lexrank.sources.lexicons import load_ratings
from lexrank.sources.locations import Located, locate
from lexrank.text.entries import distinct_entries, entry_tokens
from lexrank.text.language import COMMON_WORDS, Language
from lexrank.text.scope import Role
from lexrank.text.symbols import common_symbols
from lexrank.text.tokens import detokenise, fold, role_of

_NAME = "the term model"


def _listed_sources(language: Language) -> list[Located]:
    emoji, idioms = (find_source(name, "ratings") for name in ("emoji", "idioms"))
    # Documents need these too, but a benchmark has their long form, so no recipe trains on them.
    untrained = replace(idioms, name="untrained idioms", files=["untrained.tsv"])
    return list(map(locate, (idioms, untrained, emoji) if language.code == "en" else (emoji,)))


def listed_terms(language: Language) -> dict[str, float]:
    """Idioms and emoji, whose sentiment their words or names do not show, with their ratings."""
    lists = map(load_ratings, _listed_sources(language))
    return {t: s for each in lists for t, s in zip(each.terms, each.unit_scores(), strict=True)}


def common_terms(model: TermScorer) -> list[str]:
    """The language's frequent words, the words that the model was trained on, idioms and emoji."""
    language = model.rules
    if not language.rarity:
        log.warning("No common words are known for %r: build from a corpus", language.code)
    words = [term for term in model.vocabulary if " " not in term and not term.startswith("#")]
    frequent = list(language.rarity)[:COMMON_WORDS]
    listed = listed_terms(language)
    terms = [*frequent, *words, *listed, *common_symbols()]
    spellings = {entry_tokens(idiom, language): idiom for idiom in listed if " " in idiom}
    entries = distinct_entries(terms, language)
    contracted = set(language.contractions.values())
    return [spellings.get(e) or detokenise(e) for e in entries if e not in contracted]


def _card(model: TermScorer) -> LexiconCard:
    fitted = model.card
    card = LexiconCard(
        **new_card(
            fitted["language"], Scale(fitted["scale"]), fitted["sources"], fitted["libraries"]
        ),
        lexrank=__version__,
        model=cast(Training, {k: v for k, v in fitted.items() if k in Training.__required_keys__}),
    )
    listed = {each.source.name: each.record() for each in _listed_sources(model.rules)}
    return with_sources(card, listed) if scale_of(fitted).is_sentiment else card


def _users_terms(model: TermScorer) -> list[str]:
    """The training terms that came from the user's own lists, which count in full."""
    rated = model.rated
    is_catalogued = rated["list"].str.partition(":")[0].isin(catalogue())
    return rated.loc[~is_catalogued, "term"].tolist()


def _scored(model: TermScorer, terms: list[str]) -> Arrays:
    """On sentiment, function words and group names are neutral, and listed terms keep ratings."""
    language = model.rules
    values = model.transform(terms).to_numpy(copy=True)
    sources = np.full(len(terms), "model", dtype=object)
    named, opinions = np.zeros(len(terms), bool), np.ones(len(terms))
    if scale_of(model.card).is_sentiment:
        listed, names = listed_terms(language), GroupNames(language)
        rated = {entry_tokens(term, language): score for term, score in listed.items()}
        for row, term in enumerate(terms):
            tokens = entry_tokens(term, language)
            if tokens in rated:
                values[row] = (values[row] - values[row, 0] + rated[tokens]).clip(-1, 1)
                sources[row] = "listed"
            elif role_of(term, language) in (Role.FILLER, Role.NEGATOR, Role.CONTRAST):
                values[row], sources[row] = 0, "function word"
            named[row] = names.is_name(tokens)
        own = {fold(term, language) for term in _users_terms(model)}
        shares = opinion_shares(terms, values[:, 0], language)
        opinions[:] = [1 if term in own else s for term, s in zip(terms, shares, strict=True)]
    values = np.column_stack([values, values[:, 0], opinions])
    values[named, :3], sources[named] = 0, "group name"
    return {"terms": pack_lines(terms), "values": values, "sources": pack_lines(sources)}


def _as_lexicon(model: TermScorer, terms: list[str], scored: Arrays) -> Lexicon:
    scores, low, high, model_scores, opinions = np.array(scored["values"].T)
    sources = np.array(unpack_lines(scored["sources"]), dtype=object)
    details = {"low": low, "high": high, "source": sources, "model_score": model_scores}
    return Lexicon(_NAME, terms, scores, _card(model), details | {"opinion": opinions})


def lexicon_of_terms(model: TermScorer, terms: Sequence[str]) -> Lexicon:
    return _as_lexicon(model, list(terms), _scored(model, list(terms)))


def general_lexicon(model: TermScorer) -> Lexicon:
    """The common terms are scored once for each model, and cached."""

    def make() -> Arrays:
        terms = common_terms(model)
        log.info("Scoring %s common terms, once for this model", f"{len(terms):,}")
        return _scored(model, terms)

    language, kinds = model.rules, kinds_path(model.rules)
    versions = [located.version for located in _listed_sources(language)]
    key = cache_key(
        model.fingerprint,
        versions,
        GroupNames(language).lines,
        language.roles,
        checksum(kinds) if kinds.is_file() else None,
        BY_KIND,
        BY_STRENGTH,
    )
    scored = cached_arrays(key, ("terms", "values", "sources"), make)
    return _as_lexicon(model, unpack_lines(scored["terms"]), scored)
