import json
import subprocess
import sys

import pytest
from conftest import RATED, write, write_list

import lexrank


def test_select_reads_the_dev_list_by_the_named_column(cli):
    rows = "".join(f"{term},{-score},{score}\n" for term, score in RATED.items())
    path = write("a.csv", "term,valence,mine\n" + rows)
    steps = cli(
        "select", "--recipe", "offline", "--train", path, "--dev", path, "--score-column", "mine"
    )
    assert float(steps.splitlines()[1].split()[2]) > 0.5


def test_a_term_that_the_locale_could_not_decode(cli, model_folder):
    assert "café\t" in cli("score", "caf\udcc3\udca9", "-m", model_folder)
    assert "can't decode" in cli("score", "caf\udce9", "-m", model_folder, fails=True)


def test_score_submit_and_evaluate(cli, model_folder):
    terms = ["good", '"so-called, NA', "", " null ", "good"]
    rows = cli("score", "-i", "-", "-m", model_folder, input="\n".join(terms)).splitlines()
    assert [row.split("\t")[0] for row in rows] == ["term", *terms]
    cli(
        "submit",
        write("terms.txt", "\n".join([*RATED, "good"])),
        "-m",
        model_folder,
        "-o",
        "run.tsv",
    )
    submitted = lexrank.read_ratings("run.tsv")
    assert (
        submitted.terms == list(RATED) and ((submitted.scores > 0) & (submitted.scores < 1)).all()
    )
    assert (
        json.loads(cli("evaluate", "run.tsv", write_list("gold.tsv"), "--json"))["kendall"] > 0.75
    )
    assert "Nearest rated terms" in cli("explain", "not bad", "-m", model_folder)
    assert "Dodds" in cli("sources")
    assert "also an input" in cli("score", "-i", "terms.txt", "-o", "terms.txt", fails=True)


def test_help_imports_no_numeric_library():
    code = "import sys, lexrank.cli; print({'numpy', 'pandas', 'pyarrow'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"


@pytest.mark.parametrize("ends", [(1, 9), (9, 1)], ids=["upright", "reversed"])
def test_scores_in_the_list_s_own_units(cli, ends):
    reach = (ends[1] - ends[0]) / 2
    path = write_list("a.tsv", {term: round(5 + reach * s, 2) for term, s in RATED.items()})
    cli("fit", "--recipe", "offline", "--train", path, "--range", "{},{}".format(*ends))
    row = cli("score", "marvellous", "--own-units", "--interval").splitlines()[1]
    score, low, high = map(float, row.split("\t")[1:])
    assert score == pytest.approx(5 + reach * lexrank.TermModel.load().predict("marvellous")[0])
    assert 1 <= low < score < high <= 9


def test_a_catalogue_name_serves_as_a_file(cli):
    assert json.loads(cli("evaluate", "afinn", "afinn", "--json"))["spearman"] == pytest.approx(1)
    printed = cli("fit", "--recipe", "offline", "--train", "afinn", "--add", write_list("a.tsv"))
    assert "a.tsv alone: Kendall" in printed
    assert lexrank.TermModel.load().card["training_lists"] == ["afinn", "a.tsv"]
