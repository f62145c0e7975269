import json
import math
import subprocess
import sys

import numpy as np
import pandas as pd
import pytest
from conftest import FIXTURES, write

import lexrank
from lexrank import DocumentModel
from lexrank.text.language import get_language
from lexrank.text.scope import Role


def test_hcnn_learns_the_domain(hcnn, reviews):
    quiet, warm, blank = hcnn.predict(["The fan is quiet.", "The fan is warm.", " "])
    assert quiet > 0.5 and warm < -0.5 and math.isnan(blank)
    assert hcnn.score_text("The fan is quiet.") == quiet
    assert lexrank.evaluate_documents(hcnn, reviews["text"], reviews["stars"])["pearson"] > 0.95


@pytest.mark.parametrize("settings", [{}, {"bridge": False}, {"without": ["pos", "one-hot"]}])
def test_the_folded_table_agrees_with_the_network(model, reviews, settings):
    pytest.importorskip("torch")
    from lexrank.hcnn.fitting import DocumentFit, Settings
    from lexrank.hcnn.folded import folded_shares
    from lexrank.hcnn.training import predict_shares

    texts = [*reviews["text"][:80], "", "xyzzy!", "Not very happy, I am fed up 😡 #fail"]
    fit = DocumentFit(
        Settings(**DocumentModel(model, **settings).get_params()), texts, np.arange(60)
    )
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


def test_validation_columns_are_matched_by_name(model, reviews):
    pytest.importorskip("torch")
    strengths = pd.DataFrame({"pos": reviews["stars"], "neg": 6 - reviews["stars"]})
    validation = reviews["text"][300:400], strengths[300:400][["neg", "pos"]]
    fitted = DocumentModel(model).fit(reviews["text"][:300], strengths[:300], validation=validation)
    assert fitted.card["validation"]["pearson"] > 0.8
    assert fitted.card["sources"]["labels"]["commercial"] is None
