import json
from collections import Counter
from itertools import combinations
from pathlib import Path

import numpy as np
import openpyxl
import pandas as pd
import pytest
from conftest import RATED, write
from hypothesis import given
from hypothesis import strategies as st

import lexrank
from lexrank import build_lexicon

POSTS = pd.Series(
    [
        "Customer service was rude 😡 #NeverAgain @bob http://a.b",
        "gay muslims love it",
        "fed up",
        "my Sikh friend",
    ]
    * 9
    + [f"word{number} is the one" for number in range(200)]
)


def test_a_corpus_gives_words_phrases_hashtags_and_emoji(model):
    table = build_lexicon(model, POSTS).table.set_index("term")
    assert set(table.loc[["rude", "customer service", "#neveragain", "😡", "fed up"], "count"]) == {
        9
    }
    assert not {"bob", "@bob", "word7", "muslims love", "is the"} & set(table.index)
    assert ((table["low"] <= table["score"]) & (table["score"] <= table["high"])).all()


def test_group_names_are_held_at_zero_from_a_replaceable_list(model):
    built = build_lexicon(model, POSTS)
    held = built.table[built.table["source"] == "group name"]
    assert set(held["term"]) == set(built.card["groups"]) == {"gay", "muslims", "sikh"}
    assert not held["score"].any() and all(built.card["groups"].values())
    assert list(build_lexicon(model, POSTS, groups=write("g.txt", "Friend\n")).card["groups"]) == [
        "friend"
    ]
    assert lexrank.LexiconScorer(model).score_text("a gay Muslim woman") == 0


def test_no_corpus_gives_the_common_words(model):
    table = build_lexicon(model, max_terms=2000).table.set_index("term")
    assert (
        len(table) == 2000 and table.loc["love", "score"] > 0.5 and table.loc["the", "score"] == 0
    )


def test_labels_adapt_the_scores(model, reviews):
    built = build_lexicon(model, reviews, label_column="stars", pins={"grey": 0.123456789})
    figures, scorer = built.card["adaptation"], lexrank.LexiconScorer(built)
    assert figures["after"] > max(0.9, figures["before"] + 0.1)
    assert scorer.score_text("The fan is quiet") > 0 > scorer.score_text("The fan is warm")
    assert built.table.set_index("term").loc["grey", "score"] == 0.123456789
    moved = built.moved(3)
    assert moved["term"].str.contains("warm").any() and moved["example"].str.startswith("The").all()


def test_a_pin_moves_no_other_score(model, reviews):
    before, after = (
        build_lexicon(model, reviews, label_column="stars", pins=pins).table.set_index("term")
        for pins in (None, {"warm": 0.5, "Absent": -1})
    )
    others = after.index.difference(["warm", "Absent"])
    assert after.loc[others].equals(before.loc[others]) and "warm again" in before.index.difference(
        others
    )
    assert after.loc["warm", ["score", "count"]].tolist() == [0.5, before.loc["warm", "count"]]


def test_the_review_is_mostly_words_and_each_has_an_example(model, reviews):
    sheet = build_lexicon(model, reviews).review(8)
    assert sheet["term"].str.contains(" ").tolist() == [False] * 6 + [True] * 2
    assert all(term in text.lower() for term, text in sheet[["term", "example"]].to_numpy())


def test_corrections_survive_rebuilds(cli, model_folder, reviews):
    reviews.to_csv("a.csv", index=False)
    build = ["build", "a.csv", "-m", model_folder, "-o", "lexicon.tsv", "--review", "review.xlsx"]
    cli(*build)
    workbook = openpyxl.load_workbook("review.xlsx")
    term = workbook.active["A2"].value
    workbook.active["B2"] = -0.314159
    workbook.save("review.xlsx")
    assert "would be lost" in cli(*build, fails=True)
    for _ in range(2):
        assert "before" in cli(*build, "--pin", "review.xlsx", "--label-column", "stars")
        assert f"\n{term}\t-0.314159\t" in Path("lexicon.tsv").read_text()
    assert "fridge is" not in json.dumps(json.loads(Path("lexicon.tsv.card.json").read_text()))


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
    assert "lambdarank" in cli("fit", "--train", "rated.tsv", "--recipe", "offline")
    write("wrong.csv", "item1,item2,item3,best,worst\na,b,c,1,3\na,b,c,d,a\n")
    assert "line 3" in cli("bws", "score", "wrong.csv", fails=True)


def test_no_longer_entry_overrules_a_pin(model):
    built = build_lexicon(
        model, POSTS.replace("fed up", "very sick beat #sick"), pins={"sick": 0.9}
    )
    assert min(lexrank.LexiconScorer(built).predict(["very sick beat", "#sick"])) > 0.5
    assert build_lexicon(model, POSTS, pins=built.review()).table["source"].eq("pinned").sum() == 1
    built.table.loc[0, "score"] = 3
    with pytest.raises(lexrank.LexrankError, match="not between -1 and 1"):
        lexrank.export_lexicon(built, "json", "a.json")
