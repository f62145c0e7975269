import numpy as np
import pytest

from lexrank.scoring.evaluation import share_figures


def test_accuracy_allows_ties():
    predicted, gold = np.array([[0.9, 0.1]] * 3), np.array([[0.5, 0.5], [0.7, 0.3], [0.2, 0.8]])
    assert share_figures(predicted, gold)["accuracy"] == pytest.approx(2 / 3)
