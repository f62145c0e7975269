"""Fitting a document model: its vocabulary, the network, and the encoder's vote."""

import functools
from dataclasses import astuple
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np

from lexrank.documents import vocabulary, whole_text
from lexrank.documents.evaluation import share_figures
from lexrank.documents.general import general_lexicon
from lexrank.documents.inputs import Inputs, Reader
from lexrank.documents.network import Network
from lexrank.documents.tagging import OTHER, word_groups
from lexrank.documents.training import learning_rate, predict_shares, train_network
from lexrank.errors import LexrankError
from lexrank.extractors.encoder import EncoderFamily
from lexrank.files.folders import Contents
from lexrank.files.formats import text_array
from lexrank.files.labels import LabelScale, label_shares
from lexrank.progress import log
from lexrank.ranking.model import TermModel
from lexrank.sources.locations import Sources
from lexrank.sources.word_vectors import WordVectors
from lexrank.text.language import get_language

if TYPE_CHECKING:
    from lexrank.documents.model import DocumentModel

MIN_DOCUMENTS, MAX_DOCUMENTS = 20, 2_000_000
VALIDATION_SHARE = 0.15
DIMENSIONS = 384
PARTS = ("pos", "one-hot", "vectors")


class DocumentFit:
    """One fit's vocabulary and inputs. The rows in `training` teach, and the others stop it."""

    def __init__(self, model: "DocumentModel", texts: list[str], training: np.ndarray) -> None:
        if unknown := set(model.without) - set(PARTS):
            raise LexrankError(f"HCNN has no part {min(unknown)!r}; it has {', '.join(PARTS)}")
        self.model, self.texts, self.training = model, texts, training
        self.validation = np.setdiff1d(np.arange(len(texts)), training)
        needs_terms = model.bridge or model.encoder or model.vectors is None
        self.sources = Sources(self.terms.card["sources"] if needs_terms else {})
        self.language = get_language(self.terms.card["language"] if needs_terms else model.language)
        if self.language.code != "en":
            log.warning("Only English is tagged, so the part-of-speech convolutions are off")
        self.frequencies = vocabulary.document_frequencies(
            [texts[i] for i in training], self.language
        )
        own = vocabulary.own_words(self.frequencies)
        self.words = list(dict.fromkeys(vocabulary.common_words(self.language) + own))
        entries, scores = [], np.empty(0)
        if model.bridge:
            lexicon = general_lexicon(self.terms, own)
            entries, scores = lexicon.entries, lexicon.scores
        self.reader = Reader(self.words, entries, scores, self.language)
        self.inputs: Inputs = self.reader.read(text_array(texts))

    @functools.cached_property
    def terms(self) -> TermModel:
        terms = self.model.terms
        return terms if isinstance(terms, TermModel) else TermModel.load(terms)

    def word_vectors(self) -> np.ndarray:
        """One row for each token of the vocabulary. Marks and unknown words have zeros."""
        if (name := self.model.vectors) is not None:
            name = str(Path(name).resolve() if Path(name).is_file() else name)
            source: Any = WordVectors(self.sources.get(name, "vectors"), self.language.spelling)
        elif families := vocabulary.term_model_vectors(self.terms):
            source = families[0]
        else:
            raise LexrankError("the term model has no encoder: give word vectors with --vectors")
        tokens = self.reader.matcher.vocabulary
        rows = [
            row for row, token in enumerate(tokens) if not (token[0] == "<" and token[-1] == ">")
        ]
        known = vocabulary.compact(
            vocabulary.embed(source, [tokens[r] for r in rows], self.language), DIMENSIONS
        )
        vectors = np.zeros((len(tokens), known.shape[1]), np.float32)
        vectors[rows] = known
        return vectors

    def train(self, shares: np.ndarray) -> Network:
        tokens, without = self.reader.matcher.vocabulary, self.model.without
        vectors = self.word_vectors() * ("vectors" not in without)
        one_hot = vocabulary.one_hot_rows(tokens, self.frequencies, self.language)
        groups = np.where("pos" in without, OTHER, word_groups(tokens, self.language))
        parts = (
            vectors,
            one_hot * ("one-hot" not in without),
            groups,
            self.inputs,
            shares.shape[1],
        )
        schedule = self.training, self.validation, self.model.seed, learning_rate(vectors.shape[1])
        return train_network(lambda: Network(*parts), self.inputs, shares, *schedule)

    def encoders(self) -> list[list[str]]:
        if not self.model.encoder:
            return []
        families = [
            f for f in self.terms.features.families.values() if isinstance(f, EncoderFamily)
        ]
        if not families:
            raise LexrankError("--encoder needs a term model whose recipe has an encoder")
        return [[f.located.source.name, f.carrier] for f in families if f.documents]

    def contents(self, names: list[str], labels: np.ndarray) -> Contents:
        scale = LabelScale.of(labels) if len(names) == 1 else None
        shares, encoders = label_shares(labels, scale), self.encoders()
        if np.ptp(shares, axis=0).max() == 0:
            raise LexrankError("every document has the same labels, so there is nothing to learn")
        log.info(
            "Training HCNN on %d texts, with %d to stop it",
            *map(len, (self.training, self.validation)),
        )
        network = self.train(shares)
        predicted = predict_shares(network, self.inputs, self.validation)
        arrays = network.fold()._asdict() | {"scores": self.reader.scores}
        if encoders:
            vectors = whole_text.text_vectors(self.texts, encoders, self.sources)
            features = np.hstack([vectors, self.inputs.summary])
            arrays["vote"], predicted = whole_text.fit_vote(
                features, shares, predicted, self.validation
            )
        card = {
            "language": self.language.code,
            "labels": names,
            "label_scale": astuple(scale) if scale else None,
            "bridge": self.model.bridge,
            "without": list(self.model.without),
            "encoders": encoders,
            "seed": self.model.seed,
            "commercial_use": self.sources.commercial_use(),
            "sources": self.sources.records,
            "validation": share_figures(predicted, shares[self.validation]),
        }
        texts = {
            "words.txt": "\n".join(self.reader.matcher.vocabulary),
            "entries.txt": "\n".join(" ".join(entry) for entry in self.reader.entries),
        }
        return Contents(card, arrays, texts)


def training_rows(count: int, seed: int) -> np.ndarray:
    """All but a random validation part."""
    if not MIN_DOCUMENTS <= count <= MAX_DOCUMENTS:
        raise LexrankError(
            f"a fit takes {MIN_DOCUMENTS} to {MAX_DOCUMENTS:,} labelled texts, and got {count:,}"
        )
    return np.sort(
        np.random.default_rng(seed).permutation(count)[round(count * VALIDATION_SHARE) :]
    )
