"""A phrase's score from the scores of its words.

A linear blend of the earlier families scores every word. A second one, fitted on phrases alone,
then learns how far to trust the words and how far the phrase as a whole.
"""

import numpy as np

from lexrank.extractors.family import Columns, Family, Targets
from lexrank.extractors.ridge import fit_ridge, predict_ridge
from lexrank.files.cache import Arrays
from lexrank.text.scope import negation_factor
from lexrank.text.terms import TermBatch

_LEAST_PHRASES = 30


def _matrix(columns: Columns) -> np.ndarray:
    return np.column_stack(list(columns.values())).astype(float)


class CompositionFamily(Family):
    reads_others = True

    def extract(self, batch: TermBatch) -> Columns:
        return {}

    def learn(
        self, batch: TermBatch, raw: Columns, earlier: Columns, targets: Targets
    ) -> tuple[Arrays, Columns]:
        inputs = _matrix(earlier)
        is_phrase = batch.lengths[targets.rows] > 1
        words = ~is_phrase if (~is_phrase).mean() > 0.3 else np.ones_like(is_phrase)
        state = {}
        rows = targets.rows[words]
        state["words"], held_out = fit_ridge(
            inputs[rows], targets.scores[words], targets.weights[words]
        )
        blend = predict_ridge(inputs, state["words"])
        blend[rows] = held_out
        columns = self._compose(batch, blend, earlier)
        if is_phrase.sum() < _LEAST_PHRASES:
            return state, self._finish(batch, columns, 0.0)
        inputs, rows = self._phrase_inputs(batch, columns, earlier), targets.rows[is_phrase]
        gaps = targets.scores[is_phrase] - columns["score"][rows]
        state["phrases"], held_out = fit_ridge(inputs[rows], gaps, targets.weights[is_phrase])
        correction = predict_ridge(inputs, state["phrases"])
        correction[rows] = held_out
        return state, self._finish(batch, columns, correction)

    def apply(self, batch: TermBatch, raw: Columns, earlier: Columns, state: Arrays) -> Columns:
        columns = self._compose(batch, predict_ridge(_matrix(earlier), state["words"]), earlier)
        if "phrases" not in state:
            return self._finish(batch, columns, 0.0)
        inputs = self._phrase_inputs(batch, columns, earlier)
        return self._finish(batch, columns, predict_ridge(inputs, state["phrases"]))

    def _compose(self, batch: TermBatch, blend: np.ndarray, earlier: Columns) -> Columns:
        plain = blend[batch.word_rows]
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

    def _finish(
        self, batch: TermBatch, columns: Columns, correction: np.ndarray | float
    ) -> Columns:
        return columns | {"score": columns["score"] + correction * (batch.lengths > 1)}
