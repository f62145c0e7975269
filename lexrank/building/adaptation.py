"""Moving term scores toward a domain's labelled documents.

The plain scorer is the tanh of a weighted sum, so this is a ridge regression through that tanh. A
term's weight is a share of its starting weight, plus a change of its own, plus a change along its
word vector, which carries what is learned to rare terms. A phrase inherits its words' changes.
"""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import product

import numpy as np
import pyarrow as pa
from scipy import sparse
from scipy.optimize import minimize
from scipy.special import softmax

from lexrank.errors import LexrankError
from lexrank.lexicon.lexicon import Lexicon
from lexrank.metrics import pearson
from lexrank.progress import progress_bar
from lexrank.scoring.pooling import summarise, to_scores, to_weights, unit_multiples
from lexrank.text.matching import Matcher
from lexrank.text.scope import NEGATED_POSITIVE
from lexrank.text.terms import parse_term

MIN_DOCUMENTS, MAX_DOCUMENTS = 50, 400_000
DIMENSIONS = 200
_PENALTIES = (1.5, 5.0, 15.0, 50.0)
_VECTOR_FREEDOM, _START_FREEDOM = 0.5, 3.0
_HELD_OUT = 0.2
_TIE = 0.1  # correlations this close, over the root of the number of texts, are as good as equal
_NOISE_LEVELS = (0.03, 0.08, 0.16, 0.3)


@dataclass(frozen=True)
class Adapted:
    """`doubt` is the share of a term's starting uncertainty that remains."""

    scores: np.ndarray
    doubt: np.ndarray
    before: float
    after: float
    held_out: int


def _inheritance(lexicon: Lexicon) -> sparse.csr_array:
    rows = {tokens: row for row, tokens in enumerate(lexicon.entries)}
    size = len(lexicon.terms)
    links = [(row, row, 1.0) for row in range(size)]
    for row, tokens in enumerate(lexicon.entries):
        if len(tokens) > 1:
            term = parse_term(lexicon.terms[row], lexicon.language)
            for word, negated, counts in zip(term.words, term.negated, term.content, strict=True):
                if counts and (word,) in rows:
                    links.append((row, rows[word,], NEGATED_POSITIVE if negated else 1.0))
    terms, words, shares = zip(*links, strict=True)
    return sparse.csr_array((shares, (terms, words)), shape=(size, size))


def _faded(weights: np.ndarray, noise: np.ndarray) -> np.ndarray:
    """The scorer's power would show a weight that is mere noise as a sizeable score."""
    return weights**3 / (weights**2 + noise**2)


def _consensus(tried: dict[tuple[float, float], float], texts: int) -> np.ndarray:
    """A mean of the settings that did well. The one winner would flip on a near tie."""
    trust = softmax(np.array(list(tried.values())) * np.sqrt(texts) / _TIE)
    return np.exp(trust @ np.log(list(tried)))


class Adaptation:
    """The terms in `muted` are learned, and then count as 0."""

    def __init__(
        self,
        lexicon: Lexicon,
        vectors: np.ndarray,
        texts: pa.Array,
        muted: np.ndarray,
    ) -> None:
        self.start, self.muted = to_weights(lexicon.scores), muted
        self.reading = Matcher(lexicon.entries, lexicon.language).read(texts)
        self.inheritance, self.vectors = _inheritance(lexicon), vectors * _VECTOR_FREEDOM
        # Words that already carry sentiment are the likeliest to carry another amount here.
        self.freedom = np.sqrt(0.3 + 2 * np.abs(lexicon.scores))

    def design(self, weights: np.ndarray) -> sparse.csr_array:
        """Texts by terms. Negation depends on a term's sign, so this depends on the weights."""
        reading = self.reading
        cells = (unit_multiples(reading, weights), reading.entries.clip(0), reading.bounds.copy())
        design = sparse.csr_array(cells, shape=(len(reading.bounds) - 1, len(weights)))
        design.sum_duplicates()
        return design

    def solve(self, design: sparse.csr_array, labels: np.ndarray, penalty: float) -> np.ndarray:
        size = len(self.start)

        def weights_of(unknowns: np.ndarray) -> np.ndarray:
            own, direction = unknowns[:size] * self.freedom, unknowns[size:-1].astype(np.float32)
            kept = (0.5 + unknowns[-1] * _START_FREEDOM) * self.start
            return np.tanh(kept + self.inheritance @ own + self.vectors @ direction)

        def loss(unknowns: np.ndarray) -> tuple[float, np.ndarray]:
            weights = weights_of(unknowns)
            scores = np.tanh(design @ weights)
            errors = scores - labels
            pull = (1 - weights**2) * (design.T @ (errors * (1 - scores**2)))
            own, direction = self.inheritance.T @ pull, pull.astype(np.float32) @ self.vectors
            stretch = _START_FREEDOM * pull @ self.start
            gradient = (
                np.concatenate([own * self.freedom, direction, [stretch]]) + penalty * unknowns
            )
            return (errors @ errors + penalty * unknowns @ unknowns) / 2, gradient

        zeros, limits = np.zeros(size + self.vectors.shape[1] + 1), {"maxiter": 120, "ftol": 1e-5}
        return weights_of(minimize(loss, zeros, jac=True, method="L-BFGS-B", options=limits).x)

    def doubt(self, design: sparse.csr_array, penalty: float) -> np.ndarray:
        """The share of each term's starting uncertainty that these texts leave."""
        return np.sqrt(penalty / (penalty + design.power(2).sum(axis=0) * self.freedom**2))

    def correlation(self, weights: np.ndarray, labels: np.ndarray, rows: np.ndarray) -> float:
        scores = summarise(self.reading, weights * ~self.muted)[rows, 0]
        return pearson(np.nan_to_num(scores), labels[rows])

    def run(self, labels: np.ndarray, seed: int) -> Adapted:
        """Choose the penalty on one part, measure on another, and then fit on everything."""
        if len(labels) < MIN_DOCUMENTS:
            raise LexrankError(
                f"adapting needs {MIN_DOCUMENTS} labelled texts, and got {len(labels)}"
            )
        order, part = (
            np.random.default_rng(seed).permutation(len(labels)),
            int(len(labels) * _HELD_OUT),
        )
        held_out, tuning, design = order[:part], order[part : 2 * part], self.design(self.start)
        with progress_bar("Adapting", "fits", len(_PENALTIES) + 2) as bar:

            def fit(rows: np.ndarray, penalty: float) -> Callable[[float], np.ndarray]:
                weights = self.solve(design[rows], labels[rows], penalty)
                doubt = self.doubt(design[rows], penalty)
                bar.update()
                return lambda noise: _faded(weights, noise * doubt)

            fits = {penalty: fit(order[2 * part :], penalty) for penalty in _PENALTIES}
            tried = {
                (penalty, noise): self.correlation(fits[penalty](noise), labels, tuning)
                for penalty, noise in product(_PENALTIES, _NOISE_LEVELS)
            }
            penalty, noise = _consensus(tried, part)
            design = self.design(np.mean([faded(noise) for faded in fits.values()], axis=0))
            after = self.correlation(fit(order[part:], penalty)(noise), labels, held_out)
            scores = to_scores(fit(order, penalty)(noise))
        before = self.correlation(self.start, labels, held_out)
        return Adapted(scores, self.doubt(design, penalty), before, after, part)
