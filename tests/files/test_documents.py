"""Documents as people bring them, and the texts and cells that must come out."""

import gzip
import json
from pathlib import Path

import openpyxl
import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from conftest import write
from hypothesis import given
from hypothesis import strategies as st

from lexrank import LexrankError, write_table
from lexrank.files import records
from lexrank.files.corpus import Corpus
from lexrank.files.tables import open_table, read_rows

QUALTRICS = [
    "StartDate,ResponseId,Q1,Q2\r\n",
    "Start Date,Response ID,How was it?,What did you like?\r\n",
    ",".join(f'"{{""ImportId"":""{name}""}}"' for name in "abcd") + "\r\n",
    '2026-01-05,R_1,1,"No, dirty"\r\n2026-01-06,R_2,5,Lovely\r\n',
]
COMMAS = "comment\ngood, very good\nbad, slow\n"
NESTED = '{"data": {"text": "good"}, "rules": [1]}\n{"errors": []}\n{"data": {"text": "bad"}}\n'


def texts(*arguments, **settings):
    batches = Corpus(*arguments, **settings).batches("")
    return [text for batch in batches for text in batch.texts.to_pylist()]


@pytest.mark.parametrize(
    ("name", "content", "column", "expected"),
    [
        ("a.csv", "".join(QUALTRICS), "Q2", ["No, dirty", "Lovely"]),
        ("a.csv", "".join(QUALTRICS), 4, ["No, dirty", "Lovely"]),
        ("a.csv", "".join(QUALTRICS), "What did you like?", ["No, dirty", "Lovely"]),
        ("a.csv", "".join(QUALTRICS[:2] + QUALTRICS[3:]), "Q2", ["No, dirty", "Lovely"]),
        ("a.csv", "Respondent ID,Why?\n,Open-Ended Response\n7,good\n", "Why?", ["good"]),
        ("a.csv", COMMAS, 1, ["good, very good", "bad, slow"]),
        ("a.csv", COMMAS, "comment", ["good, very good", "bad, slow"]),
        ("a.csv", "good, so good\nbad\nok, ok, ok\n", 1, ["good, so good", "bad", "ok, ok, ok"]),
        ("a.csv", "user,tweet\nann,good\n", 2, ["good"]),
        ("a.csv", "text\rgood\rbad\r", None, ["good", "bad"]),
        (
            "a.txt",
            "good\ncall, text, or write\nbad\n",
            None,
            ["good", "call, text, or write", "bad"],
        ),
        ("a.json", '[\n {\n  "text": "good"\n },\n {"text": "bad"}\n]', None, ["good", "bad"]),
        ("a.txt", '{"text": "good"}\n', None, ["good"]),
        ("a.jsonl", '{"text": NaN}\n{"text": "good"}', None, ["", "good"]),
        ("a.jsonl", NESTED, "data.text", ["good", "", "bad"]),
        ("a.jsonl", '{"a.b": "good", "a": {"b": "bad"}}', "a.b", ["good"]),
        ("a.tsv", 'id\ttext\n1\t"a\nb\n"\n2\t"""c"""\n', None, ["a\nb\n", '"c"']),
        ("a.tsv", 'id\ttext\n1\t"a\n2\tb"\n', None, ['"a', 'b"']),
        ("a.tsv", '"id"\t"text"\n"1"\t7\t"a \\"b\\""\n"2"\t8\t"c"\n', None, ['a "b"', "c"]),
        ("a.tsv", "id\ttext\n1\ta\\nb \\o/\n2\tC:\\new\n", None, ["a\nb \\o/", "C:\\new"]),
        ("a.csv", "id,text\n1,a\\nb\n", None, ["a\\nb"]),
    ],
)
def test_the_right_texts_are_read(name, content, column, expected):
    assert texts(write(name, content), column) == expected


@pytest.mark.parametrize(
    ("name", "content", "column", "message"),
    [
        ("a.csv", "id,text,stars\n1,good,5\n2,nice\nbut cold,2\n3,bad,1\n", None, "line 3: 2 cell"),
        ("a.csv", 'id,text\n1,"a\nb"\n2,"never closed\n3,c\n', None, "line 4: broken quoting"),
        ("a.tsv", 'id\ttext\n1\t6" nail\n2\t"a\nb"\n3\tc\n4\td\n', None, "line 4: 1 cell"),
        ("a.jsonl", '{"data": [{"text": "good"}]}', "data", "line 1: .*a list"),
        ("a.jsonl", '{"data": [{"text": "good"}]}', "data.text", "line 1: .*a list"),
        ("a.jsonl", NESTED, "data", "such as 'data.text'"),
        ("a.jsonl", NESTED, "data.body", "no row has anything at 'data.body'"),
        ("a.jsonl", '{"text":"good","\\ud83d":1}', None, "line 1: the key .* is half an emoji"),
        ("a.jsonl", '{"text": "good"}\n{"text": "ba\n{"text": "ok"}\n', None, "line 2: not valid"),
        ("a.json", '[{"text": "good"},\n', None, "cut short"),
        ("a.json", '["good", "bad"]', None, "array of objects"),
    ],
)
def test_a_doubtful_file_is_refused_at_its_line(name, content, column, message):
    with pytest.raises(LexrankError, match=message):
        texts(write(name, content), column)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_usual_encodings_need_no_hint(encoding):
    assert texts(write("a.csv", "id,text\n1,the café isn’t bad\n", encoding)) == [
        "the café isn’t bad"
    ]


def test_symbols_in_utf_8_are_not_taken_for_windows_1252():
    assert texts(write("a.txt", "↙,0x2199\nⒻ,0x24bb\n"), 1) == ["↙,0x2199", "Ⓕ,0x24bb"]


def test_utf_8_rows_added_to_a_windows_file_are_read():
    old = ("id,text\n" + "0,a lovely café by the sea\n" * 20).encode("cp1252")
    Path("a.csv").write_bytes(old + "9,it isn’t good at all\n".encode())
    assert texts("a.csv")[-2:] == ["a lovely café by the sea", "it isn’t good at all"]


@pytest.mark.parametrize("text", ["⚓", "great wow ♑", "no so lol 👋⛩", "I donâ€™t like it"])
def test_valid_utf8_is_never_read_as_anything_else(text):
    assert texts(write("a.txt", f"text\n{text}\n")) == [text]


def test_another_encoding_must_be_named():
    write("a.csv", "text\nочень хорошо\nсовсем не понравилось\n", "cp1251")
    with pytest.raises(LexrankError, match=r"line 2: .*--encoding"):
        texts("a.csv")
    assert texts("a.csv", encoding="cp1251")[0] == "очень хорошо"


def test_a_cut_gzip_file_is_named():
    Path("a.csv.gz").write_bytes(gzip.compress(b"text\n" + b"good\n" * 999)[:-12])
    with pytest.raises(LexrankError, match="damaged gzip"):
        texts("a.csv.gz")


@given(st.lists(st.text(st.characters(exclude_categories=["Cs"])), min_size=1), st.integers(1, 40))
def test_a_json_window_may_end_anywhere(given_texts, window):
    rows = [{"text": text, "n": -1.5e3, "ok": True} for text in given_texts]
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(records, "SMALL_BLOCK", window)
        assert texts(write("a.json", json.dumps(rows, indent=1))) == given_texts


def test_line_breaks_survive_tsv():
    write_table(pd.DataFrame({"id": [1], "text": ["lovely\nbad\tawful"]}), "a.tsv")
    assert texts("a.tsv") == ["lovely\nbad\tawful"]


def test_parquet_views_and_structs():
    views = pa.array(["good", None], pa.string_view())
    pq.write_table(pa.table({"text": views, "data": [{"text": "bad"}, None]}), "a.parquet")
    assert texts("a.parquet") == ["good", ""] and texts("a.parquet", "data.text") == ["bad", ""]


def test_a_workbooks_notes_and_hidden_sheets_are_passed_over():
    book = openpyxl.Workbook()
    for title in ("Read me", "Lookup", "Reviews"):
        book.create_sheet(title).append([f"from {title}"])
    book["Lookup"].sheet_state = "hidden"
    book.save("a.xlsx")
    assert texts("a.xlsx") == ["from Reviews"]


def test_a_folder_gives_one_row_a_file():
    write("talks/b.txt", "It did not\r\nsucceed.\r\n", "utf-16")
    write("talks/1999/a.txt", "One.\n\nTwo.\n")
    for other in ("README.md", ".hidden.txt", "speakers.csv"):
        write(f"talks/{other}", "no document")
    (batch,) = Corpus("talks").batches("")
    assert batch.rows.to_pydict() == {
        "file": ["1999/a.txt", "b.txt"],
        "text": ["One.\n\nTwo.", "It did not\nsucceed."],
    }
    first, _ = Corpus(["talks/1999", "talks"]).batches("")
    assert first.rows["file"].to_pylist() == ["talks/1999/a.txt"]


def test_a_folder_of_tables_gives_their_rows():
    write("parts/0.csv", "text\ngood\n")
    write("parts/1.csv", "text\nbad\n")
    write("parts/_SUCCESS", "")
    write("parts/notes.txt", "no document")
    assert texts("parts") == ["good", "bad"]
    Path("parts/1.csv").unlink()
    with pytest.raises(LexrankError, match="as many text files as tables"):
        texts("parts")
    Path("empty").mkdir()
    with pytest.raises(LexrankError, match="no text files"):
        texts("empty")


def test_a_header_of_longer_names_is_seen(caplog):
    caplog.set_level("INFO", "lexrank")
    write("a.csv", "Input.item1,Input.item2,Answer.best,Answer.worst\nfine,vile,fine,vile\n")
    assert read_rows(open_table("a.csv", ["best", "worst"]))[1] == [2]
    assert "no header" not in caplog.text
    open_table(write("b.csv", "fine,1\nvile,2\n"), [1])
    assert "no header" in caplog.text
