import json
import math
import os
import pickle
import subprocess
import sys

import numpy as np
import pandas as pd
import pytest
from conftest import FIXTURES, RATED, write, write_list
from hypothesis import given
from hypothesis import strategies as st

import lexrank
from lexrank import DocumentModel, LexiconScorer
from lexrank.documents.evaluation import share_figures
from lexrank.files import formats
from lexrank.files.inputs import as_labels
from lexrank.files.labels import LabelScale
from lexrank.text.language import get_language
from lexrank.text.scope import Role

PLAIN = LexiconScorer(RATED)
sentences = st.lists(
    st.sampled_from([*RATED, "not", "very", "but", "the", "xyzzy"]), min_size=1
).map(" ".join)


def test_phrases_match_leftmost_longest_and_count_once():
    scorer = LexiconScorer(
        {"hot": 0.5, "hot dog": 0.3, "dog days": -0.6, "hot dog stand": -0.4, "days": 0.9}
    )
    assert scorer.explain(["hot dog days"])[0] == "days +1.63; hot dog +0.10"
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


def test_any_lexicon_scale(caplog):
    stars = LexiconScorer({term: 5 + 4 * score for term, score in RATED.items()})
    assert stars.score_text("awful") < 0 < stars.score_text("lovely")
    assert min(LexiconScorer({"good": 0.5, "superb": 0.9}).predict(["good", "superb"])) > 0
    assert math.isnan(LexiconScorer({"(o:": 1, "bad": -1}).score_text("o"))
    LexiconScorer({"good": 1, "Good": -1, "bad": -1}).fit()
    assert "conflicting duplicates" in caplog.text


@pytest.mark.parametrize("source", ["csv", "tsv", "jsonl", "parquet", "xlsx"])
@pytest.mark.parametrize("target", ["csv", "jsonl", "parquet", "xlsx"])
def test_every_row_comes_back_with_its_columns(cli, source, target):
    rows = pd.DataFrame(
        {"id": ["007", "NA", "3"], "Score": list("abc"), "text": ['so "good", yes', "", "=bad"]}
    )
    lexrank.write_table(rows, f"in.{source}")
    cli(
        "docs",
        "score",
        f"in.{source}",
        "--lexicon",
        write_list("lexicon.tsv"),
        "-o",
        f"out.{target}",
    )
    from lexrank.files.ratings import read_rows
    from lexrank.files.tables import open_table

    table = open_table(f"out.{target}", ["text"])
    cells = read_rows(table)[0]
    assert table.schema.names[:4] == ["id", "Score", "text", "lexrank_score"]
    assert [row[:3] for row in cells] == rows.to_numpy().tolist()
    assert float(cells[0][3]) > 0 > float(cells[2][3]) and cells[1][3] == ""


def test_odd_cells_never_shift_a_row(cli):
    texts = ["good\nday\t!", None, 12, {"a": "b"}, "bad \ud83d", "x" * 500_000 + " lovely"]
    write(
        "in.jsonl",
        "".join(json.dumps({"text": text, f"k{i % 2}": i}) + "\n" for i, text in enumerate(texts)),
    )
    lines = cli(
        "docs", "score", "in.jsonl", "--lexicon", write_list("l.tsv"), "--explain"
    ).splitlines()
    assert [line.split("\t")[-1][:3] for line in lines] == ["ter", "goo", "", "", "", "bad", "lov"]
    assert {line.count("\t") for line in lines} == {7}


def test_output_is_whole_or_absent(cli, monkeypatch):
    monkeypatch.setattr(formats, "BATCH_CHARACTERS", 50)
    write("in.csv", "text,id\n" + "good,1\n" * 99 + "good,2,3\n")
    message = cli(
        "docs", "score", "in.csv", "--lexicon", write_list("l.tsv"), "-o", "out.tsv", fails=True
    )
    assert "line 101" in message and sorted(os.listdir()) == ["in.csv", "l.tsv"]


def test_accuracy_allows_ties():
    predicted, gold = np.array([[0.9, 0.1]] * 3), np.array([[0.5, 0.5], [0.7, 0.3], [0.2, 0.8]])
    assert share_figures(predicted, gold)["accuracy"] == pytest.approx(2 / 3)


def test_hcnn_learns_the_domain(hcnn, reviews):
    quiet, warm, blank = hcnn.predict(["The fan is quiet.", "The fan is warm.", " "])
    assert quiet > 0.5 and warm < -0.5 and math.isnan(blank)
    assert hcnn.score_text("The fan is quiet.") == quiet
    assert lexrank.evaluate_documents(hcnn, reviews["text"], reviews["stars"])["pearson"] > 0.95


@pytest.mark.parametrize("settings", [{}, {"bridge": False}, {"without": ["pos", "one-hot"]}])
def test_the_folded_table_agrees_with_the_network(model, reviews, settings):
    pytest.importorskip("torch")
    from lexrank.documents.fitting import DocumentFit
    from lexrank.documents.folded import folded_shares
    from lexrank.documents.training import predict_shares

    texts = [*reviews["text"][:80], "", "xyzzy!", "Not very happy, I am fed up 😡 #fail"]
    fit = DocumentFit(DocumentModel(model, **settings), texts, np.arange(60))
    network = fit.train(np.random.default_rng(0).dirichlet([1, 1, 1], len(texts)))
    expected = predict_shares(network, fit.inputs, np.arange(len(texts)))
    assert np.abs(folded_shares(network.fold(), *fit.inputs[:4]) - expected).max() < 1e-5


def test_a_saved_model_scores_without_torch_or_sources(hcnn):
    hcnn.save("hcnn")
    code = (
        "import sys, lexrank; sys.modules.update(torch=None, onnxruntime=None, lightgbm=None);"
        "print(lexrank.load_scorer('hcnn').score_text('The fan is quiet.'))"
    )
    assert float(subprocess.check_output([sys.executable, "-c", code])) == hcnn.score_text(
        "The fan is quiet."
    )


@pytest.mark.parametrize(
    ("labels", "options", "columns"),
    [
        (["pos", "neg"], ["--encoder"], "score p_pos p_neg"),
        (["pos", "neg", "calm"], [], "p_pos p_neg p_calm"),
    ],
)
def test_strength_columns(cli, model_folder, reviews, labels, options, columns):
    pytest.importorskip("torch")
    rows = reviews[:200].assign(pos=lambda r: r["stars"], neg=lambda r: r["stars"] - 6, calm=1)
    rows.to_csv("a.csv", index=False)
    given = [part for label in labels for part in ("--label-column", label)]
    cli("docs", "fit", "a.csv", *given, *options, "--terms", model_folder, "-m", "hcnn")
    assert (
        cli("docs", "score", "a.csv", "-m", "hcnn").split("\n")[0].split("\t")[5:]
        == columns.split()
    )
    assert (
        json.loads(cli("docs", "evaluate", "a.csv", *given, "-m", "hcnn", "--json"))["pearson"]
        > 0.6
    )


def test_a_missing_extra_says_how_to_install_it(monkeypatch):
    monkeypatch.setitem(sys.modules, "torch", None)
    with pytest.raises(lexrank.LexrankError, match=r'pip install ".\[torch\]"'):
        DocumentModel().fit(["a"], [1])


def test_a_table_is_read_by_its_column_names_and_survives_pickling(caplog):
    table = pd.DataFrame(
        {"word": ["good", "bad", "?!", "hate*"], "count": 9, "score": [1, -1, -1, -1]}
    )
    scorer = pickle.loads(pickle.dumps(LexiconScorer(table))).set_params(language="en")
    assert scorer.score_text("bad") < 0 < scorer.score_text("good")
    assert "2 terms can never match" in caplog.text


@pytest.mark.parametrize(
    ("cells", "order", "expected"),
    [
        (["negative", "neutral"], None, [-1, 0]),
        (["neutral", "positive"], None, [0, 1]),
        (["mid", "high"], ["low", "mid", "high"], [0, 1]),
        (["0", "1"], None, [-1, 1]),
    ],
)
def test_a_neutral_class_stays_neutral_without_its_neighbours(cells, order, expected):
    labels = as_labels(as_labels(cells, 2, order)[1], 2)[1]
    assert LabelScale.of(labels)(labels).ravel().tolist() == expected


def test_test_labels_may_be_on_another_scale(hcnn, reviews):
    assert (
        lexrank.evaluate_documents(hcnn, reviews["text"], reviews["stars"] / 2 - 1.5)["pearson"]
        > 0.95
    )


def test_own_vectors_and_validation_need_no_term_model(reviews):
    pytest.importorskip("torch")
    vectors = write("v.txt", "quiet 1 0\nsuperb 1 1\nwarm -1 0\nawful -1 1\n")
    parts = [(part["text"], part["stars"]) for part in (reviews[:300], reviews[300:400])]
    model = DocumentModel("absent", bridge=False, vectors=vectors).fit(
        *parts[0], validation=parts[1]
    )
    assert model.card["validation"]["n"] == 100 and model.card["validation"]["pearson"] > 0.8


def test_a_function_word_of_a_later_release_is_unknown_to_a_saved_model(monkeypatch):
    monkeypatch.setitem(get_language().roles, "zilch", Role.FILLER)
    model = lexrank.load_scorer(FIXTURES / "format-1/documents")
    assert model.score_text("zilch good") == pytest.approx(model.score_text("qwzx good"), abs=0.05)
    assert len(model._folded.table) == len(model._reader.matcher.vocabulary)


def test_the_wrong_input_is_pointed_out(caplog):
    scorer = LexiconScorer(RATED)
    with pytest.raises(lexrank.LexrankError, match="use predict"):
        scorer.score_text(["good", "bad"])
    assert math.isnan(scorer.score_text(None))
    scorer.predict(range(30))
    assert "check the column" in caplog.text
