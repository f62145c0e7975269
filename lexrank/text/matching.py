"""Finding a vocabulary's words and phrases in texts, leftmost-longest, with their scopes."""

import functools
import sys
from collections.abc import Sequence
from itertools import chain
from typing import NamedTuple

import numpy as np
import pyarrow as pa
from numba.extending import register_jitable

from lexrank.compiled_loops import compiled
from lexrank.text.chunks import Renderer
from lexrank.text.entries import Tokens
from lexrank.text.language import Language
from lexrank.text.scope import Role, is_content, mark_scopes, negation_factor
from lexrank.text.tokens import MARKS, is_number, role_of

_UNKNOWN, _NUMBER = "<unknown>", "<number>"

register_jitable(is_content)
register_jitable(mark_scopes)
register_jitable(negation_factor)


class Reading(NamedTuple):
    """Texts as units: a unit is one matched phrase, or else one token.

    Text `t` has the units `bounds[t]:bounds[t + 1]`, and unit `u` the tokens
    `starts[u]:starts[u + 1]`. `entries` gives a unit's place in the vocabulary, or -1.
    """

    tokens: np.ndarray
    bounds: np.ndarray
    starts: np.ndarray
    entries: np.ndarray
    roles: np.ndarray
    factors: np.ndarray
    negated: np.ndarray


def _render_ids(codes: dict[str, bytes], tokens: list[str]) -> bytes:
    return b"".join([codes.get(t) or codes[_NUMBER if is_number(t) else _UNKNOWN] for t in tokens])


class Matcher:
    """A trie over token ids. Node `i` is token `i` alone, and longer paths get the later nodes."""

    def __init__(
        self, entries: Sequence[Tokens], language: Language, known: Sequence[str] = ()
    ) -> None:
        tokens = chain(
            (_UNKNOWN, _NUMBER), known, MARKS, language.roles, chain.from_iterable(entries)
        )
        self.vocabulary = list(dict.fromkeys(tokens))
        ids = {token: number for number, token in enumerate(self.vocabulary)}
        edges: dict[tuple[int, int], int] = {}
        ends = {}
        for row, entry in enumerate(entries):
            if not entry:
                continue
            node = ids[entry[0]]
            for token in entry[1:]:
                node = edges.setdefault((node, ids[token]), len(ids) + len(edges))
            ends[node] = row
        entry_at = np.full(len(ids) + len(edges), -1, np.int32)
        entry_at[list(ends)] = list(ends.values())
        table = np.array(sorted((*edge, child) for edge, child in edges.items()), np.int32)
        parents, labels, children = table.reshape(-1, 3).T.copy()
        first_edge = np.searchsorted(parents, np.arange(len(entry_at) + 1))
        self.roles = np.array([role_of(token, language) for token in ids], np.int8)
        self.roles[ids[_NUMBER]] = Role.FILLER
        degrees = np.array([language.degrees.get(token, 1.0) for token in ids], np.float32)
        self._trie = (entry_at, first_edge, labels, children, self.roles, degrees)
        codes = {token: number.to_bytes(4, sys.byteorder) for token, number in ids.items()}
        self._chunks = Renderer(language, functools.partial(_render_ids, codes))

    def read(self, texts: str | pa.Array) -> Reading:
        """Read one text, or an Arrow array of them."""
        if isinstance(texts, str):
            rendered = self._chunks.one(texts)
            offsets = np.array([0, len(rendered)], np.int32)
        else:
            rendered, offsets = self._chunks.many(texts)
        tokens = np.frombuffer(rendered, np.int32).copy()  # writable, or Numba compiles twice
        return Reading(tokens, *_read(tokens, offsets, *self._trie))


@compiled
def _read(
    tokens: np.ndarray,
    byte_offsets: np.ndarray,
    entry_at: np.ndarray,
    first_edge: np.ndarray,
    labels: np.ndarray,
    children: np.ndarray,
    token_roles: np.ndarray,
    degrees: np.ndarray,
) -> tuple[np.ndarray, ...]:
    size = len(tokens)
    bounds, starts = np.zeros(len(byte_offsets), np.int64), np.empty(size + 1, np.int32)
    entries, roles = np.empty(size, np.int32), np.empty(size, np.int8)
    factors, negated = np.empty(size, np.float32), np.empty(size, np.bool_)
    unit = place = 0
    for text in range(len(byte_offsets) - 1):
        end = byte_offsets[text + 1] // 4
        while place < end:
            node = tokens[place]
            entry, after = entry_at[node], place + 1
            for ahead in range(place + 1, end):
                low, high = first_edge[node], first_edge[node + 1]
                if low == high:
                    break
                edge = low + np.searchsorted(labels[low:high], tokens[ahead])
                if edge == high or labels[edge] != tokens[ahead]:
                    break
                node = children[edge]
                if entry_at[node] >= 0:
                    entry, after = entry_at[node], ahead + 1
            # A phrase is one word, so the "without" of "without a doubt" negates nothing.
            roles[unit] = token_roles[tokens[place]] if after == place + 1 else Role.WORD.value
            starts[unit], entries[unit], factors[unit] = place, entry, degrees[tokens[place]]
            unit, place = unit + 1, after
        first, bounds[text + 1] = bounds[text], unit
        mark_scopes(roles[first:unit], factors[first:unit], negated[first:unit])
    starts[unit] = size
    return bounds, starts[: unit + 1], entries[:unit], roles[:unit], factors[:unit], negated[:unit]
