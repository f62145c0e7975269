"""Fitting a document model: its vocabulary, the network, and the encoder's vote."""

import functools
import os
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from lexrank.errors import LexrankError
from lexrank.extractors.projection import compact
from lexrank.files.folders import Contents
from lexrank.files.formats import text_array
from lexrank.files.places import PathLike
from lexrank.hcnn import vocabulary, whole_text
from lexrank.hcnn.inputs import Inputs, Reader
from lexrank.hcnn.network import Network
from lexrank.hcnn.tagging import OTHER, parts_of_speech
from lexrank.hcnn.training import learning_rate, predict_shares, train_network
from lexrank.lexicon.cards import DocumentModelCard, library_versions, new_card
from lexrank.lexicon.labels import Labels
from lexrank.lexicon.scale import Scale
from lexrank.lexicon.term_scorer import TermScorer
from lexrank.progress import log
from lexrank.ranking.model import TermModel
from lexrank.scoring.evaluation import share_figures
from lexrank.sources.locations import Sources
from lexrank.sources.word_vectors import WordVectors
from lexrank.text.entries import Tokens, distinct_entries
from lexrank.text.language import get_language
from lexrank.text.tokens import detokenise

MIN_DOCUMENTS, MAX_DOCUMENTS = 20, 2_000_000
VALIDATION_SHARE = 0.15
DIMENSIONS = 384
_STRAYS = 0.02
PARTS = ("pos", "one-hot", "vectors")


@dataclass(frozen=True)
class Settings:
    """The parameters of a `DocumentModel`."""

    terms: Any
    bridge: bool
    encoder: bool
    vectors: PathLike | None
    without: Sequence[str]
    language: str
    seed: int


class DocumentFit:
    """One fit's vocabulary and inputs. The rows in `training` teach, and the others stop it."""

    def __init__(self, settings: Settings, texts: list[str], training: np.ndarray) -> None:
        if unknown := set(settings.without) - set(PARTS):
            raise LexrankError(f"HCNN has no part {min(unknown)!r}; it has {', '.join(PARTS)}")
        self.settings, self.texts, self.training = settings, texts, training
        self.validation = np.setdiff1d(np.arange(len(texts)), training)
        needs_terms = settings.bridge or settings.encoder or settings.vectors is None
        self.sources = Sources(self.terms.card["sources"] if needs_terms else {})
        self.language = get_language(
            self.terms.card["language"] if needs_terms else settings.language
        )
        if self.language.code != "en":
            log.warning("Only English is tagged, so the part-of-speech convolutions are off")
        self.frequencies = vocabulary.document_frequencies(
            [texts[i] for i in training], self.language
        )
        own = vocabulary.own_words(self.frequencies)
        self.words = list(dict.fromkeys(vocabulary.common_words(self.language) + own))
        entries, scores, opinions = (
            self._bridged(own) if settings.bridge else ([], np.empty(0), np.empty(0))
        )
        self.reader = Reader(self.words, entries, scores, opinions, self.language)
        reading = self.reader.matcher.read(text_array(texts))
        self.inputs: Inputs = self.reader.inputs(reading)
        # A model that learned from texts in several languages goes on scoring them.
        self.checks_language = settings.bridge and self.reader.foreign(reading).mean() < _STRAYS

    @functools.cached_property
    def terms(self) -> TermScorer:
        terms = self.settings.terms
        return TermModel.load(terms) if isinstance(terms, str | os.PathLike) else terms

    def _bridged(self, own_words: list[str]) -> tuple[list[Tokens], np.ndarray, np.ndarray]:
        """The entries, scores and opinions of the general lexicon, and of other training words."""
        lexicons = [self.terms.lexicon()]
        lexicons[0].require_sentiment("the bridge, unlike `docs fit --no-bridge`,")
        self.sources.records |= lexicons[0].card["sources"]
        if new := set(distinct_entries(own_words, self.language)).difference(lexicons[0].entries):
            lexicons.append(self.terms.lexicon(sorted(map(detokenise, new))))
        entries = [tokens for lexicon in lexicons for tokens in lexicon.entries]
        scores = np.concatenate([lexicon.scores for lexicon in lexicons])
        opinions = np.concatenate([lexicon.details["opinion"] for lexicon in lexicons])
        kept = list(map(bool, entries))
        return list(filter(None, entries)), scores[kept], opinions[kept]

    def _embed(self, words: list[str]) -> np.ndarray:
        if (name := self.settings.vectors) is not None:
            name = str(Path(name).resolve() if Path(name).is_file() else name)
            table = WordVectors(self.sources.get(name, "vectors"), self.language.spelling)
            return table.lookup(words)[0]
        if (vectors := self.terms.vectors(words)) is None:
            raise LexrankError("the term model has no encoder: give word vectors with --vectors")
        return vectors

    def word_vectors(self) -> np.ndarray:
        """One row for each token of the vocabulary. Marks and unknown words have zeros."""
        tokens = self.reader.matcher.vocabulary
        rows = [row for row, token in enumerate(tokens) if (token[0], token[-1]) != ("<", ">")]
        known = compact(self._embed([tokens[row] for row in rows]), DIMENSIONS)
        vectors = np.zeros((len(tokens), known.shape[1]), np.float32)
        vectors[rows] = known
        return vectors

    def train(self, shares: np.ndarray) -> Network:
        tokens, without = self.reader.matcher.vocabulary, self.settings.without
        vectors = self.word_vectors() * ("vectors" not in without)
        one_hot = vocabulary.one_hot_rows(tokens, self.frequencies, self.language)
        tags = np.where("pos" in without, OTHER, parts_of_speech(tokens, self.language))
        parts = (
            vectors,
            one_hot * ("one-hot" not in without),
            tags,
            self.inputs,
            shares.shape[1],
        )
        schedule = (
            self.training,
            self.validation,
            self.settings.seed,
            learning_rate(vectors.shape[1]),
        )
        return train_network(lambda: Network(*parts), self.inputs, shares, *schedule)

    def encoders(self) -> list[list[str]]:
        if not self.settings.encoder:
            return []
        if not (encoders := self.terms.text_encoders):
            raise LexrankError("--encoder needs a term model whose recipe has an encoder")
        return encoders

    def contents(self, labels: Labels) -> Contents:
        labels.check_varied()
        scale = labels.scale() if len(labels.names) == 1 else Scale()
        shares, encoders = labels.shares(scale), self.encoders()
        if np.ptp(shares, axis=0).max() == 0:
            raise LexrankError("every document has the same labels, so there is nothing to learn")
        log.info(
            "Training HCNN on %d texts, with %d to stop it",
            *map(len, (self.training, self.validation)),
        )
        network = self.train(shares)
        predicted = predict_shares(network, self.inputs, self.validation)
        arrays = network.fold()._asdict() | {
            "scores": self.reader.scores,
            "opinions": self.reader.opinions,
        }
        if encoders:
            vectors = whole_text.text_vectors(self.texts, encoders, self.sources)
            features = np.hstack([vectors, self.inputs.summary])
            arrays["vote"], predicted = whole_text.fit_vote(
                features, shares, predicted, self.validation
            )
        sources = self.sources.records | {"labels": labels.record()}
        card = DocumentModelCard(
            **new_card(self.language.code, scale, sources, library_versions()),
            labels=labels.names,
            bridge=self.settings.bridge,
            without=list(self.settings.without),
            encoders=encoders,
            seed=self.settings.seed,
            checks_language=bool(self.checks_language),
            validation=share_figures(predicted, shares[self.validation]),
        )
        texts = {
            "words.txt": "\n".join(self.reader.matcher.vocabulary),
            "entries.txt": "\n".join(" ".join(entry) for entry in self.reader.entries),
        }
        return Contents(dict(card), arrays, texts)


def training_rows(count: int, seed: int) -> np.ndarray:
    """All but a random validation part."""
    if not MIN_DOCUMENTS <= count <= MAX_DOCUMENTS:
        raise LexrankError(
            f"a fit takes {MIN_DOCUMENTS} to {MAX_DOCUMENTS:,} labelled texts, and got {count:,}"
        )
    return np.sort(
        np.random.default_rng(seed).permutation(count)[round(count * VALIDATION_SHARE) :]
    )
