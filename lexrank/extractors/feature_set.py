"""The families of a recipe, run together."""

import importlib
import inspect
from collections.abc import Mapping
from typing import Any

import numpy as np

from lexrank.errors import LexrankError
from lexrank.extractors.bigrams import BigramFamily
from lexrank.extractors.composition import CompositionFamily
from lexrank.extractors.encoder import EncoderFamily
from lexrank.extractors.family import Columns, Family, Setting, Targets
from lexrank.extractors.flags import FlagFamily
from lexrank.extractors.lexicon import LexiconFamily
from lexrank.extractors.listed import ListedFamily
from lexrank.extractors.relatives import RelativesFamily
from lexrank.extractors.word_vectors import WordVectorFamily
from lexrank.files.cache import Arrays
from lexrank.text.terms import TermBatch

FAMILIES: dict[str, type[Family]] = {
    "lexicons": LexiconFamily,
    "listed": ListedFamily,
    "bigrams": BigramFamily,
    "flags": FlagFamily,
    "vectors": WordVectorFamily,
    "encoder": EncoderFamily,
    "relatives": RelativesFamily,
    "composition": CompositionFamily,
}


def _family_class(kind: str) -> type[Family]:
    if kind in FAMILIES:
        return FAMILIES[kind]
    module, _, name = kind.partition(":")
    if not name:
        raise LexrankError(f"no feature family {kind!r}: use {', '.join(FAMILIES)} or module:Class")
    try:
        found = getattr(importlib.import_module(module), name)
    except (ImportError, AttributeError) as error:
        raise LexrankError(f"could not import the feature family {kind}: {error}") from error
    if not (inspect.isclass(found) and issubclass(found, Family)):
        raise LexrankError(f"{kind} is not a subclass of lexrank.Family")
    return found


def _make_family(name: str, options: dict[str, Any], setting: Setting) -> Family:
    options = dict(options)
    family = _family_class(str(options.pop("family", name)))
    try:
        return family(setting, **options)
    except TypeError as error:
        raise LexrankError(f"[features.{name}] in the recipe: {error}") from error


class FeatureSet:
    """Named families in order. Those that read other families' columns come last."""

    def __init__(self, families: Mapping[str, Family]) -> None:
        self.families = dict(sorted(families.items(), key=lambda item: item[1].reads_others))
        if all(family.reads_others for family in families.values()):
            raise LexrankError("the recipe needs a family besides composition, which reads others")

    @classmethod
    def from_recipe(cls, features: dict[str, dict[str, Any]], setting: Setting) -> "FeatureSet":
        return cls({name: _make_family(name, table, setting) for name, table in features.items()})

    def extract(self, batch: TermBatch) -> dict[str, Columns]:
        return {name: family.extract(batch) for name, family in self.families.items()}

    def learn(
        self, batch: TermBatch, raw: dict[str, Columns], targets: Targets
    ) -> tuple[dict[str, Arrays], Columns]:
        states: dict[str, Arrays] = {}
        columns: Columns = {}
        for name, family in self.families.items():
            states[name], own = family.learn(batch, raw[name], columns, targets)
            columns |= prefixed(name, own, batch)
        return states, columns

    def apply(
        self,
        batch: TermBatch,
        raw: dict[str, Columns],
        states: dict[str, Arrays],
        replaced: Columns | None = None,
    ) -> Columns:
        """All columns. Those in `replaced` stand in for the real ones, for later families too."""
        columns: Columns = {}
        for name, family in self.families.items():
            own = family.apply(batch, raw[name], columns, states.get(name, {}))
            own = prefixed(name, own, batch)
            columns |= {key: (replaced or {}).get(key, values) for key, values in own.items()}
        return columns


def prefixed(family: str, columns: Columns, batch: TermBatch) -> Columns:
    """A family's columns, checked and named in full."""
    # Single precision hides the last bits, in which sums over different batches may differ.
    named = {f"{family}.{key}": np.asarray(values, np.float32) for key, values in columns.items()}
    for name, values in named.items():
        if values.shape != (len(batch.rows),) or not np.isfinite(values).all():
            raise LexrankError(f"the feature {name} must have one finite number for each row")
    return named
