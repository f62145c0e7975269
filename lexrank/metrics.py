"""Rank correlations as SemEval-2016 Task 7 defines them."""

import numpy as np


def _untied_share(values: np.ndarray) -> float:
    counts = np.unique(values, return_counts=True)[1].astype(float)
    return float(1 - (counts * (counts - 1)).sum() / max(len(values) * (len(values) - 1), 1))


def _varies(*columns: np.ndarray) -> bool:
    return all(len(column) > 1 and np.ptp(column) > 0 for column in columns)


def kendall(predicted: np.ndarray, gold: np.ndarray) -> float:
    """Kendall's tau-a, in which a tied pair counts as neither right nor wrong."""
    from scipy import stats  # slow to import, and scoring never needs it

    if not _varies(predicted, gold):
        return 0.0
    tau_b = stats.kendalltau(predicted, gold, method="asymptotic" if len(gold) > 2 else "exact")[0]
    return float(tau_b * np.sqrt(_untied_share(predicted) * _untied_share(gold)))


def pearson(predicted: np.ndarray, gold: np.ndarray) -> float:
    return float(np.corrcoef(predicted, gold)[0, 1]) if _varies(predicted, gold) else 0.0


def spearman(predicted: np.ndarray, gold: np.ndarray) -> float:
    from scipy import stats

    return pearson(stats.rankdata(predicted), stats.rankdata(gold))


def rank_figures(predicted: np.ndarray, gold: np.ndarray) -> dict[str, float]:
    return {
        "kendall": kendall(predicted, gold),
        "spearman": spearman(predicted, gold),
        "n": len(gold),
    }
