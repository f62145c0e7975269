"""A transformer's vector for the whole term."""

from typing import Any

import numpy as np

from lexrank.errors import LexrankError
from lexrank.extractors.family import Columns, Setting
from lexrank.extractors.projection import VectorFamily
from lexrank.sources.opening import open_ratings
from lexrank.sources.vector_cache import encode_terms
from lexrank.text.terms import TermBatch

_USUAL_WORDS = 2_000


class EncoderFamily(VectorFamily):
    """`carrier` is a sentence around the term, such as "i feel {}". Only sentiment uses it.

    `documents = false` keeps a slow encoder out of `docs fit --encoder`.
    """

    def __init__(
        self,
        setting: Setting,
        source: str,
        carrier: str = "{}",
        documents: bool = True,
        **options: Any,
    ) -> None:
        super().__init__(setting, **options)
        if "{}" not in carrier:
            raise LexrankError(f"the carrier {carrier!r} needs {{}} where the term goes")
        self.located = setting.source(source, "encoder")
        self.documents = documents
        self.carrier = carrier if setting.sentiment else "{}"

    def encode(self, glosses: list[str]) -> np.ndarray:
        return encode_terms(self.located, [self.carrier.replace("{}", gloss) for gloss in glosses])

    def usual_vectors(self) -> np.ndarray | None:
        """A sample of the bundled words. On sentiment, short lists have the lexicons instead."""
        if self.setting.sentiment or self.setting.language.code != "en":
            return None
        words = open_ratings("words").terms
        return self.encode(words[:: len(words) // _USUAL_WORDS])

    def extract(self, batch: TermBatch) -> Columns:
        return {"vectors": self.encode(batch.glosses)[batch.forms]}
