import json
import os

import pandas as pd
import pytest
from conftest import write, write_list

import lexrank
from lexrank.files import formats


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
    from lexrank.files.tables import open_table, read_rows

    table = open_table(f"out.{target}", ["text"])
    cells = read_rows(table)[0]
    assert table.schema.names[:4] == ["id", "Score", "text", "lexrank_score"]
    assert [row[:3] for row in cells] == rows.to_numpy().tolist()
    assert float(cells[0][3]) > 0 > float(cells[2][3]) and cells[1][3] == ""


def test_odd_cells_never_shift_a_row(cli):
    texts = ["good\nday\t!", None, 12, True, "bad \ud83d", "x" * 500_000 + " lovely"]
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
