import os

import pytest
from conftest import write

from lexrank.sources.catalogue import catalogue
from lexrank.sources.lexicons import load_ratings
from lexrank.sources.locations import Sources

PACKAGED = [name for name, source in catalogue().items() if source.package]


LABMT = [f"labmt:{code}" for code in catalogue()["labmt"].languages]


@pytest.mark.parametrize("name", PACKAGED + LABMT)
def test_every_packaged_source_has_both_polarities(name):
    scores = load_ratings(Sources().get(name, "ratings")).unit_scores()
    assert len(scores) > 100 and -1 <= scores.min() < -0.3 and 0.5 < scores.max() <= 1


def test_makers_files_in_the_data_folder(monkeypatch):
    monkeypatch.setenv("LEXRANK_DATA", os.getcwd())
    write("imdb/imdb.vocab", "fine\ndire\n")
    write("imdb/imdbEr.txt", "1.5\n-3\n")
    write("bing-liu/positive-words.txt", "; a header\n\nfine\n")
    write("bing-liu/negative-words.txt", ";\nnaïve\n", "latin-1")
    for name, terms, scores in (
        ("imdb", ["fine", "dire"], [0.5, -1]),
        ("bing-liu", ["fine", "naïve"], [1, -1]),
    ):
        ratings = load_ratings(Sources().get(name, "ratings"))
        assert (ratings.terms, list(ratings.unit_scores())) == (terms, scores)
