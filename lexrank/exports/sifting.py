"""Which terms an export writes, which it leaves out, and which it removes from a stock lexicon."""

from collections import defaultdict
from dataclasses import dataclass

import numpy as np

from lexrank.exports.targets import Scores, Target
from lexrank.lexicon.lexicon import Lexicon
from lexrank.scoring.pooling import lexicon_weights, to_weights

FAINT = "nearly neutral terms"
# These tools add up every listed word, so hundreds of faint estimates would drown the clear words.
LEAST_WEIGHT = {"model": 0.22, "adapted": 0.1, "function word": 1.0}
_SURELY_NEUTRAL = 0.12  # both ends of an interval must weigh less than this
_DECIDED = ("pinned", "follows a pin", "group name", "")  # "" is a row of the user's own list


@dataclass(frozen=True)
class Sifted:
    """In `scores`, a zero removes the term from the stock lexicon, and `removed` lists those."""

    scores: Scores
    left_out: dict[str, list[str]]
    removed: list[str]


def _verdicts(lexicon: Lexicon) -> tuple[np.ndarray, np.ndarray]:
    """Which rows are faint, and which may remove a word of the stock lexicon."""
    scores, details = lexicon.scores, lexicon.details
    sources = details.get("source", np.full(len(scores), ""))
    floors = np.array([LEAST_WEIGHT.get(source, 0) for source in sources])
    faint = np.abs(lexicon_weights(lexicon)) < floors
    low, high = (np.abs(to_weights(details.get(end, scores))) for end in ("low", "high"))
    proven = (sources == "adapted") & (np.maximum(low, high) < _SURELY_NEUTRAL)
    return faint, proven | np.isin(sources, _DECIDED)


def sift(lexicon: Lexicon, target: Target, stock: set[str]) -> Sifted:
    scores: Scores = {}
    left_out, removed = defaultdict(list), []
    rows = zip(lexicon.terms, lexicon.scores.tolist(), *_verdicts(lexicon), strict=True)
    for written, score, is_faint, may_remove in rows:
        term = " ".join(written.lower().replace("’", "'").split())
        if any(character < " " for character in term):
            left_out["control characters"].append(written)
        elif reason := target.refuses(term):
            left_out[reason].append(written)
        elif abs(score) < target.faintest or (is_faint and target.faintest > 0):
            left_out[FAINT].append(written)
            if may_remove and term in stock and term not in scores:
                scores[term] = 0.0
                removed.append(term)
        else:
            scores[term] = score
    return Sifted(scores, dict(left_out), [term for term in removed if not scores[term]])
