"""Files saved by released versions still open and give their scores. Never regenerate them."""

import json

import pytest
from conftest import FIXTURES

import lexrank

FOLDERS = sorted(FIXTURES.glob("format-*"))


def test_the_current_format_has_a_fixture():
    from lexrank.files.folders import FORMAT_VERSION

    assert FIXTURES / f"format-{FORMAT_VERSION}" in FOLDERS


@pytest.mark.parametrize("folder", FOLDERS, ids=lambda folder: folder.name)
def test_saved_files_open(folder, monkeypatch):
    monkeypatch.setenv("LEXRANK_DATA", str(folder / "data"))
    expected = json.loads((folder / "expected.json").read_bytes())
    texts, terms = expected.pop("texts"), lexrank.TermModel.load(folder / "terms")
    scorers = {
        "terms": terms,
        "documents": lexrank.load_scorer(folder / "documents"),
        "lexicon": lexrank.LexiconScorer(folder / "lexicon.tsv"),
    }
    for name, scorer in scorers.items():
        assert scorer.transform(texts).to_numpy().ravel() == pytest.approx(expected[name], abs=1e-4)
    assert lexrank.explain(terms, texts[0])[0].nearest["term"].tolist() == expected["nearest"]
