"""Best-worst answers, as our sheet and the crowd platforms save them."""

import re
from typing import NamedTuple

from lexrank.errors import LexrankError
from lexrank.files.layout import fold_name
from lexrank.files.places import PathLike
from lexrank.files.tables import Table, open_table, read_rows
from lexrank.progress import log

_PLATFORM_PREFIX = re.compile(r"^(input|answer|output|data)[.:_]")  # Mechanical Turk and Toloka
_ITEM = re.compile(r"(item|term|word|option)[ _.-]*(\d*|[a-j])")
_RATER = re.compile(r"(assignment:|_)?(worker|rater|annotator|participant|prolific)[ _-]*(p?id)?")
_STATUS = re.compile(r"assignment:?status")
_ABOUT_AN_ANSWER = re.compile(r"gold|confidence")


class Choice(NamedTuple):
    """One rater's answer for one tuple."""

    items: list[str]
    best: str
    worst: str
    rater: str


class _Columns(NamedTuple):
    items: list[int]
    best: int
    worst: int
    rater: int | None = None
    status: int | None = None


def _columns(table: Table) -> _Columns:
    names = [_PLATFORM_PREFIX.sub("", fold_name(name)) for name in table.schema.names]
    if not table.has_header and len(names) > 3:
        return _Columns(list(range(len(names) - 2)), len(names) - 2, len(names) - 1)
    items, raters, statuses = (
        [i for i, name in enumerate(names) if pattern.fullmatch(name)]
        for pattern in (_ITEM, _RATER, _STATUS)
    )
    best, worst = (
        [i for i, name in enumerate(names) if word in name and not _ABOUT_AN_ANSWER.search(name)]
        for word in ("best", "worst")
    )
    if len(best) != 1 or len(worst) != 1 or len(items) < 2:
        raise LexrankError(
            f"{table.name} needs the columns item1, item2 ..., one for best and one for worst"
        )
    return _Columns(
        items, best[0], worst[0], min(raters, default=None), min(statuses, default=None)
    )


def _chosen(cell: str, items: list[str], where: str) -> str:
    """An answer is one of the row's terms, or its place from 1, as "2" or "item2"."""
    if cell in items:
        return cell
    if not cell:
        raise LexrankError(f"{where}: only one of best and worst is answered; give both or neither")
    places = {f"{word}{n}": item for n, item in enumerate(items, 1) for word in ("", "item")}
    found = (places | {fold_name(item): item for item in items}).get(fold_name(cell))
    if found is None:
        raise LexrankError(f"{where}: the answer {cell[:40]!r} is not one of the row's items")
    return found


def read_choices(path: PathLike, encoding: str | None) -> list[Choice]:
    """The answered rows. With no column of raters, the file is one rater."""
    table = open_table(path, ["best", "worst"], encoding)
    columns, choices, rejected = _columns(table), [], 0
    for cells, line in zip(*read_rows(table), strict=True):
        row, where = [cell.strip() for cell in cells], f"{table.name}, line {line}"
        if columns.status is not None and row[columns.status].lower() == "rejected":
            rejected += 1
        elif row[columns.best] or row[columns.worst]:
            items = [row[i] for i in columns.items]
            best, worst = (_chosen(row[i], items, where) for i in (columns.best, columns.worst))
            if not all(items) or (best == worst and items.count(best) == 1):
                raise LexrankError(f"{where}: an item is empty, or is both the best and the worst")
            rater = "" if columns.rater is None else row[columns.rater]
            choices.append(Choice(items, best, worst, rater or table.name))
    if rejected:
        log.info("%s: leaving out %d rejected answers", table.name, rejected)
    return choices
