import os
import random
from pathlib import Path

import pandas as pd
import pytest
from click.testing import CliRunner
from hypothesis import settings
from tiny_encoder import write_tiny_encoder

import lexrank
from lexrank.cli import main

settings.register_profile("quick", derandomize=True, deadline=None, max_examples=60, database=None)
settings.load_profile("quick")

FIXTURES = Path(__file__).parent / "fixtures"
RATED = {
    "superb": 0.95, "wonderful": 0.9, "delightful": 0.85, "lovely": 0.8, "happy": 0.75,
    "good": 0.6, "pleasant": 0.55, "useful": 0.45, "fine": 0.3, "okay": 0.2, "table": 0.05,
    "street": 0.0, "odd": -0.15, "slow": -0.25, "dull": -0.4, "poor": -0.5, "bad": -0.6,
    "sad": -0.65, "ugly": -0.7, "cruel": -0.8, "awful": -0.85, "horrific": -0.95,
    "very good": 0.8, "not good": -0.45,
}  # fmt: skip


@pytest.fixture(scope="session", autouse=True)
def private_folders(tmp_path_factory):
    os.environ["LEXRANK_DATA"] = str(tmp_path_factory.mktemp("data"))
    os.environ["LEXRANK_CACHE"] = str(tmp_path_factory.mktemp("cache"))


@pytest.fixture(autouse=True)
def scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def empty_cache(monkeypatch, tmp_path_factory):
    """Call it to go on with nothing cached."""
    return lambda: monkeypatch.setenv("LEXRANK_CACHE", str(tmp_path_factory.mktemp("cache")))


@pytest.fixture(scope="session")
def tiny_encoder(private_folders, tmp_path_factory):
    words = lexrank.open_lexicon("words")
    scores = dict(zip(words.terms, words.scores, strict=True))
    return write_tiny_encoder(tmp_path_factory.mktemp("encoders") / "tiny", scores)


@pytest.fixture(scope="session")
def tiny_recipe(tiny_encoder):
    features = {"lexicons": {"sources": ["vader"]}, "flags": {}, "composition": {}}
    features["tiny"] = {"family": "encoder", "source": tiny_encoder, "landmarks": 50}
    return {"lists": ["semeval2015"], "features": features, "learner": {"num_iterations": 20}}


@pytest.fixture(scope="session")
def model(tiny_recipe):
    """A quick model on the tiny encoder."""
    return lexrank.TermModel(recipe=tiny_recipe).fit()


@pytest.fixture(scope="session")
def default_model(private_folders):
    """The real one, for tests of what users get by default."""
    return lexrank.TermModel().fit()


@pytest.fixture(scope="session")
def model_folder(model, tmp_path_factory):
    folder = tmp_path_factory.mktemp("models") / "default"
    model.save(folder)
    return folder


@pytest.fixture(scope="session")
def reviews():
    """Reviews of a domain in which "quiet" is praise and "warm" is a complaint."""
    chance = random.Random(0)
    things = ["fan", "laptop", "fridge", "printer", "charger", "router"]
    words = {
        1: ["warm", "awful", "not good", "broken", "warm again"],
        3: ["grey", "here", "on the desk"],
        5: ["quiet", "superb", "not bad", "lovely", "quiet again"],
    }
    stars = chance.choices([1, 3, 5], k=600)
    texts = [f"The {chance.choice(things)} is {chance.choice(words[star])}." for star in stars]
    return pd.DataFrame({"text": texts, "stars": stars})


@pytest.fixture(scope="session")
def hcnn(model, reviews):
    pytest.importorskip("torch")
    return lexrank.DocumentModel(model).fit(reviews["text"], reviews["stars"])


@pytest.fixture
def cli():
    def run(*arguments, input=None, fails=False):
        result = CliRunner().invoke(main, list(map(str, arguments)), input, catch_exceptions=False)
        assert (result.exit_code in (1, 2)) if fails else (result.exit_code == 0), result.output
        return result.stderr if fails else result.stdout

    return run


def write(name, text, encoding="utf-8"):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_bytes(text.encode(encoding))
    return name


def write_list(name, scores=RATED):
    return write(name, "".join(f"{term}\t{score}\n" for term, score in scores.items()))
