"""What each word of a text added to its score, and which rules acted on it."""

from collections import defaultdict

import numpy as np

from lexrank.scoring.pooling import Pooled
from lexrank.text import scope
from lexrank.text.matching import Reading
from lexrank.text.tokens import detokenise

_TERMS_SHOWN, _LEAST_SHOWN = 10, 0.005
_EFFECTS = {
    scope.NEGATED: "negated",
    scope.RISING: "rising",
    scope.FALLING: "falling",
    scope.UNASSERTED: "not asserted",
    scope.EXCESSIVE: "excess",
    scope.CONCEDED: "conceded",
    scope.NAMED: "name",
    scope.STRESSED: "stressed",
    scope.STRENGTHENED: "stronger",
    scope.CONTRASTED: "after a contrast",
    scope.WEAKENED: "weaker",
}


def explain_texts(
    reading: Reading,
    pooled: Pooled,
    weights: np.ndarray,
    terms: list[str],
    vocabulary: list[str],
    baseline: float,
) -> list[str]:
    """For each text, its weightiest words, as in `good (negated) -0.52; view +0.10`."""
    text_of = np.repeat(np.arange(len(pooled.scales)), np.diff(reading.bounds))
    plain = np.append(weights, 0)[reading.entries] * pooled.scales[text_of]
    values = plain * pooled.factors + pooled.constants * pooled.scales[text_of]
    # A name is shown though it adds nothing, where its words would have counted.
    is_muted = (pooled.effects & scope.NAMED != 0) & (np.abs(plain) > 10 * _LEAST_SHOWN)
    totals: list[dict[str, float]] = [defaultdict(float) for _ in pooled.scales]
    for unit in np.flatnonzero((np.abs(values) >= _LEAST_SHOWN) | is_muted).tolist():
        tokens = reading.tokens[reading.starts[unit] : reading.starts[unit + 1]]
        entry, effects = reading.entries[unit], pooled.effects[unit]
        label = terms[entry] if entry >= 0 else detokenise([vocabulary[t] for t in tokens])
        if notes := [name for effect, name in _EFFECTS.items() if effects & effect]:
            label += f" ({', '.join(notes)})"
        totals[text_of[unit]][label] += values[unit]
    lines = []
    for total, score in zip(totals, pooled.results[:, 0], strict=True):
        ranked = sorted(total.items(), key=lambda item: -abs(item[1]))[:_TERMS_SHOWN]
        if abs(baseline) >= _LEAST_SHOWN:
            ranked.append(("(baseline)", baseline))
        shown = () if np.isnan(score) else ranked
        lines.append("; ".join(f"{label} {value:+z.2f}" for label, value in shown))
    return lines
