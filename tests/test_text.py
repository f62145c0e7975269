import csv
import math
import random
from concurrent.futures import ThreadPoolExecutor

import pyarrow as pa
import pytest
from conftest import FIXTURES
from hypothesis import example, given
from hypothesis import strategies as st

import lexrank
from lexrank.text import chunks
from lexrank.text.language import get_language
from lexrank.text.matching import Matcher
from lexrank.text.symbols import common_symbols, symbol_name
from lexrank.text.terms import parse_term
from lexrank.text.tokens import is_symbol, tokenise

EN = get_language("en")
with (FIXTURES / "cases.tsv").open(encoding="utf-8") as stream:
    CASES = list(csv.DictReader(stream, delimiter="\t", quoting=csv.QUOTE_NONE))

texts = st.lists(
    st.sampled_from(["not", "very", "good", "#a", ":-)", "&amp;", "❤️", " ", "\u00a0", "\n", "."])
    | st.sampled_from(
        ["www", "o", "O", "xD", "http://", "@", ",", "!", "(:", "3", "-", "'", "<br>", " "]
    )
    | st.text(st.characters(exclude_categories=["Cs"]), max_size=5)
).map("".join)


@pytest.mark.parametrize("case", CASES, ids=lambda case: f"{case['level']}: {case['left']}")
def test_reported_cases(case, model):
    scorer = model if case["level"] == "term" else lexrank.LexiconScorer(model)
    left, right = scorer.predict([case["left"], case["right"]])
    holds = {
        "same": abs(left - right) <= 0.02,
        "above": left > right,
        "positive": left > 0,
        "negative": left < 0,
        "kept": math.isfinite(left) and model.score_terms(case["left"])["term"][0] == case["left"],
        "unknown": math.isnan(left),
    }
    assert holds[case["relation"]], (left, right)


@pytest.mark.parametrize(
    ("text", "tokens"),
    [
        ("Sooooo goooood!!!", "so good !"),
        ("1000000 3.50", "1000000 3.50"),
        ("#BestDayEver #epicfail", "<# best day ever #> <# epic fail #>"),
        ("isn’t it", "isn't it"),
        ("great:))) <333 xDDD", "great :) <3 xd"),
        ("Note:Done", "note , done"),
        ("see http://a.b/c:D @bob", "see <link> <mention>"),
        ("fish &amp; chips &lt;3", "fish chips <3"),
        ("awww.so @a_1: https://t.co/x, www.a.b", "aw . so <mention> , <link> <link>"),
        ("no - well-made", "no , well made"),
        ("♡★", "♡ ★"),
        ("👍🏽👍", "👍 👍"),
        ("ＧＯＯＤ", "good"),
    ],
)
def test_tokens(text, tokens):
    assert tokenise(text, EN) == tokens.split()


def test_every_common_symbol_is_one_named_token():
    for symbol in common_symbols():
        tokens = tokenise(symbol, EN)
        if symbol.isascii():
            assert len(tokens) == 1 and is_symbol(tokens[0]), symbol
            assert symbol_name(tokens[0]) != tokens[0]


@pytest.mark.parametrize("text", ["Never again :(", "can't sleep 😢", "not today </3"])
def test_a_negator_does_not_reach_a_symbol(text, model):
    assert lexrank.LexiconScorer(model).score_text(text) < 0 and model.predict(text)[0] < 0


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
    matcher = Matcher([("great",)], EN)
    assert matcher.read(text).negated[-1] == matcher.read(pa.array([text])).negated[-1] == negated


def test_a_degree_word_speaks_only_with_nothing_to_modify(model):
    bad, dress, alone = lexrank.LexiconScorer(model).predict(
        ["pretty bad", "pretty dress", "so pretty"]
    )
    assert bad < 0 < min(dress, alone)


def test_arabic_has_its_own_spelling_and_negators():
    arabic = get_language("ar")
    assert tokenise("أَجْمَــل", arabic) == tokenise("اجمل", arabic)
    assert parse_term("مش حلو", arabic).negated == [False, True]
    assert not any(parse_term("not good", arabic).negated)


@given(texts, texts)
def test_tokens_never_span_white_space(one, other):
    assert tokenise(f"{one} {other}", EN) == tokenise(one, EN) + tokenise(other, EN)


@given(texts)
def test_any_text_parses_as_a_term(text):
    term = parse_term(text, EN)
    assert term.head in term.words and len(term.words) == len(term.negated) == len(term.factors)


@given(st.lists(texts, max_size=4))
@example(["good -\x1f é", "é\nGood\nétat"])
def test_a_batch_reads_as_its_texts_do(batch):
    matcher = Matcher([("good",), ("very", "good"), (":-)",)], EN)
    together = matcher.read(pa.array(batch, pa.string()))
    for row, text in enumerate(batch):
        units, alone = slice(*together.bounds[row : row + 2]), matcher.read(text)
        assert list(
            together.tokens[slice(*together.starts[together.bounds[row : row + 2]])]
        ) == list(alone.tokens)
        assert list(together.entries[units]) == list(alone.entries)
        assert list(together.negated[units]) == list(alone.negated)


def test_threads_share_a_table_that_keeps_filling_up(monkeypatch):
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


@pytest.mark.parametrize(
    ("code", "text", "word"),
    [
        ("fr", "J’adore", "adore"),
        ("de", "großartig", "grossartig"),
        ("el", "ΚΑΛΌΣ", "καλόσ"),
        ("no", "dårlig", "dårlig"),
    ],
)
def test_other_languages_are_spelled_as_their_common_words_are(code, text, word):
    language = get_language(code)
    assert tokenise(text, language)[-1] == word and word in language.rarity
