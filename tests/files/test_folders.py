import os
import shutil
from pathlib import Path

import numpy as np
import pytest
from conftest import write

from lexrank import LexrankError, TermModel


@pytest.mark.parametrize(
    ("damage", "message"),
    [
        (lambda folder: (folder / "ranker.txt").write_text("tree"), "ranker.txt has been changed"),
        (lambda folder: (folder / "arrays.npz").unlink(), "arrays.npz is missing"),
        (lambda folder: (folder / "card.json").write_text("{"), "damaged"),
        (lambda folder: (folder / "card.json").write_text('{"kind": "", "format": 99}'), "upgrade"),
    ],
)
def test_a_damaged_or_newer_model_is_named(model_folder, damage, message):
    damage(Path(shutil.copytree(model_folder, "copy")))
    with pytest.raises(LexrankError, match=message):
        TermModel.load("copy")


def test_saving_never_loses_anything(model, monkeypatch):
    write("thesis/chapter.txt", "mine")
    with pytest.raises(LexrankError, match="is not a model"):
        model.save("thesis")
    model.save("old")
    write("old/notes.txt", "mine")
    with pytest.raises(LexrankError, match=r"notes\.txt"):
        model.save("old")
    Path("old/notes.txt").unlink()

    def interrupt(*arguments, **settings):
        raise KeyboardInterrupt

    monkeypatch.setattr(np, "savez", interrupt)
    with pytest.raises(KeyboardInterrupt):
        model.save("old")
    assert TermModel.load("old").card["seed"] == 0 and sorted(os.listdir()) == ["old", "thesis"]
