"""One JSON object of term to score, as `--to json` writes. A term may have several scores."""

import json
from typing import Any

from lexrank.errors import LexrankError
from lexrank.files.layout import TERM_NAMES, fold_name
from lexrank.files.numbers import parse_number
from lexrank.lexicon.layouts.lexicon_file import LexiconFile
from lexrank.lexicon.sheet import Sheet


def _cell(value: Any) -> str:
    """Numbers are parsed as their text, so they arrive as strings."""
    return "" if value is None else value if isinstance(value, str) else json.dumps(value)


def _listed(value: Any) -> list[Any]:
    if isinstance(value, dict):
        return list(value.values())
    return value if isinstance(value, list) else [value]


def _has_words(value: Any) -> bool:
    cells = _listed(value)
    return 2 * sum(isinstance(c, str) and parse_number(c) is None for c in cells) > len(cells)


def read(file: LexiconFile) -> Sheet | None:
    if not file.starts_with(r'\{\s*("|$)'):
        return None

    def as_dict(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        last = dict(pairs)
        for key, value in pairs:
            if value != last[key]:
                raise LexrankError(f"{file.name} gives {key[:40]!r} two different values; keep one")
        return last

    try:
        content = json.loads(
            file.text(),
            parse_float=str,
            parse_int=str,
            parse_constant=str,
            object_pairs_hook=as_dict,
        )
    except json.JSONDecodeError as error:
        if error.msg == "Extra data" or not file.file_name.endswith(".json"):
            return None  # JSON Lines, or a list whose first term is a brace
        raise LexrankError(f"{file.name}, line {error.lineno}: {error.msg}") from error
    except RecursionError as error:
        raise LexrankError(f"{file.name} is nested too deeply") from error
    name, first = file.name, next(iter(content.values()), None)
    header: list[str] | None
    if any(fold_name(key) in TERM_NAMES and _has_words(content[key]) for key in content):
        # Here each key names a column, as pandas writes a table.
        columns = list(map(_listed, content.values()))
        if len(set(map(len, columns))) > 1:
            raise LexrankError(f"{name}: its columns differ in length")
        header, rows = list(content), list(map(list, zip(*columns, strict=True)))
    elif all(isinstance(value, list) and _has_words(value) for value in content.values()):
        header = ["term", "category"]
        rows = [[term, category] for category, terms in content.items() for term in terms]
    elif isinstance(first, dict) and all(isinstance(value, dict) for value in content.values()):
        header = ["term", *first]
        rows = [[term, *map(scores.get, first)] for term, scores in content.items()]
    else:
        header = None if isinstance(first, list) else ["term", "score"]
        rows = [[term, *_listed(scores)] for term, scores in content.items()]
    numbered = [(place, list(map(_cell, row))) for place, row in enumerate(rows, 1)]
    return Sheet.from_rows(name, header, numbered)
