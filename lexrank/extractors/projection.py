"""Vectors projected onto the rating scale, since trees use raw vectors poorly."""

import functools

import numpy as np

from lexrank.errors import LexrankError
from lexrank.extractors.family import Columns, Family, Setting, Targets
from lexrank.extractors.ridge import fit_ridge, predict_ridge
from lexrank.files.cache import Arrays
from lexrank.text.terms import TermBatch

_BLOCK, _ROWS_A_LANDMARK, _LONG_LIST = 512, 8, 5_000
_SHORT_LIST, _STRETCH = 500, 0.2
_EARLIER_SCALE = 0.3  # puts other columns beside a unit vector, under one penalty


def unit_length(vectors: np.ndarray) -> np.ndarray:
    return vectors / np.maximum(np.linalg.norm(vectors, axis=1, keepdims=True), 1e-9)


def compact(vectors: np.ndarray, size: int) -> np.ndarray:
    """Centred unit vectors of at most this size: their first principal components."""
    present = np.abs(vectors).sum(axis=1, keepdims=True) > 0
    if not present.any():
        raise LexrankError("the word vectors have none of the vocabulary's words")
    vectors = unit_length((vectors - vectors[present[:, 0]].mean(axis=0)) * present)
    axes = np.linalg.eigh(vectors.T @ vectors)[1][:, -size:]
    return unit_length(vectors @ axes).astype(np.float32)


class VectorFamily(Family):
    """A family whose `extract` gives `{"vectors": matrix}`.

    The projection is a ridge regression on the vector and on its likeness to `landmarks` of the
    training terms. With `project = false` the raw dimensions are the columns, as in ECNU.
    """

    def __init__(self, setting: Setting, project: bool = True, landmarks: int = 1000) -> None:
        super().__init__(setting)
        self.project, self.landmarks = project, landmarks

    def term_vectors(self, batch: TermBatch) -> np.ndarray:
        """The vectors that the model gives to others."""
        return self.extract(batch)["vectors"][: batch.size]

    def usual_vectors(self) -> np.ndarray | None:
        """Vectors of ordinary words, if a short list should lean on the ways in which they vary."""
        return None

    @functools.cached_property
    def _stretch(self) -> np.ndarray | None:
        """A matrix that lengthens the main axes of meaning, which a few ratings cannot find."""
        if (usual := self.usual_vectors()) is None:
            return None
        variances, axes = np.linalg.eigh(np.cov(usual.T))
        return (axes * (variances.clip(0) / variances.max()) ** _STRETCH).astype(np.float16)

    def learn(
        self, batch: TermBatch, raw: Columns, earlier: Columns, targets: Targets
    ) -> tuple[Arrays, Columns]:
        if not self.project:
            return super().learn(batch, raw, earlier, targets)
        # "Good" and "#good" are one vector, so they must be left out together.
        forms, first, inverse = np.unique(batch.forms[targets.rows], True, True)
        weights = np.bincount(inverse, targets.weights)
        scores = np.bincount(inverse, targets.weights * targets.scores) / weights
        rows = targets.rows[first]
        state = {"centre": raw["vectors"][rows].mean(axis=0)}
        if len(rows) < _SHORT_LIST and self._stretch is not None:
            state["stretch"] = self._stretch
        vectors = _placed(raw["vectors"], state)
        count = min(self.landmarks, len(rows) // _ROWS_A_LANDMARK)
        # With no lexicon of this scale, the vectors must do more, and a long list can teach them.
        must_do_more = not self.setting.sentiment and len(rows) > _LONG_LIST
        if must_do_more:
            count *= 2
        chance = weights * (0.2 + np.abs(scores))
        random = np.random.default_rng(targets.seed)
        chosen = random.choice(rows, count, replace=False, p=chance / chance.sum())
        state["landmarks"] = vectors[chosen].astype(np.float16)
        basis = _basis(vectors, state["landmarks"])

        def fit(inputs: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
            coefficients, held_out = fit_ridge(inputs, scores, weights, rows)
            by_form = np.full(len(batch.glosses), np.nan)
            by_form[forms] = held_out
            fitted = predict_ridge(inputs, coefficients.astype(inputs.dtype))
            own = by_form[batch.forms]
            return coefficients, np.where(np.isnan(own), fitted, own)

        columns: Columns = {}
        state["ridge"], columns["projection"] = fit(basis)
        if must_do_more and earlier:
            state["joint"], columns["joint"] = fit(_beside(basis, earlier, slice(None)))
        return state, columns

    def apply(self, batch: TermBatch, raw: Columns, earlier: Columns, state: Arrays) -> Columns:
        vectors = raw["vectors"]
        if not self.project:
            return {str(index): column for index, column in enumerate(vectors.T)}
        projection, joint = np.empty((2, len(vectors)))
        for start in range(0, len(vectors), _BLOCK):
            # In double precision, so that rounding does not depend on a row's place in the batch.
            rows = slice(start, start + _BLOCK)
            basis = _basis(_placed(vectors[rows].astype(float), state), state["landmarks"])
            projection[rows] = predict_ridge(basis, state["ridge"])
            if "joint" in state:
                joint[rows] = predict_ridge(_beside(basis, earlier, rows), state["joint"])
        return {"projection": projection} | ({"joint": joint} if "joint" in state else {})


def _beside(basis: np.ndarray, earlier: Columns, rows: slice) -> np.ndarray:
    """The basis and the earlier columns, so that the vectors learn what those leave unsaid."""
    columns = [_EARLIER_SCALE * values[rows].astype(basis.dtype) for values in earlier.values()]
    return np.column_stack([basis, *columns])


def _placed(vectors: np.ndarray, state: Arrays) -> np.ndarray:
    centred = vectors - state["centre"]
    return unit_length(centred @ state["stretch"] if "stretch" in state else centred)


def _basis(vectors: np.ndarray, landmarks: np.ndarray) -> np.ndarray:
    # Filled in place: for a long list, each copy of this matrix costs as much as the product.
    width = vectors.shape[1]
    basis = np.empty((len(vectors), width + len(landmarks)), vectors.dtype)
    points = landmarks.T.astype(vectors.dtype)
    for start in range(0, len(vectors), _BLOCK):
        rows = slice(start, start + _BLOCK)
        likeness = vectors[rows] @ points
        basis[rows, :width] = vectors[rows]
        np.multiply(likeness, np.abs(likeness), out=basis[rows, width:])
    return basis
