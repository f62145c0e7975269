"""Reading a file of rated terms, in a published layout or as a plain table."""

import functools
from collections.abc import Sequence
from dataclasses import replace

from lexrank.errors import LexrankError
from lexrank.files.layout import SAMPLE_ROWS, Column, fold_name, value_columns
from lexrank.files.places import PathLike
from lexrank.files.tables import NoSuchColumn, open_table
from lexrank.lexicon.cards import LexiconCard, scale_of
from lexrank.lexicon.layouts import FILE_LAYOUTS, TABLE_LAYOUTS, main_file
from lexrank.lexicon.layouts.lexicon_file import LexiconFile
from lexrank.lexicon.plain_table import most_hold_a_number, read_plain
from lexrank.lexicon.rated_terms import Chooser, Ratings
from lexrank.lexicon.sheet import Sheet


def open_sheet(sheet: Sheet) -> Chooser:
    for read in TABLE_LAYOUTS:
        if choose := read(sheet):
            return choose
    return functools.partial(read_plain, sheet)


def _read_sheet(file: LexiconFile, term_column: Column | None, others: Sequence[Column]) -> Sheet:
    wanted = [term_column, *others] if term_column else others
    sheet = Sheet.from_table(open_table(file.path, wanted, file.encoding))
    sheet = replace(sheet, term_column=term_column)
    terms = sheet.columns[sheet.term_place]
    if not most_hold_a_number(terms):
        return sheet
    # Ranking "good 0.8" as one term would be silently wrong.
    last_words = [term.strip().split(" ")[1:][-1:] for term in terms[:SAMPLE_ROWS]]
    if len(sheet.filled) == 1 and term_column is None and value_columns(last_words):
        return _read_sheet(file, 1, [2])
    raise LexrankError(
        f"{sheet.name}, line {sheet.lines[0]}: most terms hold a number, as {terms[0]!r} does; "
        "put a tab between each term and its score"
    )


def _open_table(
    file: LexiconFile, term_column: Column | None, positions: list[Column], skip_unrated: bool
) -> Chooser:
    def open_with(wanted: list[Column]) -> Chooser:
        sheet = _read_sheet(file, term_column, wanted)
        return open_sheet(replace(sheet, skip_unrated=skip_unrated))

    choose = open_with(positions)

    def choose_or_seek_header(column: Column | None) -> Ratings:
        """Only now may a name point to the header: a category's name would point to a data row."""
        try:
            return choose(column)
        except NoSuchColumn:
            is_in_head = any(fold_name(column) in fold_name(line) for line in file.head)
            if column is None or not (is_in_head or file.is_workbook):
                raise
        return open_with([column])(column)

    return choose_or_seek_header


def _with_card(ratings: Ratings, card: LexiconCard | None) -> Ratings:
    if card is None:
        return ratings
    scale = scale_of(card)
    is_another_column = ratings.column and not scale.holds(ratings.scores).all()
    if ratings.scale or is_another_column or ratings.measures not in (None, scale.name):
        return replace(ratings, card=card)
    return replace(ratings.on_scale(scale), card=card)


def open_file(
    path: PathLike,
    term_column: Column | None = None,
    score_columns: Sequence[Column] = (),
    encoding: str | None = None,
    skip_unrated: bool = False,
) -> Chooser:
    """Read a file once. The columns that will be asked for help to find its separator."""
    file = LexiconFile(main_file(path), encoding)
    found = next(filter(None, (read(file) for read in FILE_LAYOUTS)), None)
    positions = [column for column in score_columns if str(column).isdecimal()]
    found = found or _open_table(file, term_column, positions, skip_unrated)
    if isinstance(found, Sheet):
        found = open_sheet(replace(found, skip_unrated=skip_unrated))
    return lambda column: _with_card(found(column), file.card)
