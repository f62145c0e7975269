import os
from pathlib import Path

from lexrank.sources import vector_cache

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
    path.write_bytes(b"damaged" * 1000)
    assert list(model.predict(UNSEEN)) == expected
