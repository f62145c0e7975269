"""The terms and scores of a source."""

import functools
from collections.abc import Sequence
from dataclasses import replace

from lexrank.errors import LexrankError
from lexrank.files.layout import Column
from lexrank.files.tables import NoSuchColumn
from lexrank.lexicon.cards import LexiconCard, new_card
from lexrank.lexicon.layouts import CATALOGUE_FORMATS
from lexrank.lexicon.layouts.lexicon_file import LexiconFile
from lexrank.lexicon.rated_terms import Chooser, Ratings, from_entries
from lexrank.lexicon.ratings import open_file
from lexrank.lexicon.scale import Scale
from lexrank.sources.locations import Located


def _with_record(ratings: Ratings, located: Located) -> Ratings:
    source = located.source
    language = "" if source.language == "any" else source.language
    card = new_card(language, ratings.scale or Scale(), {source.name: located.record()}, {})
    return replace(ratings, name=source.name, card=LexiconCard(**card))


def _on_catalogued_scale(ratings: Ratings, located: Located) -> Ratings:
    source = located.source
    low, high = source.neutral - source.span, source.neutral + source.span
    ratings = replace(ratings, scores=ratings.scores.clip(min(low, high), max(low, high)))
    return _with_record(ratings.on_scale(Scale.from_range((low, high), source.scale)), located)


def load_ratings(located: Located) -> Ratings:
    """A source's terms and scores. A catalogued one comes with its scale and a card."""
    source = located.source
    if source.format:
        try:
            files = map(LexiconFile, located.paths)
            entries = CATALOGUE_FORMATS[source.format](*files, **source.options)
            ratings = from_entries(source.name, entries)
        except (LookupError, TypeError) as error:
            raise LexrankError(
                f"{located.paths[0]} is not in the format {source.format!r}: {error}"
            ) from error
    else:
        ratings = open_file(located.paths[0])(None).distinct(strict=False)
    return _on_catalogued_scale(ratings, located) if source.catalogued else ratings


def open_source(located: Located, score_columns: Sequence[Column] = ()) -> Chooser:
    """A catalogued list, with the other columns and categories of its file."""
    source = located.source
    whole_file = functools.cache(lambda: open_file(located.paths[0], None, score_columns))

    def choose(column: Column | None) -> Ratings:
        if column is None or column == source.scale:
            return load_ratings(located).averaged()
        try:
            ratings = whole_file()(column).averaged()
        except NoSuchColumn as error:
            raise NoSuchColumn(str(error).replace(str(located.paths[0]), source.name)) from error
        if ratings.measures == source.scale:
            return _on_catalogued_scale(ratings, located)
        return _with_record(ratings, located)

    return choose
