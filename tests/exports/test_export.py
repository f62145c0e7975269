import csv
import json
from pathlib import Path

import pytest
from conftest import write

import lexrank
from lexrank import LexrankError, export_lexicon

LEXICON = {
    "Bullish": 0.8, "writedown": -0.6, "not": -0.3, "very": 0.2, "profit warning": -0.8,
    "#tothemoon": 0.9, "<3": 0.7, "😀": 0.8, "gross": 0.0, "NA": 0.5,
}  # fmt: skip


def export(target, name="out.txt", **settings):
    return export_lexicon(LEXICON, target, name, **settings), str(Path(name).resolve())


def check_sentences(score):
    assert score("analysts are bullish") > 0 > score("another writedown")
    assert score("not bullish") < 0 and score("very bullish") > score("bullish")
    assert score("a wonderful day") > 0 and score("gross margin") == 0


def test_vader():
    from vaderSentiment.vaderSentiment import SentimentIntensityAnalyzer

    result, path = export("vader")
    analyser = SentimentIntensityAnalyzer(path)
    check_sentences(lambda text: analyser.polarity_scores(text)["compound"])
    left_out = {term for terms in result.left_out.values() for term in terms}
    assert left_out == {"not", "very", "profit warning", "#tothemoon", "😀", "gross"}
    assert (
        len(SentimentIntensityAnalyzer(export("vader", replace=True)[1]).lexicon) == result.written
    )


def test_nltk(monkeypatch):
    import nltk
    from nltk.sentiment.vader import SentimentIntensityAnalyzer

    monkeypatch.setattr(nltk.data, "path", [str(Path(export("nltk")[1]).parent)])
    analyser = SentimentIntensityAnalyzer("out.txt")
    check_sentences(lambda text: analyser.polarity_scores(text)["compound"])
    assert analyser.polarity_scores("#tothemoon")["compound"] > 0


def test_afinn():
    from afinn import Afinn

    afinn = Afinn()
    afinn.setup_from_file(export("afinn")[1])
    assert [afinn.score(text) for text in ("a profit warning", "bullish", "gross", "superb")] == [
        -4,
        4,
        0,
        5,
    ]


def test_textblob():
    from textblob.en import Sentiment

    sentiment = Sentiment(path=export("textblob", "out.xml")[1])
    check_sentences(lambda text: sentiment(text)[0])


def test_sentistrength():
    export("sentistrength", "tables")
    assert "\nbullish\t4\n" in Path("tables/EmotionLookupTable.txt").read_text()
    assert Path("tables/IdiomLookupTable.txt").read_text() == "profit warning\t-4\n"
    write("theirs/EmotionLookupTable.txt", "mine\t2\n")
    with pytest.raises(LexrankError, match="did not write"):
        export("sentistrength", "theirs")


def test_r_and_json():
    rows = csv.reader(
        Path(export("r")[1]).read_text("utf-8").splitlines(), quoting=csv.QUOTE_NONNUMERIC
    )
    everything = {term.lower(): score for term, score in LEXICON.items()}
    assert dict(rows) == {t: s for t, s in everything.items() if t not in ("not", "very", "gross")}
    assert json.loads(Path(export("json")[1]).read_bytes()) == everything


def test_another_language_is_not_merged_with_english():
    write("de.tsv.card.json", '{"language": "de"}')
    export_lexicon(write("de.tsv", "gut\t0.7\nschlecht\t-0.7\n"), "vader", "out.txt")
    assert Path("out.txt").read_text() == "gut\t2.8\nschlecht\t-2.8"


@pytest.mark.parametrize(
    ("target", "file", "step"),
    [("vader", "", 0), ("nltk", "", 0), ("r", "", 0), ("afinn", "", 0.1),
     ("sentistrength", "EmotionLookupTable.txt", 0.125)],
)  # fmt: skip
@pytest.mark.parametrize("scores", [[0.2, -0.15], [0.9, -1], [0.4, 0.8]])
def test_an_export_gives_its_scores_back(target, file, step, scores):
    export_lexicon(dict(zip(["quiet", "cheery"], scores, strict=True)), target, "out.txt", True)
    assert lexrank.open_lexicon(Path("out.txt", file)).scores == pytest.approx(
        scores, abs=step + 1e-6
    )


def test_sentiment_tools_take_sentiment_only():
    concreteness = lexrank.open_lexicon({"hope": 1.2, "brick": 4.9, "woman": 4.5}, scale="other")
    with pytest.raises(LexrankError, match="takes sentiment only"):
        export_lexicon(concreteness, "vader", "out.txt")


@pytest.mark.parametrize(("replace", "verdict"), [(True, "yes"), (False, "no")])
def test_the_card_counts_the_stock_lexicon(replace, verdict):
    export_lexicon("vader", "sentistrength", "tables", replace)
    card = json.loads(Path("tables/EmotionLookupTable.txt.card.json").read_bytes())
    assert card["commercial_use"] == verdict


def test_a_stock_word_goes_only_for_a_pin_a_group_name_or_strong_evidence():
    rows = {
        "fired": "0.0 -0.6 0.7 adapted",
        "cancer": "-0.05 -0.4 0.3 model",
        "hope": "0 0 0 listed",
        "gross": "0.0 -0.1 0.1 adapted",
        "share": "0 0 0 pinned",
        "straight": "0 0 0 group name",
        "warehouse": "0 0 0 pinned",
    }
    lines = [f"{term} {row}".replace(" ", "\t", 4) for term, row in rows.items()]
    write("mine.tsv", "\n".join(["term\tscore\tlow\thigh\tsource", *lines]))
    assert export_lexicon("mine.tsv", "vader", "out.txt").removed == ["gross", "share", "straight"]
    assert {"fired", "cancer", "hope"} == set(lexrank.open_lexicon("out.txt").terms) & set(rows)
