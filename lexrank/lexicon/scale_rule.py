"""The one rule that finds the scale of rated terms, of a lexicon or of labels.

docs/lexicons.md gives it as a table. Where it cannot tell, it asks for `--range`.
"""

from collections.abc import Callable, Iterator

import numpy as np

from lexrank.errors import LexrankError
from lexrank.lexicon.measures import PRESENCES
from lexrank.lexicon.scale import SENTIMENT, Scale
from lexrank.metrics import pearson
from lexrank.progress import log

_USUAL_ENDS = ((0, 1), (0, 2), (1, 5), (0, 4), (0, 5), (1, 7), (1, 9), (1, 10), (0, 10), (0, 100))
_ENDS_OF_NORMS = ((0, 1), (1, 5), (0, 5), (1, 7), (1, 9), (0, 10), (0, 100), (100, 700))
_RATED_ON_NINE = ("arousal", "dominance")
_LEAST_SPREAD = 0.25  # of a usual scale's length; values closer together are on some other scale
_LEAST_KNOWN, _LEAST_AGREEMENT, _LEAST_STANDARD_ERRORS = 4, 0.5, 3
_LEAST_TO_REVERSE = 8
_MOST_ERROR, _MOST_BIAS = 0.45, 0.3  # on -1..1, between a scale's scores and the known ones
_LEANS_NEGATIVE, _LEANS_POSITIVE = -0.1, 0.15  # mean scores of a group of known words


def infer_scale(
    values: np.ndarray,
    where: str,
    name: str = SENTIMENT,
    known_scores: Callable[[], np.ndarray] | None = None,
    order_only: bool = False,
) -> Scale:
    """For terms, `known_scores` gives each one's usual sentiment, or NaN. Labels have none."""
    low, high = float(values.min()), float(values.max())
    scale: Scale | None
    if name != SENTIMENT:
        scale = Scale.from_range((0, 1), name) if order_only else _off_sentiment(name, values)
    elif known_scores is None:
        scale = _signed(values) if low < 0 else _usual(values)
    else:
        scale = _of_terms(values, known_scores(), order_only)
    if scale is None:
        top = f"{max(high, 1):g}"
        raise LexrankError(
            f"{where}: the values run from {low:g} to {high:g}, and which is neutral is not clear. "
            f"Give their ends, as in --range 1,5. If 0 is neutral, give --range 0,0,{top} for "
            f"positive strengths, or --range {top},0,0 for negative ones"
        )
    if scale.low > scale.high:
        log.warning("%s gives negative terms the higher scores, so it is reversed", where)
    if scale != Scale() and not order_only:
        log.info("%s: taking the scale as %s (--range overrides this)", where, scale)
    return scale


def _signed(values: np.ndarray, name: str = SENTIMENT) -> Scale:
    reach = max(float(np.abs(values).max()), 1.0)
    return Scale(name, -reach, 0.0, reach)


def _ends_of_norms(name: str, values: np.ndarray) -> tuple[float, float] | None:
    low, high = float(values.min()), float(values.max())
    for bottom, top in _ENDS_OF_NORMS:
        fits = bottom <= low and high <= top and high - low >= _LEAST_SPREAD * (top - bottom)
        if fits and not (top == 7 and name in _RATED_ON_NINE):
            return bottom, top
    return None


def presence_scale(name: str, values: np.ndarray) -> Scale:
    """For how much of something a term has. None at all is the neutral point."""
    if values.min() < 0:
        return _signed(values, name)
    usual = (0, 1) if values.max() <= 1 else _ends_of_norms(name, values)
    bottom, top = usual or (0, values.max())
    return Scale.from_range((bottom, bottom, top), name)


def _off_sentiment(name: str, values: np.ndarray) -> Scale:
    """The usual ends that the values fit, or else the lowest and the highest."""
    low, high = float(values.min()), float(values.max())
    if name in PRESENCES or np.isin(values, (0, 1)).all() or low < 0 < high:
        return presence_scale(name, values)
    if low == high:
        return _signed(values, name)
    return Scale.from_range(_ends_of_norms(name, values) or (low, high), name)


def _usual(values: np.ndarray) -> Scale | None:
    """The smallest usual scale that holds the values, if they reach far enough up it."""
    low, high = values.min(), values.max()
    for bottom, top in _USUAL_ENDS:
        could_start_at_one = bottom == 0 and low >= 1 and top < 100
        if bottom <= low and high <= top and not could_start_at_one:
            scale = Scale.from_range((bottom, top))
            # Whole numbers short of the top, such as 1, 2 and 3, may be a shorter scale.
            must_reach_top = top < 100 and np.array_equal(values, values.round())
            return scale if (high == top if must_reach_top else high > scale.neutral) else None
    return None


def _closest(values: np.ndarray, known: np.ndarray) -> Scale | None:
    """Of the usual scales that hold the values, the one that best places the known words."""
    ours, theirs = values[~np.isnan(known)], known[~np.isnan(known)]
    if len(ours) < _LEAST_KNOWN:
        return None
    errors = {scale: scale.to_unit(ours) - theirs for scale in _candidates(values)}
    best = min(errors, key=lambda scale: np.mean(errors[scale] ** 2), default=None)
    if best is None or abs(errors[best].mean()) > _MOST_BIAS:
        return None
    return best if np.sqrt(np.mean(errors[best] ** 2)) < _MOST_ERROR else None


def _candidates(values: np.ndarray) -> Iterator[Scale]:
    """Known words cannot tell neighbours such as 1-9 and 1-10 apart, so a value must show those."""
    low, high = values.min(), values.max()
    for bottom, top in _USUAL_ENDS:
        shows_bottom = bottom == 1 or low < 1 or top == 100
        shows_top = {10: high > 9 or low < 1, 100: high > 10}.get(top, True)
        if bottom <= low and high <= top and shows_bottom and shows_top:
            yield Scale.from_range((bottom, top))
    if low >= 1 and high <= 3 and not np.array_equal(values, values.round()):
        yield Scale.from_range((1, 3))  # whole numbers up to 3 may be strengths of praise


def _fitted(values: np.ndarray, known: np.ndarray) -> Scale | None:
    """Neutral where the known words turn from negative to positive, if they clearly do."""
    ours, theirs = values[~np.isnan(known)], known[~np.isnan(known)]
    if len(ours) < _LEAST_KNOWN or abs(pearson(theirs, ours)) < _LEAST_AGREEMENT:
        return None
    (slope, neutral), covariance = np.polyfit(theirs, ours, 1, cov=True)
    is_clear = abs(slope) > _LEAST_STANDARD_ERRORS * np.sqrt(covariance[0, 0])
    if not is_clear or theirs.min() > _LEANS_NEGATIVE or theirs.max() < _LEANS_POSITIVE:
        return None
    if slope < 0 and len(ours) < _LEAST_TO_REVERSE:
        return None
    low, high = float(values.min()), float(values.max())
    scale = Scale(SENTIMENT, low, float(np.clip(neutral, low, high)), high)
    return scale if slope > 0 else scale.reversed()


def _mean(scores: np.ndarray) -> float:
    """NaN if no word is known, which fails every comparison."""
    scores = scores[~np.isnan(scores)]
    return float(scores.mean()) if len(scores) else np.nan


def _of_terms(values: np.ndarray, known: np.ndarray, order_only: bool) -> Scale | None:
    fitted = _fitted(values, known)
    if order_only:
        return fitted or _of_one_sided_order(known)
    is_small = values.max() <= 1
    usual = Scale.from_range((0, 1)) if is_small else _usual(values)
    if fitted and fitted.low > fitted.high:
        plain = _signed(values) if values.min() < 0 else usual
        return plain.reversed() if plain else fitted
    if values.min() < 0:
        return _signed(values)
    if not is_small and (closest := _closest(values, known)):
        return closest
    # With no negative score, the words in the lower half show whether it is the negative half.
    middle = usual.neutral if usual else (values.min() + values.max()) / 2
    lower, upper = _mean(known[values < middle]), _mean(known[values > middle])
    if lower < _LEANS_NEGATIVE and not upper < 0:
        return usual or fitted
    if values.min() >= middle:
        if _mean(known) < _LEANS_NEGATIVE:  # the scores may say how negative each word is
            return None
        return usual if usual and not is_small else _signed(values)
    is_positive = (lower if np.isnan(upper) else upper) > _LEANS_POSITIVE
    is_faint = is_small and values.max() <= middle
    if (lower >= _LEANS_NEGATIVE and is_positive) or is_faint:
        return _signed(values)
    return None


def _of_one_sided_order(known: np.ndarray) -> Scale:
    """An order runs from 1 down to 0. It is neutral halfway, unless all its words lean one way."""
    known = known[~np.isnan(known)]
    if len(known) >= _LEAST_KNOWN and known.min() > 0:
        return Scale(SENTIMENT, -0.25, -0.25, 1)
    if len(known) >= _LEAST_KNOWN and known.max() < 0:
        return Scale(SENTIMENT, 0, 1.25, 1.25)
    return Scale.from_range((0, 1))
