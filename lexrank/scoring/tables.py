"""One or more lexicons, made ready to score texts in one pass."""

from collections import Counter

import numpy as np
import pyarrow as pa

from lexrank.lexicon.lexicon import Lexicon
from lexrank.progress import log
from lexrank.scoring.explaining import explain_texts
from lexrank.scoring.foreign import foreign_texts
from lexrank.scoring.means import text_means
from lexrank.scoring.pooling import lexicon_weights, pool, summarise
from lexrank.text.entries import entry_tokens
from lexrank.text.matching import Matcher, Reading
from lexrank.text.scope import Role
from lexrank.text.tokens import role_of, tokenise


def _warn_of_idle_terms(lexicon: Lexicon) -> None:
    idle = (term for term, tokens in zip(lexicon.terms, lexicon.entries, strict=True) if not tokens)
    if lost := sorted(term for term in idle if not entry_tokens(term, lexicon.language)):
        message = "%s: %d terms can never match a text, such as %s"
        log.warning(message, lexicon.name, len(lost), lost[-3:])


class LexiconTables:
    """Sentiment is pooled by the sentence rules. Other scales, and own units, take the mean."""

    def __init__(self, lexicons: list[Lexicon], own_units: bool) -> None:
        self.lexicons, self.own_units = lexicons, own_units
        first = lexicons[0]
        _warn_of_idle_terms(first)
        self.is_pooled = [each.scale.is_sentiment and not own_units for each in lexicons]
        self._values = [
            lexicon_weights(lexicon) if is_pooled else lexicon.scores
            for lexicon, is_pooled in zip(lexicons, self.is_pooled, strict=True)
        ]
        entries = first.entries
        if len(lexicons) > 1:
            entries = list(dict.fromkeys(tokens for each in lexicons for tokens in each.entries))
            rows = {tokens: row for row, tokens in enumerate(entries)}
            for place, lexicon in enumerate(lexicons):
                values = np.full(len(entries), 0.0 if self.is_pooled[place] else np.nan)
                values[[rows[tokens] for tokens in lexicon.entries]] = self._values[place]
                self._values[place] = values
        self._matcher = Matcher(entries, first.language)
        self._baselines = [
            float(each.card.get("adaptation", {}).get("baseline", 0)) for each in lexicons
        ]

    def foreign(self, reading: Reading) -> np.ndarray:
        """Which texts are in another language. None is, unless the lexicon's language is known."""
        if not self.lexicons[0].card["language"]:
            return np.zeros(len(reading.bounds) - 1, bool)
        return foreign_texts(reading, self._values[0])

    def read(self, texts: str | pa.Array) -> Reading:
        return self._matcher.read(texts)

    def _columns(self, reading: Reading, place: int) -> np.ndarray:
        """The score first and the coverage last."""
        if self.is_pooled[place]:
            return summarise(reading, self._values[place], self._baselines[place])
        results = text_means(reading, self._values[place])
        if self.own_units:
            results[:, 0] = self.lexicons[place].scale.from_unit(results[:, 0])
        return results

    def measure(self, texts: str | pa.Array) -> np.ndarray:
        reading = self.read(texts)
        results = self._columns(reading, 0)
        if len(self.lexicons) > 1:
            others = [self._columns(reading, place)[:, 0] for place in range(1, len(self.lexicons))]
            results = np.column_stack([results[:, 0], *others, results[:, -1]])
        if (foreign := self.foreign(reading)).any():
            results[foreign, :-1] = np.nan
        return results

    def explain(self, texts: pa.Array) -> list[str]:
        reading, weights, baseline = self.read(texts), self._values[0], self._baselines[0]
        pooled, foreign = pool(reading, weights, baseline), self.foreign(reading)
        names = self.lexicons[0].terms, self._matcher.vocabulary
        lines = explain_texts(reading, pooled, weights, *names, baseline)
        return ["(another language)" if f else line for f, line in zip(foreign, lines, strict=True)]

    def unknown_words(self, texts: list[str]) -> Counter[str]:
        """How often each content word occurs that matches no term."""
        language = self.lexicons[0].language
        chunks = Counter(chunk for text in texts for chunk in text.split())
        words: Counter[str] = Counter()
        for chunk, count in chunks.items():
            for token in tokenise(chunk, language):
                if token.isalpha() and len(token) > 1 and role_of(token, language) is Role.WORD:
                    words[token] += count
        return Counter({word: n for word, n in words.items() if not self._matcher.knows(word)})
