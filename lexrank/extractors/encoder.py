"""A transformer's vector for the whole term."""

from typing import Any

from lexrank.errors import LexrankError
from lexrank.extractors.family import Columns, Setting
from lexrank.extractors.projection import VectorFamily
from lexrank.sources.encodings import encode_terms
from lexrank.text.terms import TermBatch


class EncoderFamily(VectorFamily):
    """`carrier` is a sentence around the term, such as "i feel {}". Only sentiment uses it."""

    def __init__(self, setting: Setting, source: str, carrier: str = "{}", **options: Any) -> None:
        super().__init__(setting, **options)
        if "{}" not in carrier:
            raise LexrankError(f"the carrier {carrier!r} needs {{}} where the term goes")
        self.located = setting.source(source, "encoder")
        self.carrier = carrier if setting.sentiment else "{}"

    def extract(self, batch: TermBatch) -> Columns:
        texts = [self.carrier.replace("{}", gloss) for gloss in batch.glosses]
        return {"vectors": encode_terms(self.located, texts)[batch.forms]}
