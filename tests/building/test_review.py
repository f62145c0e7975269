import logging
from pathlib import Path

import openpyxl
import pandas as pd
import pytest
from conftest import RATED

import lexrank
from lexrank import build_lexicon
from lexrank.building.examples import excerpt

GENERAL = RATED | {"warm": 0.5, "quiet": 0.1, "sick": -0.6, "sick of": -0.7, "#sick": -0.6}


def test_a_pin_moves_no_other_score(reviews):
    before, after = (
        build_lexicon(GENERAL, reviews, label_column="stars", pins=pins).table.set_index("term")
        for pins in (None, {"warm": 0.123456789, "Absent": -1})
    )
    assert after.drop(["warm", "Absent"]).equals(before.drop("warm"))
    assert after.loc["warm", ["score", "source"]].tolist() == [0.123456789, "pinned"]
    assert after.loc["warm", "count"] == before.loc["warm", "count"] > 0


def test_a_pin_sets_its_hashtag_and_names_the_phrases_that_it_leaves(caplog):
    with caplog.at_level(logging.INFO, "lexrank"):
        built = build_lexicon(GENERAL, pd.Series(["a sick beat #sick"]), pins={"sick": 0.9})
    scores = lexrank.LexiconScorer(built).predict(["very sick beat", "#sick", "sick of it"])
    assert min(scores[:2]) > 0.5 > 0 > scores[2] and "'sick of'" in caplog.text
    assert build_lexicon(GENERAL, pins=built.review()).card["pinned"] == 1


def test_the_review_opens_with_changes_of_sign_and_has_examples(model, reviews):
    built = build_lexicon(GENERAL, reviews, label_column="stars", pins={"grey": 0})
    sheet = built.review(4)
    assert sheet["term"].tolist()[:2] == ["warm", "quiet"] and sheet["term"].iloc[-1] == "grey"
    assert sheet["correction"].notna().tolist() == [False] * (len(sheet) - 1) + [True]
    assert all(term in text for term, text in sheet[["term", "example"]].to_numpy())


def test_with_no_corpus_the_review_is_mostly_words(model):
    sheet = build_lexicon(model).review(8)
    assert sheet["term"].str.contains(" ").tolist() == [False] * 6 + [True] * 2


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
        printed = cli(*build, "--pin", "review.xlsx", "--label-column", "stars")
        assert "before" in printed and "general" in printed and "The " in printed
        assert f"\n{term}\t-0.314159\t" in Path("lexicon.tsv").read_text()


def test_with_no_model_folder_the_command_starts_from_builtin(cli, reviews):
    reviews.to_csv("a.csv", index=False)
    assert "warm" in cli("build", "a.csv", "--label-column", "stars", "-o", "mine.tsv")
    scores = lexrank.LexiconScorer("mine.tsv").predict(["It is warm.", "a magnificent view"])
    assert scores[0] < 0 < scores[1]
    assert "no model" in cli("build", "-m", "lexrank-model", "-o", "other.tsv", fails=True)


def test_a_score_edited_in_the_table_is_checked():
    built = build_lexicon(GENERAL)
    built.table.loc[0, "score"] = 3
    with pytest.raises(lexrank.LexrankError, match="not between -1 and 1"):
        lexrank.export_lexicon(built, "json", "a.json")


def test_a_long_example_is_cut_around_its_term():
    assert excerpt("a " * 50 + "Warm\nb" + " b" * 50, "warm", 12) == "…a a a Warm b…"
