import numpy as np
import pytest
from conftest import RATED, write, write_list

from lexrank import LexrankError, TermModel
from lexrank.extractors.recipes import load_recipe
from lexrank.lexicon.cards import new_card, users_record, write_lexicon_card
from lexrank.lexicon.scale import Scale
from lexrank.sources.catalogue import find_source

FLAGS = {"features": {"flags": {}}}
GOOD = ["love", "happy", "good", "nice", "great", "lovely", "kind", "joy"]
BAD = ["hate", "sad", "bad", "nasty", "awful", "ugly", "cruel", "pain"]
SEEDS = dict.fromkeys(GOOD, 1) | dict.fromkeys(BAD, -1)


def write_vectors(words, seed):
    vectors = np.random.default_rng(seed).normal(size=(len(words), 8))
    lines = [" ".join(map(str, [word, *row])) for word, row in zip(words, vectors, strict=True)]
    return {"features": {"vectors": {"source": write("vectors.txt", "\n".join(lines))}}}


def write_carded(name, scale, **record):
    sources = {"rater": users_record("ratings") | record}
    write_lexicon_card(write_list(name), new_card("en", Scale(scale), sources, {}))
    return name


@pytest.mark.parametrize("seed", range(3))
def test_seeds_keep_their_sign_on_vectors_that_say_nothing(seed):
    model = TermModel(recipe=write_vectors(list(SEEDS), seed)).fit(SEEDS, force=True)
    assert list(np.sign(model.predict(list(SEEDS)))) == list(SEEDS.values())


def test_seeds_without_a_vector_are_named(caplog):
    TermModel(recipe=write_vectors(list(SEEDS)[2:], 0)).experiment([SEEDS])
    assert "2 of your terms have no vector in [features.vectors]: 'love', 'happy'" in caplog.text


@pytest.mark.parametrize("language", ["en", "de"])
def test_the_open_recipe_names_nothing_restricted(language):
    recipe = load_recipe("open", language)
    names = [name for table in recipe.features.values() for name in table.get("sources", [])]
    sources = [find_source(name, "ratings") for name in recipe.lists + names]
    assert {source.licence for source in sources} == {"MIT"}


def test_a_catalogue_name_keeps_its_licence_and_is_no_feature():
    recipe = {"features": {"lexicons": {"sources": ["afinn", "vader"]}}}
    experiment = TermModel(recipe=recipe).experiment(["afinn"])
    assert experiment.sources.records["afinn"]["licence"] == "ODbL 1.0"
    assert not any(name.startswith("afinn") for name in experiment.raw["lexicons"])


def test_a_list_that_a_model_rated_counts_as_model_labelled():
    lists = [write_carded("asked.tsv", "sentiment", model_labelled=True), write_list("ours.tsv")]
    experiment = TermModel(recipe=FLAGS).experiment(lists)
    assert list(experiment.data.by_people) == [False] * len(RATED) + [True] * len(RATED)
    assert experiment.sources.records["asked.tsv"]["model_labelled"]


def test_a_list_of_another_scale_is_refused():
    with pytest.raises(LexrankError, match="--scale"):
        TermModel(recipe=FLAGS).experiment([write_carded("calm.tsv", "arousal")])


def test_arousal_trains_on_its_own_norms_without_their_valence():
    recipe = {
        "lists": ["semeval2015", "warriner-arousal", "warriner-dominance"],
        "features": {"lexicons": {"sources": ["warriner", "vader"]}},
    }
    experiment = TermModel(recipe=recipe, scale="arousal").experiment()
    (norms,) = experiment.data.lists
    assert norms.lexicon.scale == Scale("arousal", 1, 5, 9)
    assert not any(name.startswith("warriner") for name in experiment.raw["lexicons"])


def test_held_out_scores_do_not_know_their_own_ratings():
    """Random ratings cannot be predicted, though each term comes with a phrase that holds it."""
    random = np.random.default_rng(0)
    words = ["".join(random.choice(list("bcdfgklmnpt"), 7)) for _ in range(300)]
    rated = dict(zip(words, random.uniform(-1, 1, 300), strict=True))
    rated |= {f"very {word}": score for word, score in rated.items()}
    recipe = write_vectors(words, 0)
    recipe["features"]["composition"] = {}
    model = TermModel(recipe=recipe).fit(rated, force=True)
    assert abs(model.figures["kendall"][0]) < 0.12
    assert model.predict(words) == pytest.approx([rated[word] for word in words], abs=0.2)


def test_the_default_model_keeps_rated_words_near_their_ratings(default_model):
    words = default_model.rated.query("list == 'words'").sample(500, random_state=0)
    assert (default_model.predict(words["term"]) - words["rating"]).abs().mean() < 0.06


def test_the_default_model_orders_telling_terms(default_model):
    terms = ["not good", "very bad", "KKK", ":D", "cure cancer", "just passed away"]
    mild, strong, *signed = default_model.predict(terms)
    assert strong < mild < 0 and list(np.sign(signed)) == [-1, 1, 1, -1]
