"""A phrase's score from the scores of its words.

A linear blend of the earlier families scores every word. A second one, fitted on phrases alone,
then learns how far to trust the words and how far the phrase as a whole.
"""

import numpy as np

from lexrank.extractors.family import Columns, Family, Targets
from lexrank.extractors.ridge import fit_ridge, predict_ridge
from lexrank.extractors.trust import KnownRatings, term_keys, trust_in_lists
from lexrank.files.cache import Arrays
from lexrank.text.scope import negation_factor
from lexrank.text.terms import TermBatch

_LEAST_PHRASES = 30
_FORMAT_1_TRUST, _FORMAT_1_TRUST_IN_EMOJI = 0.4, 0.95


def _matrix(columns: Columns) -> np.ndarray:
    return np.column_stack(list(columns.values())).astype(float)


def _toward_ratings(batch: TermBatch, scores: np.ndarray, state: Arrays) -> np.ndarray:
    keys = term_keys(batch)
    if "rated_trust" not in state:
        trust = np.where(batch.is_emoji, _FORMAT_1_TRUST_IN_EMOJI, _FORMAT_1_TRUST)
        ones = np.ones(len(state["rated_keys"]))
        ratings, found = KnownRatings.from_state(state | {"rated_trust": ones}).lookup(keys)
        return scores + found * trust * (ratings - scores)
    return KnownRatings.from_state(state).inform(keys, scores)


class CompositionFamily(Family):
    reads_others = True

    def extract(self, batch: TermBatch) -> Columns:
        return {}

    def learn(
        self, batch: TermBatch, raw: Columns, earlier: Columns, targets: Targets
    ) -> tuple[Arrays, Columns]:
        state: Arrays = {}
        inputs, is_phrase = _matrix(earlier), batch.lengths[targets.rows] > 1
        words = ~is_phrase if (~is_phrase).mean() > 0.3 else np.ones_like(is_phrase)
        rows = targets.rows[words]
        state["words"], held_out = fit_ridge(
            inputs[rows], targets.scores[words], targets.weights[words]
        )
        blend = predict_ridge(inputs, state["words"])
        blend[rows] = held_out
        known = targets.known.where(batch.lengths[targets.known.rows] == 1)
        keys = term_keys(batch)[known.rows]
        trust = trust_in_lists(known, keys, blend[known.rows])
        state |= KnownRatings.pool(keys, known.scores, trust).state()
        columns = self._compose(batch, blend, earlier, state)
        if is_phrase.sum() >= _LEAST_PHRASES:
            inputs, rows = self._phrase_inputs(batch, columns, earlier), targets.rows[is_phrase]
            gaps = targets.scores[is_phrase] - columns["score"][rows]
            state["phrases"], held_out = fit_ridge(inputs[rows], gaps, targets.weights[is_phrase])
            correction = predict_ridge(inputs, state["phrases"])
            correction[rows] = held_out
            columns["score"] += correction * (batch.lengths > 1)
        return state, columns

    def apply(self, batch: TermBatch, raw: Columns, earlier: Columns, state: Arrays) -> Columns:
        columns = self._compose(
            batch, predict_ridge(_matrix(earlier), state["words"]), earlier, state
        )
        if "phrases" in state:
            correction = predict_ridge(
                self._phrase_inputs(batch, columns, earlier), state["phrases"]
            )
            columns["score"] += correction * (batch.lengths > 1)
        if "rated_trust" not in state:  # format 1 used a term's own ratings before the ranker
            columns["score"] = _toward_ratings(batch, columns["score"], state)
        return columns

    def _compose(
        self, batch: TermBatch, blend: np.ndarray, earlier: Columns, state: Arrays
    ) -> Columns:
        # A word's rating informs the phrases that hold it, but never the word's own training row.
        in_phrase = np.repeat(batch.lengths > 1, batch.lengths)
        informed = _toward_ratings(batch, blend, state)[batch.word_rows]
        plain = np.where(in_phrase, informed, np.repeat(blend, batch.lengths))
        modified = plain
        if self.setting.sentiment:
            modified = plain * batch.factors * np.where(batch.negated, negation_factor(plain), 1)
        places = np.arange(len(plain))
        head = batch.over_words(np.maximum, np.where(batch.content, places, -1))
        first = batch.over_words(np.minimum, np.where(batch.content, places, len(plain)))
        count = batch.over_words(np.add, batch.content.astype(int))
        mean = batch.over_words(np.add, modified * batch.content) / count
        projections = [column for name, column in earlier.items() if name.endswith(".projection")]
        whole = np.mean(projections, axis=0) if projections else mean
        return {
            "score": np.where(batch.lengths > 1, (mean + whole) / 2, blend),
            "blend": blend,
            "mean": mean,
            "head": modified[head],
            "first": modified[first],
            "lowest": batch.over_words(np.minimum, np.where(batch.content, modified, np.inf)),
            "highest": batch.over_words(np.maximum, np.where(batch.content, modified, -np.inf)),
            "plain_head": plain[head],
            "opening": plain[batch.starts],
            "degree": batch.factors[head] - 1,
            "negated": batch.negated[head].astype(float),
            "content_words": np.minimum(count, 4),
            "words": np.minimum(batch.lengths, 5),
        }

    def _phrase_inputs(self, batch: TermBatch, columns: Columns, earlier: Columns) -> np.ndarray:
        wholes = (".projection", ".entry")
        signals = {name: column for name, column in earlier.items() if name.endswith(wholes)}
        scores = ("blend", "mean", "head", "first", "lowest", "highest", "plain_head", "opening")
        signals |= {name: columns[name] for name in scores}
        shared = np.column_stack([_matrix(signals), np.ones(len(batch.rows))])
        # Negated phrases and phrases of several content words each get their own adjustment.
        kinds = (columns["negated"], columns["content_words"] > 1)
        degree = columns["degree"][:, None]
        return np.hstack([shared, *(shared * kind[:, None] * 0.5 for kind in kinds), degree])
