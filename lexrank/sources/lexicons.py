"""The terms and scores of a source."""

from dataclasses import replace

import numpy as np

from lexrank.errors import LexrankError
from lexrank.lexicon.cards import LexiconCard, new_card
from lexrank.lexicon.layouts import LAYOUTS
from lexrank.lexicon.ratings import Ratings, read_ratings
from lexrank.lexicon.scale import Scale
from lexrank.sources.locations import Located


def load_ratings(located: Located) -> Ratings:
    """A source's terms and scores. A catalogued one comes with its scale and a card."""
    source = located.source
    if source.format:
        try:
            entries = LAYOUTS[source.format](*located.paths, **source.options)
            terms, scores = zip(*(entry for entry in entries if entry[0]), strict=True)
        except (ValueError, LookupError, TypeError) as error:
            raise LexrankError(
                f"{located.paths[0]} is not in the format {source.format!r}: {error}"
            ) from error
        ratings = Ratings(
            source.name, list(terms), np.array(scores), list(range(1, len(terms) + 1))
        )
    else:
        ratings = read_ratings(located.paths[0]).distinct(strict=False)
    if not source.catalogued:
        return ratings
    scale = Scale.from_range((source.neutral - source.span, source.neutral + source.span))
    language = "" if source.language == "any" else source.language
    card = LexiconCard(**new_card(language, scale, {source.name: located.record()}, {}))
    clipped = ratings.scores.clip(min(scale.range), max(scale.range))
    return replace(ratings, name=source.name, scores=clipped, scale=scale, card=card)
