"""What an export needs to know of a tool, and what several tools have in common."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from vaderSentiment.vaderSentiment import BOOSTER_DICT, NEGATE

from lexrank.files.places import package_path
from lexrank.files.streams import open_text
from lexrank.lexicon.cards import SourceRecord

Scores = dict[str, float]
Files = dict[str, str]
MODIFIERS = "negators and boosters, which would stop modifying"


@dataclass(frozen=True)
class Target:
    """`refuses` gives the reason that a term cannot be held, or nothing.

    `render` maps file names to their text, with "" for a target of one file. When merging, a zero
    score removes the term from the stock lexicon, whose terms `stock_terms` gives in lower case.
    Scores under `faintest` count as zero. The file's scores end at plus and minus `reach`.
    """

    refuses: Callable[[str], str]
    render: Callable[[Scores, bool], Files]
    usage: str
    faintest: float = 0.0
    reach: float = 1.0
    stock: SourceRecord | None = None
    stock_terms: Callable[[], set[str]] = set


def stock_record(title: str, citation: str, licence: str, commercial: bool) -> SourceRecord:
    return SourceRecord(
        kind="ratings",
        title=title,
        citation=citation,
        licence=licence,
        commercial=commercial,
        version="",
    )


def stock_entries(path_in_package: str) -> dict[str, str]:
    """The first two columns of a tool's own lexicon."""
    with open_text(package_path(path_in_package)) as lines:
        rows = [line.strip().split("\t")[:2] for line in lines if "\t" in line.strip()]
    # Keys are looked up in lower case, so an entry that was written so comes last, and wins.
    rows.sort(key=lambda row: row[0] == row[0].lower())
    return {term.lower(): value for term, value in rows}


def two_columns(entries: dict[str, str]) -> str:
    return "".join(f"{term}\t{value}\n" for term, value in entries.items() if float(value))


def refuse_modifiers(term: str) -> str:
    listed = term in NEGATE or term in BOOSTER_DICT or term in ("no", "but", "least")
    negated = term.endswith("n't") and " " not in term
    return MODIFIERS if listed or negated else ""


def refuse_symbols(term: str) -> str:
    return "" if re.fullmatch(r"\w(.*\w)?", term) else "hashtags, emoticons and emoji"
