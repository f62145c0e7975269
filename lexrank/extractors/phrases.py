"""From a first guess at each phrase to its score, by two linear models.

One sees everything: the parts, the whole and how the words act on each other. The other reads a
modified word literally. Raters do some of both, so such a phrase gets the mean of the two.
"""

from dataclasses import dataclass

import numpy as np

from lexrank.extractors import bends
from lexrank.extractors.family import Columns, Targets
from lexrank.extractors.interplay import interplay, learn_axes, word_places
from lexrank.extractors.modifiers import common_modifiers, literal_inputs
from lexrank.extractors.phrase_parts import PART_SCORES
from lexrank.extractors.ridge import fit_ridge, predict_ridge
from lexrank.extractors.spans import SPAN_COLUMNS
from lexrank.extractors.trust import typicality
from lexrank.files.cache import Arrays
from lexrank.text.terms import TermBatch

_LEAST_PHRASES = 30
_WHOLE_PHRASE_COLUMNS = (".projection", ".entry", ".word.sum", ".bigrams")
_PARTS = (*PART_SCORES, "dominant", "degree", "negated")
_PLACING_PARTS = ("lowest", "highest", "head", "first", "dominant")
_LITERAL_SHARE = 0.5
_LEAST_NEGATIONS = 100
_PHRASES_AT_ONCE = 2_000


@dataclass(frozen=True)
class Phrases:
    """A batch's phrases. `plain` has a score for each of their words, and `parts` a first guess."""

    batch: TermBatch
    raw: Columns
    earlier: Columns
    plain: np.ndarray
    parts: Columns

    def learn(self, targets: Targets) -> tuple[Arrays, np.ndarray]:
        """The state, and scores in which no phrase has seen its own rating."""
        is_phrase = self.batch.lengths[targets.rows] > 1
        if is_phrase.sum() < _LEAST_PHRASES:
            return {}, self.parts["score"]

        def fit(
            inputs: np.ndarray, chosen: np.ndarray, start: np.ndarray, guess: np.ndarray
        ) -> tuple[np.ndarray, np.ndarray]:
            """Learn the way from `start` to the ratings, most from those that are near `guess`."""
            rows, scores = targets.rows[chosen], targets.scores[chosen]
            listed = targets.listed[chosen]
            weights = targets.weights[chosen] * typicality(scores - guess[rows], listed)
            habits = self._habits(rows, listed)
            inputs = np.hstack([habits, inputs], dtype=np.float32)
            coefficients, held_out = fit_ridge(inputs, scores - start[rows], weights)
            return coefficients[habits.shape[1] :], held_out

        rows, whole = targets.rows[is_phrase], self.parts["score"].copy()
        state = learn_axes(self._vectors(rows)) if "vectors" in self.raw else {}
        state["phrases"], held_out = fit(self._inputs(rows, state), is_phrase, whole, whole)
        whole[rows] += held_out
        unrated = np.setdiff1d(np.flatnonzero(self.batch.lengths > 1), rows)
        self._correct(whole, unrated, state)
        is_mixed = is_phrase & ~self._is_modified[targets.rows]
        if is_mixed.sum() >= bends.LEAST_PHRASES:
            rows = targets.rows[is_mixed]
            points = self._points(rows, whole)
            state["bend_centres"] = bends.choose_centres(points, targets.seed)
            inputs = bends.nearness(points, state["bend_centres"])
            state["bends"], held_out = fit(inputs, is_mixed, whole, self.parts["score"])
            whole[rows] += held_out
            self._bend(whole, unrated, state)
        is_modified = self._is_modified[targets.rows]
        if is_modified.sum() < _LEAST_PHRASES:
            return state, whole
        rows = targets.rows[is_modified]
        state["modifiers"] = common_modifiers(self.batch, rows)
        inputs = literal_inputs(self.batch, rows, self.parts, state["modifiers"])
        mean = self.parts["mean"]
        state["literal"], held_out = fit(inputs, is_modified, mean, mean)
        literal = self._literal(state)
        literal[rows] = mean[rows] + held_out
        return state, self._blend(whole, literal)

    def scores(self, state: Arrays) -> np.ndarray:
        whole, phrases = self.parts["score"].copy(), np.flatnonzero(self.batch.lengths > 1)
        if "phrases" in state:
            self._correct(whole, phrases, state)
        if "bends" in state:
            self._bend(whole, phrases, state)
        return self._blend(whole, self._literal(state)) if "literal" in state else whole

    @property
    def _is_modified(self) -> np.ndarray:
        return (self.batch.lengths > 1) & (self.parts["content_words"] == 1)

    def _habits(self, rows: np.ndarray, listed: np.ndarray) -> np.ndarray:
        """Inputs that only model-labelled rows have, and new phrases never do.

        A language model negates more strongly than people. These absorb the difference, where
        people rated enough negated words to show it.
        """
        negated = self._is_modified[rows] & (self.parts["negated"][rows] > 0)
        if (negated & ~listed).sum() < _LEAST_NEGATIONS:
            return np.zeros((len(rows), 0))
        word = self.parts["plain_head"][rows]
        return (
            np.column_stack([word, np.abs(word), np.ones(len(rows))]) * (negated & listed)[:, None]
        )

    def _blend(self, whole: np.ndarray, literal: np.ndarray) -> np.ndarray:
        return whole + _LITERAL_SHARE * self._is_modified * (literal - whole)

    def _literal(self, state: Arrays) -> np.ndarray:
        scores = self.parts["mean"].copy()
        for rows in _in_blocks(np.flatnonzero(self._is_modified)):
            inputs = literal_inputs(self.batch, rows, self.parts, state["modifiers"])
            scores[rows] += predict_ridge(inputs, state["literal"])
        return scores

    def _correct(self, scores: np.ndarray, phrases: np.ndarray, state: Arrays) -> None:
        for rows in _in_blocks(phrases):
            scores[rows] += predict_ridge(self._inputs(rows, state), state["phrases"])

    def _bend(self, scores: np.ndarray, phrases: np.ndarray, state: Arrays) -> None:
        for rows in _in_blocks(phrases[~self._is_modified[phrases]]):
            inputs = bends.nearness(self._points(rows, scores), state["bend_centres"])
            scores[rows] += predict_ridge(inputs, state["bends"])

    def _points(self, rows: np.ndarray, scores: np.ndarray) -> np.ndarray:
        parts = [self.parts[name] for name in _PLACING_PARTS if name in self.parts]
        wholes = [values for name, values in self.earlier.items() if name.endswith(".projection")]
        return np.column_stack([values[rows] for values in (scores, *parts, *wholes[:1])])

    def _vectors(self, rows: np.ndarray) -> np.ndarray:
        """A vector for each word of these rows."""
        words = self.batch.word_rows[word_places(self.batch, rows)]
        return self.raw["vectors"][np.searchsorted(self.raw["vector_rows"], words)]

    def _inputs(self, rows: np.ndarray, state: Arrays) -> np.ndarray:
        parts, earlier = self.parts, self.earlier
        signals = [earlier[name] for name in earlier if name.endswith(_WHOLE_PHRASE_COLUMNS)]
        signals += [parts[name] for name in _PARTS if name in parts]
        shared = np.column_stack([*(values[rows] for values in signals), np.ones(len(rows))])
        # One modified word, several content words and negation each get their own weights.
        several = parts["content_words"][rows] > 1
        kinds = (several, ~several, 0.5 * parts["negated"][rows])
        scores = self.plain[word_places(self.batch, rows)]
        meanings = np.zeros((len(scores), 0))
        if "axes" in state:
            meanings = (self._vectors(rows).astype(float) - state["centre"]) @ state["axes"]
        return np.column_stack(
            [
                *(shared * kind[:, None] for kind in kinds),
                *(parts[name][rows] for name in SPAN_COLUMNS),
                interplay(self.batch, rows, scores, meanings),
            ]
        )


def _in_blocks(rows: np.ndarray) -> list[np.ndarray]:
    return [rows[at : at + _PHRASES_AT_ONCE] for at in range(0, len(rows), _PHRASES_AT_ONCE)]
