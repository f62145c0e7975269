"""Scoring a file loses nothing that was in it."""

import datetime
import json
from pathlib import Path

import openpyxl
import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from conftest import RATED, write

import lexrank
from lexrank.files.tables import open_table, read_rows

LONG_ID = 1234567890123456789
DAY = datetime.datetime(2024, 3, 4)


@pytest.fixture(scope="module")
def score():
    scorer = lexrank.LexiconScorer(RATED)

    def run(paths, output, **settings):
        lexrank.score_files(scorer, paths, output, **settings)
        return output

    return run


@pytest.fixture
def workbook():
    book = openpyxl.Workbook()
    book.active.append(["zip", "day", "price", "ok", "mixed", "sum", "text"])
    book.active.append([7, DAY, 12.5, True, 3, "=A2+1", "good"])
    book.active.append([8, None, 2, False, "007", None, "bad"])
    book.active["A2"].number_format = "00000"
    book.active["B9"].number_format = "0%"  # formatting alone makes no row
    book.save("a.xlsx")
    return "a.xlsx"


@pytest.mark.parametrize("suffix", ["tsv", "csv", "jsonl", "json", "parquet", "xlsx"])
def test_an_index_that_pandas_keeps_in_the_metadata(score, suffix):
    index = pd.RangeIndex(101, 103, name="post_id")
    pd.DataFrame({"body": ["good", "bad"]}, index).to_parquet("a.parquet")
    table = open_table(score("a.parquet", f"o.{suffix}"), ["body"])
    assert [row[table.position("post_id")] for row in read_rows(table)[0]] == ["101", "102"]


def test_pandas_reads_its_own_types_back(score):
    columns = {
        "n": pd.array([LONG_ID, None]),
        "c": pd.Categorical(["lo", "hi"], ["lo", "hi"], True),
    }
    frame = pd.DataFrame(columns | {"text": ["good", "bad"]}, pd.Index(["k1", "k2"], name="key"))
    frame.to_parquet("a.parquet")
    pd.testing.assert_frame_equal(
        pd.read_parquet(score("a.parquet", "o.parquet"))[["n", "c", "text"]], frame
    )


def test_a_long_id_with_gaps_never_becomes_a_float(score):
    write("a.jsonl", f'{{"id": {LONG_ID}, "text": "good"}}\n')
    write("b.jsonl", '{"text": "bad"}\n')
    write("both.jsonl", Path("a.jsonl").read_text() + Path("b.jsonl").read_text())
    for paths in ("both.jsonl", ["a.jsonl", "b.jsonl"]):
        assert pd.read_parquet(score(paths, "o.parquet"))["id"].tolist() == [LONG_ID, pd.NA]


def test_json_has_null_for_nan(score):
    columns = {"x": [float("nan")], "y": [[float("inf"), 1.0]], "text": ["good"]}
    pq.write_table(pa.table(columns), "a.parquet")
    (row,) = json.loads(Path(score("a.parquet", "o.json")).read_text())
    assert (row["x"], row["y"]) == (None, [None, 1.0])


def test_a_workbook_keeps_each_cells_type(score, workbook, caplog):
    sheet = openpyxl.load_workbook(score(workbook, "o.xlsx")).active
    assert [row[:7] for row in list(sheet.values)[1:]] == [
        (7, DAY, 12.5, True, 3, "=A2+1", "good"),
        (8, None, 2, False, "007", None, "bad"),
    ]
    assert (sheet["A2"].number_format, sheet["D2"].data_type, sheet["F2"].data_type) == (
        "00000",
        "b",
        "s",
    )
    assert "line 2: formulas with no saved value" in caplog.text


def test_a_workbooks_types_reach_other_formats(score, workbook):
    first = pq.read_table(score(workbook, "o.parquet")).to_pylist()[0]
    assert list(first.values())[:5] == [7, DAY, 12.5, True, "3"]
    assert (
        Path(score(workbook, "o.tsv")).read_text().splitlines()[1].startswith("00007\t2024-03-04")
    )


def test_a_formula_with_no_value_is_not_a_text(score, workbook):
    with pytest.raises(
        lexrank.LexrankError, match="line 2: 'sum' is a formula with no saved value"
    ):
        score(workbook, "o.tsv", text_column="sum")


def test_the_output_never_replaces_a_file_of_the_folder(score):
    write("talks/a.txt", "good")
    with pytest.raises(lexrank.LexrankError, match="also an input"):
        score("talks", "talks/a.txt")
    assert Path("talks/a.txt").read_text() == "good"


def test_a_partitioned_folder_keeps_the_columns_that_name_its_parts(score):
    columns = {"text": ["good", "bad"], "year": pd.array([2023, 2024]), "city": ["a/b c", None]}
    pd.DataFrame(columns).to_parquet("posts", partition_cols=["year", "city"])
    scored = pd.read_parquet(score("posts", "o.parquet"))
    assert scored[["text", "year", "city"]].to_numpy().tolist() == [
        ["good", "2023", "a/b c"],
        ["bad", "2024", ""],
    ]


def test_a_workbooks_durations_and_plain_dates_keep_their_types(score):
    cells = [datetime.timedelta(hours=26, seconds=5), DAY.date(), "good"]
    book = openpyxl.Workbook(iso_dates=True)
    book.active.append(["took", "day", "text"])
    book.active.append(cells)
    book.save("a.xlsx")
    assert list(pq.read_table(score("a.xlsx", "o.parquet")).to_pylist()[0].values())[:3] == cells
    assert openpyxl.load_workbook(score("a.xlsx", "o.xlsx")).active["A2"].value == cells[0]


def test_bytes_reach_json_as_their_text(score):
    pq.write_table(pa.table({"text": [b"good"]}), "a.parquet")
    assert json.loads(Path(score("a.parquet", "o.jsonl")).read_text())["text"] == "good"
