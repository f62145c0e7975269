"""Any lexicon as a table, with the extra columns of one that lexrank built."""

from typing import Any

import pandas as pd

from lexrank.documents.lexicon import lexicon_card, unit_ratings
from lexrank.files.inputs import as_strings
from lexrank.files.ratings import parse_scores, read_rows
from lexrank.files.tables import open_table
from lexrank.text.language import get_language

_NUMBERS = ["low", "high", "count", "model_score"]


def lexicon_table(lexicon: Any) -> pd.DataFrame:
    """`term` and `score` on -1..1, then whichever other columns of a built lexicon it has."""
    lexicon = getattr(lexicon, "table", lexicon)
    ratings = unit_ratings(lexicon, get_language(lexicon_card(lexicon).get("language", "en")))
    table = pd.DataFrame({"term": ratings.terms, "score": ratings.scores})
    if isinstance(lexicon, pd.DataFrame):
        whole = lexicon.set_axis(range(1, len(lexicon) + 1))
    elif isinstance(lexicon, dict | pd.Series):
        return table
    else:
        source = open_table(lexicon)
        rows, lines = read_rows(source)
        whole = pd.DataFrame(rows, lines, source.schema.names)
    if whole.columns.is_unique and {"term", "score", "low", "high"} <= set(whole.columns):
        whole = whole.loc[ratings.lines]
        for name in whole.columns.intersection(_NUMBERS):
            # A row that the user added may have no interval.
            defaults = ratings.scores * (name != "count")
            cells = [
                c.strip() or str(d) for c, d in zip(as_strings(whole[name]), defaults, strict=True)
            ]
            table[name] = parse_scores(ratings.name, cells, ratings.lines)
        if "source" in whole:
            table["source"] = as_strings(whole["source"])
    return table
