"""A few sentences of a corpus for each term, which show what it means there."""

import re
import textwrap
from collections.abc import Sequence

import numpy as np
import pyarrow as pa

from lexrank.files.formats import text_array
from lexrank.text.entries import entry_tokens
from lexrank.text.language import Language
from lexrank.text.matching import Matcher

USES_A_TERM, LONGEST_USE = 3, 240
_TEXTS_AT_ONCE = 5_000
_SENTENCE_END = re.compile(r"(?<=[.!?])\s+|(?<=[。！？])|[\r\n]+")


def _sentences(texts: pa.Array) -> list[str]:
    found: list[str] = []
    for text in texts.to_pylist():
        for sentence in map(str.strip, _SENTENCE_END.split(text)):
            is_long = len(sentence) > LONGEST_USE
            found += textwrap.wrap(sentence, LONGEST_USE) if is_long else [sentence]
    return list(dict.fromkeys(found))


def find_uses(
    terms: Sequence[str], texts: pa.Array, language: Language, seed: int
) -> dict[str, tuple[str, ...]]:
    """Each term's first uses, with the texts in a random order."""
    texts = texts.take(np.random.default_rng(seed).permutation(len(texts)))
    tokens = {term: entry_tokens(term, language) for term in terms}
    uses: dict[tuple[str, ...], list[str]] = {entry: [] for entry in tokens.values()}
    # One matcher for each length, since a phrase would hide the words in it.
    lengths = sorted({len(entry) for entry in uses} - {0})
    groups = [[entry for entry in uses if len(entry) == length] for length in lengths]
    matchers = [Matcher(entries, language) for entries in groups]
    for start in range(0, len(texts), _TEXTS_AT_ONCE):
        sentences = _sentences(texts.slice(start, _TEXTS_AT_ONCE))
        for entries, matcher in zip(groups, matchers, strict=True):
            reading = matcher.read(text_array(sentences))
            wanting = [row for row, entry in enumerate(entries) if len(uses[entry]) < USES_A_TERM]
            units = np.flatnonzero(np.isin(reading.entries, wanting))
            holders = np.searchsorted(reading.bounds, units, "right") - 1
            for row, holder in zip(reading.entries[units], holders, strict=True):
                found = uses[entries[row]]
                if len(found) < USES_A_TERM and sentences[holder] not in found:
                    found.append(sentences[holder])
    return {term: tuple(uses[entry]) for term, entry in tokens.items()}
