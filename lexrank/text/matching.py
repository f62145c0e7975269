"""Finding a lexicon's words and phrases in texts, leftmost-longest."""

from collections.abc import Sequence
from itertools import chain
from typing import Any, NamedTuple

import numpy as np
import pyarrow as pa

from lexrank.compiled_loops import Loop, loop_part
from lexrank.text import cues
from lexrank.text.chunks import Renderer
from lexrank.text.entries import Tokens
from lexrank.text.language import Language
from lexrank.text.scope import WORD, Role
from lexrank.text.tokens import MARK_CUES, MARKS, role_of
from lexrank.text.vocabulary import NUMBER, Vocabulary

_FREE, _SLOTS_AN_EDGE = -1, 6
_NODE_STRIDE = 2_654_435_761  # more than there are tokens, and odd, so that edges scatter
_WHOLE_PHRASE = cues.SHOUTED | cues.NATIVE | cues.FOREIGN  # its first word's traits that hold


class Reading(NamedTuple):
    """Texts as units: a unit is one matched phrase, or else one token.

    Text `t` has the units `bounds[t]:bounds[t + 1]`, and unit `u` the tokens
    `starts[u]:starts[u + 1]`. `entries` gives a unit's row in the lexicon, or -1. `traits` has the
    bits of `cues`, and `degrees` the factor of a degree word.
    """

    tokens: np.ndarray
    bounds: np.ndarray
    starts: np.ndarray
    entries: np.ndarray
    roles: np.ndarray
    traits: np.ndarray
    degrees: np.ndarray


class _Trie(NamedTuple):
    """Edges lie in a hash table, which is mostly empty. A node with a role of -1 ends no unit."""

    edges: np.ndarray
    children: np.ndarray
    entries: np.ndarray
    roles: np.ndarray
    cues: np.ndarray
    degrees: np.ndarray


@loop_part
def _slot_of(edges: Any, edge: int) -> int:
    """Where an edge lies in the table, or else the free slot where it would."""
    slot = (edge ^ (edge >> 17)) & (len(edges) - 1)
    while edges[slot] != edge and edges[slot] != _FREE:
        slot = (slot + 1) & (len(edges) - 1)
    return slot


def _edge_table(children: dict[tuple[int, int], int]) -> tuple[np.ndarray, np.ndarray]:
    size = 1 << (_SLOTS_AN_EDGE * len(children)).bit_length()
    edges, nodes = [_FREE] * size, [0] * size
    for (node, token), child in children.items():
        edge = node * _NODE_STRIDE + token
        slot = _slot_of(edges, edge)
        edges[slot], nodes[slot] = edge, child
    return np.array(edges, np.int64), np.array(nodes, np.int32)


def _build_trie(entries: Sequence[Tokens], vocabulary: Vocabulary) -> _Trie:
    """Node `i` is token `i` alone, and longer paths get the later nodes."""
    numbers, language = vocabulary.numbers, vocabulary.language
    edges: dict[tuple[int, int], int] = {}

    def node_of(tokens: Tokens) -> int:
        node = numbers[tokens[0]]
        for token in tokens[1:]:
            node = edges.setdefault((node, numbers[token]), len(numbers) + len(edges))
        return node

    # An entry for "don't" must not swallow the negator of "do not".
    contracted = {tokens for tokens in language.contractions.values() if len(tokens) > 1}
    rows = {node_of(e): row for row, e in enumerate(entries) if e and e not in contracted}
    roles = {node_of(tokens): role for tokens, role in language.phrase_roles.items()}
    marked = {node_of(tokens): cue for tokens, cue in (language.cues | MARK_CUES).items()}
    degrees = {node_of(tuple(term.split())): factor for term, factor in language.degrees.items()}
    size = len(numbers) + len(edges)

    def by_node(
        values: dict[int, float] | dict[int, int], default: float, kind: type
    ) -> np.ndarray:
        column: np.ndarray = np.full(size, default, kind)
        column[list(values)] = list(values.values())
        return column

    # A phrase is one word, so the "without" of "without a doubt" negates nothing.
    role_at = by_node(dict.fromkeys([*rows, *marked], WORD) | roles, -1, np.int8)
    role_at[: len(numbers)] = WORD
    for token, number in numbers.items():
        if not token.isalpha() or token in language.roles or token == "xd":
            role_at[number] = Role.FILLER if token == NUMBER else role_of(token, language)
    entry_at = by_node(rows, -1, np.int32)
    for number in np.flatnonzero(entry_at[: len(numbers)] < 0).tolist() if vocabulary.stems else ():
        entry_at[number] = entry_at[vocabulary.stem_of(vocabulary.tokens[number])]
    for tokens in language.cues.keys() - language.phrase_roles.keys():
        if entry_at[node_of(tokens)] < 0:  # "increase in" is as strong as "increase"
            words = [token for token in tokens if token not in language.roles] or [tokens[-1]]
            entry_at[node_of(tokens)] = entry_at[numbers[words[-1]]]
    per_node = (entry_at, role_at, by_node(marked, 0, np.int32), by_node(degrees, 1, np.float32))
    return _Trie(*_edge_table(edges), *per_node)


class Matcher:
    """Reads texts by a list of entries. `known` tokens get the first numbers, in their order.

    With `inflections`, a word that it lacks is read as its lemma.
    """

    def __init__(
        self,
        entries: Sequence[Tokens],
        language: Language,
        known: Sequence[str] = (),
        inflections: bool = True,
    ) -> None:
        phrases = chain(language.phrase_roles, language.cues, entries)
        tokens = [*known, *MARKS, *language.roles, *chain.from_iterable(phrases)]
        vocabulary = Vocabulary(tokens, language, inflections)
        self.vocabulary, self._number_of = vocabulary.tokens, vocabulary.number_of
        self._trie = _build_trie(entries, vocabulary)
        self._chunks = Renderer(language, vocabulary.render, vocabulary.simplify)

    def knows(self, word: str) -> bool:
        """Whether a token matches an entry on its own."""
        return bool(self._trie.entries[self._number_of(word)] >= 0)

    def read(self, texts: str | pa.Array) -> Reading:
        """Read one text, or an Arrow array of them."""
        if isinstance(texts, str):
            codes = self._chunks.one(texts)
            offsets = np.array([0, len(codes)], np.int32)
        else:
            codes, offsets = self._chunks.many(texts)
        return Reading(codes, *_read(len(codes) + 1, codes, offsets, *self._trie))


@Loop
def _read(
    codes: np.ndarray,
    offsets: np.ndarray,
    edges: np.ndarray,
    children: np.ndarray,
    entry_at: np.ndarray,
    role_at: np.ndarray,
    cue_at: np.ndarray,
    degree_at: np.ndarray,
) -> tuple[np.ndarray, ...]:
    """Also strips the traits off `codes`, which leaves the tokens' numbers."""
    size = len(codes)
    bounds, starts = np.zeros(len(offsets), np.int64), np.empty(size + 1, np.int32)
    entries, roles = np.empty(size, np.int32), np.empty(size, np.int8)
    traits, degrees = np.empty(size, np.int32), np.empty(size, np.float32)
    unit = place = 0
    for text in range(len(offsets) - 1):
        end, opening = offsets[text + 1], cues.OPENS_TEXT
        while place < end:
            node = found = codes[place] & cues.TOKEN_NUMBER
            written, after = codes[place] - node, place + 1
            for ahead in range(place + 1, end):
                edge = np.int64(node) * _NODE_STRIDE + (codes[ahead] & cues.TOKEN_NUMBER)
                slot = _slot_of(edges, edge)
                if edges[slot] == _FREE:
                    break
                node = children[slot]
                if role_at[node] >= 0:
                    found, after = node, ahead + 1
                    written &= _WHOLE_PHRASE | (codes[ahead] & cues.CAPITAL)
            starts[unit], entries[unit], roles[unit] = place, entry_at[found], role_at[found]
            traits[unit], degrees[unit] = written | cue_at[found] | opening, degree_at[found]
            unit, place, opening = unit + 1, after, 0
        bounds[text + 1] = unit
    starts[unit] = size
    codes &= cues.TOKEN_NUMBER
    return bounds, starts[: unit + 1], entries[:unit], roles[:unit], traits[:unit], degrees[:unit]
