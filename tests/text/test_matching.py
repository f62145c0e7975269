import random
from concurrent.futures import ThreadPoolExecutor
from unittest import mock

import pyarrow as pa
import pytest
from hypothesis import example, given
from hypothesis import strategies as st

import lexrank
from lexrank.text import chunks
from lexrank.text.language import get_language
from lexrank.text.matching import Matcher

EN = get_language("en")


texts = st.lists(
    st.sampled_from(["not", "very", "good", "#a", ":-)", "&amp;", "❤️", " ", "\u00a0", "\n", "."])
    | st.sampled_from(
        [
            "www",
            "o",
            "O",
            "xD",
            "http://",
            "@",
            ",",
            "!",
            "(:",
            "3",
            "-",
            "'",
            "<br>",
            "<b>",
            "&lt;i&gt;",
            "â€™",
            "[deleted]",
            "N/A",
            "Won't",
            "x",
            "D",
            "(",
            ")",
            "/",
            '"',
            "Qwz",
            "qwzs",
            "SHOUT",
            "*",
            " ",
        ]
    )
    | st.text(st.characters(exclude_categories=["Cs"]), max_size=5)
).map("".join)


@pytest.mark.parametrize(
    ("text", "negated"),
    [
        ("Cons: none\nGreat", False),
        ("no\r\n\r\ngreat", False),
        ("no\n - great", False),
        ("it was not\n  great", True),
    ],
)
def test_a_negation_crosses_only_a_wrapped_line(text, negated):
    scorer = lexrank.LexiconScorer({"great": 0.8})
    assert (scorer.score_text(text) < 0) == (scorer.predict([text] * 9000)[0] < 0) == negated


@given(st.lists(texts, max_size=4))
@example(["good -\x1f é", "é\nGood\nétat"])
def test_a_batch_reads_as_its_texts_do(batch):
    matcher = Matcher([("good",), ("very", "good"), (":-)",)], EN)
    with mock.patch.object(chunks, "_FEW_BYTES", 0):
        together = matcher.read(pa.array(batch, pa.string()))
    for row, text in enumerate(batch):
        units, alone = slice(*together.bounds[row : row + 2]), matcher.read(text)
        assert list(
            together.tokens[slice(*together.starts[together.bounds[row : row + 2]])]
        ) == list(alone.tokens)
        assert list(together.entries[units]) == list(alone.entries)
        assert list(together.traits[units]) == list(alone.traits)


def test_threads_share_a_table_that_keeps_filling_up(monkeypatch):
    monkeypatch.setattr(chunks, "_FEW_BYTES", 0)
    monkeypatch.setattr(chunks, "_MOST_CHUNKS", 64)
    monkeypatch.setattr(chunks, "_CHUNKS_AT_ONCE", 16)
    chance, words = random.Random(0), [f"word{letter}" for letter in "bcdefghijk"]
    parts = [*words, " ", " ", ".", "!", ",", "www", "o", "😀", ":)", "\n"]
    texts = ["".join(chance.choices(parts, k=chance.randrange(12))) for _ in range(2000)]
    matcher, array = Matcher([(word,) for word in words], EN), pa.array(texts, pa.large_string())
    with ThreadPoolExecutor(3) as pool:
        readings = pool.map(matcher.read, [array[i : i + 100] for i in range(0, 2000, 100)])
    together = [token for reading in readings for token in reading.tokens]
    assert together == [token for text in texts for token in matcher.read(text).tokens]
