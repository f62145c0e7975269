"""Terms as one numbered message, and a reply as one answer for each."""

import json
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from lexrank.files.numbers import parse_number
from lexrank.lexicon.scale import Scale
from lexrank.rating.server import Reply

REFUSED, CUT_OFF, MALFORMED, UNKNOWN = "refused", "cut off", "malformed", "unknown to the model"
# Numbers with gaps: a model that skips a term and counts on cannot shift the later answers.
_FIRST_NUMBER, _STEP = 101, 7
_THINKING = re.compile(r"^.*</think>|<think>.*", re.DOTALL)
_FLAT_OBJECT = re.compile(r"\{[^{}]*\}")

Answer = float | str  # a rating, or the reason why there is none


class Question(NamedTuple):
    term: str
    uses: tuple[str, ...] = ()
    is_repeat: bool = False


def _number(place: int) -> int:
    return _FIRST_NUMBER + _STEP * place


def as_message(questions: Sequence[Question]) -> str:
    rows = [
        {"number": _number(place), "term": question.term}
        | ({"uses": question.uses} if question.uses else {})
        for place, question in enumerate(questions)
    ]
    return "[\n" + ",\n".join(json.dumps(row, ensure_ascii=False) for row in rows) + "\n]"


def _pairs(reply: Reply) -> Iterator[tuple[str, Any]]:
    """The keys and values of the reply's JSON objects, whatever prose or fences surround them."""
    text = _THINKING.sub("", reply.text)
    if reply.cut_off:  # what follows the last comma may be half a number
        text = text.rpartition(",")[0] + "}"
    for found in _FLAT_OBJECT.findall(text):
        try:
            yield from json.loads(found, object_pairs_hook=list)
        except (ValueError, RecursionError):
            continue


def _answer(value: Any, scale: Scale) -> Answer:
    if value is None:
        return UNKNOWN
    rating = parse_number(str(value))
    return rating if rating is not None and scale.low <= rating <= scale.high else MALFORMED


def read_answers(reply: Reply, count: int, scale: Scale) -> list[Answer]:
    """The answers to `count` questions, matched by number. Two that disagree are no answer."""
    if reply.refused:
        return [REFUSED] * count
    given: dict[str, set[Answer]] = defaultdict(set)
    for key, value in _pairs(reply):
        given[key.strip()].add(_answer(value, scale))
    missing = CUT_OFF if reply.cut_off else MALFORMED
    found = (given[str(_number(place))] or {missing} for place in range(count))
    return [answers.pop() if len(answers) == 1 else MALFORMED for answers in found]
