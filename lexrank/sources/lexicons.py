"""Rated lists and lexicons, each read in its maker's format."""

from collections.abc import Callable, Iterator
from pathlib import Path

import numpy as np

from lexrank.errors import LexrankError
from lexrank.files.streams import open_text
from lexrank.sources.locations import Located

Entries = Iterator[tuple[str, float]]


def _lines(path: Path) -> list[str]:
    with open_text(path) as stream:
        return [line.rstrip("\r\n") for line in stream]


def _columns(
    path: Path, term: int = 0, score: int = 1, header: bool = False, separator: str = "\t"
) -> Entries:
    for line in _lines(path)[header:]:
        if separator in line.strip():  # SO-CAL has a few words with no score
            cells = line.split(separator)
            yield cells[term].strip(), float(cells[score])


def _bing_liu(positive: Path, negative: Path) -> Entries:
    for path, score in ((positive, 1.0), (negative, -1.0)):
        yield from ((word, score) for word in _lines(path) if word and not word.startswith(";"))


def _general_inquirer(path: Path) -> Entries:
    for line in filter(None, _lines(path)[1:]):
        entry, _, positive, negative = line.split("\t", 4)[:4]
        yield entry.partition("#")[0].lower(), bool(positive) - bool(negative)  # "#2" is a sense


def _mpqa(path: Path) -> Entries:
    for line in filter(None, _lines(path)):
        fields = dict(pair.split("=", 1) for pair in line.split() if "=" in pair)
        sign = {"positive": 1, "negative": -1}.get(fields["priorpolarity"], 0)
        yield fields["word1"], sign * (1.0 if fields["type"] == "strongsubj" else 0.5)


def _imdb(words: Path, ratings: Path) -> Entries:
    yield from zip(_lines(words), map(float, _lines(ratings)), strict=True)


_FORMATS: dict[str, Callable[..., Entries]] = {
    "columns": _columns,
    "bing-liu": _bing_liu,
    "general-inquirer": _general_inquirer,
    "mpqa": _mpqa,
    "imdb": _imdb,
}


def load_entries(located: Located) -> tuple[list[str], np.ndarray]:
    """A source's terms and scores. A catalogued one is put on -1..1, with 0 as neutral."""
    source = located.source
    if source.format:
        try:
            entries = _FORMATS[source.format](*located.paths, **source.options)
            terms, scores = zip(*(entry for entry in entries if entry[0]), strict=True)
        except (ValueError, LookupError, TypeError) as error:
            raise LexrankError(
                f"{located.paths[0]} is not in the format {source.format!r}: {error}"
            ) from error
    else:
        from lexrank.files.ratings import read_ratings

        ratings = read_ratings(located.paths[0]).distinct(strict=False)
        terms, scores = tuple(ratings.terms), tuple(ratings.scores)
    if not source.catalogued:
        return list(terms), np.array(scores)
    return list(terms), np.clip((np.array(scores) - source.neutral) / source.span, -1, 1)
