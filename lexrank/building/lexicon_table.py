"""Any lexicon as a table, with the extra columns of one that lexrank built."""

import pandas as pd

from lexrank.documents.lexicon_source import LexiconSource
from lexrank.files.inputs import as_strings
from lexrank.files.layout import fold_name
from lexrank.files.ratings import parse_scores

_NUMBERS = ["low", "high", "count", "model_score"]


def lexicon_table(source: LexiconSource) -> pd.DataFrame:
    """`term` and `score` on -1..1, then whichever other columns of a built lexicon it has."""
    given, ratings = source.given, source.ratings
    table = pd.DataFrame({"term": ratings.terms, "score": ratings.scores})
    if isinstance(given, pd.DataFrame):
        whole = given.set_axis(range(1, len(given) + 1))
    else:
        whole = pd.DataFrame(list(ratings.rows.values()), list(ratings.rows), ratings.header)
    whole = whole.rename(columns=fold_name)
    if whole.columns.is_unique and {"term", "score", "low", "high"} <= set(whole.columns):
        whole = whole.loc[ratings.lines]
        for name in [name for name in _NUMBERS if name in whole]:
            # A row that the user added may have no interval.
            defaults = ratings.scores * (name != "count")
            cells = [
                c.strip() or str(d) for c, d in zip(as_strings(whole[name]), defaults, strict=True)
            ]
            table[name] = parse_scores(ratings.name, cells, ratings.lines)
        if "source" in whole:
            table["source"] = list(map(fold_name, as_strings(whole["source"])))
    return table
