"""A phrase's score from the scores of its words.

A linear blend of the earlier families scores every word, and a rated word moves toward its
ratings. The phrases are then scored from their words and from themselves as wholes.
"""

import numpy as np

from lexrank.extractors.composition_format_1 import apply_format_1
from lexrank.extractors.family import Columns, Family, Setting, Targets
from lexrank.extractors.phrase_parts import (
    as_inputs,
    phrase_parts,
    with_dominant_words,
    word_scores,
)
from lexrank.extractors.phrases import Phrases
from lexrank.extractors.ridge import fit_ridge, predict_ridge
from lexrank.extractors.spans import Matches, find_spans, learn_spans, match_spans, span_columns
from lexrank.extractors.trust import KnownRatings, term_keys, trust_in_lists
from lexrank.files.cache import Arrays
from lexrank.sources.vector_cache import encode_terms
from lexrank.text.terms import TermBatch


class CompositionFamily(Family):
    """`source` names an encoder, whose vectors let it learn what kinds of word do in a phrase."""

    reads_others = True

    def __init__(self, setting: Setting, source: str | None = None) -> None:
        super().__init__(setting)
        self.encoder = setting.source(source, "encoder") if source else None

    def extract(self, batch: TermBatch) -> Columns:
        """Spans, and a vector for each distinct word of the phrases."""
        in_phrases = batch.word_rows[np.repeat(batch.lengths > 1, batch.lengths)]
        words = np.unique(in_phrases)
        raw = find_spans(batch) | {"vector_rows": words}
        if self.encoder and len(words):
            glosses = [batch.glosses[form] for form in batch.forms[words]]
            raw["vectors"] = encode_terms(self.encoder, glosses)
        return raw

    def learn(
        self, batch: TermBatch, raw: Columns, earlier: Columns, targets: Targets
    ) -> tuple[Arrays, Columns]:
        state = learn_spans(batch, raw, targets.known)
        matches = match_spans(batch, raw, state)
        blend = _learn_words(batch, earlier, matches, targets, state, self._prior(earlier))
        phrases = self._phrases(batch, raw, earlier, blend, matches, state)
        learned, scores = phrases.learn(targets)
        return state | learned, phrases.parts | {"score": scores}

    def apply(self, batch: TermBatch, raw: Columns, earlier: Columns, state: Arrays) -> Columns:
        if "rated_trust" not in state:
            return apply_format_1(batch, earlier, state, self.setting.sentiment)
        matches = match_spans(batch, raw, state)
        blend = predict_ridge(as_inputs(earlier), state["words"])
        blend += state["kin"] * _pull_of_kin(batch, blend, matches)
        phrases = self._phrases(batch, raw, earlier, blend, matches, state)
        return phrases.parts | {"score": phrases.scores(state)}

    def _prior(self, earlier: Columns) -> np.ndarray:
        """The weights that the blend shrinks toward, which decide what a short list gives.

        On a scale other than sentiment the lexicons are mostly noise, so the projections lead.
        """
        leads = np.array([name.endswith(".projection") for name in earlier], float)
        return np.zeros_like(leads) if self.setting.sentiment else leads / max(leads.sum(), 1)

    def _phrases(
        self,
        batch: TermBatch,
        raw: Columns,
        earlier: Columns,
        blend: np.ndarray,
        matches: Matches,
        state: Arrays,
    ) -> Phrases:
        informed = KnownRatings.from_state(state).inform(term_keys(batch), blend)
        plain, sentiment = word_scores(batch, blend, informed), self.setting.sentiment
        parts = phrase_parts(batch, blend, plain, earlier, sentiment)
        if sentiment:
            parts = with_dominant_words(batch, plain, parts)
        parts |= span_columns(batch, matches, plain, sentiment)
        return Phrases(batch, raw, earlier, plain, parts)


def _pull_of_kin(batch: TermBatch, blend: np.ndarray, matches: Matches) -> np.ndarray:
    """For a word, the way from its score to the ratings of other words with its stem."""
    gaps = (matches.ratings - blend[matches.rows]) * (batch.lengths[matches.rows] == 1)
    return np.bincount(matches.rows, gaps, len(blend))


def _learn_words(
    batch: TermBatch,
    earlier: Columns,
    matches: Matches,
    targets: Targets,
    state: Arrays,
    prior: np.ndarray,
) -> np.ndarray:
    """Add the blend of words to the state. Gives scores that have not seen their own ratings."""
    inputs, is_word = as_inputs(earlier), batch.lengths[targets.rows] == 1
    chosen = is_word if is_word.mean() > 0.3 else np.ones_like(is_word)
    rows, scores, weights = targets.rows[chosen], targets.scores[chosen], targets.weights[chosen]
    start = inputs[rows] @ prior
    change, held_out = fit_ridge(inputs[rows], scores - start, weights)
    state["words"], held_out = change + np.append(prior, 0), held_out + start
    blend = predict_ridge(inputs, state["words"])
    blend[rows] = held_out
    pull = _pull_of_kin(batch, blend, matches)
    weighted = pull[rows] * weights / weights.mean()
    state["kin"] = np.clip([weighted @ (scores - held_out) / (weighted @ pull[rows] + 1)], 0, 1)
    blend += state["kin"] * pull
    known = targets.known.where(batch.lengths[targets.known.rows] == 1)
    keys = term_keys(batch)[known.rows]
    trust = trust_in_lists(known, keys, blend[known.rows])
    state |= KnownRatings.pool(known, keys, trust).state()
    return blend
