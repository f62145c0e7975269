import gzip
from pathlib import Path

import pytest
from conftest import write
from hypothesis import strategies as st

from lexrank import LexrankError, read_ratings

EXPECTED = {"café": 0.5, "null": -0.25, "NA": 0.0, "not good": -0.75}


CLEAN = "café\t0.5\nnull\t-0.25\nNA\t0\nnot good\t-0.75\n"


def as_dict(ratings):
    return dict(zip(ratings.terms, ratings.scores, strict=True))


terms = st.text(st.characters(exclude_categories=["Cs", "Cc"]), min_size=1, max_size=12)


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
        ("a.tsv", "score\n0.5\n-1\n", "no column of terms"),
        ("a.tsv", "", "empty"),
        ("a.tsv", "term\tscore\n", "no rows"),
        ("a.xlsx", "not a workbook", "not a readable xlsx"),
        ("a.tsv", "x" * 2000 + "\t1\n", "1,000 characters"),
    ],
)
def test_a_bad_list_names_its_fault(name, text, message):
    with pytest.raises(LexrankError, match=message):
        read_ratings(write(name, text))


def test_a_named_column_finds_its_header_below_another():
    text = "Study\tWave one\tWave two\nstimulus\tfirst\tsecond\ngood\t1\t2\nbad\t3\t4\n"
    assert as_dict(read_ratings(write("a.tsv", text), score_column="second")) == {
        "good": 2,
        "bad": 4,
    }


def test_an_unusual_header_is_announced(caplog):
    assert read_ratings(write("a.tsv", "good\thigh\nbad\t-1\nok\t0\n")).terms == ["bad", "ok"]
    assert "taking 'good', 'high' as the header" in caplog.text


def test_conflicting_duplicates_name_both_lines():
    with pytest.raises(LexrankError, match="lines 1 and 3: conflicting"):
        read_ratings(write("a.tsv", "good\t1\nbad\t-1\ngood\t0.5\n")).distinct()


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


@pytest.mark.parametrize(
    "text",
    ['"term"\t"score"\n"good"\t0.5\n"bad"\t-1\n', "word,2020\ngood,0.5\nbad,-1\n"],
    ids=["as R writes it", "a year as the header"],
)
def test_unusual_headers(text):
    assert as_dict(read_ratings(write("a.txt", text))) == {"good": 0.5, "bad": -1}


def test_terms_that_differ_only_in_case_are_averaged_and_counted(caplog):
    ratings = read_ratings(write("a.tsv", "ace\t1\nbad\t-1\nACE\t0.5\n"))
    assert as_dict(ratings.distinct()) == {"ace": 0.75, "bad": -1}
    assert "averaged 1 term(s)" in caplog.text
    with pytest.raises(LexrankError, match="conflicting"):
        ratings.distinct(average_variants=False)


def test_a_lexicon_of_too_many_cells_is_refused(monkeypatch):
    monkeypatch.setattr("lexrank.files.tables.MAX_LIST_CELLS", 7)
    with pytest.raises(LexrankError, match="more than 7 cells"):
        read_ratings(write("a.tsv", CLEAN))
