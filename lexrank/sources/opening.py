"""Whatever a user passes as a rated list or a lexicon, opened in one place."""

import os
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np

import lexrank
from lexrank.errors import LexrankError
from lexrank.files.layout import Column, fold_name
from lexrank.files.tables import NoSuchColumn
from lexrank.lexicon.cards import LexiconCard, new_card, users_record
from lexrank.lexicon.lexicon import NUMBER_DETAILS, Lexicon
from lexrank.lexicon.measures import measure_of
from lexrank.lexicon.rated_terms import Chooser, Ratings, only
from lexrank.lexicon.ratings import open_file
from lexrank.lexicon.scale import SENTIMENT, Scale, ValueRange
from lexrank.lexicon.term_scorer import GivesLexicon
from lexrank.lexicon.values import parse_scores
from lexrank.sources.builtin import BUILTIN, builtin_lexicon
from lexrank.sources.catalogue import catalogue, find_source
from lexrank.sources.lexicons import open_source
from lexrank.sources.locations import locate
from lexrank.sources.scaling import scale_name, term_key, with_scale
from lexrank.text.language import get_language

# What a blank cell means, in a row that the user added. Elsewhere it means the row's score.
_BLANK_DETAILS = {"count": 0.0, "opinion": 1.0}
_UNNAMED_SCALES = (None, SENTIMENT, "other")  # these point to no particular column


def is_catalogue_name(given: Any) -> bool:
    """A name such as `builtin`, `vader` or `labmt:de`, unless a file has it."""
    if not isinstance(given, str) or os.path.isfile(given):
        return False
    return given.lower() == BUILTIN or given.lower().partition(":")[0] in catalogue()


def _is_builtin(given: Any) -> bool:
    return isinstance(given, str) and given.lower() == BUILTIN and not os.path.isfile(given)


def _open(
    given: Any,
    score_columns: Sequence[Column],
    scores: Any = None,
    name: str = "the lexicon",
    term_column: Column | None = None,
    encoding: str | None = None,
    skip_unrated: bool = False,
) -> Chooser:
    if isinstance(given, Ratings):
        return only(given)
    if _is_builtin(given):
        given = builtin_lexicon()
    if isinstance(given, Lexicon):
        lines = list(range(1, len(given.terms) + 1))
        ratings = Ratings(given.name, given.terms, given.scores, lines, card=given.card)
        return only(ratings.on_scale(Scale(given.scale.name)))
    if is_catalogue_name(given):
        return open_source(locate(find_source(given.lower(), "ratings")), score_columns)
    if isinstance(given, str | os.PathLike):
        return open_file(given, term_column, score_columns, encoding, skip_unrated)
    from lexrank.lexicon.in_memory import open_data

    return open_data(given, scores, name, term_column, skip_unrated)


def _choose(choose: Chooser, column: Column | None, scale: str | None) -> Ratings:
    """The column that is named, else the one that measures `scale`, else the usual one."""
    if column:
        try:
            return choose(column)
        except NoSuchColumn:
            # Sentiment need not be a column: in EmoLex it is positive less negative.
            asked = measure_of(str(column)) if str(column).isalpha() else None
            if asked == SENTIMENT and (usual := choose(None)).measures in (None, SENTIMENT):
                return replace(usual, column=str(column), measures=SENTIMENT)
            raise
    if scale in _UNNAMED_SCALES:
        return choose(None)
    try:
        return choose(scale)
    except NoSuchColumn:
        usual = choose(None)
        if usual.measures not in (None, scale):
            raise LexrankError(f"{usual.name} rates {usual.measures}, and not {scale}") from None
        if len(usual.columns) > 2 and all(map(str.isdecimal, usual.columns)):
            raise LexrankError(
                f"{usual.name} has no header to show which column is {scale}; "
                "give its position as --score-column"
            ) from None
        return usual


def open_ratings(
    given: Any,
    scores: Any = None,
    name: str = "the given list",
    *,
    score_column: Column | None = None,
    scale: str | None = None,
    value_range: ValueRange | None = None,
    **reading: Any,
) -> Ratings:
    """From a catalogue name, a file or data in memory, with the scores as they are written.

    `score_column` names a column or a category. Without it, `scale` picks the one that measures it.
    `reading` takes `term_column`, `encoding`, and `skip_unrated` to pass over rows with no score.
    """
    choose = _open(given, [score_column] if score_column else [], scores, name, **reading)
    return _choose(choose, score_column, scale).on_range(value_range)


def read_ratings(path: Any, **options: Any) -> Ratings:
    """A rated list from a file or the catalogue, with the options of `open_ratings`."""
    return open_ratings(path, **options)


def _details(ratings: Ratings, scores: np.ndarray) -> dict[str, np.ndarray]:
    """The other columns of a lexicon that lexrank built."""
    details: dict[str, np.ndarray] = {}
    if not {"low", "high"} <= ratings.columns.keys():
        return details
    for name, cells in ratings.columns.items():
        if name == "source":
            tidied = {cell: cell.strip().lower() for cell in set(cells)}
            details[name] = np.array([tidied[cell] for cell in cells], dtype=object)
        elif name in NUMBER_DETAILS:
            cells = list(map(str.strip, cells))
            if all(cells):
                details[name] = parse_scores(ratings.name, cells, ratings.lines)[0]
                continue
            numbers = parse_scores(ratings.name, [cell or "0" for cell in cells], ratings.lines)[0]
            is_blank = [not cell for cell in cells]
            details[name] = np.where(is_blank, _BLANK_DETAILS.get(name, scores), numbers)
    return details


def lexicon_of(ratings: Ratings, language: str | None = None, scale: str | None = None) -> Lexicon:
    """One row a term, on -1..1. `language` and `scale` outrank what the list says."""
    if ratings.order_only:
        raise LexrankError(
            f"{ratings.name} has no scores: a lexicon needs a term and a score a row, or is a pair "
            "of lists whose names differ only in `positive` and `negative`"
        )
    card = ratings.card or LexiconCard(
        **new_card(ratings.language, Scale(), {"lexicon": users_record("ratings")}, {})
    )
    code = get_language(language).code if language else card["language"]
    rules = get_language(code or "en")
    ratings = ratings.distinct(term_key(rules.code), strict=False)
    on_card = card["scale"] if card["scale"] != SENTIMENT and not ratings.column else None
    name = scale or on_card or scale_name(ratings, rules.code)
    ratings = with_scale(replace(ratings, measures=name), rules.code, name)
    assert ratings.scale is not None
    card = {**card, "language": code, "scale": name, "range": ratings.scale.range}
    scores = ratings.unit_scores()
    return Lexicon(ratings.name, ratings.terms, scores, card, _details(ratings, scores))


def _finished(given: Any) -> Lexicon | None:
    """`builtin`, or the lexicon of a built lexicon, or of a term model or its folder."""
    if _is_builtin(given):
        return builtin_lexicon()
    if isinstance(given, str | os.PathLike) and os.path.isfile(os.path.join(given, "card.json")):
        given = lexrank.TermModel.load(given)  # by its public name: only a model needs that code
    if isinstance(given, GivesLexicon) and callable(given.lexicon):  # a Series has its terms too
        return given.lexicon()
    return given if isinstance(given, Lexicon) else None


def _check_asked_of(
    finished: Lexicon,
    columns: Sequence[Column],
    language: str | None,
    value_range: ValueRange | None,
) -> None:
    """Its scale and language are settled, so an option that says otherwise is a mistake."""
    name, scale, own_language = finished.name, finished.scale, finished.language.code
    for column in columns:
        if fold_name(column) not in ("score", scale.name) and measure_of(str(column)) != scale.name:
            raise LexrankError(f"{name} has {scale.name} only, and no {column!r}")
    if language and get_language(language).code != own_language:
        raise LexrankError(
            f"{name} is in the language {own_language!r}; for {language!r}, give a --lexicon in "
            "that language, or make a model with `fit --language`"
        )
    if value_range is not None and Scale.from_range(value_range, scale.name) != scale:
        raise LexrankError(f"{name} already has its scale, {scale}; leave --range out")


def open_lexicons(
    given: Any,
    score_columns: Sequence[Column] = (),
    language: str | None = None,
    *,
    scale: str | None = None,
    value_range: ValueRange | None = None,
    term_column: Column | None = None,
    encoding: str | None = None,
) -> list[Lexicon]:
    """A lexicon for each column or category, in their order, from one reading of the file.

    With no columns, the list holds the one usual lexicon.
    """
    if finished := _finished(given):
        named_scale = [] if scale is None or scale in _UNNAMED_SCALES else [scale]
        _check_asked_of(finished, [*score_columns, *named_scale], language, value_range)
        return [finished] * max(len(score_columns), 1)
    choose = _open(given, score_columns, term_column=term_column, encoding=encoding)
    lexicons = []
    for column in score_columns or [""]:
        lexicon = lexicon_of(_choose(choose, column, scale).on_range(value_range), language, scale)
        lexicons.append(replace(lexicon, name=f"{lexicon.name} ({column})") if column else lexicon)
    return lexicons


def open_lexicon(
    given: Any, language: str | None = None, *, score_column: Column | None = None, **options: Any
) -> Lexicon:
    """From anything that `open_ratings` takes, a built lexicon, or a term model or its folder.

    The options are `scale`, `value_range`, `term_column` and `encoding`.
    """
    return open_lexicons(given, [score_column] if score_column else [], language, **options)[0]
