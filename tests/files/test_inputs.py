import numpy as np
import pandas as pd
import polars as pl
import pyarrow as pa
import pytest
from hypothesis import given
from hypothesis import strategies as st

from lexrank import LexrankError, write_table
from lexrank.files.corpus import Corpus
from lexrank.files.formats import number_array, text_array
from lexrank.files.inputs import as_strings

TEXTS = ["good", None, "bad"]
TABLES = [pd.DataFrame, pl.DataFrame, pa.table, pa.record_batch]


@pytest.mark.parametrize(
    "texts",
    [
        *(
            make(TEXTS)
            for make in (tuple, iter, np.array, pd.Series, pd.Index, pl.Series, pa.array)
        ),
        *(make({"body": TEXTS}) for make in TABLES),
        pa.chunked_array([TEXTS]),
        pa.array(TEXTS, pa.string_view()),
        pd.Series(TEXTS, dtype="string"),
        np.array([TEXTS]).T,
    ],
)
def test_every_container_gives_the_same_texts(texts):
    assert as_strings(texts) == ["good", "", "bad"]


@pytest.mark.parametrize(
    "other",
    [
        *(
            None,
            3,
            object(),
            b"good",
            {"text": ["good"]},
            [["good"]],
            [{"text": "good"}],
            [b"good"],
        ),
        *(make({"a": ["good"], "b": ["bad"]}) for make in TABLES),
        pl.LazyFrame({"text": ["good"]}),
    ],
)
def test_what_is_not_texts_is_refused(other):
    with pytest.raises(LexrankError):
        as_strings(other)


@pytest.mark.parametrize("make", TABLES)
def test_a_corpus_in_any_table(make):
    table = make({"tags": [["a"], ["b"]], "text": ["good", None], "stars": [5, 1]})
    (batch,) = Corpus(table, None, ["stars"]).batches("")
    assert (batch.texts.to_pylist(), batch.cells[0].to_pylist()) == (["good", ""], ["5", "1"])
    write_table(table, "a.jsonl")
    assert pd.read_json("a.jsonl", lines=True)["tags"].tolist() == [["a"], ["b"]]


@given(st.lists(st.text()), st.lists(st.floats()))
def test_arrays_from_buffers_equal_arrows_own(texts, numbers):
    assert text_array(texts).equals(pa.array(texts, pa.string()))
    assert number_array(np.array(numbers)).equals(pa.array(numbers, pa.float64(), from_pandas=True))
