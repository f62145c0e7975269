import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lexrank import Scale
from lexrank.rating.questions import CUT_OFF, MALFORMED, UNKNOWN, Question, as_message, read_answers
from lexrank.rating.server import Reply


@pytest.mark.parametrize(
    ("text", "answers"),
    [
        ('{"108": -1, "101": 0.5}', [0.5, -1]),
        ('Sure!\n```json\n{"101": "0,5", "108": null, "999": 1}\n```', [0.5, UNKNOWN]),
        ('<think>{"101": 1, "108": 1}</think>{"101": 0}\n{"108": 0.2}', [0, 0.2]),
        ('{"101": 0.5, "101": 0.6, "108": 0.1}', [MALFORMED, 0.1]),
        ('{"101": true, "108": NaN}', [MALFORMED, MALFORMED]),
        ('{"101": 1.5, "108": [1]}', [MALFORMED, MALFORMED]),
        ('{"1": 0.5, "2": 0.5}', [MALFORMED, MALFORMED]),
        ("[0.5, 0.5]", [MALFORMED, MALFORMED]),
    ],
)
def test_answers_are_matched_by_number(text, answers):
    assert read_answers(Reply(text), 2, Scale()) == answers


def test_a_reply_cut_anywhere_gives_no_wrong_rating():
    whole = '{"101": -0.75, "108": 0.25}'
    found = {
        tuple(read_answers(Reply(whole[:end], cut_off=True), 2, Scale()))
        for end in range(len(whole))
    }
    assert found == {(CUT_OFF, CUT_OFF), (-0.75, CUT_OFF)}


@given(st.lists(st.text(), min_size=1, max_size=5))
def test_any_text_stays_data(terms):
    rows = json.loads(as_message([Question(term, (term,)) for term in terms]))
    assert [(row["term"], row["uses"]) for row in rows] == [(term, [term]) for term in terms]
