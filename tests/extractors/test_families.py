import numpy as np
import pytest
from conftest import RATED, write

from lexrank import TermModel
from lexrank.extractors import projection
from lexrank.extractors.ridge import fit_ridge, predict_ridge


def test_held_out_ridge_values_do_not_know_their_own_target():
    random = np.random.default_rng(0)
    inputs = random.normal(size=(120, 60))
    targets = inputs[:, :30].sum(axis=1) + random.normal(0, 3, 120)
    changed = targets + 2 * (np.arange(120) == 7)
    (before, held_before), (after, held_after) = (
        fit_ridge(inputs, each, np.ones(120)) for each in (targets, changed)
    )
    assert abs(held_after[7] - held_before[7]) < 0.05
    assert predict_ridge(inputs, after)[7] - predict_ridge(inputs, before)[7] > 0.5


@pytest.mark.parametrize(("scale", "read"), [("sentiment", "so good"), ("other", "good")])
def test_a_carrier_surrounds_the_term_on_sentiment_only(tiny_encoder, scale, read):
    def vector(term, **options):
        recipe = {"features": {"encoder": {"source": tiny_encoder, **options}}}
        return TermModel(recipe=recipe, scale=scale).fit(RATED).vectors([term])

    assert vector("good", carrier="so {}") == pytest.approx(vector(read))
    assert vector("good") != pytest.approx(vector("so good"))


def test_unprojected_vectors_are_the_columns():
    write("v.txt", "".join(f"{t} {s} 7\n" for t, s in RATED.items() if " " not in t))
    recipe = {"features": {"vectors": {"source": "v.txt", "project": False}}}
    columns = TermModel(recipe=recipe).experiment([RATED]).learn_features(np.arange(24))[1]
    assert list(columns) == ["vectors.0", "vectors.1"]
    assert columns["vectors.0"][:2] == pytest.approx([0.95, 0.9])


@pytest.mark.parametrize(("domain", "flags"), [("twitter", [True, False]), ("general", [])])
def test_elongation_is_flagged_for_twitter(domain, flags):
    model = TermModel(domain, recipe={"features": {"flags": {}}})
    raw = model.experiment([{"gooood": 0.7} | RATED]).raw["flags"]
    assert list(raw.get("elongation", []))[:2] == flags


@pytest.mark.parametrize(("scale", "joined"), [("other", True), ("sentiment", False)])
def test_a_long_list_of_another_scale_joins_vectors_and_lexicons(
    tiny_encoder, monkeypatch, scale, joined
):
    monkeypatch.setattr(projection, "_LONG_LIST", 10)
    features = {"lexicons": {"sources": ["vader"]}, "encoder": {"source": tiny_encoder}}
    TermModel(recipe={"features": features}, scale=scale).fit(RATED).save()
    model = TermModel.load()
    (batch,) = model.batches(["splendid", "dreadful"])
    columns = model.features.apply(batch, model.features.extract(batch), model.fitted.states)
    assert ("encoder.joint" in columns) == joined
    assert not joined or columns["encoder.joint"][0] > columns["encoder.joint"][1] + 0.5
