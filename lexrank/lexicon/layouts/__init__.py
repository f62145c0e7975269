"""Published lexicons, each read in its maker's layout.

A layout's `read` gives `None` for a file that is not in that layout.
"""

from collections.abc import Callable, Iterator
from pathlib import Path

from lexrank.errors import LexrankError
from lexrank.files.places import PathLike
from lexrank.files.text_folders import is_folder_of_inputs
from lexrank.lexicon.layouts import (
    anew,
    columns,
    emolex,
    exported,
    general_inquirer,
    imdb,
    json_object,
    labmt,
    liwc,
    long_table,
    loughran_mcdonald,
    mpqa,
    resaved,
    sentistrength,
    sentiwordnet,
    sentiws,
    textblob,
    vader,
    votes,
    whissell,
    wide_table,
    word_lists,
)
from lexrank.lexicon.layouts.lexicon_file import LexiconFile
from lexrank.lexicon.rated_terms import Chooser, Entry
from lexrank.lexicon.sheet import Sheet

FILE_LAYOUTS: tuple[Callable[[LexiconFile], Chooser | Sheet | None], ...] = (
    exported.read,
    loughran_mcdonald.read,
    json_object.read,
    textblob.read,
    liwc.read,
    mpqa.read,
    sentiwordnet.read,
    sentiws.read,
    sentistrength.read,
    general_inquirer.read,
    emolex.read,
    labmt.read,
    vader.read,
    whissell.read,
    imdb.read,
    word_lists.read,
)
TABLE_LAYOUTS: tuple[Callable[[Sheet], Chooser | None], ...] = (
    resaved.read,
    long_table.read,
    votes.read,
    wide_table.read,
    anew.read,
)
# A catalogue entry's `format`. Saved models rest on what each gives.
CATALOGUE_FORMATS: dict[str, Callable[..., Iterator[Entry]]] = {
    "columns": columns.entries,
    "bing-liu": word_lists.entries,
    "general-inquirer": general_inquirer.entries,
    "mpqa": mpqa.entries,
    "imdb": imdb.entries,
}


def main_file(path: PathLike) -> PathLike:
    """For the folder of a lexicon that comes as several files, the one that leads to the rest."""
    if not is_folder_of_inputs(path):
        return path
    files = [LexiconFile(each) for each in Path(path).iterdir() if each.is_file()]
    leads = (word_lists.leads, sentiws.leads, imdb.leads, sentistrength.leads)
    found = [file.path for file in files if any(is_first(file) for is_first in leads)]
    if len(found) != 1:
        raise LexrankError(
            f"{path} is a folder, and holds no single pair of lists with one word a line; "
            "name the lexicon's file"
        )
    return found[0]
