import itertools

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from lexrank.metrics import kendall


@given(st.lists(st.tuples(st.integers(0, 4), st.integers(0, 4)), min_size=2, max_size=25))
def test_kendall_is_tau_a(pairs):
    signs = [np.sign((a - c) * (b - d)) for (a, b), (c, d) in itertools.combinations(pairs, 2)]
    assert kendall(*np.array(pairs).T) == pytest.approx(np.mean(signs))
