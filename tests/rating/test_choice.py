import numpy as np
from conftest import RATED, write

from lexrank.rating.choice import choose_terms, typical_rows


def test_chosen_rows_cover_more_groups_than_a_random_sample():
    random = np.random.default_rng(0)
    groups = np.repeat(np.arange(20), 30)
    vectors = random.normal(size=(20, 16))[groups] + random.normal(0, 0.3, (600, 16))
    by_chance = np.mean([len(set(random.choice(groups, 20))) for _ in range(50)])
    assert len(set(groups[typical_rows(vectors, 20, 0)])) > by_chance + 1


def test_the_count_is_met_even_where_vectors_are_equal():
    assert len(set(typical_rows(np.eye(2)[[0, 1] * 10], 7, 0))) == 7


def test_choosing_repeats_and_keeps_a_short_list_whole(cli, tiny_encoder):
    chosen = choose_terms(list(RATED), 8, encoder=tiny_encoder)
    assert len(RATED.keys() & chosen) == 8
    assert chosen == choose_terms(list(RATED), 8, encoder=tiny_encoder)
    assert set(cli("choose", write("terms.txt", "\n".join(RATED))).splitlines()) == set(RATED)
