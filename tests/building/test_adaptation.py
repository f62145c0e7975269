import random

import numpy as np
import pandas as pd
import pytest
from conftest import RATED
from hypothesis import given, settings
from hypothesis import strategies as st

import lexrank
from lexrank import build_lexicon

THINGS = ["fan", "laptop", "fridge", "printer", "charger", "router"]
GENERAL = RATED | dict.fromkeys([*THINGS, "the", "is", "and", "throat", "red", "tape"], 0.0)


def adapted(texts, labels, general=GENERAL):
    corpus = pd.DataFrame({"text": texts, "label": labels})
    return build_lexicon(general, corpus, label_column="label", value_range=(-1, 1))


def moved(built):
    return set(built.table.loc[built.table["source"] == "adapted", "term"])


def test_labels_adapt_the_scores(model, reviews):
    built = build_lexicon(model, reviews, label_column="stars")
    figures, scorer = built.card["adaptation"], lexrank.LexiconScorer(built)
    assert figures["after"] > max(0.9, figures["before"] + 0.1)
    assert figures["moved"] == len(moved(built)) and not moved(built) & {"the", "is", "again"}
    assert scorer.score_text("The fan is quiet") > 0 > scorer.score_text("The fan is warm")
    changes = built.moved(3)
    assert "warm" in set(changes["term"]) and changes["example"].str.startswith("The").all()


def test_a_lopsided_corpus_sets_the_baseline_and_tilts_no_term():
    chance = random.Random(0)
    texts = [f"the {chance.choice(THINGS)} is {chance.choice(THINGS)}" for _ in range(1000)]
    built = adapted(texts, chance.choices([-1, 1], [9, 1], k=1000))
    assert not moved(built)
    assert np.tanh(built.card["adaptation"]["baseline"]) == pytest.approx(-0.8, abs=0.06)


def test_a_clear_word_changes_sign_only_on_strong_evidence(reviews):
    def score_after(copies):
        texts = [*reviews["text"], *["The fan is cruel."] * copies]
        built = adapted(texts, [*(reviews["stars"] - 3) / 2, *[1] * copies])
        return built.table.set_index("term").loc["cruel", "score"]

    assert score_after(2) < 0 < score_after(80)


def test_more_evidence_gives_a_narrower_interval():
    def width(size):
        chance = random.Random(0)
        words = chance.choices(["red", "awful", "table", "superb"], k=size)
        means = {"red": 0.4, "awful": -0.7, "table": 0, "superb": 0.7}
        labels = np.clip([chance.gauss(means[word], 0.2) for word in words], -1, 1)
        row = adapted([f"the fan is {w}" for w in words], labels).table.set_index("term").loc["red"]
        assert row["source"] == "adapted" and row["low"] < row["score"] < row["high"]
        return row["high"] - row["low"]

    assert width(3000) < width(120) / 3


def test_a_phrase_is_listed_only_if_its_words_do_not_give_its_score():
    meanings = {"red tape": -0.6, "red": 0, "tape": 0, "lovely street": 1, "lovely": 1, "street": 0}
    chance = random.Random(0)
    meanings |= dict.fromkeys(["here", "there", "mine", "yours", "one", "two", "back", "out"], 0)
    said = chance.choices(list(meanings), k=2400)
    texts = [f"the {chance.choice(THINGS)} is {each} and is the one" for each in said]
    table = adapted(texts, [meanings[each] for each in said]).table.set_index("term")
    assert [term for term in table.index if " " in term and term not in GENERAL] == ["red tape"]
    assert table.loc["red tape", "score"] < -0.5 and abs(table.loc["tape", "score"]) < 0.2
    assert table.loc["red tape", "count"] == said.count("red tape")


def posts(has_mood):
    """Each has two words of sentiment. "Throat" goes with bad ones, and so does a firm."""
    chance = random.Random(0)
    pools = [[w for w, score in RATED.items() if score * sign > 0.4] for sign in (-1, 1)]
    for _ in range(3000):
        mood = chance.random() < 0.5
        first, second = (chance.choice(pools[each]) for each in (mood, mood == has_mood))
        topic = "throat and Zorbex" if not mood and chance.random() < 0.3 else "table"
        yield f"{first} and the {chance.choice(THINGS)} is the {topic} and is {second}"


def test_with_no_labels_a_word_follows_its_company_and_a_name_does_not():
    built = build_lexicon(GENERAL, pd.Series(posts(has_mood=True)))
    table = built.table.set_index("term")
    assert table.loc["throat", "high"] < -0.2 and "zorbex" not in table.index
    assert not moved(built) & {"and", "the", *THINGS} and built.card["adaptation"]["baseline"] == 0


def test_nothing_moves_where_company_says_nothing_of_sentiment():
    assert not moved(build_lexicon(GENERAL, pd.Series(posts(has_mood=False))))


def test_copies_of_a_text_are_no_further_evidence():
    texts = [*posts(has_mood=True), *["awful and cruel and the red and the horrific"] * 500]
    table = build_lexicon(GENERAL, pd.Series(texts)).table.set_index("term")
    assert table.loc["red", "count"] == 500 and table.loc["red", "score"] > -0.2


def test_an_encoder_teaches_in_place_of_labels(model, reviews, monkeypatch):
    def predict(scorer, texts):
        return np.array([("quiet" in text) - ("warm" in text) for text in texts], float)

    monkeypatch.setattr(lexrank.EncoderScorer, "predict", predict)
    built = build_lexicon(model, reviews["text"], encoder=True)
    table = built.table.set_index("term")
    assert table.loc["warm", "score"] < 0 < table.loc["quiet", "score"]
    assert built.card["adaptation"]["evidence"] == "encoder"


@settings(max_examples=15)
@given(
    st.lists(st.text("ab #😀\n") | st.sampled_from(list(RATED)), min_size=1, max_size=8),
    st.booleans(),
)
def test_any_corpus_gives_scores_within_their_intervals(parts, has_labels):
    texts = [f"fan {parts[row % len(parts)]} {parts[row // 9 % len(parts)]}" for row in range(60)]
    labels = [row % 3 - 1 for row in range(60)]
    table = (
        adapted(texts, labels) if has_labels else build_lexicon(GENERAL, pd.Series(texts))
    ).table
    assert (np.diff(table[["low", "score", "high"]]) >= 0).all() and table["score"].abs().max() <= 1
    assert set(GENERAL) <= set(table["term"]) and table["term"].is_unique
