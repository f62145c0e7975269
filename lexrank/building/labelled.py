"""Learning from texts with labels, which people or an encoder gave."""

from dataclasses import dataclass, replace

import numpy as np

from lexrank.building.adaptation import Adaptation, Adapted
from lexrank.building.prior import Prior
from lexrank.building.sample import Design, Sample
from lexrank.metrics import pearson
from lexrank.progress import progress_bar

MIN_TEXTS = 50
THRESHOLDS = (2.5, 1.5, 0.9, 0.5)  # in standard deviations, from the strictest
_ERRORS = (2, 1, 1, 1, 1)  # to change anything at all asks for more than each later step does
_FOLDS, _ENOUGH_HELD_OUT = 5, 6_000
_WORTHWHILE = 0.003  # of Pearson's r: a smaller gain does not earn many more changes
_REACH = 1.4  # labels stray about this many times their typical size
_FLATTEST, _LEAST_NOISE = 0.15, 0.04


@dataclass(frozen=True)
class Labelled:
    """A label is `reach * tanh(baseline + sum)`. Only the rows in `used` count.

    Without the reach, raters who keep to the middle of their scale would weaken every term.
    """

    sample: Sample
    labels: np.ndarray
    used: np.ndarray

    @property
    def reach(self) -> float:
        return min(1.0, _REACH * float(np.sqrt(np.mean(self.labels**2))))

    def design(self, weights: np.ndarray, movable: np.ndarray) -> Design:
        return self.sample.design(weights, movable)

    def misses(self, sums: np.ndarray, fitted: float) -> tuple[np.ndarray, np.ndarray]:
        reach, scores, count = self.reach, np.tanh(sums), self.used.sum()
        errors = self.labels - reach * scores
        noise = errors[self.used].var() * count / max(count - fitted, count / 3)
        slopes = reach * np.maximum(1 - scores**2, _FLATTEST)
        return errors / slopes, self.used * slopes**2 / max(noise, _LEAST_NOISE)

    def on_label_scale(self, adapted: Adapted) -> Adapted:
        """With the baseline that gives a text of neutral words its expected label."""
        expected = self.reach * np.tanh(adapted.baseline)
        return replace(adapted, baseline=float(np.arctanh(np.clip(expected, -0.99, 0.99))))


@dataclass(frozen=True)
class Trial:
    """The threshold that held-out texts chose, and Pearson's r on them.

    `threshold` is infinite if no change helped. `adapted` is one fold's result.
    """

    threshold: float
    held_out: int
    before: float
    after: float
    adapted: Adapted


def adapt_to_labels(sample: Sample, labels: np.ndarray, prior: Prior, threshold: float) -> Adapted:
    evidence = Labelled(sample, labels, np.ones(len(labels), bool))
    return evidence.on_label_scale(Adaptation(evidence, prior).decide(threshold))


def _falls_short(scores: np.ndarray, best: np.ndarray, labels: np.ndarray, errors: float) -> bool:
    """Whether these scores correlate less than the best ones, by so many standard errors."""

    def standard(values: np.ndarray) -> np.ndarray:
        return (values - values.mean()) / (values.std() or 1)

    best_r, own_r = pearson(best, labels), pearson(scores, labels)
    unexplained = standard(labels) - best_r * standard(best)
    error = (unexplained * (standard(best) - standard(scores))).std() / np.sqrt(len(labels))
    return best_r - own_r > max(errors * error, _WORTHWHILE)


def cross_validate(sample: Sample, labels: np.ndarray, prior: Prior, seed: int) -> Trial:
    """Choose the strictest threshold that does as well as any on held-out texts."""
    thresholds = (np.inf, *THRESHOLDS)
    fold_of = np.random.default_rng(seed).permutation(len(labels)) % _FOLDS
    folds = min(_FOLDS, int(np.ceil(_FOLDS * _ENOUGH_HELD_OUT / len(labels))))
    sums, baselines = np.zeros((len(thresholds), len(labels))), np.zeros((len(thresholds), 1))
    with progress_bar("Adapting", "fits", folds * len(thresholds)) as bar:
        for fold in range(folds):
            held_out = fold_of == fold
            evidence = Labelled(sample, labels, ~held_out)
            adaptation, results = Adaptation(evidence, prior), []
            for row, threshold in enumerate(thresholds):
                results.append(evidence.on_label_scale(adaptation.decide(threshold)))
                sums[row, held_out] = sample.sums(results[row].weights)[held_out]
                baselines[row] += results[row].baseline / folds
                bar.update()
    tried = fold_of < folds
    # One baseline for all folds: a fold's own is low just where its held-out labels are high.
    scores, labels = np.tanh(baselines + sums[:, tried]), labels[tried]
    best = max(scores, key=lambda each: pearson(each, labels))
    row = next(
        row for row, n in enumerate(_ERRORS) if not _falls_short(scores[row], best, labels, n)
    )
    before = pearson(np.tanh(sample.sums(prior.weights)[tried]), labels)
    return Trial(thresholds[row], len(labels), before, pearson(scores[row], labels), results[row])
