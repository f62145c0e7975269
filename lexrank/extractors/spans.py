"""Rated terms inside a term: "passed away" in "just passed away", and "irritate" in "irritates"."""

from typing import NamedTuple

import numpy as np

from lexrank.extractors.family import Columns, Rated
from lexrank.extractors.phrase_parts import modified_scores
from lexrank.extractors.trust import term_keys
from lexrank.files.cache import Arrays
from lexrank.sources.lookup import find_rows, hash_keys
from lexrank.text.scope import Role, negation_factor
from lexrank.text.terms import Term, TermBatch

SPAN_COLUMNS = ("span", "span_share", "span_shift")
_MOST_WORDS = 6


class Matches(NamedTuple):
    """One rated span for each of `rows`. `starts` and `ends` count along `batch.word_rows`."""

    rows: np.ndarray
    starts: np.ndarray
    ends: np.ndarray
    ratings: np.ndarray


def _stems(term: Term) -> list[str]:
    # Function words stay as they are, or "hardly working" would match "hard work".
    stems = zip(term.words, term.language.stems(term.words), term.roles, strict=True)
    return [stem if role == Role.WORD else word for word, stem, role in stems]


def find_spans(batch: TermBatch) -> Columns:
    """Each row as a whole, then its runs of two or more words, the longest first."""
    places, keys = [], []
    for row, (term, offset) in enumerate(zip(batch.rows, batch.starts.tolist(), strict=True)):
        stems = _stems(term)
        count = len(stems)
        for size in (count, *range(min(count - 1, _MOST_WORDS), 1, -1)):
            for start in range(count - size, -1, -1):
                places.append((row, offset + start, offset + start + size))
                keys.append(" ".join([term.language.code, *stems[start : start + size]]))
    return {"span_places": np.array(places), "span_keys": hash_keys(keys)}


def _totals(name: str, keys: np.ndarray, rated: Rated) -> Arrays:
    distinct, group = np.unique(keys, return_inverse=True)
    sums = [np.bincount(group, rated.weights * values) for values in (rated.scores, 1)]
    return {f"{name}_keys": distinct, f"{name}_totals": np.column_stack(sums)}


def _look_up(name: str, keys: np.ndarray, state: Arrays) -> np.ndarray:
    rows, found = find_rows(state[f"{name}_keys"], keys)
    return state[f"{name}_totals"][rows] * found[:, None]


def learn_spans(batch: TermBatch, spans: Columns, rated: Rated) -> Arrays:
    wholes = np.searchsorted(spans["span_places"][:, 0], rated.rows)
    stems = spans["span_keys"][wholes]
    return _totals("stem", stems, rated) | _totals("own", stems ^ _own(batch)[rated.rows], rated)


def _own(batch: TermBatch) -> np.ndarray:
    """Keys that differ from those of stems, even where a term is its own stem."""
    return term_keys(batch) >> np.uint64(1)


def match_spans(batch: TermBatch, spans: Columns, state: Arrays) -> Matches:
    """The longest rated span of each row that has one. A term's own ratings never count."""
    (rows, starts, ends), keys = spans["span_places"].T, spans["span_keys"]
    own = _look_up("own", keys ^ _own(batch)[rows], state)
    total, weight = (_look_up("stem", keys, state) - own).T
    content = np.append(0, np.cumsum(batch.content))
    usable = np.flatnonzero((weight > 1e-6) & (content[ends] > content[starts]))
    best = usable[np.unique(rows[usable], return_index=True)[1]]
    return Matches(rows[best], starts[best], ends[best], total[best] / weight[best])


def span_columns(batch: TermBatch, spans: Matches, plain: np.ndarray, sentiment: bool) -> Columns:
    """A span's rating, its share of the content words, and how it would move their mean."""
    ratings, modified = spans.ratings, plain
    if sentiment:
        modified = modified_scores(batch, plain)
        ratings = ratings * np.where(batch.negated[spans.starts], negation_factor(ratings), 1)
    totals, counts = (np.append(0, np.cumsum(each * batch.content)) for each in (modified, 1))
    total, count = (sums[spans.ends] - sums[spans.starts] for sums in (totals, counts))
    share = count / batch.over_words(np.add, batch.content.astype(int))[spans.rows]
    columns = zip(SPAN_COLUMNS, (ratings, share, share * (ratings - total / count)), strict=True)
    return {name: np.bincount(spans.rows, values, len(batch.rows)) for name, values in columns}
