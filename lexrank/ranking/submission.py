"""SemEval-2016 Task 7's submission format."""

import os
from typing import Any

import numpy as np

from lexrank.errors import LexrankError
from lexrank.files.atomic import write_text
from lexrank.files.inputs import as_strings
from lexrank.files.places import PathLike
from lexrank.files.streams import check_term, read_terms
from lexrank.ranking.model import TermModel


def write_submission(model: TermModel, terms: Any, path: PathLike | None = None) -> None:
    """One `term<TAB>score` line for each distinct term, on 0..1, with every digit kept.

    `terms` may be the path of a file with one a line.
    """
    terms = read_terms(terms) if isinstance(terms, str | os.PathLike) else terms
    distinct = list(dict.fromkeys(filter(str.strip, as_strings(terms))))
    if not distinct:
        raise LexrankError("there are no terms to submit")
    for term in distinct:
        check_term(term, "the submission")
    scores = (np.format_float_positional((score + 1) / 2) for score in model.predict(distinct))
    write_text(path, "".join(f"{t}\t{s}\n" for t, s in zip(distinct, scores, strict=True)))
