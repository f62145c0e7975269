from collections import Counter
from itertools import combinations

import numpy as np
import openpyxl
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


def answered(raters):
    """Each rater's answers to the same tuples. A rater is a function from a term to its worth."""
    tuples = lexrank.bws_tuples(list(RATED)).iloc[:, :4]
    rows = [
        [name, *items, *sorted(items, key=worth)[::-3]]
        for name, worth in raters.items()
        for items in tuples.to_numpy()
    ]
    return pd.DataFrame(rows, columns=["rater", *tuples.columns, "best", "worst"])


def test_a_reversed_or_careless_rater_is_named_and_can_be_left_out(cli):
    random = np.random.default_rng(0)
    raters = dict.fromkeys("abcd", lambda term: RATED[term] + random.normal(0, 0.15))
    raters |= {"upside down": lambda term: -RATED[term], "careless": lambda term: random.random()}
    answered(raters).to_csv("answers.csv", index=False)
    cli("bws", "score", "answers.csv", "--raters", "raters.csv")
    table = pd.read_csv("raters.csv")
    assert table["rater"][:2].tolist() == ["upside down", "careless"]
    assert table["verdict"].tolist() == ["reversed", "near chance", *["good"] * 4]
    cleaned = lexrank.bws_scores("answers.csv", without_raters=["upside down", "careless"])
    assert cleaned.reliability > lexrank.bws_scores("answers.csv").reliability + 0.1
    assert "'nobody'" in cli("bws", "score", "answers.csv", "--without-rater", "nobody", fails=True)


def test_files_are_raters_and_agreement_counts_pairs():
    header = "item1,item2,item3,item4,best,worst\n"
    files = [write("a.csv", header + "w,x,y,z,w,z"), write("b.csv", header + "w,x,y,z,w,y")]
    # Each orders five pairs. The other leaves one of them tied, and turns one round.
    raters = lexrank.bws_scores(files).raters
    assert dict(zip(raters["rater"], raters["agreement"], strict=True)) == dict.fromkeys(
        files, 0.75
    )


@pytest.mark.parametrize(
    "text",
    [
        "Item1,Item2,Item3,BestItem,WorstItem\nhot,mild,cold,hot,cold",
        "HITId,WorkerId,AssignmentStatus,Input.item1,Input.item2,Input.item3,Answer.best,"
        "Answer.worst\nh,A1,Approved,hot,mild,cold,item1,item3\nh,A2,Rejected,hot,mild,cold,3,1",
        "_worker_id,item_id,best,worst,best_gold,term_1,term_2,term_3\n7,9,hot,cold,,hot,mild,cold",
        "INPUT:item1\tINPUT:item2\tINPUT:item3\tOUTPUT:best\tOUTPUT:worst\nhot\tmild\tcold\t1\t3",
    ],
    ids=["published", "mechanical turk", "appen", "toloka"],
)
def test_crowd_platforms_columns(text, caplog):
    caplog.set_level("INFO", "lexrank")
    table = lexrank.bws_scores(write("answers.csv", text)).table
    assert table[["term", "score"]].to_numpy().tolist() == [["hot", 1], ["mild", 0], ["cold", -1]]
    assert "header" not in caplog.text


def test_the_sheet_has_instructions_and_drop_downs_and_reads_back(cli):
    terms = ["=1+1", "1/2", "a, b", "good", "bad"]
    cli("bws", "tuples", write("t.txt", "\n".join(terms)), "--quality", "formal", "-o", "t.xlsx")
    workbook = openpyxl.load_workbook("t.xlsx")
    sheet = workbook.active
    (choices,) = sheet.data_validations.dataValidation
    assert (choices.type, choices.formula1, str(choices.sqref)) == ("list", "$A2:$D2", "E2:F11")
    assert "MOST formal" in sheet["G2"].value
    assert {cell.data_type for row in sheet["A2:D11"] for cell in row} == {"s"}
    for best, worst in sheet["E2:F11"]:
        best.value, worst.value = "1", "2"
    workbook.save("filled.xlsx")
    result = lexrank.bws_scores("filled.xlsx")
    assert result.answers == 10 and set(result.table["term"]) == set(terms)
