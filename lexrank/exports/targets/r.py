"""R's sentimentr, syuzhet and tidytext: quoted CSV of a word and its value."""

import csv
import io
import re

from lexrank.exports.targets.target import MODIFIERS, Files, Scores, Target, refuse_modifiers

# sentimentr stops on a lexicon that holds any of its valence shifters. These are the ones that
# VADER does not also have; benchmarks/r_export.py checks them against the installed package.
_SHIFTERS = {
    "acute", "acutely", "although", "certain", "certainly", "colossal", "colossally", "deep",
    "definite", "definitely", "despite all that", "despite all this", "despite that",
    "despite this", "faintly", "few", "heavily", "heavy", "high", "however", "huge", "immense",
    "immensely", "incalculable", "incalculably", "massive", "massively", "much", "nobody", "only",
    "particular", "purpose", "purposely", "real", "serious", "seriously", "severe", "severely",
    "significant", "significantly", "sparsely", "sporadically", "sure", "surely", "that being said",
    "true", "truly", "vast", "vastly", "very few", "very little", "whereas",
}  # fmt: skip
# sentimentr puts each phrase into a regular expression as it stands.
_SPECIAL_IN_A_PATTERN = re.compile(r"[][\\^$.|?*+(){}]")


def _refuses(term: str) -> str:
    if refuse_modifiers(term) or term in _SHIFTERS:
        return MODIFIERS
    return "phrases with punctuation" if " " in term and _SPECIAL_IN_A_PATTERN.search(term) else ""


def _render(scores: Scores, merge: bool) -> Files:
    text = io.StringIO()
    rows = ((term, score) for term, score in scores.items() if score)
    csv.writer(text, quoting=csv.QUOTE_NONNUMERIC, lineterminator="\n").writerows(rows)
    return {"": text.getvalue()}


TARGET = Target(
    _refuses,
    _render,
    usage='read.csv({path}, header = FALSE, col.names = c("word", "value"), '
    'na.strings = character(), encoding = "UTF-8")',
    faintest=0.1,  # these tools add up every word that is listed
)
