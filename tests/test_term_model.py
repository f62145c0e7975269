import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import numpy as np
import pandas as pd
import pytest
from conftest import RATED, write, write_list

import lexrank
from lexrank import LexrankError, TermModel
from lexrank.sources import vector_cache

UNSEEN = ["marvellous", "decent", "tedious", "atrocious"]


class Lengths(lexrank.Family):
    def extract(self, batch):
        return {"letters": np.array([len(term.written) for term in batch.rows])}


def test_the_default_model_cross_validates_well(model):
    assert list(model.figures["learner"][:2]) == ["lambdarank", "regression"]
    assert model.figures["kendall"][0] > 0.65
    assert not model.rated["term"].str.startswith("#").any()
    assert model.card["commercial_use"] == "no"


def test_a_score_ignores_its_batch_and_survives_saving(model, model_folder, empty_cache):
    terms = [*UNSEEN, "would not be very nice", "😀", *model.rated["term"][:300]]
    empty_cache()
    together = model.predict(terms)
    empty_cache()
    assert [model.predict([term])[0] for term in terms[:30]] == list(together[:30])
    assert list(TermModel.load(model_folder).predict(terms[::-1])) == list(together[::-1])


def test_intervals_hold_the_score_and_widen_for_the_unknown(model):
    table = model.score_terms(["table", "chair", "zorblax quiffle", "sweet agony"], interval=True)
    assert ((table["low"] < table["score"]) & (table["score"] < table["high"])).all()
    widths = table["high"] - table["low"]
    assert widths[2:].min() > widths[:2].max()


def test_intervals_cover_ratings_that_were_held_back(model):
    rated = model.rated.query("list == 'labmt'").sample(1500, random_state=0)
    fitted = TermModel(recipe="offline").fit(rated[["term", "rating"]][:1000])
    bounds, gold = fitted.transform(rated["term"][1000:]), rated["rating"][1000:]
    gold = gold * fitted.rated["rating"].abs().max() / rated["rating"][:1000].abs().max()
    assert 0.84 < gold.between(bounds["low"], bounds["high"]).mean() < 0.96


def test_an_emoji_is_rated_apart_from_its_name(model):
    emoji, word = model.predict(["🔥", "fire"])
    assert emoji > 0 > word


def test_the_cache_of_vectors_only_saves_time(model, empty_cache, monkeypatch):
    empty_cache()
    expected = list(model.predict(UNSEEN))
    (path,) = Path(os.environ["LEXRANK_CACHE"], "encodings").iterdir()
    assert b"marvellous" not in path.read_bytes()
    with monkeypatch.context() as patch:
        patch.setattr(vector_cache, "load_encoder", None)
        assert list(model.predict(UNSEEN)) == expected
    size = path.stat().st_size
    monkeypatch.setattr(vector_cache, "MOST_KEPT_BYTES", 1)
    model.predict(model.rated["term"][:100])
    assert path.stat().st_size == size
    path.write_bytes(b"damaged" * 1000)
    assert list(model.predict(UNSEEN)) == expected


def test_a_word_s_effect_respects_punctuation(model):
    (found,) = lexrank.explain(model, ["no, the good"])
    assert abs(found.words.set_index("word")["effect"]["the"]) < 0.4


def test_explaining_needs_no_vectors():
    features = {"lexicons": {"sources": ["vader"]}, "relatives": {}, "composition": {}}
    (found,) = lexrank.explain(TermModel(recipe={"features": features}).fit(RATED), "terrible")
    assert found.nearest["rating"].mean() < 0


def test_select_reads_the_dev_list_by_the_named_column(cli):
    rows = "".join(f"{term},{-score},{score}\n" for term, score in RATED.items())
    path = write("a.csv", "term,valence,mine\n" + rows)
    steps = cli(
        "select", "--recipe", "offline", "--train", path, "--dev", path, "--score-column", "mine"
    )
    assert float(steps.splitlines()[1].split()[2]) > 0.5


def test_an_explanation_adds_up(model):
    (found,) = lexrank.explain(model, ["not very happy"])
    assert sum(found.families.values()) == pytest.approx(found.score)
    assert found.words["effect"][0] < 0 < found.words["alone"][2]
    assert found.nearest["term"].str.contains("happ|pleased|cheer").any()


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
    assert experiment.sources.commercial_use() == "yes"


def test_a_training_list_is_left_out_of_the_features():
    from lexrank.reports.sections import other_lexicon

    copy = other_lexicon("vader").drop_duplicates("term")[1000:1200]
    recipe = {"features": {"lexicons": {"sources": ["vader", "afinn"]}}}
    columns = (
        TermModel(recipe=recipe)
        .experiment(copy.assign(score=copy["score"] * 2 + 5))
        .raw["lexicons"]
    )
    assert "afinn.word.sum" in columns and "vader.word.sum" not in columns


def test_users_add_a_lexicon_and_a_family(cli):
    write_list("recipes/mine.tsv", RATED | {"zorbly": 0.9, "blarg": -0.9})
    write(
        "recipes/mine.toml",
        '[features]\nlexicons = {sources = ["mine.tsv"]}\ncomposition = {}\n'
        'length = {family = "test_term_model:Lengths"}\n',
    )
    cli("fit", "--recipe", "recipes/mine.toml", "--train", write_list("own.tsv"))
    good, bad = TermModel.load().predict(["zorbly", "blarg"])
    assert good > 0.5 and bad < -0.5
    moved = Path(shutil.move("recipes/mine.tsv", "elsewhere.tsv"))
    assert "mine.tsv' is missing" in cli("score", "good", fails=True)
    found_again = Path(shutil.copy(moved, Path(os.environ["LEXRANK_DATA"], "mine.tsv")))
    assert "zorbly" in cli("score", "zorbly")
    found_again.write_text("good\t1\n")
    assert "has changed" in cli("score", "good", fails=True)
    found_again.unlink()


@pytest.mark.parametrize(
    ("settings", "rated", "message"),
    [
        ({}, {"good": 1, "bad": -1}, "too few rows"),
        ({}, dict.fromkeys(RATED, 3), "every score is 3"),
        ({}, RATED | {"Good": -1}, "conflicting duplicates"),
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


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda folder: (folder / "ranker.txt").write_text("tree"), "ranker.txt has been changed"),
        (lambda folder: (folder / "arrays.npz").unlink(), "arrays.npz is missing"),
        (lambda folder: (folder / "card.json").write_text("{"), "damaged"),
        (lambda folder: (folder / "card.json").write_text('{"kind": "", "format": 99}'), "upgrade"),
    ],
)
def test_a_damaged_or_newer_model_is_named(model_folder, damage, message):
    damage(Path(shutil.copytree(model_folder, "copy")))
    with pytest.raises(LexrankError, match=message):
        TermModel.load("copy")


def test_saving_never_loses_anything(model, monkeypatch):
    write("thesis/chapter.txt", "mine")
    with pytest.raises(LexrankError, match="is not a model"):
        model.save("thesis")
    model.save("old")
    write("old/notes.txt", "mine")
    with pytest.raises(LexrankError, match=r"notes\.txt"):
        model.save("old")
    Path("old/notes.txt").unlink()

    def interrupt(*arguments, **settings):
        raise KeyboardInterrupt

    monkeypatch.setattr(np, "savez", interrupt)
    with pytest.raises(KeyboardInterrupt):
        model.save("old")
    assert TermModel.load("old").card["seed"] == 0 and sorted(os.listdir()) == ["old", "thesis"]


def test_a_term_that_the_locale_could_not_decode(cli, model_folder):
    assert "café\t" in cli("score", "caf\udcc3\udca9", "-m", model_folder)
    assert "can't decode" in cli("score", "caf\udce9", "-m", model_folder, fails=True)


def test_score_submit_and_evaluate(cli, model_folder):
    terms = ["good", '"so-called, NA', "", " null ", "good"]
    rows = cli("score", "-i", "-", "-m", model_folder, input="\n".join(terms)).splitlines()
    assert [row.split("\t")[0] for row in rows] == ["term", *terms]
    cli(
        "submit",
        write("terms.txt", "\n".join([*RATED, "good"])),
        "-m",
        model_folder,
        "-o",
        "run.tsv",
    )
    submitted = lexrank.read_ratings("run.tsv")
    assert (
        submitted.terms == list(RATED) and ((submitted.scores > 0) & (submitted.scores < 1)).all()
    )
    assert (
        json.loads(cli("evaluate", "run.tsv", write_list("gold.tsv"), "--json"))["kendall"] > 0.75
    )
    assert "Nearest rated terms" in cli("explain", "not bad", "-m", model_folder)
    assert "Dodds" in cli("sources")
    assert "also an input" in cli("score", "-i", "terms.txt", "-o", "terms.txt", fails=True)


def test_help_imports_no_numeric_library():
    code = "import sys, lexrank.cli; print({'numpy', 'pandas', 'pyarrow'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"


def test_inside_scikit_learn(model, reviews):
    from sklearn.base import clone
    from sklearn.linear_model import LogisticRegression
    from sklearn.model_selection import cross_val_score
    from sklearn.pipeline import make_pipeline

    pipeline = make_pipeline(lexrank.LexiconScorer(model), LogisticRegression())
    pipeline.set_output(transform="pandas")
    assert cross_val_score(pipeline[0], reviews["text"], reviews["stars"], cv=2).min() > 0.3
    liked = reviews["stars"] > 3
    assert cross_val_score(pipeline, reviews["text"], liked, cv=2).mean() > 1 - liked.mean() + 0.05
    terms = pd.Series(list(RATED), index=range(100, 124))
    fitted = clone(make_pipeline(TermModel(recipe="offline"))).fit(terms, list(RATED.values()))
    assert list(fitted.predict(terms).index) == list(terms.index)
