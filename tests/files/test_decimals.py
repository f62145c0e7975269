from pathlib import Path

import numpy as np
import pyarrow as pa
import pytest
from hypothesis import given
from hypothesis import strategies as st

from lexrank import write_table
from lexrank.files import writers
from lexrank.files.cells import as_text
from lexrank.files.decimals import joined_decimals

rounded = st.none() | st.floats(-9.9, 9.9).map(lambda value: round(value, 6))


@given(st.lists(st.tuples(rounded, rounded), min_size=1))
def test_the_text_is_arrows_own(rows):
    columns = [pa.chunked_array([cells], pa.float64()) for cells in zip(*rows, strict=True)]
    expected = map(",".join, zip(*(as_text(c).to_pylist() for c in columns), strict=True))
    assert joined_decimals(columns, ",").to_pylist() == list(expected)


@pytest.mark.parametrize("odd", [0.000001, 0.1234567, 10.0, 1e300, np.nan, -np.inf])
def test_a_file_is_the_same_by_either_path(monkeypatch, odd):
    table = pa.table({"a": [9.0, 0.5, None], "text": list("xyz"), "b": [None, odd, -1.0]}).slice(1)
    write_table(table, "plain.csv")
    monkeypatch.setattr(writers, "_ROWS_FOR_COMPILED", 1)
    write_table(table, "compiled.csv")
    assert Path("compiled.csv").read_text() == Path("plain.csv").read_text()
