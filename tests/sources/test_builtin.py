import os
import subprocess
import sys

import numpy as np
from conftest import write

import lexrank
from lexrank.sources.builtin import builtin_lexicon, builtin_path, ingredients_checksum

STALE = "builtin is stale: run `python scripts/make_builtin.py`"


def test_it_is_small_and_free_to_use():
    card = builtin_lexicon().card
    assert builtin_path().stat().st_size < 2_000_000 and card["commercial_use"] == "yes"
    assert {record["licence"] for record in card["sources"].values()} <= {"MIT", "Apache-2.0"}


def test_its_lists_have_not_changed():
    assert builtin_lexicon().card["ingredients"] == ingredients_checksum(), STALE


def test_the_open_recipe_still_gives_it():
    fresh = lexrank.TermModel(recipe="open").fit().lexicon().table.set_index("term").sort_index()
    saved = builtin_lexicon().table.set_index("term").sort_index()
    assert list(fresh.index) == list(saved.index), STALE
    assert np.allclose(fresh["opinion"], saved["opinion"]), STALE
    # Another processor rounds differently, and so grows slightly different trees.
    assert (fresh["score"] - saved["score"]).abs().mean() < 0.015, STALE


def test_the_quick_reader_agrees_with_the_general_one():
    general, quick = lexrank.open_lexicon(builtin_path()), builtin_lexicon()
    assert general.terms == quick.terms and (general.scores == quick.scores).all()


def test_a_first_run_needs_no_model_cache_network_or_compiler():
    write("posts.csv", "text\nLovely room\nThe soup was not tasty\nIt is a qwzx table\n")
    nowhere = write("a-file", "") + "/below"
    places = dict.fromkeys(["HOME", "LEXRANK_CACHE", "LEXRANK_DATA", "XDG_CACHE_HOME"], nowhere)
    code = (
        "import sys; sys.modules.update(numba=None, huggingface_hub=None, lightgbm=None);"
        "from lexrank.cli import main; main(['docs', 'score', 'posts.csv', '--classes'])"
    )
    done = subprocess.run(
        [sys.executable, "-c", code], env=os.environ | places, capture_output=True, text=True
    )
    classes = [line.split("\t")[-1] for line in done.stdout.splitlines()]
    assert classes == ["class", "positive", "negative", "neutral"], done.stderr
    assert "builtin" in done.stderr and "unknown words: qwzx (1)" in done.stderr
