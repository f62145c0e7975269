"""A term model's encoders, reading whole texts together."""

import functools
import time
from dataclasses import dataclass
from typing import Any

import numpy as np
from scipy.optimize import nnls

from lexrank.errors import LexrankError
from lexrank.lexicon.term_scorer import TermScorer
from lexrank.parallel import usable_cores
from lexrank.ranking.text_head import TextHead, fit_head, own_words, rated_sentences
from lexrank.sources.encoder import Encoder
from lexrank.sources.encoders import load_encoder
from lexrank.sources.locations import Sources
from lexrank.sources.pieces import cut_into_pieces

_LEAST_SAY = 0.1  # an encoder with less of the vote is not worth its time
_PIECE_TOKENS = 64  # the heads learned from short texts, and read longer ones as neutral
_TRIAL_LENGTH = 32


@dataclass(frozen=True)
class _Voter:
    source: str
    carrier: str
    head: TextHead
    weight: float


class TextReader:
    """`skill` is the share of the bundled sentences' variance that it explains, held out."""

    def __init__(self, model: TermScorer) -> None:
        encoders = model.text_encoders
        if not encoders:
            raise LexrankError(
                "--encoder needs a term model with an encoder: fit one with --recipe best"
            )
        self._sources = Sources(model.card["sources"])
        fits = [fit_head(self._sources.get(name, "encoder"), carrier) for name, carrier in encoders]
        held_out, scores = np.column_stack([fit[1] for fit in fits]), rated_sentences()[1]
        weights = nnls(held_out, scores)[0]
        weights = nnls(held_out * (weights >= _LEAST_SAY * weights.sum()), scores)[0]
        self.skill = max(1 - np.mean((held_out @ weights - scores) ** 2) / scores.var(), 0.0)
        self._voters = [
            _Voter(name, carrier, head, weight)
            for (name, carrier), (head, _), weight in zip(encoders, fits, weights, strict=True)
            if weight > 0
        ]

    @functools.cached_property
    def _encoders(self) -> list[Encoder]:
        return [load_encoder(self._sources.get(each.source, "encoder")) for each in self._voters]

    def __getstate__(self) -> dict[str, Any]:
        return {key: value for key, value in vars(self).items() if key != "_encoders"}

    def scores(self, texts: list[str]) -> np.ndarray:
        """From -1 to 1. A long text's score is the mean of its pieces'."""
        places = {text: place for place, text in enumerate(dict.fromkeys(texts))}
        total, distinct = np.zeros(len(places)), list(map(own_words, places))
        if not texts:
            return total
        for voter, encoder in zip(self._voters, self._encoders, strict=True):
            pieces = cut_into_pieces(distinct, encoder, voter.carrier, _PIECE_TOKENS)
            vectors = encoder.encode(pieces.texts, f"Reading with {voter.source}")
            total += voter.weight * pieces.means(voter.head.scores(vectors)[:, None])[:, 0]
        return total.clip(-1, 1)[[places[text] for text in texts]]

    def seconds_for(self, sample: list[str]) -> float:
        """How long texts like these take among many, judged by their tokens and a timed trial."""
        seconds = 0.0
        for voter, encoder in zip(self._voters, self._encoders, strict=True):
            pieces = cut_into_pieces(
                list(map(own_words, sample)), encoder, voter.carrier, _PIECE_TOKENS
            )
            tokens = [token for ids in encoder.token_ids(pieces.texts) for token in ids]
            rows = usable_cores() * encoder.batch_tokens // _TRIAL_LENGTH
            trial = np.resize(tokens or [0], (rows, _TRIAL_LENGTH))
            start = time.perf_counter()
            encoder.encode_tokens(trial.tolist())
            seconds += (time.perf_counter() - start) * len(tokens) / trial.size
        return seconds
