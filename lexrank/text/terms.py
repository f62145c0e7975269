"""A word or phrase, analysed once for every feature family."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import product

import numpy as np

from lexrank.text import cues
from lexrank.text.language import Language
from lexrank.text.scope import NEGATED, Role, Units, is_content, mark_scopes
from lexrank.text.spelling import ELONGATED
from lexrank.text.symbols import symbol_name
from lexrank.text.tokens import (
    MARK_CUES,
    TAG_START,
    detokenise,
    fold,
    is_emoji,
    is_mark,
    is_symbol,
    role_of,
    tokenise,
)

_LONGEST_ROLE = 4


@dataclass(slots=True)
class Term:
    """`roles`, `negated` and `factors` have one entry for each of the normalised `words`."""

    written: str
    words: list[str]
    roles: list[Role]
    negated: list[bool]
    factors: list[float]
    hashtag: bool
    elongated: bool
    language: Language

    @property
    def gloss(self) -> str:
        """What an encoder reads. Emoji are named, since most vocabularies lack them."""
        return detokenise([_symbol_gloss(word) if is_symbol(word) else word for word in self.words])

    @property
    def content(self) -> list[bool]:
        """Which words carry the meaning. If all are function words, the last one does."""
        content = list(map(is_content, self.roles))
        content[-1] |= not any(content)
        return content

    @property
    def head(self) -> str:
        return [word for word, counts in zip(self.words, self.content, strict=True) if counts][-1]


def _symbol_gloss(symbol: str) -> str:
    # The suffix keeps 🔥 apart from "fire", which people mean quite differently.
    return symbol_name(symbol) + " emoji" * is_emoji(symbol)


def _scopes(tokens: list[str], language: Language) -> tuple[list[Role], list[bool], list[float]]:
    """Each token's role, whether it is negated, and its factor."""
    roles = [role_of(token, language) for token in tokens]
    if len(tokens) == 1:
        return roles, [False], [1.0]
    degrees = [language.degrees.get(token, 1.0) for token in tokens]
    traits = [language.cues.get((token,), 0) | MARK_CUES.get((token,), 0) for token in tokens]
    for start, size in product(range(len(tokens) - 1), range(2, _LONGEST_ROLE + 1)):
        end = min(start + size, len(tokens))
        if (phrase := tuple(tokens[start:end])) in language.phrase_roles:
            # The last word stands for the phrase: "far from" negates as "not" does.
            roles[start:end] = [Role.FILLER] * (len(phrase) - 1) + [language.phrase_roles[phrase]]
            traits[start:end] = [0] * (len(phrase) - 1) + [language.cues.get(phrase, 0)]
            degrees[end - 1] = language.degrees.get(" ".join(phrase), 1.0)
    traits[0] |= cues.OPENS_TEXT
    no_weights, factors, effects = [0.0] * len(tokens), [1.0] * len(tokens), [0] * len(tokens)
    mark_scopes(Units(roles, traits, degrees, no_weights, factors, effects, no_weights))
    return roles, [bool(effect & NEGATED) for effect in effects], factors


def parse_term(text: str, language: Language) -> Term:
    text = text.encode(errors="replace").decode()
    written = fold(text, language) or "?"
    tokens = tokenise(text, language)
    hashtag = TAG_START in tokens
    if all(map(is_mark, tokens)):
        return _single(written, language)
    roles, negated, factors = _scopes(tokens, language)
    term = Term(written, tokens, roles, negated, factors, hashtag, False, language)
    term.elongated = ELONGATED.search(written) is not None and tokens != [written]
    for place in reversed(range(len(tokens))):
        if is_mark(tokens[place]):
            del tokens[place], roles[place], negated[place], factors[place]
    return term


def _single(word: str, language: Language) -> Term:
    return Term(word, [word], [role_of(word, language)], [False], [1.0], False, False, language)


class TermBatch:
    """Terms, then any of their words that are not among them. Features have a row for each.

    The words of all rows lie end to end: row `i` has `word_rows[starts[i]:starts[i + 1]]`.
    """

    def __init__(self, terms: Iterable[Term]) -> None:
        self.rows = list(terms)
        self.size = len(self.rows)
        row_of = {t.written: row for row, t in enumerate(self.rows) if t.words == [t.written]}
        for term in self.rows[: self.size]:
            for word in term.words:
                if word not in row_of:
                    row_of[word] = len(self.rows)
                    self.rows.append(_single(word, term.language))
        self.word_rows = np.array([row_of[word] for term in self.rows for word in term.words])
        self.lengths = np.array([len(term.words) for term in self.rows])
        self.starts = np.cumsum(self.lengths) - self.lengths
        self.negated = np.array([flag for term in self.rows for flag in term.negated])
        self.factors = np.array([factor for term in self.rows for factor in term.factors])
        self.content = np.array([flag for term in self.rows for flag in term.content])
        self.has_negator = np.array([Role.NEGATOR in term.roles for term in self.rows])
        self.is_emoji = np.array([all(map(is_emoji, term.words)) for term in self.rows])
        # Rows that normalise alike ("good", "#good", "goood") share a form.
        forms: dict[str, int] = {}
        self.forms = np.array([forms.setdefault(term.gloss, len(forms)) for term in self.rows])
        self.glosses = list(forms)

    def over_words(self, reduce: np.ufunc, values: np.ndarray) -> np.ndarray:
        """Reduce values that are laid out like `word_rows` to one for each row."""
        return reduce.reduceat(values, self.starts, axis=0)
