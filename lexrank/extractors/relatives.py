"""The ratings of training terms that are spelled much alike.

Where words take many prefixes and endings, as in Arabic, a new word often has a rated relative.
"""

import numpy as np
from scipy import sparse

from lexrank.extractors.family import Columns, Family, Targets
from lexrank.files.cache import Arrays
from lexrank.sources.lookup import find_rows, hash_keys
from lexrank.text.terms import TermBatch

_SHARPNESS, _DOUBT = 3, 0.15
_BLOCK, _COMMONEST_RUN = 1_000, 5_000


def _profiles(rows: np.ndarray, keys: np.ndarray, size: int, state: Arrays) -> sparse.csr_array:
    """Unit-length rows of letter runs, in which a rare run counts for more."""
    columns, found = find_rows(state["runs"], keys)
    rarity = np.where(found, state["rarity"][columns], state["rarity"].max())
    values = (
        found * state["telling"][columns] * rarity / np.sqrt(np.bincount(rows, rarity**2))[rows]
    )
    kept = values > 0
    return sparse.csr_array((values[kept], (rows[kept], columns[kept])), (size, len(state["runs"])))


class RelativesFamily(Family):
    def extract(self, batch: TermBatch) -> Columns:
        runs: list[list[str]] = []
        for term in batch.rows:
            if term.language.code != self.setting.language.code:
                runs.append([])  # a list in another language has no relatives to offer
                continue
            spellings = [f" {word} " for word in (*term.words, *term.language.stems(term.words))]
            runs.append(
                sorted({s[i : i + 3] for s in spellings for i in range(len(s) - 2)} | {*spellings})
            )
        return {
            "rows": np.repeat(np.arange(len(runs)), [len(own) for own in runs]),
            "keys": hash_keys([run for own in runs for run in own]),
        }

    def learn(
        self, batch: TermBatch, raw: Columns, earlier: Columns, targets: Targets
    ) -> tuple[Arrays, Columns]:
        rated = np.isin(raw["rows"], targets.rows)
        if not rated.any():
            return super().learn(batch, raw, earlier, targets)
        runs, counts = np.unique(raw["keys"][rated], return_counts=True)
        state = {
            "runs": runs,
            "rarity": np.log((len(targets.rows) + 1) / counts),
            "telling": counts <= _COMMONEST_RUN,  # or a long list would compare every pair of terms
            "rows": np.searchsorted(targets.rows, raw["rows"][rated]),
            "keys": raw["keys"][rated],
            "forms": hash_keys(batch.glosses)[batch.forms[targets.rows]],
            "scores": targets.scores,
        }
        return state, self.apply(batch, raw, earlier, state)

    def apply(self, batch: TermBatch, raw: Columns, earlier: Columns, state: Arrays) -> Columns:
        if not state:
            return {}
        scores, forms = state["scores"], hash_keys(batch.glosses)[batch.forms]
        rated = _profiles(state["rows"], state["keys"], len(scores), state).T.tocsr()
        ours, parts = _profiles(raw["rows"], raw["keys"], len(forms), state), []
        for start in range(0, len(forms), _BLOCK):
            pairs = (ours[start : start + _BLOCK] @ rated).tocoo()
            # A term is not its own relative, or training rows would see their scores.
            others = forms[start + pairs.row] != state["forms"][pairs.col]
            weights = others * pairs.data**_SHARPNESS
            sums = (weights, weights * (scores[pairs.col] - scores.mean()))
            parts.append([np.bincount(pairs.row, part, pairs.shape[0]) for part in sums])
        weight, total = np.hstack(parts)
        return {"rating": total / (weight + _DOUBT), "support": weight / (weight + _DOUBT)}
