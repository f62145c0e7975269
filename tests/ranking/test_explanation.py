import pytest
from conftest import RATED

import lexrank
from lexrank import TermModel


def test_a_word_s_effect_respects_punctuation(model):
    (found,) = lexrank.explain(model, ["no, the good"])
    assert abs(found.words.set_index("word")["effect"]["the"]) < 0.4


def test_explaining_needs_no_vectors():
    features = {"lexicons": {"sources": ["vader"]}, "relatives": {}, "composition": {}}
    (found,) = lexrank.explain(TermModel(recipe={"features": features}).fit(RATED), "terrible")
    assert found.nearest["rating"].mean() < 0


def test_a_family_that_knows_nothing_gets_no_share():
    features = {"lexicons": {"sources": ["vader"]}, "flags": {}, "composition": {}}
    words = {term: score for term, score in RATED.items() if " " not in term}
    model = TermModel(recipe={"features": features}).fit(words)
    good, bad = (found.families for found in lexrank.explain(model, ["great", "terrible"]))
    assert good["lexicons"] > 0.3 > -0.3 > bad["lexicons"]
    assert good["flags"] == bad["flags"] == pytest.approx(0)


def test_an_explanation_adds_up_to_the_predicted_score(default_model):
    (found,) = lexrank.explain(default_model, ["not very happy"])
    assert found.score == default_model.predict("not very happy")[0]
    assert sum(found.families.values()) == pytest.approx(found.score)
    assert found.words["effect"][0] < 0 < found.words["alone"][2]
    assert found.nearest["term"].str.contains("happ|pleased|cheer").any()


def test_an_explanation_opens_in_plain_words_and_owns_up_to_a_rating(cli):
    TermModel(recipe="offline").fit(RATED).save()
    rated, unrated = lexrank.explain(TermModel.load(), ["Awful", "marvellous"])
    assert list(rated.ratings.values()) == [-0.85] and unrated.ratings == {}
    assert "negative, at -0." in rated.summary and "itself rated: -0.85" in rated.summary
    assert "positive, at +0." in unrated.summary and "estimate" in unrated.summary
    assert cli("explain", "awful").startswith('"awful" is ')
