from collections import Counter
from itertools import combinations

import numpy as np
import pandas as pd
import pytest
from conftest import RATED, write
from hypothesis import given
from hypothesis import strategies as st

import lexrank


@given(st.integers(5, 60), st.integers(0, 99))
def test_tuples_are_balanced(count, seed):
    rows = (
        lexrank.bws_tuples([f"t{i}" for i in range(count)], seed=seed)
        .iloc[:, :4]
        .to_numpy()
        .tolist()
    )
    assert all(len(set(row)) == 4 for row in rows)
    assert set(Counter(term for row in rows for term in row).values()) == {8}
    pairs = Counter(pair for row in rows for pair in combinations(sorted(row), 2))
    assert count < 40 or max(pairs.values()) <= 3


def test_answers_become_a_training_list(cli):
    cli(
        "bws",
        "tuples",
        write("terms.txt", "\n".join(RATED)),
        "--appearances",
        20,
        "-o",
        "tuples.csv",
    )
    sheet = pd.read_csv("tuples.csv").iloc[:, :4]
    picks = {
        name: [pick(row, key=RATED.get) for row in sheet.to_numpy()]
        for name, pick in (("best", max), ("worst", min))
    }
    pd.concat([sheet.assign(**picks)] * 2).to_csv("answers.csv", index=False)
    result = lexrank.bws_scores("answers.csv", ignore=["table"])
    assert result.reliability == pytest.approx(1) and len(result.table) == 23
    assert np.corrcoef(result.table["score"], result.table["term"].map(RATED))[0, 1] > 0.95
    cli("bws", "score", "answers.csv", "-o", "rated.tsv")
    assert "Kendall" in cli("fit", "--train", "rated.tsv", "--recipe", "offline")
    write("wrong.csv", "item1,item2,item3,best,worst\na,b,c,1,3\na,b,c,d,a\n")
    assert "line 3" in cli("bws", "score", "wrong.csv", fails=True)
