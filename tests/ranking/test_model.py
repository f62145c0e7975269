import os
import subprocess
import sys

import numpy as np
import pandas as pd
import pytest
from conftest import RATED, write_list

import lexrank
from lexrank import LexrankError, TermModel
from lexrank.lexicon.cards import commercial_use

UNSEEN = ["marvellous", "decent", "tedious", "atrocious"]


def test_the_default_model_cross_validates_well(default_model):
    assert list(default_model.figures["learner"][:2]) == ["lambdarank", "regression"]
    assert default_model.figures["kendall"][0] > 0.65
    assert not default_model.rated["term"].str.startswith("#").any()
    assert default_model.card["commercial_use"] == "no"


def test_a_score_ignores_its_batch_and_survives_saving(model, model_folder, empty_cache):
    terms = [*UNSEEN, "would not be very nice", "😀", *model.rated["term"][:300]]
    empty_cache()
    together = model.predict(terms)
    empty_cache()
    assert [model.predict([term])[0] for term in terms[:30]] == list(together[:30])
    assert list(TermModel.load(model_folder).predict(terms[::-1])) == list(together[::-1])


def test_intervals_hold_the_score_and_widen_for_the_unknown(default_model):
    table = default_model.score_terms(
        ["table", "chair", "zorblax quiffle", "sweet agony"], interval=True
    )
    assert ((table["low"] < table["score"]) & (table["score"] < table["high"])).all()
    widths = table["high"] - table["low"]
    assert widths[2:].min() > widths[:2].max()


def test_intervals_cover_ratings_that_were_held_back(default_model):
    rated = default_model.rated.query("list == 'labmt'").sample(1500, random_state=0)
    fitted = TermModel(recipe="offline").fit(rated[["term", "rating"]][:1000])
    bounds, gold = fitted.transform(rated["term"][1000:]), rated["rating"][1000:]
    gold = gold * fitted.rated["rating"].abs().max() / rated["rating"][:1000].abs().max()
    assert 0.84 < gold.between(bounds["low"], bounds["high"]).mean() < 0.96


def test_an_emoji_is_rated_apart_from_its_name(default_model):
    emoji, word = default_model.predict(["🔥", "fire"])
    assert emoji > 0 > word


@pytest.mark.parametrize(
    "rated",
    [RATED, {"good": 1, "happy": 1, "love": 1, "bad": -1, "sad": -1, "hate": -1}],
    ids=["short list", "seed words"],
)
def test_a_few_terms_give_a_useful_and_repeatable_model(rated, empty_cache):
    scores = TermModel().fit(rated).predict(UNSEEN)
    assert min(scores[:2]) > 0 > max(scores[2:]) and len(set(scores)) == 4
    empty_cache()
    assert list(TermModel().fit(rated).predict(UNSEEN)) == list(scores)


def test_another_scale_assumes_no_sentiment():
    things = ["hammer", "apple", "chair", "knife", "dog", "bottle", "shoe", "brick", "spoon", "rat"]
    ideas = [
        "justice",
        "theory",
        "hope",
        "irony",
        "fate",
        "doubt",
        "luck",
        "logic",
        "faith",
        "envy",
    ]
    model = TermModel(scale="other").fit(
        things + ideas, np.r_[np.linspace(5, 4, 10), np.linspace(2, 1, 10)]
    )
    assert min(model.predict(["fork", "cat", "no spoon"])) > max(
        model.predict(["wisdom", "belief"])
    )


def test_the_open_recipe_allows_commercial_use():
    experiment = TermModel(recipe="open").experiment()
    assert commercial_use(experiment.sources.records) == "yes"


@pytest.mark.parametrize("spell", [str, str.upper, str.title])
def test_a_training_list_is_left_out_of_the_features(spell):
    copy = lexrank.open_lexicon("vader").table[1000:1200]
    copy = copy.assign(term=copy["term"].map(spell))
    recipe = {"features": {"lexicons": {"sources": ["vader", "afinn"]}}}
    columns = (
        TermModel(recipe=recipe)
        .experiment(copy.assign(score=copy["score"] * 2 + 5))
        .raw["lexicons"]
    )
    assert "afinn.word.sum" in columns and "vader.word.sum" not in columns


@pytest.mark.parametrize(
    ("settings", "rated", "message"),
    [
        ({}, {"good": 1, "bad": -1}, "too few rows"),
        ({}, dict.fromkeys(RATED, 3), "every score is 3"),
        ({}, pd.DataFrame([*RATED.items(), ("good", -1)]), "conflicting duplicates"),
        ({"recipe": "ecnu"}, None, "'imdb' is missing: get imdb.vocab"),
        ({"recipe": "offline", "language": "de"}, RATED, "for the language 'en', not 'de'"),
        ({"scale": "other"}, None, "needs --train"),
        ({"language": "german"}, None, "ISO 639-1"),
        ({"recipe": {"features": {"flags": {"colour": 1}}}}, RATED, "colour"),
        ({"recipe": {"features": {"flags": {}}, "learner": {"name": "svm"}}}, RATED, "no learner"),
    ],
)
def test_a_fit_that_cannot_work_says_why(settings, rated, message):
    with pytest.raises(LexrankError, match=message):
        TermModel(**settings).fit(rated)


def test_offline_with_an_empty_cache():
    environment = os.environ | {"HF_HUB_OFFLINE": "1", "HF_HUB_CACHE": "empty"}
    command = [sys.executable, "-m", "lexrank", "fit", "--train", write_list("a.tsv")]
    failed = subprocess.run(command, env=environment, capture_output=True, text=True)
    assert failed.returncode == 1 and "--recipe offline" in failed.stderr
    subprocess.run([*command, "--recipe", "offline"], env=environment, check=True)
    assert TermModel.load().predict("marvellous")[0] > 0


def test_another_language_through_a_torch_encoder():
    pytest.importorskip("transformers")
    model = TermModel(language="de").fit(RATED)
    assert min(model.predict(["wunderbar", "glücklich"])) > max(
        model.predict(["schrecklich", "traurig"])
    )
    assert "lexicons" not in model.card["recipe"]["features"]
