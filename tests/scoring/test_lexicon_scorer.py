import math
import re
import subprocess
import sys

import numpy as np
import pandas as pd
import pyarrow as pa
import pytest
from conftest import RATED, write
from hypothesis import given
from hypothesis import strategies as st

import lexrank
from lexrank import LexiconScorer
from lexrank.scoring import pooling
from lexrank.text.language import get_language
from lexrank.text.matching import Matcher

PLAIN = LexiconScorer(RATED)


sentences = st.lists(
    st.sampled_from([*RATED, "not", "very", "but", "the", "xyzzy"]), min_size=1
).map(" ".join)


def test_phrases_match_leftmost_longest_and_count_once():
    scorer = LexiconScorer(
        {"hot": 0.5, "hot dog": 0.3, "dog days": -0.6, "hot dog stand": -0.4, "days": 0.9}
    )
    assert re.fullmatch(r"days \S+; hot dog \S+", scorer.explain(["hot dog days"])[0])
    assert scorer.score_text("hot dog stand") < 0


def test_modifiers_and_hashtags():
    score = PLAIN.score_text
    assert (
        score("really lovely")
        > score("lovely")
        > score("slightly lovely")
        > 0
        > score("not lovely")
    )
    assert score("not, lovely") == score("#lovely") == score("lovely")
    assert score("lovely but ugly") < 0 < score("ugly but lovely")
    tag, word = LexiconScorer({"#sad": 0.5, "sad": -0.5}).predict(["#Sad", "sad"])
    assert tag > 0 > word


def test_unknown_is_not_neutral():
    results = PLAIN.transform(pd.Series(["xyzzy", "street xyzzy", None, 5], index=list("abcd")))
    assert list(results["score"].isna()) == [True, False, True, True]
    assert results.loc["b"].tolist() == [0, 0, 0, 0.5]


@given(sentences, st.integers(2, 10))
def test_repeating_a_text_changes_nothing(text, times):
    once = PLAIN.score_text(text + ".")
    assert PLAIN.score_text(" ".join([text + "."] * times)) == pytest.approx(once, nan_ok=True)
    assert math.isnan(once) or abs(once) <= 1


def test_the_wrong_input_is_pointed_out(caplog):
    scorer = LexiconScorer(RATED)
    with pytest.raises(lexrank.LexrankError, match="use predict"):
        scorer.score_text(["good", "bad"])
    assert math.isnan(scorer.score_text(None))
    scorer.predict(range(30))
    assert "check the column" in caplog.text


def test_scoring_with_a_lexicon_imports_nothing_that_trains():
    code = (
        "import sys, lexrank; lexrank.LexiconScorer('a.tsv').score_text('good');"
        "print([m for m in sys.modules if m.startswith(TRAINING)])"
    )
    training = ("lexrank.ranking", "lexrank.extractors", "lexrank.hcnn", "lightgbm", "torch")
    write("a.tsv", "good\t0.9\nbad\t0.1\n")
    command = [sys.executable, "-c", code.replace("TRAINING", repr(training))]
    assert subprocess.check_output(command, text=True) == "[]\n"


def test_inflections_and_stems_match_and_a_whole_word_outranks_them():
    scorer = LexiconScorer(
        {"ugly": -0.7, "horri*": -0.8, "horrid": 0.5, "wor*": 0.4, "worr*": -0.4}
    )
    uglier, horrible, horrid, worried = scorer.predict(["uglier", "horrible", "horrid", "worried"])
    assert uglier == scorer.score_text("ugly") and max(horrible, worried) < 0 < horrid


def test_an_entry_for_a_contraction_still_negates():
    assert LexiconScorer({"don't": -0.1, "enjoy": 0.9}).score_text("I don't enjoy it") < -0.5


def test_a_users_lexicon_keeps_its_full_weight():
    assert LexiconScorer({"mother": 0.4}).score_text("mother") > 0.3
    assert 0 < LexiconScorer().score_text("mother") < 0.1


def test_only_a_lexicon_of_a_known_language_refuses_others(caplog):
    text = "Das ist wirklich sehr okay"
    assert PLAIN.score_text(text) > 0
    assert np.isnan(LexiconScorer(RATED, "en").predict([text, "okay"])).tolist() == [True, False]
    assert "1 of 2 texts" in caplog.text and "--language" in caplog.text


def test_explanations_name_the_rules_and_keep_an_index():
    texts = [
        "It is NOT very good",
        "Costs fell",
        "too sweet",
        "We phoned Best Buy today",
        "is it good?",
    ]
    lines = LexiconScorer().explain(pd.Series(texts, list("abcde")))
    notes = [
        "good (negated, weaker) -",
        "fell (falling) +",
        "sweet (excess",
        "best (name) +0.00",
        "not asserted",
    ]
    assert list(lines.index) == list("abcde")
    assert [note in line for note, line in zip(notes, lines, strict=True)] == [True] * 5


def test_a_cards_baseline_is_added_and_shown():
    lexicon = lexrank.open_lexicon(RATED)
    lexicon.card["adaptation"] = {"baseline": -0.25}
    scorer = LexiconScorer(lexicon)
    assert scorer.score_text("street") == pytest.approx(math.tanh(-0.25))
    assert scorer.explain("street") == ["(baseline) -0.25"]


def test_other_scales_are_means_and_several_come_in_one_pass():
    write("norms.csv", "word,valence,arousal\ncalm,7,1\nrage,2,9\nparty,8,7\nsad,2,3\nthe,5,2\n")
    texts = ["not calm at the party", "qwzx"]
    both = LexiconScorer("norms.csv", score_columns=["valence", "arousal"], own_units=True)
    assert both.transform(texts).iloc[0].to_dict() == {"valence": 7.5, "arousal": 4, "coverage": 1}
    arousal = LexiconScorer("norms.csv", score_columns="arousal")
    assert arousal.predict(texts) == pytest.approx([-0.25, np.nan], nan_ok=True)
    with pytest.raises(lexrank.LexrankError, match="classes need"):
        arousal.classify(texts)


RULE_WORDS = "not too if although costs fell but GOOD Bad Table wish like "
RULE_WORDS += "free never better ? ! , and #sad it"


@given(st.lists(st.lists(st.sampled_from([*RATED, *RULE_WORDS.split()])).map(" ".join), max_size=5))
def test_plain_and_compiled_loops_agree_and_no_rule_reaches_another_text(texts):
    entries = [tuple(term.split()) for term in RATED]
    matcher, weights = Matcher(entries, get_language()), np.array(list(RATED.values()))
    loop = pooling._pool

    def results(run, some):
        read = matcher.read(pa.array(some, pa.string()))
        units = read.bounds, read.entries, read.roles, read.traits, read.degrees
        return run(*units, weights, 0.0, False)[0]

    alone = [results(loop._function, [text])[0] for text in texts]
    np.testing.assert_array_equal(results(loop.compiled, texts), np.reshape(alone, (-1, 4)))
