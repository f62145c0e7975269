import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from lexrank.extractors.family import Rated
from lexrank.extractors.trust import KnownRatings, term_keys, trust_in_lists
from lexrank.text.language import get_language
from lexrank.text.terms import TermBatch, parse_term


def rated(lists, by_people, by_user):
    """Lists that rate the same terms, and the key of each row."""
    size = len(lists[0])
    flags = (np.repeat(each, size) for each in (np.arange(len(lists)), by_people, by_user))
    rows = np.arange(size * len(lists))
    return Rated(rows, np.concatenate(lists), np.ones(len(rows)), *flags), rows % size


def test_a_list_is_trusted_as_far_as_people_repeat_it():
    random = np.random.default_rng(0)
    predicted, hidden, noise = random.normal(0, 0.2, (3, 3000))
    truth = predicted + hidden
    lists = [truth, truth + noise, predicted + random.permutation(noise), truth]
    ratings, keys = rated(lists, [True, False, False, False], [False] * 4)
    trust = trust_in_lists(ratings, keys, predicted[keys])[::3000]
    assert trust[1:] == pytest.approx([0.5, 0.02, 0.98], abs=0.06)


@given(st.floats(-1, 1), st.floats(-1, 1), st.sampled_from([-1, -0.3, 0.3, 1]))
def test_a_users_rating_keeps_its_sign_whatever_others_say(predicted, listed, own):
    ratings, keys = rated([[listed], [own]], [True, True], [False, True])
    trust = trust_in_lists(ratings, keys, np.full(2, predicted))
    score = KnownRatings.pool(ratings, keys, trust).inform(keys[:1], np.array([predicted]))
    assert np.sign(score[0]) == np.sign(own)


def test_a_rating_stays_in_its_language_unless_it_is_an_emojis():
    terms = [parse_term(t, get_language(code)) for code in ("en", "de") for t in ("gift", "😀")]
    keys = term_keys(TermBatch(terms))
    assert keys[0] != keys[2] and keys[1] == keys[3]
