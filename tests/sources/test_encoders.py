import numpy as np
import pytest

from lexrank.sources import encoders
from lexrank.sources.locations import Sources


@pytest.mark.parametrize("name", ["minilm", "multilingual-minilm"], ids=["onnx", "torch"])
def test_a_texts_vector_ignores_its_batch(name, monkeypatch):
    if name != "minilm":
        pytest.importorskip("transformers")
    monkeypatch.setattr("lexrank.sources.encoder.Encoder.batch_tokens", 8)
    encoder = encoders.load_encoder(Sources().get(name, "encoder"))
    texts = ["not at all good", "bad", "", "good", "very sad", "dull", "so very happy", "fine"]
    alone = np.vstack([encoder.encode([text]) for text in texts])
    assert encoder.encode(texts) == pytest.approx(alone, abs=1e-4)
    assert len(np.unique(alone.round(2), axis=0)) == len(texts)
