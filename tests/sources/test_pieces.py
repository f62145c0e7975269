import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from lexrank.hcnn.whole_text import text_vectors
from lexrank.sources.encoders import load_encoder
from lexrank.sources.locations import Sources
from lexrank.sources.pieces import cut_into_pieces


@pytest.fixture(scope="module")
def encoder(tiny_encoder):
    return load_encoder(Sources().get(tiny_encoder, "encoder"))


@given(st.lists(st.tuples(st.text("ab .!\n", max_size=9), st.integers(0, 400)), min_size=1))
def test_pieces_fit_and_lose_nothing(encoder, repeats):
    texts = [text * times for text, times in repeats]
    pieces = cut_into_pieces(texts, encoder, "i feel {}")
    assert max(map(len, encoder.token_ids(pieces.texts))) < encoder.max_tokens
    joined = [""] * len(texts)
    for row, piece in zip(pieces.rows, pieces.texts, strict=True):
        joined[row] += piece.removeprefix("i feel ")
    assert ["".join(text.split()) for text in joined] == ["".join(t.split()) for t in texts]
    assert np.bincount(pieces.rows, pieces.shares) == pytest.approx(1)


def test_a_long_text_is_cut_between_sentences(encoder):
    pieces = cut_into_pieces(["It was a good day. " * 100], encoder).texts
    assert len(pieces) > 1
    assert all(piece.startswith("It") and piece.endswith("day.") for piece in pieces)


def test_the_end_of_a_long_text_counts_and_a_short_text_is_read_as_it_is(encoder, tiny_encoder):
    start = "table " * 2000
    texts = [start + "superb " * 200, start + "awful " * 200, "a superb table"]
    good, bad, short = text_vectors(texts, [[tiny_encoder, "{}"]], Sources())
    assert good[0] > bad[0] + 0.1
    alone = encoder.encode(texts[2:])[0]
    assert short == pytest.approx(alone / np.linalg.norm(alone))
