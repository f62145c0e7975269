"""A lexicon from a lopsided corpus of company news must still read plain sentences rightly."""

import random

import pandas as pd
import pytest

import lexrank

FIRMS = ["Norvik", "Halden Paper", "Tervala", "Brightwell", "the company", "the group"]
PERIODS = ["in the first half", "in the third quarter", "in 2019", "last year", "in March"]
# As in real news, profit is mostly named when it falls, and a loss when it narrows.
EVENTS = {
    "positive": [
        "net sales rose to EUR {n} million",
        "operating profit increased to EUR {n} million",
        "its loss narrowed to EUR {n} million",
        "its operating loss decreased to EUR {n} million",
        "orders grew by {n} percent",
        "it signed a long contract with Tervala",
        "it won an order worth EUR {n} million",
        "it will save costs of EUR {n} million",
    ],
    "neutral": [
        "net sales were EUR {n} million",
        "it employed {n} people",
        "the board met in Helsinki",
        "it issued {n} shares",
        "the gross margin was {n} percent",
        "the value of the deal was not disclosed",
        "it made paper and packaging",
        "its credit carried an interest of {n} percent",
    ],
    "negative": [
        "profit decreased to EUR {n} million",
        "operating profit fell to EUR {n} million",
        "its profit of EUR {n} million was down from the year before",
        "sales dropped by {n} percent",
    ],
}
GOOD = [
    "The company reported a record profit of EUR 50 million.",
    "Profit rose sharply.",
    "Profits increased in the second quarter.",
    "Operating profit grew by a third.",
    "The loss narrowed.",
    "Losses fell in the first half.",
    "The net loss decreased to EUR 2 million.",
    "Costs fell.",
    "Costs decreased by ten percent.",
    "The group reduced its costs.",
    "Debt fell to EUR 40 million.",
    "The company reduced its debt.",
    "Sales rose in every market.",
    "Revenue increased by five percent.",
]
BAD = [
    "The company reported a loss of EUR 50 million.",
    "Profit fell sharply.",
    "Profits decreased in the second quarter.",
    "Operating profit dropped by a third.",
    "The loss widened.",
    "Losses rose in the first half.",
    "The net loss increased to EUR 9 million.",
    "Costs rose.",
    "Costs increased by ten percent.",
    "Debt rose to EUR 90 million.",
    "Its debt grew again.",
    "Sales fell in every market.",
    "The firm filed for bankruptcy after the fraud was exposed.",
    "The chief executive was arrested for bribery.",
    "An explosion destroyed the plant.",
    "Regulators accused the bank of corruption.",
]
PLAIN = [
    "The company is based in Helsinki.",
    "The board will meet on Tuesday.",
    "The report covers the first half of the year.",
    "Net sales were EUR 50 million.",
    "The group employs 400 people.",
    "Norvik makes paper and packaging.",
    "The shares are listed in Stockholm.",
    "Our office is in the city centre.",
    "The gross margin was 12 percent.",
    "The results will be published in March.",
]


@pytest.fixture(scope="module", params=["builtin", "default_model"])
def built(request):
    start = "builtin" if request.param == "builtin" else request.getfixturevalue(request.param)
    chance = random.Random(0)
    labels = chance.choices(list(EVENTS), [3, 6, 1], k=900)
    texts = [
        f"According to {chance.choice(FIRMS)}, {event} {chance.choice(PERIODS)}."
        for event in (
            chance.choice(EVENTS[label]).format(n=chance.randint(2, 90)) for label in labels
        )
    ]
    news = pd.DataFrame({"text": texts, "label": labels})
    return lexrank.build_lexicon(start, news, label_column="label")


@pytest.mark.parametrize(
    ("sentences", "low", "high"), [(GOOD, 0.05, 1), (BAD, -1, -0.05), (PLAIN, -0.15, 0.15)]
)
def test_plain_sentences_get_their_signs(built, sentences, low, high):
    scores = lexrank.LexiconScorer(built).predict(sentences)
    assert {s: v for s, v in zip(sentences, scores, strict=True) if not low <= v <= high} == {}


def test_function_words_units_and_names_take_on_no_mood(built):
    table = built.table.set_index("term")
    steady = ["to", "its", "by", "from", "eur", "million", "percent", "half", "march"]
    assert table.loc[steady, "count"].all() and "adapted" not in set(table.loc[steady, "source"])
    assert table.loc["profit", "score"] > 0 > table.loc["loss", "score"]
    assert not {"tervala", "signed a long", "profit of eur", "first half", "profit fell"} & set(
        table.index
    )
