import os
import signal
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest
from conftest import write, write_list

from lexrank.files.atomic import write_text

on_unix = pytest.mark.skipif(os.name != "posix", reason="needs /dev/fd and signals")


def python(code, **settings):
    root = Path(__file__).parents[2]
    environment = os.environ | {"PYTHONPATH": str(root), "TMPDIR": os.getcwd()}
    return subprocess.run([sys.executable, "-c", code], env=environment, timeout=120, **settings)


@on_unix
def test_standard_output_by_name_keeps_the_log():
    Path("link").symlink_to("/dev/stdout")
    with open(write("log.txt", "old\n"), "ab") as log:
        writes = "[write_text(name, name[-1]) for name in ('/dev/stdout', '/dev/fd/1', 'link')]"
        python(f"from lexrank.files.atomic import write_text; {writes}", stdout=log)
    assert Path("log.txt").read_text() == "old\nt1k"


TERMINATED_WHILE_WRITING = """
import os, signal
from lexrank.cli import main
from lexrank.files.atomic import atomic_stream
from lexrank.files.streams import open_bytes

@main.command()
def slow():
    with open_bytes("-"), atomic_stream("out.tsv"):
        assert len(os.listdir()) == 3
        signal.raise_signal(signal.SIGTERM)

main(["slow"])
"""


@on_unix
def test_sigterm_leaves_no_scratch_files():
    write("out.tsv", "old")
    assert python(TERMINATED_WHILE_WRITING, input=b"good").returncode == 128 + signal.SIGTERM
    assert os.listdir() == ["out.tsv"] and Path("out.tsv").read_text() == "old"


def test_pipes_work_with_no_temporary_folder(cli, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", os.path.join(os.devnull, "tmp"))
    output = cli("docs", "score", "-", "--lexicon", write_list("l.tsv"), input="text\nawful\n")
    assert output.splitlines()[1].startswith("awful\t-0.")


def test_the_longest_name_can_be_written():
    write_text("n" * 255, "kept")
    assert Path("n" * 255).read_text() == "kept"


def test_text_tables_are_copied_without_pandas():
    write("a.csv", 'text,n\n"a\nb",1\n')
    write("b.jsonl", '{"text": "c", "n": 2, "m": [1]}\n{"n": null}')
    code = """
import sys, pyarrow as pa
from lexrank.files.appending import Corpus, write_with_columns
corpus = Corpus(["a.csv", "b.jsonl"])
for name in ("o.tsv", "o.csv", "o.jsonl"):
    write_with_columns(corpus, pa.schema([]), ((b, []) for b in corpus.batches("")), name)
print({"pandas", "tqdm", "narwhals", "openpyxl"} & set(sys.modules))
"""
    assert python(code, capture_output=True, text=True).stdout == "set()\n"
