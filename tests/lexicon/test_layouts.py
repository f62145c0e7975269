import json
from pathlib import Path

import openpyxl
import pandas as pd
import pytest
from conftest import write

from lexrank import LexrankError, Scale, open_lexicon
from lexrank.sources.opening import open_lexicons, open_ratings

EMOTIONS = {
    "jolly": "joy positive",
    "grim": "fear negative",
    "dizzy": "positive negative",
    "lid": "",
}
EMOLEX = "".join(
    f"{word}\t{name}\t{int(name in names)}\n"
    for word, names in EMOTIONS.items()
    for name in ("fear", "joy", "negative", "positive")
)
POLARITY = {"jolly": 1, "grim": -1, "dizzy": 0, "lid": 0}
INTENSITY = "word\temotion\temotion-intensity-score\ngrim\tfear\t0.75\njolly\tjoy\t0.5\n"
NORMS = ",Word,V.Mean.Sum,V.SD.Sum,A.Mean.Sum\n1,jolly,8,1,5\n2,grim,2,1,4\n3,lid,5,1,2\n"
ANEW = "jolly\t71\t8\t1.1\t6\t2.2\t7\t1.9\t4\ngrim\t305\t2\t1.3\t4\t2.4\t3\t2.1\t.\n"
MASTER = (
    "Word,Seq_num,Word Count,Negative,Positive,Uncertainty,Syllables,Source\n"
    "JOLLY,1,50,0,2009,0,2,x1\nGRIM,2,70,2011,0,0,1,x1\nDIZZY,3,9,-2020,0,2009,2,x1\n"
    "LID,4,20,0,0,0,1,x1\n"
)
LIWC = (
    "%\n1\tposemo (Positive)\n\t2\tnegemo\n30\thome\n%\n"
    "jolly\t1\ngrim*\t2\nlid\t30\nkind\t<of>30/1\nback yard\t30\n"
)
SYNSETS = (
    "# A notice\n#\n# POS\tID\tPosScore\tNegScore\tSynsetTerms\tGloss\n"
    "a\t01\t0.75\t0\tjolly#1 top_hole#1\tmerry\na\t02\t0\t0.75\tgrim#1 jolly#2\tdire\n\t\t\t\t#\t\n"
)
INQUIRER = (
    "Entry\tSource\tPositiv\tNegativ\tStrong\nJOLLY\tH4\tPositiv\t\t\n"
    "GRIM#1\tH4\t\tNegativ\tStrong\nGRIM#2\tH4\t\t\t\n"
)
XML = (
    '<?xml version="1.0"?>\n<sentiment>\n'
    '<word form="grim" pos="JJ" polarity="-1" subjectivity="1"/>'
    '<word form="grim" pos="JJ" polarity="-0.5" subjectivity="1"/>'
    '<word form="grim" pos="NN" polarity="-0.25" subjectivity="0.5"/></sentiment>'
)
HALVES = {"jolly": 0.5, "grim": -0.5}


def scores(given, column=None, **options):
    lexicon = open_lexicon(given, score_column=column, **options)
    return pytest.approx(dict(zip(map(str.lower, lexicon.terms), lexicon.scores, strict=True)))


SENTIMENT = {
    "emolex.txt": (EMOLEX, POLARITY),
    "below-a-notice.txt": ("Terms of use, in full\n" * 50 + "\n" + EMOLEX, POLARITY),
    "one-in-capitals.txt": (EMOLEX.replace("jolly", "JOLLY", 1), POLARITY),
    "emolex.csv": (EMOLEX.replace("\t", ","), POLARITY),
    "tidytext.csv": ("word,sentiment\njolly,joy\njolly,positive\ngrim,negative\nlid,trust\n",
                     {"jolly": 1, "grim": -1, "lid": 0}),
    "strengths.csv": ("word,class,strength\njolly,positive,0.5\ngrim,negative,0.5\n", HALVES),
    "signed.csv": ("word,emotion,score\njolly,joy,0.5\ngrim,fear,-0.5\n", HALVES),
    "valence.csv": ("word,emotion,V.Mean.Sum\njolly,joy,7\ngrim,fear,3\n", HALVES),
    "tagged.csv": ("word,pos,score\njolly,ADJ,0.5\ngrim,NOUN,-0.5\n", HALVES),
    "from-r.csv": ('"","word","sentiment"\n"1","jolly","positive"\n"2","grim","negative"\n',
                   {"jolly": 1, "grim": -1}),
    "lists.json": ('{"positive": ["jolly", "cosy"], "negative": ["grim"]}',
                   {"jolly": 1, "cosy": 1, "grim": -1}),
    "sentiws.csv": ("fein|ADJX;0,5;feine\nmies|ADJX;-0,5;\n",
                    {"fein": 0.5, "feine": 0.5, "mies": -0.5}),
    "inquirer.csv": (INQUIRER.replace("\t", ","), {"jolly": 1, "grim": -0.5}),
    "warriner.csv": (NORMS, {"jolly": 0.75, "grim": -0.75, "lid": 0}),
    "master.csv": (MASTER, POLARITY),
    "grouped-years.csv": (MASTER.replace(",", ";").replace(";20", ";2.0"), POLARITY),
    "shares.csv": ("word,positive,negative\njolly,0.75,0.25\ngrim,0,0.5\n", HALVES),
    "votes.csv": ("Emoji,Negative,Neutral,Positive\n😀,1,2,7\n😠,3,1,0\n",
                  {"😀": 0.6, "😠": -0.75}),
    "sentiws.txt": ("Ärger|NN\t-0.5\tÄrgers,fein\nfein|ADJX\t0.25\n",
                    {"ärger": -0.5, "ärgers": -0.5, "fein": 0.25}),
    "synsets.txt": (SYNSETS, {"jolly": 0.25, "top hole": 0.75, "grim": -0.75}),
    "stems.tsv": ("joll*\t0.5\ngrim\t-0.5\n", {"joll*": 0.5, "grim": -0.5}),
    "EmotionLookupTable.txt": ("joll*\t3\ta note\ngrim\t-5\nlid\t-1\tone\ttwo\n",
                               {"joll*": 0.5, "grim": -1, "lid": 0}),
    "liwc.dic": (LIWC, {"jolly": 1, "grim*": -1, "lid": 0, "kind": 1, "back yard": 0}),
    "inquirer.txt": (INQUIRER, {"jolly": 1, "grim": -0.5}),
    "clues.tff": ("type=weaksubj len=1 word1=jolly priorpolarity=positive\n", {"jolly": 0.5}),
    "labmt.txt": ("Word\tHavg\tStDev\tFreq\nfroh\t1\t7.00\t1.1\t9\nmies\t2\t3.00\t1.2\t4\n",
                  {"froh": 0.5, "mies": -0.5}),
    "vader.txt": ("jolly\t1.0\t0.5\t[1, 1]\njolly\t3.0\t0.5\t[3, 3]\n", {"jolly": 0.5}),
    "counts.txt": ("jolly\t0.5\t120\t3\ngrim\t-0.5\t7\t410\n", HALVES),
    "whissell.txt": ("word pleasantness activation imagery\njolly   2.5 2 1\ngrim    1.5 2 1\n",
                     HALVES),
    "textblob.xml": (XML, {"grim": -0.5}),
    "own.json": (json.dumps(HALVES, indent=0), HALVES),
    "nested.json": ('{"jolly": {"n": 3, "score": 0.5}, "grim": {"score": -0.5, "n": 4}}', HALVES),
    "pandas.json": (pd.DataFrame(HALVES.items(), columns=["word", "score"]).to_json(), HALVES),
    "one.jsonl": ('{"term": "jolly", "score": -0.5}\n', {"jolly": -0.5}),
}  # fmt: skip


@pytest.mark.parametrize("name", SENTIMENT)
@pytest.mark.parametrize(("encoding", "line_end"), [("utf-8", "\n"), ("utf-16", "\r\n")])
def test_each_layout_gives_its_sentiment(name, encoding, line_end):
    text, expected = SENTIMENT[name]
    write(name, text.replace("\n", line_end), encoding)
    assert scores(name) == expected
    assert open_lexicon(name).scale.is_sentiment
    assert len(open_ratings(name).distinct().terms) == len(expected)  # as a fit needs


@pytest.mark.parametrize(
    ("text", "column", "scale", "expected"),
    [
        (EMOLEX, "Joy", Scale("joy", 0, 0, 1), {"jolly": 1, "grim": 0, "dizzy": 0, "lid": 0}),
        (EMOLEX, "sentiment", Scale(), POLARITY),
        (INTENSITY, "fear", Scale("fear", 0, 0, 1), {"grim": 0.75, "jolly": 0}),
        (
            "grim\t0.75\tfear\njolly\t0.5\tjoy\n",
            "joy",
            Scale("joy", 0, 0, 1),
            {"grim": 0, "jolly": 0.5},
        ),
        (
            NORMS,
            "V.Mean.Sum",
            Scale("sentiment", 1, 5, 9),
            {"jolly": 0.75, "grim": -0.75, "lid": 0},
        ),
        (NORMS, "arousal", Scale("arousal", 1, 5, 9), {"jolly": 0, "grim": -0.25, "lid": -0.75}),
        (ANEW, 3, Scale("sentiment", 1, 5, 9), {"jolly": 0.75, "grim": -0.75}),
        (ANEW, 7, Scale("dominance", 1, 5, 9), HALVES),
        (
            MASTER,
            "uncertainty",
            Scale("uncertainty", 0, 0, 1),
            {"jolly": 0, "grim": 0, "dizzy": 1, "lid": 0},
        ),
        (
            LIWC,
            "home",
            Scale("home", 0, 0, 1),
            {"jolly": 0, "grim*": 0, "lid": 1, "kind": 0, "back yard": 1},
        ),
        (INQUIRER, "strong", Scale("strong", 0, 0, 1), {"jolly": 0, "grim": 0.5}),
        (XML, "subjectivity", Scale("subjectivity", 0, 0, 1), {"grim": 0.75}),
        (
            "DicTerm,home,work\nlid,X,\ndesk,X,X\n",
            "work",
            Scale("work", 0, 0, 1),
            {"lid": 0, "desk": 1},
        ),
        (
            "word,concreteness\nlid,4.5\nhope,2\n",
            None,
            Scale("concreteness", 1, 3, 5),
            {"lid": 0.75, "hope": -0.5},
        ),
        (
            "word,Anger Mean\nlid,1\nrage,4\n",
            None,
            Scale("anger", 1, 1, 5),
            {"lid": 0, "rage": 0.75},
        ),
    ],
)
def test_a_column_or_category_brings_its_scale(text, column, scale, expected):
    name = write("a.csv" if "," in text else "a.txt", text)
    assert open_lexicon(name, score_column=column).scale == scale
    assert scores(name, column) == expected


@pytest.mark.parametrize(
    ("text", "column", "message"),
    [
        (INTENSITY, None, "--score-column: fear, joy"),
        (INTENSITY, "emotion-intensity-score", "--score-column: fear, joy"),
        (EMOLEX, "envy", "no category 'envy'; it has fear, joy"),
        (ANEW, None, r"which column .*2, from 71 to 305; 3, from 2 to 8.*--score-column"),
        ("grim\t1\t2.1\nlid\t2\t5.0\njolly\t3\t8.2\n", None, "which column"),
        ("word,sentiment,count\njolly,positive,12\ngrim,negative,30\n", None, "which column"),
        ("word,happiness,anger\njolly,4.5,1\ngrim,1.1,3\n", None, "which column"),
        ("word,category\nlid,home\ndesk,work\n", None, "--score-column: home, work"),
        ("joy\tyay\t1.5\njoy\tglee\t1\nfear\teek\t2\n", None, "--score-column: joy, fear"),
        (",word,emotion,n\n0,yay,joy,1\n1,eek,fear,1\n", None, "--score-column: joy, fear"),
        ("word,positive,negative\njolly,120,3\ngrim,7,45\n", None, "which column"),
        ("fein|ADJX\thigh\nmies|ADJX\t-0.5\n", None, "line 1: .* not a line of SentiWS"),
        (LIWC + "tea\t4\n", None, "line 11: there is no category 4"),
        ("%\n1\tposemo\njolly\t1\n", None, "second `%`"),
        (SYNSETS + "a\t03\thigh\t0\tlid#1\t\n", None, "line 7: .* not a line of SentiWordNet"),
        (EMOLEX + "tea\tjoy\n", None, "line 17: 2 cells"),
        (XML[:-3], None, "not well-formed"),
        ('{"jolly": NaN, "grim": -1}', None, "'NaN' is not a number"),
        ('{"jolly": 1, "grim": -1, "jolly": -1}', None, "'jolly' two different values"),
        ("; my words\njolly\ncosy\n", None, "pair of lists"),
    ],
)
def test_an_ambiguous_or_broken_file_names_its_cause(text, column, message):
    with pytest.raises(LexrankError, match=message):
        open_lexicon(write("a.csv" if "," in text else "a.txt", text), score_column=column)


@pytest.mark.parametrize("given", ["lists", "lists/Positive-words.txt", "lists/Negative-words.txt"])
def test_a_pair_of_lists_opens_from_either_file_or_their_folder(given):
    write("lists/Positive-words.txt", "; a notice\n\njolly\n;-)\ndizzy\n")
    write("lists/Negative-words.txt", ";;;\ngrim\ndizzy\n")
    assert scores(given) == {"jolly": 1, ";-)": 1, "dizzy": 0, "grim": -1}


def test_a_scored_file_is_not_half_of_a_pair():
    write("negative.tsv", "grim\t-0.5\n")
    assert scores(write("positive.tsv", "jolly\t0.5\ngrim\t-0.25\n")) == {
        "jolly": 0.5,
        "grim": -0.25,
    }


@pytest.mark.parametrize("rows", ['"","x"\n"1","{}"\n', ",0\n0,{}\n", '"word"\n"{}"\n', "{}\n"])
def test_a_pair_of_lists_may_be_saved_by_r_or_pandas(rows):
    write("lists/positive.csv", rows.format("jolly"))
    write("lists/negative.csv", rows.format("grim"))
    assert scores("lists") == {"jolly": 1, "grim": -1}


@pytest.mark.parametrize("name", ["{}.txt", "{}.csv"])
@pytest.mark.parametrize("row", ["{}\t0.5\n", "{},1\n", "{}, odd, plain\n"])
def test_a_folder_is_never_read_by_half(name, row):
    write("lists/" + name.format("positive"), row.format("jolly"))
    write("lists/" + name.format("negative"), row.format("grim"))
    with pytest.raises(LexrankError, match="one word a line"):
        open_lexicon("lists")


def test_scores_beside_categories_of_the_users_own_can_be_named():
    write("a.csv", "term,category,score\ngood,food,5\ngood,room,3\nbad,food,1\nbad,room,3\n")
    assert list(open_lexicon("a.csv", score_column="score", value_range=(1, 5)).scores) == [
        0.5,
        -0.5,
    ]


def test_sentiws_is_german_and_takes_both_halves():
    write("ws/WS_Positive.txt", "fein|ADJX\t0.5\tfeine\n")
    write("ws/WS_Negative.txt", "Ärger|NN\t-0.5\n")
    assert scores("ws") == {"fein": 0.5, "feine": 0.5, "ärger": -0.5}
    assert open_lexicon("ws").language.code == "de"


def test_imdb_pairs_each_word_with_its_line():
    write("imdb.vocab", "jolly\ngrim\n")
    assert scores(write("imdbEr.txt", "0.5\n-0.5\n")) == HALVES
    with pytest.raises(LexrankError, match="one number for each line"):
        open_lexicon(write("imdbEr.txt", "0.5\n"))


def test_a_workbook_with_a_sheet_for_each_category():
    book = openpyxl.Workbook()
    book.active.title = "Documentation"
    book.active.append(["About", "these lists"])
    for title, word in {"Negative": "GRIM", "Positive": "JOLLY", "Uncertainty": "MAYBE"}.items():
        book.create_sheet(title).append([word])
    book.save("lists.xlsx")
    assert scores("lists.xlsx") == {"grim": -1, "jolly": 1, "maybe": 0}
    assert scores("lists.xlsx", "uncertainty") == {"grim": 0, "jolly": 0, "maybe": 1}


@pytest.mark.parametrize("library", ["pandas", "polars", "pyarrow"])
def test_tables_in_memory_have_the_same_layouts(library):
    module = pytest.importorskip(library)
    make = module.table if library == "pyarrow" else module.DataFrame
    long = pd.read_csv(write("a.tsv", EMOLEX), sep="\t", names=["word", "emotion", "flag"])
    assert scores(make(long.to_dict("list"))) == POLARITY
    norms = make({"Word": ["jolly", "grim"], "V.Mean.Sum": [7, 3], "A.Mean.Sum": [3, 7]})
    assert scores(norms) == HALVES
    assert scores(norms, "arousal") == {"jolly": -0.5, "grim": 0.5}


def test_terms_may_be_the_index_of_a_table():
    assert scores(pd.DataFrame({"score": HALVES, "count": {"jolly": 3, "grim": 4}})) == HALVES


def test_several_columns_come_in_their_order():
    lexicons = open_lexicons(write("a.tsv", EMOLEX), ["joy", "sentiment", "fear"])
    assert [each.scale.name for each in lexicons] == ["joy", "sentiment", "fear"]
    assert lexicons[0].name == "a.tsv (joy)"
    assert [each.name for each in open_lexicons(Path("a.tsv"))] == ["a.tsv"]
