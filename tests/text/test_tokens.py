import subprocess
import sys

import pytest
from conftest import write
from hypothesis import given
from hypothesis import strategies as st

from lexrank.text.language import get_language
from lexrank.text.symbols import common_symbols, symbol_name
from lexrank.text.terms import parse_term
from lexrank.text.tokens import is_symbol, tokenise

EN = get_language("en")


texts = st.lists(
    st.sampled_from(["not", "very", "good", "#a", ":-)", "&amp;", "❤️", " ", "\u00a0", "\n", "."])
    | st.sampled_from(
        ["www", "o", "O", "xD", "http://", "@", ",", "!", "(:", "3", "-", "'", "<br>", " "]
    )
    | st.text(st.characters(exclude_categories=["Cs"]), max_size=5)
).map("".join)


@pytest.mark.parametrize(
    ("text", "tokens"),
    [
        ("Sooooo goooood!!!", "so good !"),
        ("1000000 3.50", "1000000 3.50"),
        ("#BestDayEver #epicfail", "<# best day ever #> <# epic fail #>"),
        ("isn’t it", "is not it"),
        ("Henry III of the KKK, yesss", "henry iii of the kkk , yes"),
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


def test_users_extend_the_word_roles(monkeypatch):
    write("data/languages.toml", '[en]\nnegators = "sans nought_but"\n')
    code = "import lexrank; print(lexrank.LexiconScorer().predict(%r).max() < 0)"
    texts = ["sans charm", "nought but good", "not good"]
    monkeypatch.setenv("LEXRANK_DATA", "data")
    assert subprocess.check_output([sys.executable, "-c", code % texts], text=True) == "True\n"
