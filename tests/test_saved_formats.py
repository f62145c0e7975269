"""Files saved by released versions still open and give their scores. Never regenerate them."""

import json
import shutil

import numpy as np
import pandas as pd
import pytest
from conftest import FIXTURES, write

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
    assert terms.transform(texts).to_numpy().ravel() == pytest.approx(expected["terms"], abs=1e-4)
    # Documents are read by today's text rules, so their scores may move a little.
    documents = lexrank.load_scorer(folder / "documents").transform(texts).to_numpy().ravel()
    assert documents == pytest.approx(expected["documents"], abs=0.1)
    scores = lexrank.LexiconScorer(folder / "lexicon.tsv").predict(texts)
    assert list(np.sign(scores)) == list(np.sign(expected["lexicon"][::4]))
    saved = pd.read_csv(folder / "lexicon.tsv", sep="\t", keep_default_na=False)
    opened = lexrank.open_lexicon(folder / "lexicon.tsv").table
    pd.testing.assert_frame_equal(opened[saved.columns], saved, check_dtype=False)
    assert lexrank.explain(terms, texts[0])[0].nearest["term"].tolist() == expected["nearest"]


def test_a_format_1_card_no_longer_vouches_for_a_users_labels():
    old = json.loads((FIXTURES / "format-1/lexicon.tsv.card.json").read_bytes())
    free = {name: record | {"commercial": True} for name, record in old["sources"].items()}
    shutil.copy(FIXTURES / "format-1/lexicon.tsv", "old.tsv")
    write("old.tsv.card.json", json.dumps(old | {"sources": free, "commercial_use": "yes"}))
    card = lexrank.open_lexicon("old.tsv").card
    assert card["commercial_use"] == "unknown" and card["model"]["recipe"] == old["recipe"]


def test_a_format_1_export_gives_its_scores_back():
    write("old.txt.card.json", json.dumps({"exported_to": "vader", "merged": False, "lexicon": {}}))
    lexicon = lexrank.open_lexicon(write("old.txt", "quiet\t0.8\nwarm\t-0.6"))
    assert lexicon.scores == pytest.approx([0.2, -0.15])
