import os
from pathlib import Path

import pytest

from lexrank.sources import vector_cache
from lexrank.sources.locations import Sources

UNSEEN = ["marvellous", "decent", "tedious", "atrocious"]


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


def overwrite_a_vector(data, vector):
    assert vector in data
    return data.replace(vector, bytes(len(vector)))


@pytest.mark.parametrize(
    "damage",
    [lambda data, _: b"damaged" * 1000, lambda data, _: data[:20_000], overwrite_a_vector],
    ids=["replaced", "cut short", "one vector"],
)
def test_a_damaged_cache_is_rebuilt(tiny_encoder, empty_cache, monkeypatch, damage):
    empty_cache()
    located = Sources().get(tiny_encoder, "encoder")
    expected = vector_cache.encode_terms(located, UNSEEN)
    (path,) = Path(os.environ["LEXRANK_CACHE"], "encodings").iterdir()
    path.write_bytes(damage(path.read_bytes(), expected[0].tobytes()))
    assert (vector_cache.encode_terms(located, UNSEEN) == expected).all()
    monkeypatch.setattr(vector_cache, "load_encoder", None)
    assert (vector_cache.encode_terms(located, UNSEEN) == expected).all()
