"""`builtin`: the general lexicon of the `open` recipe, which comes with the package."""

import functools
from pathlib import Path

import numpy as np

from lexrank.files.folders import checksum
from lexrank.files.places import bundled
from lexrank.lexicon.cards import read_lexicon_card
from lexrank.lexicon.lexicon import Lexicon

BUILTIN = "builtin"
_MADE_FROM = ("words.tsv", "phrases.tsv", "idioms.tsv", "untrained.tsv", "emoji.tsv", "groups.txt")


def builtin_path() -> Path:
    return bundled("lexicons") / "en" / "builtin.tsv"


def ingredients_checksum() -> str:
    """Of the files that it is made from. Its card records this, so a stale one can be told."""
    lists = [builtin_path().with_name(name) for name in _MADE_FROM]
    return checksum(*lists, bundled("features") / "open.toml")


@functools.cache
def builtin_lexicon() -> Lexicon:
    """Our own file needs none of the general reader's checks, which would delay every start."""
    header, body = builtin_path().read_text("utf-8").rstrip("\n").split("\n", 1)
    names, cells = header.split("\t"), body.replace("\n", "\t").split("\t")
    columns = {name: cells[place :: len(names)] for place, name in enumerate(names)}
    terms, card = columns.pop("term"), read_lexicon_card(builtin_path())
    details = {
        name: np.array(c, object if name == "source" else float) for name, c in columns.items()
    }
    assert card is not None
    return Lexicon(BUILTIN, terms, details.pop("score"), card, details)
