"""AFINN: a term and a whole number from -5 to 5 on each line."""

from lexrank.exports.targets.target import (
    Files,
    Scores,
    Target,
    refuse_symbols,
    stock_entries,
    stock_record,
    two_columns,
)

_STOCK = "afinn/data/AFINN-en-165.txt"
_REACH = 5.0


def _render(scores: Scores, merge: bool) -> Files:
    stock = stock_entries(_STOCK) if merge else {}
    ours = {term: str(round(_REACH * score)) for term, score in scores.items()}
    return {"": two_columns(stock | ours)}


TARGET = Target(
    refuse_symbols,
    _render,
    usage="afinn = Afinn(); afinn.setup_from_file({path})",
    faintest=0.1001,  # 0.1 itself would round to 0
    reach=_REACH,
    stock=stock_record("AFINN-165", "Nielsen 2011", "ODbL 1.0", True),
    stock_terms=lambda: set(stock_entries(_STOCK)),
)
