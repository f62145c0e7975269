import math
import pickle

import pandas as pd
from conftest import RATED

from lexrank import LexiconScorer


def test_any_lexicon_scale(caplog):
    stars = LexiconScorer({term: 5 + 4 * score for term, score in RATED.items()})
    assert stars.score_text("awful") < 0 < stars.score_text("lovely")
    assert min(LexiconScorer({"good": 0.5, "superb": 0.9}).predict(["good", "superb"])) > 0
    assert math.isnan(LexiconScorer({"(o:": 1, "bad": -1}).score_text("o"))
    LexiconScorer({"good": 1, "Good": -1, "bad": -1}).fit()
    assert "averaged 1 term(s)" in caplog.text


def test_a_table_is_read_by_its_column_names_and_survives_pickling(caplog):
    table = pd.DataFrame(
        {"word": ["good", "bad", "?!", "hate*"], "count": 9, "score": [1, -1, -1, -1]}
    )
    scorer = pickle.loads(pickle.dumps(LexiconScorer(table))).set_params(language="en")
    assert scorer.score_text("bad") < 0 < scorer.score_text("good")
    assert "2 terms can never match" in caplog.text
