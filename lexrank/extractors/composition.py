"""A phrase's score from the scores of its words.

A linear blend of the earlier families scores every word, and a rated word moves toward its
ratings. A second blend, fitted on phrases alone, then learns how the words act on each other, and
how far to trust them beside the phrase as a whole.
"""

import numpy as np

from lexrank.extractors.composition_format_1 import apply_format_1
from lexrank.extractors.family import Columns, Family, Setting, Targets
from lexrank.extractors.interplay import interplay, learn_axes, word_places
from lexrank.extractors.phrase_parts import (
    PART_SCORES,
    as_inputs,
    modified_scores,
    phrase_parts,
    word_scores,
)
from lexrank.extractors.ridge import fit_ridge, predict_ridge
from lexrank.extractors.spans import Matches, find_spans, learn_spans, match_spans
from lexrank.extractors.trust import KnownRatings, term_keys, trust_in_lists, typicality
from lexrank.files.cache import Arrays
from lexrank.sources.vector_cache import encode_terms
from lexrank.text.scope import negation_factor
from lexrank.text.terms import TermBatch

_LEAST_PHRASES = 30
_WHOLE_PHRASE_COLUMNS = (".projection", ".entry", ".word.sum", ".bigrams")
_PHRASES_AT_ONCE = 2_000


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
        blend = _learn_words(batch, earlier, matches, targets, state)
        plain, columns = self._parts(batch, blend, earlier, matches, state)
        is_phrase = batch.lengths[targets.rows] > 1
        if is_phrase.sum() >= _LEAST_PHRASES:
            rows, guess = targets.rows[is_phrase], columns["score"].copy()
            if "vectors" in raw:
                state |= learn_axes(_word_vectors(batch, raw, word_places(batch, rows)))
            inputs = _phrase_inputs(batch, rows, raw, plain, earlier, columns, state)
            gaps = targets.scores[is_phrase] - guess[rows]
            weights = targets.weights[is_phrase] * typicality(gaps, targets.listed[is_phrase])
            state["phrases"], held_out = fit_ridge(inputs, gaps, weights)
            _correct_phrases(batch, raw, plain, earlier, columns, state, but=rows)
            columns["score"][rows] += held_out
        return state, columns

    def apply(self, batch: TermBatch, raw: Columns, earlier: Columns, state: Arrays) -> Columns:
        if "rated_trust" not in state:
            return apply_format_1(batch, earlier, state, self.setting.sentiment)
        matches = match_spans(batch, raw, state)
        blend = predict_ridge(as_inputs(earlier), state["words"])
        blend += state["kin"] * _pull_of_kin(batch, blend, matches)
        plain, columns = self._parts(batch, blend, earlier, matches, state)
        if "phrases" in state:
            _correct_phrases(batch, raw, plain, earlier, columns, state)
        return columns

    def _parts(
        self, batch: TermBatch, blend: np.ndarray, earlier: Columns, spans: Matches, state: Arrays
    ) -> tuple[np.ndarray, Columns]:
        """Each word's score, and the columns."""
        sentiment = self.setting.sentiment
        informed = KnownRatings.from_state(state).inform(term_keys(batch), blend)
        plain = word_scores(batch, blend, informed)
        columns = phrase_parts(batch, blend, plain, earlier, sentiment)
        ratings, modified = spans.ratings, plain
        if sentiment:
            modified = modified_scores(batch, plain)
            ratings = ratings * np.where(batch.negated[spans.starts], negation_factor(ratings), 1)
        totals, counts = (np.append(0, np.cumsum(x * batch.content)) for x in (modified, 1))
        total, count = (sums[spans.ends] - sums[spans.starts] for sums in (totals, counts))
        share = count / batch.over_words(np.add, batch.content.astype(int))[spans.rows]
        # `span_shift` is how the words' mean would move if the span's words took its rating.
        spanned = {"span": ratings, "span_share": share}
        for name, values in (spanned | {"span_shift": share * (ratings - total / count)}).items():
            columns[name] = np.bincount(spans.rows, values, len(batch.rows))
        return plain, columns


def _pull_of_kin(batch: TermBatch, blend: np.ndarray, matches: Matches) -> np.ndarray:
    """For a word, the way from its score to the ratings of other words with its stem."""
    gaps = (matches.ratings - blend[matches.rows]) * (batch.lengths[matches.rows] == 1)
    return np.bincount(matches.rows, gaps, len(blend))


def _learn_words(
    batch: TermBatch, earlier: Columns, matches: Matches, targets: Targets, state: Arrays
) -> np.ndarray:
    """Add the blend of words to the state. Gives scores that have not seen their own ratings."""
    inputs, is_word = as_inputs(earlier), batch.lengths[targets.rows] == 1
    chosen = is_word if is_word.mean() > 0.3 else np.ones_like(is_word)
    rows, scores, weights = targets.rows[chosen], targets.scores[chosen], targets.weights[chosen]
    state["words"], held_out = fit_ridge(inputs[rows], scores, weights)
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


def _word_vectors(batch: TermBatch, raw: Columns, places: np.ndarray) -> np.ndarray:
    return raw["vectors"][np.searchsorted(raw["vector_rows"], batch.word_rows[places])]


def _phrase_inputs(
    batch: TermBatch,
    rows: np.ndarray,
    raw: Columns,
    plain: np.ndarray,
    earlier: Columns,
    columns: Columns,
    state: Arrays,
) -> np.ndarray:
    signals = [values for name, values in earlier.items() if name.endswith(_WHOLE_PHRASE_COLUMNS)]
    signals += [columns[name] for name in (*PART_SCORES, "degree", "negated")]
    shared = np.column_stack([*(values[rows] for values in signals), np.ones(len(rows))])
    # One modified word, several content words and negation each get their own weights.
    several = columns["content_words"][rows] > 1
    kinds = (several, ~several, 0.5 * columns["negated"][rows])
    places = word_places(batch, rows)
    meanings = np.zeros((len(places), 0))
    if "axes" in state:
        centred = _word_vectors(batch, raw, places).astype(float) - state["centre"]
        meanings = centred @ state["axes"]
    return np.column_stack(
        [
            *(shared * kind[:, None] for kind in kinds),
            *(columns[name][rows] for name in ("span", "span_share", "span_shift")),
            interplay(batch, rows, plain[places], meanings),
        ]
    )


def _correct_phrases(
    batch: TermBatch,
    raw: Columns,
    plain: np.ndarray,
    earlier: Columns,
    columns: Columns,
    state: Arrays,
    but: np.ndarray | tuple[()] = (),
) -> None:
    phrases = np.setdiff1d(np.flatnonzero(batch.lengths > 1), but)
    for start in range(0, len(phrases), _PHRASES_AT_ONCE):
        rows = phrases[start : start + _PHRASES_AT_ONCE]
        inputs = _phrase_inputs(batch, rows, raw, plain, earlier, columns, state)
        columns["score"][rows] += predict_ridge(inputs, state["phrases"])
