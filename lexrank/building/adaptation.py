"""Moving term scores toward a domain's labelled documents.

The plain scorer is linear in its terms' weights, so this is a ridge regression. A term's weight is
a share of its starting weight, plus a change of its own, plus a change along its word vector, which
carries what is learned to terms that the labels never meet. A phrase inherits its words' changes.
"""

from dataclasses import dataclass

import numpy as np
import pyarrow as pa
from scipy import sparse
from scipy.sparse.linalg import LinearOperator, cg

from lexrank.documents.lexicon import Lexicon
from lexrank.documents.plain import summarise, to_scores, to_weights, unit_multiples
from lexrank.errors import LexrankError
from lexrank.progress import progress_bar
from lexrank.ranking.metrics import pearson
from lexrank.text.matching import Matcher
from lexrank.text.scope import NEGATED_POSITIVE
from lexrank.text.terms import parse_term

MIN_DOCUMENTS, MAX_DOCUMENTS = 50, 400_000
_PENALTIES = (1.0, 3.0, 9.0, 27.0)
_VECTOR_FREEDOM, _START_FREEDOM = 0.5, 3.0
_HELD_OUT = 0.2
_NOISE = 0.05


@dataclass(frozen=True)
class Adapted:
    """`trust` is the share of a term's starting uncertainty that remains."""

    scores: np.ndarray
    trust: np.ndarray
    before: float
    after: float
    held_out: int


def _inheritance(lexicon: Lexicon) -> sparse.csr_array:
    rows = {tokens: row for row, tokens in enumerate(lexicon.entries)}
    links = [(row, row, 1.0) for row in rows.values()]
    for row, tokens in enumerate(lexicon.entries):
        if len(tokens) > 1:
            term = parse_term(lexicon.terms[row], lexicon.language)
            for word, negated, counts in zip(term.words, term.negated, term.content, strict=True):
                if counts and (word,) in rows:
                    links.append((row, rows[word,], NEGATED_POSITIVE if negated else 1.0))
    terms, words, shares = zip(*links, strict=True)
    return sparse.csr_array((shares, (terms, words)), shape=(len(rows), len(rows)))


class Adaptation:
    """Terms outside `free` keep their scores. Those in `muted` are learned, and then count as 0."""

    def __init__(
        self,
        lexicon: Lexicon,
        vectors: np.ndarray,
        texts: pa.Array,
        free: np.ndarray,
        muted: np.ndarray,
    ) -> None:
        self.start, self.free, self.muted = to_weights(lexicon.scores), free, muted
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

    def solve(self, design: sparse.csr_array, targets: np.ndarray, penalty: float) -> np.ndarray:
        size, fixed = len(self.start), np.where(self.free, self.start / 2, self.start)

        def changes(unknowns: np.ndarray) -> np.ndarray:
            own, direction = unknowns[:size] * self.freedom, unknowns[size:-1].astype(np.float32)
            stretch = unknowns[-1] * _START_FREEDOM * self.start
            return self.free * (self.inheritance @ own + self.vectors @ direction + stretch)

        def gradient(errors: np.ndarray) -> np.ndarray:
            pull = self.free * (design.T @ errors)
            own, direction = self.inheritance.T @ pull, pull.astype(np.float32) @ self.vectors
            return np.concatenate(
                [own * self.freedom, direction, [_START_FREEDOM * pull @ self.start]]
            )

        count = size + self.vectors.shape[1] + 1
        normal = LinearOperator(
            (count, count), lambda x: gradient(design @ changes(x)) + penalty * x, dtype=float
        )
        unknowns, _ = cg(normal, gradient(targets - design @ fixed), rtol=1e-4, maxiter=150)
        weights = (fixed + changes(unknowns)).clip(-1, 1)
        # The scorer's power would show a weight that is mere noise as a sizeable score, so those fade.
        noise = _NOISE * self.trust(design, penalty)
        return np.where(self.free, weights * weights**2 / (weights**2 + noise**2 + 1e-12), weights)

    def trust(self, design: sparse.csr_array, penalty: float) -> np.ndarray:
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
        held_out, tuning, targets = order[:part], order[part : 2 * part], labels
        design = self.design(self.start)
        with progress_bar("Adapting", "fits", len(_PENALTIES) + 2) as bar:

            def fit(rows: np.ndarray, penalty: float) -> np.ndarray:
                bar.update()
                return self.solve(design[rows], targets[rows], penalty)

            tried = {penalty: fit(order[2 * part :], penalty) for penalty in _PENALTIES}
            penalty = max(
                tried, key=lambda penalty: self.correlation(tried[penalty], labels, tuning)
            )
            design = self.design(tried[penalty])
            after = self.correlation(fit(order[part:], penalty), labels, held_out)
            weights = fit(order, penalty)
        trust = self.trust(design, penalty)
        return Adapted(
            to_scores(weights), trust, self.correlation(self.start, labels, held_out), after, part
        )
