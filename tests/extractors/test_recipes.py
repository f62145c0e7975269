import os
import shutil
from pathlib import Path

from conftest import RATED, write, write_list

from lexrank import TermModel

FAMILY = """
import lexrank

class Lengths(lexrank.Family):
    def extract(self, batch):
        return {"letters": [len(term.written) for term in batch.rows]}
"""


def test_users_add_a_lexicon_and_a_family(cli, monkeypatch):
    write("lengths.py", FAMILY)
    monkeypatch.syspath_prepend(os.getcwd())
    write_list("recipes/mine.tsv", RATED | {"zorbly": 0.9, "blarg": -0.9})
    write(
        "recipes/mine.toml",
        '[features]\nlexicons = {sources = ["mine.tsv"]}\ncomposition = {}\n'
        'length = {family = "lengths:Lengths"}\n',
    )
    cli("fit", "--recipe", "recipes/mine.toml", "--train", write_list("own.tsv"))
    good, bad = TermModel.load().predict(["zorbly", "blarg"])
    assert good > 0.5 and bad < -0.5
    moved = Path(shutil.move("recipes/mine.tsv", "elsewhere.tsv"))
    assert "mine.tsv' is missing" in cli("score", "good", fails=True)
    found_again = Path(shutil.copy(moved, Path(os.environ["LEXRANK_DATA"], "mine.tsv")))
    assert "zorbly" in cli("score", "zorbly")
    found_again.write_text("good\t1\n")
    assert "has changed" in cli("score", "good", fails=True)
    found_again.unlink()
