"""The HCNN paper's figures: RMSE, Pearson's r and accuracy."""

from typing import Any

import numpy as np

from lexrank.errors import LexrankError
from lexrank.lexicon.labels import Labels
from lexrank.lexicon.scale import Scale
from lexrank.metrics import pearson
from lexrank.progress import log


def share_figures(predicted: np.ndarray, gold: np.ndarray) -> dict[str, float]:
    """RMSE and r are means over the columns. A top class is right if it ties for the gold top."""
    top = gold[np.arange(len(gold)), predicted.argmax(axis=1)]
    return {
        "rmse": float(np.sqrt(((predicted - gold) ** 2).mean(axis=0)).mean()),
        "pearson": float(
            np.mean([pearson(*pair) for pair in zip(predicted.T, gold.T, strict=True)])
        ),
        "accuracy": float(np.isclose(top, gold.max(axis=1)).mean()),
        "n": len(gold),
    }


def _predicted_shares(results: Any, names: list[str]) -> np.ndarray:
    fitted = [name for name in results.columns if name.startswith("p_")]
    if sorted(fitted) == sorted(f"p_{name}" for name in names):
        return results[[f"p_{name}" for name in names]].to_numpy()
    if len(names) <= 2 and "score" in results:
        return (1 + np.outer(results["score"], [1, -1])) / 2
    if len(names) == len(fitted):
        return results[fitted].to_numpy()
    raise LexrankError(f"{len(names)} label columns do not match {', '.join(results.columns)}")


def judge(results: Any, labels: Labels, trained_on: Scale | None) -> dict[str, float]:
    """Figures for a scorer's table of results. A text with no score counts as even shares."""
    predicted, scale = _predicted_shares(results, labels.names), labels.declared
    if scale is None and trained_on is not None and len(labels.names) == 1:
        if trained_on.holds(labels.values).all():
            scale = trained_on
        else:
            log.info("These labels are not on the training labels' scale, so they get their own")
    gold = labels.shares(scale)
    figures = share_figures(np.nan_to_num(predicted, nan=1 / gold.shape[1]), gold)
    return figures | {"unknown": int(np.isnan(predicted[:, 0]).sum())}
