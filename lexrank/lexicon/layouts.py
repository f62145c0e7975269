"""Published lexicons, each read in its maker's layout."""

from collections.abc import Callable, Iterator
from pathlib import Path

from lexrank.files.streams import open_text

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


LAYOUTS: dict[str, Callable[..., Entries]] = {
    "columns": _columns,
    "bing-liu": _bing_liu,
    "general-inquirer": _general_inquirer,
    "mpqa": _mpqa,
    "imdb": _imdb,
}
