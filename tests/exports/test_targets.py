import csv
import tempfile
from pathlib import Path

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from lexrank import export_lexicon, open_lexicon
from lexrank.exports.targets import TARGETS

ROUNDING = {"afinn": 0.1, "sentistrength": 0.125}
AWKWARD = [
    "10/10",
    "1",
    "2020",
    "total",
    "term",
    "positive",
    "joy",
    "na",
    '"so',
    "a,b",
    "%",
    "{",
    ";)",
]
terms = st.sampled_from(AWKWARD) | st.text("abé '-<&\\;,|", min_size=1, max_size=6)
clear_scores = st.floats(0.13, 1) | st.floats(-1, -0.13)


def as_dict(lexicon):
    return dict(zip(lexicon.terms, lexicon.scores, strict=True))


@pytest.mark.parametrize("target", TARGETS)
@settings(max_examples=20)
@given(scores=st.dictionaries(terms, clear_scores, min_size=1, max_size=4))
def test_every_export_gives_back_the_scores_that_it_holds(target, scores):
    scores = {" ".join(term.split()): score for term, score in scores.items() if term.strip()}
    held = {term: score for term, score in scores.items() if not TARGETS[target].refuses(term)}
    assume(held)
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "out.txt")
        export_lexicon(open_lexicon(scores, value_range=(-1, 1)), target, path, replace=True)
        found = as_dict(open_lexicon(path))
    assert found == pytest.approx(held, abs=ROUNDING.get(target, 0) + 1e-5)


@pytest.mark.parametrize("target", [name for name, target in TARGETS.items() if target.stock])
def test_a_merged_export_holds_the_stock_terms_too(target):
    export_lexicon({"bullish": 0.75, "writedown": -0.5}, target, "out.txt")
    found = as_dict(open_lexicon("out.txt"))
    assert found["bullish"] == pytest.approx(0.75, abs=0.06) and found["bad"] < -0.2
    assert "bad" in TARGETS[target].stock_terms()


def test_r_gets_no_valence_shifter_no_faint_word_and_no_broken_pattern():
    shifters = {"severe": -0.6, "serious": -0.3, "huge": 0.2, "however": -0.1, "nobody": -0.3}
    others = {"good": 0.6, "bad": -0.6, "table": 0.05, "top (ish": 0.5}
    export_lexicon(shifters | others, "r", "out.csv")
    rows = csv.reader(Path("out.csv").read_text().splitlines(), quoting=csv.QUOTE_NONNUMERIC)
    assert dict(rows) == {"good": 0.6, "bad": -0.6}


def test_sentistrength_keeps_stems():
    export_lexicon({"horri*": -0.75, "cosy": 0.5}, "sentistrength", "tables", replace=True)
    assert Path("tables/EmotionLookupTable.txt").read_text() == "horri*\t-4\ncosy\t3\n"
