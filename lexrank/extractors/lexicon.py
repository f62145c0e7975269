"""Scores from existing lexicons: the maximum, minimum and sum over a term's words."""

from itertools import chain
from pathlib import Path

import numpy as np
import pandas as pd

from lexrank.errors import LexrankError
from lexrank.extractors.family import Columns, Family, Setting
from lexrank.files.cache import Arrays, cache_key, cached_arrays
from lexrank.sources.lexicons import load_ratings
from lexrank.sources.locations import Located
from lexrank.sources.lookup import find_rows, hash_keys
from lexrank.text.language import Language
from lexrank.text.symbols import symbol_name
from lexrank.text.terms import TermBatch
from lexrank.text.tokens import fold, is_symbol

_TABLES = ("word_keys", "word_scores", "stem_keys", "stem_scores")


def _key(text: str) -> str:
    return text.replace("-", " ") if text[:1].isalpha() else text


def _with_names(words: list[str]) -> list[str]:
    """Few lexicons list emoji, so the words of their names are looked up too."""
    return words + [part for word in words if is_symbol(word) for part in symbol_name(word).split()]


def _compile(located: Located, language: Language) -> Arrays:
    ratings = load_ratings(located)
    terms, scores = ratings.terms, ratings.scores
    if located.source.catalogued:
        scores = ratings.unit_scores()
    else:
        # Only a feature, so any centre will do that makes an absent word look middling.
        if scores.min() >= 0 and np.ptp(scores) > 0:
            scores = scores - scores.mean()
        scores = scores / (np.abs(scores).max() or 1)
    words = [_key(fold(term, language)) for term in terms]
    tables = {}
    for form, keys in (("word", words), ("stem", language.stems(words))):
        tables[f"{form}_keys"], inverse = np.unique(hash_keys(keys), return_inverse=True)
        tables[f"{form}_scores"] = np.bincount(inverse, scores) / np.bincount(inverse)
    return tables


class LexiconFamily(Family):
    """Words are looked up as written, as lemmas and as stems. A negator flips the signs."""

    def __init__(self, setting: Setting, sources: list[str]) -> None:
        super().__init__(setting)
        self.tables = {}
        if len({Path(name).name for name in sources}) < len(sources):
            raise LexrankError(f"two lexicons have one file name: {', '.join(sources)}")
        for name in sources:
            located = setting.source(name, "ratings")
            # A lexicon that is also a training list would hand the ranker its own answers.
            if located.version not in setting.left_out:
                self.tables[Path(name).name] = self._load(located)

    def _load(self, located: Located) -> Arrays:
        language = self.setting.language
        key = cache_key(located.source, located.version, language.code)
        return cached_arrays(key, _TABLES, lambda: _compile(located, language))

    def extract(self, batch: TermBatch) -> Columns:
        language = self.setting.language
        spelled = [_with_names(term.words) for term in batch.rows]
        places, distinct = pd.factorize(np.array(list(chain.from_iterable(spelled)), object))
        words, lengths = distinct.tolist(), np.array(list(map(len, spelled)))
        starts = np.cumsum(lengths) - lengths
        forms = {
            "word": ("word", hash_keys(words)),
            "lemma": ("word", hash_keys(language.lemmas(words))),
            "stem": ("stem", hash_keys(language.stems(words))),
        }
        whole = hash_keys([_key(term.written) for term in batch.rows])
        flipped = batch.has_negator & (batch.lengths > 1) & self.setting.sentiment
        signs = np.repeat(np.where(flipped, -1.0, 1.0), lengths)
        columns: Columns = {}
        total, known = np.zeros(len(words)), np.zeros(len(words))
        entry_total, entries = np.zeros(len(whole)), np.zeros(len(whole))
        for name, table in self.tables.items():
            best, seen = np.zeros(len(words)), np.zeros(len(words), bool)
            for form, (kind, keys) in forms.items():
                scores, found = _lookup(table, kind, keys)
                best, seen = np.where(seen, best, scores), seen | found
                for label, reduce in (("max", np.maximum), ("min", np.minimum), ("sum", np.add)):
                    values = reduce.reduceat(scores[places] * signs, starts)
                    columns[f"{name}.{form}.{label}"] = values
            total, known = total + best, known + seen
            scores, found = _lookup(table, "word", whole)
            entry_total, entries = entry_total + scores, entries + found
        consensus = (total / np.maximum(known, 1))[places] * signs
        return columns | {
            "consensus": np.add.reduceat(consensus, starts),
            "coverage": np.add.reduceat(known[places], starts) / lengths / max(len(self.tables), 1),
            "entry": entry_total / np.maximum(entries, 1),
        }


def _lookup(table: Arrays, kind: str, keys: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    rows, found = find_rows(table[f"{kind}_keys"], keys)
    return table[f"{kind}_scores"][rows] * found, found
