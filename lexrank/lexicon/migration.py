"""Format 1 to format 2. Nothing else in lexrank knows what an older release wrote."""

from typing import Any

import numpy as np

from lexrank.files.folders import DOCUMENT_MODEL, Contents

_UNIT_RANGE = [-1.0, 0.0, 1.0]
_EXPORT_REACH = {"vader": 4.0, "nltk": 4.0, "afinn": 5.0, "sentistrength": 5.0}
_TRAINING = ("domain", "seed", "recipe", "training_lists", "folds", "figures")


def _unrecorded(kind: str) -> dict[str, Any]:
    """Format 1 left a user's labels and corpus, and a stock lexicon, out of the sources."""
    facts = {"title": "Not recorded", "citation": "", "licence": "Unknown", "commercial": None}
    return {kind: {"kind": kind, **facts, "version": ""}}


def _with_defaults(card: dict[str, Any]) -> dict[str, Any]:
    defaults = {"language": "", "scale": "sentiment", "range": _UNIT_RANGE}
    return defaults | {"sources": {}, "libraries": {}} | card


def upgrade_model(contents: Contents, kind: str) -> Contents:
    if contents.format > 1:
        return contents
    card, arrays = _with_defaults(contents.card), dict(contents.arrays)
    if kind == DOCUMENT_MODEL:
        neutral, reach = card.pop("label_scale") or (0.0, 1.0)
        card["range"] = [neutral - reach, neutral, neutral + reach]
        card["sources"] = card["sources"] | _unrecorded("labels")
        if card["commercial_use"] == "yes":
            card["commercial_use"] = "unknown"
        card["checks_language"] = False
        arrays["parts_of_speech"] = arrays.pop("groups")
        arrays["opinions"] = np.ones(len(arrays["scores"]))
    return Contents(card, arrays, contents.texts)


def upgrade_lexicon_card(card: dict[str, Any]) -> dict[str, Any]:
    if card.get("format", 1) > 1:
        return card
    card = _with_defaults(card.pop("lexicon", {}) | card)  # an export's card held its source's
    if "recipe" in card:
        card["model"] = {key: card.pop(key) for key in _TRAINING} | {"left_out": []}
    if "adaptation" in card:
        card["sources"] = card["sources"] | _unrecorded("labels")
    if card.get("pinned"):
        card["sources"] = card["sources"] | _unrecorded("pins")
    if card.get("merged"):
        card["sources"] = card["sources"] | _unrecorded("stock lexicon")
    reach = _EXPORT_REACH.get(card.get("exported_to", ""), 1.0)
    return card | {"range": [-reach, 0.0, reach]}
