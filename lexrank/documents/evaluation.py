"""The HCNN paper's figures: RMSE, Pearson's r and accuracy."""

from typing import Any

import numpy as np

from lexrank.documents.scorer import Scorer
from lexrank.errors import LexrankError
from lexrank.files.inputs import as_labels
from lexrank.files.labels import label_shares
from lexrank.progress import log
from lexrank.ranking.metrics import pearson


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


def evaluate_documents(scorer: Scorer, texts: Any, labels: Any) -> dict[str, float]:
    """Judge a scorer on labelled texts. A text that it knows nothing of counts as even shares."""
    results = scorer.transform(texts)
    names, values = as_labels(labels, len(results))
    fitted = [name for name in scorer.names if name.startswith("p_")]
    if sorted(fitted) == sorted(f"p_{name}" for name in names):
        predicted = results[[f"p_{name}" for name in names]].to_numpy()
    elif len(names) <= 2 and "score" in results:
        predicted = (1 + np.outer(results["score"], [1, -1])) / 2
    elif len(names) == len(fitted):
        predicted = results[fitted].to_numpy()
    else:
        raise LexrankError(f"{len(names)} label columns do not match {', '.join(scorer.names)}")
    scale = getattr(scorer, "label_scale", None)
    if scale and len(names) == 1 and not scale.covers(values):
        log.warning("These labels are not on the training labels' scale, so they get their own")
        scale = None
    gold = label_shares(values, scale)
    figures = share_figures(np.nan_to_num(predicted, nan=1 / gold.shape[1]), gold)
    return figures | {"unknown": int(np.isnan(predicted[:, 0]).sum())}
