from pathlib import Path
from unittest import mock

import pandas as pd
import pytest
from conftest import write
from hypothesis import given
from hypothesis import strategies as st

import lexrank
from lexrank import LexrankError, read_ratings
from lexrank.files import formats
from lexrank.files.corpus import Corpus
from lexrank.files.delimited import text_rows
from lexrank.files.dialects import Dialect


def as_dict(ratings):
    return dict(zip(ratings.terms, ratings.scores, strict=True))


terms = st.text(st.characters(exclude_categories=["Cs", "Cc"]), min_size=1, max_size=12)


def test_lines_are_counted_across_batches_and_quoted_breaks(monkeypatch):
    monkeypatch.setattr(formats, "BATCH_CHARACTERS", 25)
    write("a.csv", "text,label\n" + '"one\ntwo",1\n' * 20 + "three,maybe\n")
    assert sum(len(batch.texts) for batch in Corpus("a.csv").batches("")) == 21
    with pytest.raises(LexrankError, match="line 42: the label 'maybe'"):
        lexrank.read_labelled("a.csv", "text", ["label"])


def test_plain_lines_keep_commas_and_blanks():
    lines = ["well, 1", "", "fine, 2", "text"]
    (batch,) = Corpus(write("a.txt", "\n".join(lines) + "\n"), 1).batches("")
    assert batch.texts.to_pylist() == lines


@given(
    st.dictionaries(
        terms.filter(lambda term: term == term.strip()), st.integers(-9, 9), min_size=1
    ),
    st.sampled_from(["tsv", "csv", "csv.gz", "jsonl", "parquet", "xlsx"]),
)
def test_what_is_written_reads_back(scores, suffix):
    lexrank.write_table(pd.DataFrame(scores.items(), columns=["term", "score"]), f"a.{suffix}")
    assert as_dict(read_ratings(f"a.{suffix}")) == scores


def test_spreadsheet_cells_are_never_formulas():
    import openpyxl

    lexrank.write_table(pd.DataFrame({"term": ["=1+1", "007"], "score": [1.0, 2.0]}), "a.xlsx")
    cells = openpyxl.load_workbook("a.xlsx").active["A"][1:]
    assert [(cell.value, cell.data_type) for cell in cells] == [("=1+1", "s"), ("007", "s")]


def test_one_stray_byte_does_not_turn_utf_8_into_nonsense():
    Path("a.tsv").write_bytes("isn’t good\t-1\n😀\t1\ncut ".encode() + b"\xf0\x9f\t0\n")
    with pytest.raises(LexrankError, match=r"line 3: not UTF-8.*--encoding"):
        read_ratings("a.tsv")


@pytest.mark.parametrize(
    ("name", "text", "column"),
    [
        ("a.csv", "good film,\nbad film,\nbad,3\ngood,4\ngood,5\n", 1),
        ("a.csv", "good film,unrated\nbad film,unrated\nbad,3\ngood,4\ngood,5\n", 1),
        ("a.txt", "good one\ntext\nbad\n", None),
    ],
)
def test_documents_are_never_taken_for_a_title(name, text, column):
    (batch,) = Corpus(write(name, text), column).batches("")
    assert len(batch.texts) == text.count("\n")


cells = st.text('ab ,"é\n\t', max_size=4)


@given(st.lists(st.tuples(cells, cells), min_size=1, max_size=6), st.sampled_from(",\t"))
def test_the_quick_and_the_careful_parser_agree(rows, separator):
    pd.DataFrame(rows).to_csv("a.csv", index=False, header=False, sep=separator)
    (quick, quick_lines), (careful, lines) = (
        next(text_rows("a.csv", None, Dialect(separator, True), width)) for width in (2, 3)
    )
    assert [list(row.values()) for row in quick.to_pylist()] == careful == list(map(list, rows))
    assert list(quick_lines) == lines


@given(
    st.lists(cells, min_size=1, max_size=12), st.integers(1, 30), st.sampled_from(["\n", "\r\n"])
)
def test_a_batch_may_end_anywhere(texts, size, ending):
    frame = pd.DataFrame({"id": range(len(texts)), "text": texts})
    frame.to_csv("a.csv", index=False, lineterminator=ending)
    with mock.patch.object(formats, "BATCH_CHARACTERS", size):
        batches = list(Corpus("a.csv").batches(""))
    assert [text for batch in batches for text in batch.texts.to_pylist()] == texts


@pytest.mark.parametrize(
    "frame",
    [pd.DataFrame(), pd.DataFrame({"a": [1, "x"]}), pd.DataFrame([[1, 2]], columns=["a", "a"])],
)
def test_a_frame_that_is_no_table_is_refused_in_one_line(frame):
    with pytest.raises(LexrankError, match="column"):
        lexrank.write_table(frame, "a.csv")
    assert not Path("a.csv").exists()
