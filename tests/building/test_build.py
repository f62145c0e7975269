import json
from pathlib import Path

import pandas as pd
import pytest
from conftest import RATED, write

import lexrank
from lexrank import LexrankError, build_lexicon

POSTS = pd.Series(
    [
        "Customer service was rude 😡 #NeverAgain @bob http://a.b",
        "gay muslims love it #ilovemuslims",
        "fed up with the zorbing at Quillfeather",
        "my Sikh friend",
    ]
    * 9
    + [f"word{number} is the one" for number in range(200)]
)


@pytest.fixture(scope="module")
def built(model):
    return build_lexicon(model, POSTS)


def test_a_corpus_adds_its_words_hashtags_and_emoji(built):
    table = built.table.set_index("term")
    assert set(table.loc[["rude", "zorbing", "#neveragain", "😡", "fed up"], "count"]) == {9}
    assert not {"@bob", "word7", "#ilovemuslims", "customer service", "is the"} & set(table.index)
    assert "quillfeather" not in table.index
    assert ((table["low"] <= table["score"]) & (table["score"] <= table["high"])).all()


def test_the_general_terms_that_a_corpus_lacks_stay_as_they_are(model, built):
    general, table = model.lexicon().table.set_index("term"), built.table.set_index("term")
    absent = table.index[table["count"] == 0]
    assert set(general.index) <= set(table.index) and "wonderful" in absent
    kept = table.loc[absent, general.columns]
    pd.testing.assert_frame_equal(kept, general.loc[absent], check_dtype=False, atol=1e-4)


def test_max_terms_bounds_only_the_corpus_s_own_terms(model):
    general = set(model.lexicon().terms)
    assert set(build_lexicon(model, max_terms=1).table["term"]) == general
    assert len(set(build_lexicon(model, POSTS, max_terms=2).table["term"]) - general) == 2


def test_group_names_are_held_at_zero_from_a_replaceable_list(model, built):
    held = built.table[built.table["source"] == "group name"]
    assert set(held["term"]) == set(built.card["groups"]) >= {"gay", "muslims", "sikh"}
    assert not held["score"].any() and built.card["groups"]["gay"]
    others = build_lexicon(model, POSTS, groups=write("g.txt", "Friend\n"))
    assert set(others.card["groups"]) <= {"friend", "friends", "friend's"}
    assert others.table.set_index("term").loc["gay", "score"] == built.card["groups"]["gay"]


def test_the_card_holds_no_text_of_the_corpus(built):
    built.save("mine.tsv")
    card = json.dumps(json.loads(Path("mine.tsv.card.json").read_text()))
    assert "zorbing" not in card and "quillfeather" not in card


def test_a_finished_lexicon_can_be_the_start(reviews):
    table = build_lexicon(RATED, reviews, label_column="stars").table.set_index("term")
    assert table.loc["quiet", "score"] > 0.5 and table.loc["quiet", "model_score"] == 0
    assert table.loc["cruel", ["score", "source"]].tolist() == [-0.8, "listed"]
    assert "the" not in table.index


def test_another_scale_is_not_adapted_and_holds_nothing_at_zero(tiny_recipe):
    model = lexrank.TermModel(recipe=tiny_recipe, scale="other").fit(RATED)
    built = build_lexicon(model, pd.Series(["a woman and a Sikh in Quillfeather"] * 2))
    scores = built.table.set_index("term").loc[["woman", "quillfeather"], "score"]
    assert scores.tolist() == pytest.approx(model.predict(["woman", "quillfeather"]), abs=1e-4)
    assert "adaptation" not in built.card and built.moved().empty


def test_a_users_labels_leave_commercial_use_unknown(reviews):
    assert build_lexicon("vader").card["commercial_use"] == "yes"
    assert build_lexicon("vader", reviews, label_column="stars").card["commercial_use"] == "unknown"


@pytest.mark.parametrize(
    ("rows", "settings", "message"),
    [
        (None, {"label_column": "stars"}, "--label-column needs a corpus"),
        (None, {"encoder": True}, "--encoder needs a corpus"),
        (600, {"encoder": True, "label_column": "stars"}, "not both"),
        (600, {"encoder": True}, "needs a term model"),
        (49, {"label_column": "stars"}, "needs 50 labelled texts"),
        (600, {"max_terms": 10**7}, "1,000,000 terms"),
    ],
)
def test_choices_that_cannot_work_are_refused(reviews, rows, settings, message):
    with pytest.raises(LexrankError, match=message):
        build_lexicon(RATED, rows and reviews[:rows], **settings)
