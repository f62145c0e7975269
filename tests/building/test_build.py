import json
from pathlib import Path

import openpyxl
import pandas as pd
import pytest
from conftest import RATED, write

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


def test_no_longer_entry_overrules_a_pin(model):
    built = build_lexicon(
        model, POSTS.replace("fed up", "very sick beat #sick"), pins={"sick": 0.9}
    )
    assert min(lexrank.LexiconScorer(built).predict(["very sick beat", "#sick"])) > 0.5
    assert build_lexicon(model, POSTS, pins=built.review()).table["source"].eq("pinned").sum() == 1
    built.table.loc[0, "score"] = 3
    with pytest.raises(lexrank.LexrankError, match="not between -1 and 1"):
        lexrank.export_lexicon(built, "json", "a.json")


def test_another_scale_holds_no_group_at_zero(tiny_recipe):
    model = lexrank.TermModel(recipe=tiny_recipe, scale="other").fit(RATED)
    table = build_lexicon(model, pd.Series(["a woman and a Sikh"] * 2)).table.set_index("term")
    assert table.loc["woman", "score"] == pytest.approx(model.predict("woman")[0], abs=1e-4)


def test_a_users_labels_leave_commercial_use_unknown(reviews):
    recipe = {"lists": ["idioms"], "features": {"lexicons": {"sources": ["vader"]}}}
    model = lexrank.TermModel(recipe=recipe).fit()
    assert build_lexicon(model, max_terms=50).card["commercial_use"] == "yes"
    assert build_lexicon(model, reviews, label_column="stars").card["commercial_use"] == "unknown"
