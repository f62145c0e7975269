import json

import pandas as pd
import pytest
from conftest import RATED, write

import lexrank
from lexrank import LexrankError
from lexrank.files import formats, limits, sheet_writer, streams
from lexrank.files.corpus import Corpus

every_format = pytest.mark.parametrize("suffix", ["csv", "tsv", "jsonl", "json", "parquet", "xlsx"])


def batches_of(columns, suffix):
    lexrank.write_table(pd.DataFrame(columns), f"a.{suffix}")
    return list(Corpus(f"a.{suffix}").batches(""))


@every_format
def test_batches_are_bounded_by_bytes(monkeypatch, suffix):
    monkeypatch.setattr(formats, "BATCH_CHARACTERS", 5_000)
    sizes = [len(batch.texts) for batch in batches_of({"text": ["good " * 200] * 100}, suffix)]
    assert sum(sizes) == 100 and max(sizes) <= 10


@every_format
def test_too_many_columns(monkeypatch, suffix):
    monkeypatch.setattr(limits, "MAX_COLUMNS", 2)
    with pytest.raises(LexrankError, match="more than 2 columns"):
        batches_of({"text": ["good"], "b": [1], "c": [2]}, suffix)


@every_format
def test_too_long_a_cell(monkeypatch, suffix):
    monkeypatch.setattr(limits, "MAX_CELL_LENGTH", 100)
    with pytest.raises(LexrankError, match=r"line \d: a cell may have 100 characters"):
        batches_of({"text": ["good", "bad " * 26]}, suffix)


def test_a_line_with_no_end_is_not_read_whole(monkeypatch):
    monkeypatch.setattr(streams, "MAX_LINE_BYTES", 1_000)
    with pytest.raises(LexrankError, match="a line of more than 1,000 bytes"):
        Corpus(write("a.txt", "good " * 1_000))


def test_a_new_key_in_each_row():
    write("a.jsonl", "".join(json.dumps({"text": "good", row: 1}) + "\n" for row in range(5_000)))
    with pytest.raises(LexrankError, match="line 1002: the objects differ"):
        Corpus("a.jsonl")


def test_too_many_rows_for_a_sheet_are_refused_before_any_is_written(monkeypatch):
    monkeypatch.setattr(sheet_writer, "MAX_ROWS", 10)
    monkeypatch.delattr("openpyxl.Workbook")
    write("a.csv", "text\n" + "good\n" * 10)
    with pytest.raises(LexrankError, match="xlsx holds 10 rows"):
        lexrank.score_files(lexrank.LexiconScorer(RATED), "a.csv", "o.xlsx")
