"""A LIWC-style dictionary: numbered categories between two `%` lines, then words and stems."""

import re
from collections.abc import Iterator

from lexrank.errors import LexrankError
from lexrank.files.layout import fold_name
from lexrank.lexicon.categories import Categories, Membership
from lexrank.lexicon.layouts.lexicon_file import LexiconFile
from lexrank.lexicon.rated_terms import Chooser

_CATEGORY = re.compile(r"\s*(\d+)\s+([^(\t]+)")  # a description may follow in brackets
# "<of>131/125" and "(2 134)125/464" depend on a neighbouring word; the last number holds otherwise.
_CONDITION = re.compile(r"(<[^<>]*>|\([\d ]*\))\d+/?")
_FIRST_NUMBER = re.compile(r"\t| (?= *\d+\b)")


def read(file: LexiconFile) -> Chooser | None:
    if not file.starts_with(r"%$"):
        return None
    marks = [line for line, text in file.lines() if text.strip() == "%"]
    if len(marks) < 2:
        raise LexrankError(f"{file.name}: a second `%` line must end the list of categories")
    above = (_CATEGORY.match(text) for line, text in file.lines() if line < marks[1])
    names = {int(found[1]): fold_name(found[2]) for found in above if found}

    def parse_line(line: int, text: str) -> Iterator[Membership]:
        term, *numbers = _FIRST_NUMBER.split(text.strip(), maxsplit=1)
        yield line, term.strip(), "", 0.0
        for each in map(int, _CONDITION.sub("", "".join(numbers)).split()):
            if each not in names:
                raise LexrankError(f"{file.name}, line {line}: there is no category {each}")
            yield line, term.strip(), names[each], 1.0

    memberships = file.parse("a LIWC-style dictionary", parse_line, after=marks[1])
    return Categories.from_memberships(file.name, memberships).choose
