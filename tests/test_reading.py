import gzip
from pathlib import Path

import pandas as pd
import pytest
from conftest import write
from hypothesis import given
from hypothesis import strategies as st

import lexrank
from lexrank import LexrankError, read_ratings
from lexrank.files import formats
from lexrank.files.corpus import Corpus

EXPECTED = {"café": 0.5, "null": -0.25, "NA": 0.0, "not good": -0.75}
CLEAN = "café\t0.5\nnull\t-0.25\nNA\t0\nnot good\t-0.75\n"


def as_dict(ratings):
    return dict(zip(ratings.terms, ratings.scores, strict=True))


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.tsv", CLEAN),
        ("a.tsv", "Term\tSCORE\n" + CLEAN),
        ("a.tsv", "My ratings, 2024\n\nword\tmean happiness\n" + CLEAN + "\n\t\n"),
        ("a.txt", CLEAN.replace("\n", "\r\n")),
        ("a.txt", CLEAN.replace("\n", "\r")),
        ("a.txt", CLEAN.replace("\t", " ")),
        ("a.txt", CLEAN.replace("-", "−")),
        ("a.txt", "0.5\tcafé\n-0.25\tnull\n0\tNA\n-0.75\tnot good\n"),
        ("a.csv", CLEAN.replace("\t", ",")),
        ("a.csv", CLEAN.replace("\t", ";").replace(".", ",")),
        ("a.csv", "sep=;\nTitle;\nterm;score\n" + CLEAN.replace("\t", ";")),
        ("a.csv", ',term,score\n0,café,0.5\n1,"null",-0.25\n2,NA,0\n3,not good,"-0,75"\n'),
        ("a.jsonl", "".join(f'{{"term": "{t}", "score": {s}}}\n' for t, s in EXPECTED.items())),
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_list_reads_the_same_however_it_was_saved(name, text, encoding):
    assert as_dict(read_ratings(write(name, text, encoding))) == EXPECTED


def test_windows_1252_and_gzip():
    Path("a.tsv.gz").write_bytes(gzip.compress(CLEAN.encode("cp1252")))
    assert as_dict(read_ratings("a.tsv.gz")) == EXPECTED


def test_bare_terms_are_an_order_and_keep_their_commas():
    ratings = read_ratings(write("a.txt", 'superb\nwell, fine\n"so-called\nawful\n'))
    assert ratings.order_only
    assert ratings.terms == ["superb", "well, fine", '"so-called', "awful"]
    assert list(ratings.scores) == sorted(ratings.scores, reverse=True)


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("a.tsv", "good\t1\nbad\tlow\nok\t0\nfine\t0.2\n", "a.tsv, line 2: 'low' is not a number"),
        ("a.tsv", "good\tn/a\nbad\t-1\nok\t0\n", "line 1"),
        ("a.tsv", "good\t1\nbad\tinf\nok\t0\n", "line 2"),
        ("a.tsv", "good\t1\n\t0.5\nok\t0\n", "line 2: a score without a term"),
        ("a.tsv", "good\t1,250\nbad\t300\n", "decimals or thousands"),
        ("a.csv", 'good,1\n"so-called,0\nbad,-1\n', "line 2: broken quoting"),
        ("a.tsv", "word\ta\tb\ngood\t1\t2\nbad\t3\t4\n", "--score-column"),
        ("a.tsv", "term\tnote\n1\tgood\n2\tbad\n", "line 2: 'good' is not a number"),
        ("a.tsv", "", "empty"),
        ("a.tsv", "term\tscore\n", "no rows"),
        ("a.xlsx", "not a workbook", "not a readable xlsx"),
        ("a.tsv", "x" * 2000 + "\t1\n", "1,000 characters"),
    ],
)
def test_a_bad_list_names_its_fault(name, text, message):
    with pytest.raises(LexrankError, match=message):
        read_ratings(write(name, text))


def test_an_unusual_header_is_announced(caplog):
    assert read_ratings(write("a.tsv", "good\thigh\nbad\t-1\nok\t0\n")).terms == ["bad", "ok"]
    assert "taking 'good', 'high' as the header" in caplog.text


def test_conflicting_duplicates_name_both_lines():
    with pytest.raises(LexrankError, match="lines 1 and 3: conflicting"):
        read_ratings(write("a.tsv", "Good\t1\nbad\t-1\ngood\t0.5\n")).distinct()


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


def test_labels_order_themselves_or_ask():
    write("a.txt", "fine .@Neutral\nbad , really@negative\ngood@positive\n")
    assert list(lexrank.read_labelled("a.txt", 1, [2])[1].iloc[:, 0]) == [0, -1, 1]
    write("b.csv", "text,mood\na,meh\nb,yay\nc,ugh\n")
    with pytest.raises(LexrankError, match="--label-order"):
        lexrank.read_labelled("b.csv", "text", ["mood"])
    _, labels = lexrank.read_labelled("b.csv", "text", ["mood"], ["ugh", "meh", "yay"])
    assert list(labels["mood"]) == [0, 1, -1]


terms = st.text(st.characters(exclude_categories=["Cs", "Cc"]), min_size=1, max_size=12)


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


@pytest.mark.parametrize(
    "text",
    [
        "good 0,8\nbad -0,7\n",
        "0.8 good\n-0.7 bad\n",
        "good:0.8\nbad:-0.7\n",
        "good 0.8 0.1\nbad -1 0.2\n",
    ],
)
def test_scores_are_never_read_as_part_of_a_term(text):
    try:
        assert as_dict(read_ratings(write("a.txt", text))) == {"good": 0.8, "bad": -0.7}
    except LexrankError as error:
        assert "hold a number" in str(error)


def test_one_stray_byte_does_not_turn_utf_8_into_nonsense():
    Path("a.tsv").write_bytes("isn’t good\t-1\n😀\t1\ncut ".encode() + b"\xf0\x9f\t0\n")
    with pytest.raises(LexrankError, match="line 3: not utf"):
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


def test_a_quoted_line_break_in_tsv_is_not_two_rows():
    pd.DataFrame({"id": [1], "text": ["one\ntwo"], "stars": [5]}).to_csv(
        "a.tsv", sep="\t", index=False
    )
    with pytest.raises(LexrankError, match=r"line 2: .*unpaired quote"):
        list(Corpus("a.tsv").batches(""))


@given(st.lists(st.tuples(*[st.text('ab ,"é', max_size=4)] * 2), min_size=1, max_size=6))
def test_the_quick_and_the_careful_parser_agree(rows):
    pd.DataFrame(rows).to_csv("a.csv", index=False, header=False)
    (quick, _), (careful, _) = (
        next(formats.text_rows("a.csv", None, ",", width)) for width in (2, 0)
    )
    assert [list(row.values()) for row in quick.to_pylist()] == careful == list(map(list, rows))


@pytest.mark.parametrize(
    "text",
    ['"term"\t"score"\n"good"\t0.5\n"bad"\t-1\n', "word,2020\ngood,0.5\nbad,-1\n"],
    ids=["as R writes it", "a year as the header"],
)
def test_unusual_headers(text):
    assert as_dict(read_ratings(write("a.txt", text))) == {"good": 0.5, "bad": -1}
