"""The general lexicon that a build starts from: a term model's, or a finished one."""

from typing import Any

import numpy as np
import pandas as pd

from lexrank.building.prior import Vectors
from lexrank.files.formats import text_array
from lexrank.lexicon.lexicon import Lexicon
from lexrank.lexicon.term_scorer import TermScorer
from lexrank.progress import log
from lexrank.sources.opening import open_lexicon
from lexrank.text.matching import Matcher

COLUMNS = ["term", "score", "low", "high", "count", "source", "model_score", "opinion"]
UNRATED = "unrated"


def as_table(lexicon: Lexicon) -> pd.DataFrame:
    """With every column of a built lexicon, and counts of 0."""
    table, scores = lexicon.table, lexicon.scores
    defaults = {"low": scores, "high": scores, "source": "listed", "model_score": scores}
    missing = {name: v for name, v in (defaults | {"opinion": 1.0}).items() if name not in table}
    return table.assign(**missing, count=0)[COLUMNS].astype({"source": object})


def fixed_rows(terms: list[str], scores: Any, source: str) -> pd.DataFrame:
    values = dict.fromkeys(("score", "low", "high", "model_score"), np.zeros(len(terms)) + scores)
    table = pd.DataFrame({"term": pd.Series(terms, dtype=object), **values})
    return table.assign(count=0, source=source, opinion=1.0)[COLUMNS].astype({"source": object})


class General:
    """Only a term model can score new words, and give vectors."""

    def __init__(self, given: Any) -> None:
        self.model: TermScorer | None = given if hasattr(given, "text_encoders") else None
        self.lexicon = open_lexicon(given)

    @property
    def vectors(self) -> Vectors | None:
        return self.model.vectors if self.model else None

    def rows_for(self, terms: list[str]) -> pd.DataFrame:
        """Starting scores for terms that the lexicon lacks."""
        if self.model and terms:
            log.info("Scoring %s terms that the general lexicon lacks", f"{len(terms):,}")
            return as_table(self.model.lexicon(terms))
        # A term that is read through its lemma, or its words, already has a better score than 0.
        reading = Matcher(self.lexicon.entries, self.lexicon.language).read(text_array(terms))
        known = np.diff(np.append(0, np.cumsum(reading.entries >= 0))[reading.bounds]) > 0
        return fixed_rows([terms[row] for row in np.flatnonzero(~known)], 0.0, UNRATED)
