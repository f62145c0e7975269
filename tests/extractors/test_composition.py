import gzip
from itertools import permutations

import numpy as np
import pytest
from conftest import RATED, write, write_list

from lexrank import TermModel
from lexrank.extractors import bends

WORDS = {term: score for term, score in RATED.items() if " " not in term}
PLAIN = {"features": {"lexicons": {"sources": ["vader"]}, "composition": {}}}


def columns_of(model, terms):
    (batch,) = model.batches(terms)
    columns = model.features.apply(batch, model.features.extract(batch), model.fitted.states)
    return {name: values[: len(terms)] for name, values in columns.items()}


def test_a_rated_phrase_informs_longer_ones_but_not_itself():
    model = TermModel(recipe=PLAIN).fit(RATED | {"passed away": -0.9}, force=True)
    terms = ["just passed away", "passing away", "passed away", "away passed"]
    assert columns_of(model, terms)["composition.span"] == pytest.approx([-0.9, -0.9, 0, 0], 0.1)


def test_what_a_modifier_does_is_learned_from_the_ratings():
    seen = {term: score for term, score in WORDS.items() if term not in ("lovely", "cruel")}
    phrases = {f"the {term}": -score for term, score in seen.items()}
    phrases |= {f"my {term}": score for term, score in seen.items()}
    model = TermModel(recipe=PLAIN).fit(WORDS | phrases, force=True)
    assert list(np.sign(model.predict(["the lovely", "the cruel", "my lovely"]))) == [-1, 1, 1]


def test_a_rare_pair_of_words_says_little():
    with gzip.open("pairs.txt.gz", "wt") as file:
        file.write(
            "miss you\t-2\t10\t900\nhug you\t2\t909\t10\nsee you\t-5\t0\t1\nmy own\t0\t5\t13\n"
        )
    recipe = {"features": PLAIN["features"] | {"bigrams": {"source": "pairs.txt.gz"}}}
    model = TermModel(recipe=recipe).fit(RATED)
    common, rare, absent = columns_of(model, ["miss you", "see you", "you"])["bigrams.bigrams"]
    assert common < -1 < -0.2 < rare < absent == 0


def test_a_listed_source_may_change_after_the_fit():
    write_list("ours.tsv", {"zorbly": 0.9, "blarg": -0.9, "good": 0.5})
    recipe = {"features": PLAIN["features"] | {"listed": {"sources": ["ours.tsv"]}}}
    TermModel(recipe=recipe).fit(RATED).save()
    write("ours.tsv", "zorbly\t-1\n")
    columns = columns_of(TermModel.load(), ["zorbly", "unheard"])
    assert columns["listed.ours.tsv.rating"] == pytest.approx([0.9, 0])


def test_mixed_phrases_are_corrected_like_their_neighbours(monkeypatch):
    # A good first word takes on the sign of the second, however strong either is.
    pairs = list(permutations(WORDS, 2))
    rated = {f"{a} {b}": 0.6 * np.sign(WORDS[a] * WORDS[b]) * (WORDS[a] > 0) for a, b in pairs}
    unseen = {term: rated.pop(term) for term in list(rated)[::7]}

    def error(least_phrases):
        monkeypatch.setattr(bends, "LEAST_PHRASES", least_phrases)
        model = TermModel(recipe=PLAIN).fit(WORDS | rated, force=True)
        scores = columns_of(model, list(unseen))["composition.score"]
        return np.abs(scores - list(unseen.values())).mean()

    assert error(200) < 0.8 * error(10_000)
