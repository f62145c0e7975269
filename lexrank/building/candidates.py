"""The words, phrases, hashtags and emoji of a corpus that are worth listing."""

import functools
from collections import Counter

import numpy as np
import pyarrow as pa

from lexrank.errors import LexrankError
from lexrank.files.corpus import Corpus
from lexrank.lexicon.group_names import GroupNames
from lexrank.parallel import ordered_map
from lexrank.ranking.general_lexicon import listed_terms
from lexrank.text.counting import count_words
from lexrank.text.entries import Tokens, distinct_entries, entry_tokens
from lexrank.text.language import Language
from lexrank.text.matching import Matcher
from lexrank.text.scope import Role
from lexrank.text.tokens import detokenise, is_symbol, role_of

PHRASE_SHARE = 0.2
LEAST_PHRASE_COUNT, LEAST_ASSOCIATION = 3, 0.3
_BITS = 20  # three word numbers fit in one integer
MAX_TERMS = 1_000_000
_MOST_COUNTED = 12_000_000

Counts = tuple[np.ndarray, np.ndarray]


def _count_batch(
    matcher: Matcher, joinable: np.ndarray, texts: pa.Array
) -> tuple[Counts, np.ndarray]:
    """Runs of two or three words that open with a word or modifier, and close with a word."""
    reading = matcher.read(texts)
    numbers = np.where(joinable[reading.entries], reading.entries + 1, 0).astype(np.int64)
    text_of = np.repeat(np.arange(len(texts)), np.diff(reading.bounds))
    opens = (numbers > 0) & np.isin(reading.roles, (Role.WORD, Role.NEGATOR, Role.DEGREE))
    closes = (numbers > 0) & (reading.roles == Role.WORD)
    pairs = (numbers[:-1] << _BITS) | numbers[1:]
    triples = (pairs[:-1] << _BITS) | numbers[2:]
    middles = (numbers[1:-1] > 0) & (reading.roles[1:-1] != Role.CONTRAST)
    keys = (
        pairs[opens[:-1] & closes[1:] & (text_of[:-1] == text_of[1:])],
        triples[opens[:-2] & middles & closes[2:] & (text_of[:-2] == text_of[2:])],
    )
    matched = np.bincount(reading.entries + 1, minlength=len(joinable))[1:]
    return np.unique(np.concatenate(keys), return_counts=True), matched


def _merge(parts: list[Counts]) -> Counts:
    keys, inverse = np.unique(np.concatenate([keys for keys, _ in parts]), return_inverse=True)
    counts = np.bincount(inverse, np.concatenate([counts for _, counts in parts])).astype(np.int64)
    if len(keys) > _MOST_COUNTED:  # only a corpus of many millions of texts gets here
        kept = np.argpartition(-counts, _MOST_COUNTED // 2)[: _MOST_COUNTED // 2]
        return keys[kept], counts[kept]
    return keys, counts


def _collocations(
    found: Counts, words: dict[str, int], total: int, language: Language
) -> Counter[Tokens]:
    """Runs whose words attract each other (by normalised PMI), and negated words."""
    keys, counts = (values[found[1] >= LEAST_PHRASE_COUNT] for values in found)
    numbers = (keys[:, None] >> (_BITS * np.array([2, 1, 0]))) & ((1 << _BITS) - 1)
    surprise = np.append(0, -np.log(np.array(list(words.values())) / total))
    together, lengths = -np.log(counts / total), (numbers > 0).sum(axis=1)
    association = (surprise[numbers].sum(axis=1) - together) / ((lengths - 1) * together)
    negators = np.array([False] + [role_of(word, language) is Role.NEGATOR for word in words])
    negated = (lengths == 2) & negators[numbers[:, 1]] & (association > LEAST_ASSOCIATION / 2)
    chosen, names = (association >= LEAST_ASSOCIATION) | negated, ["", *words]
    rows = zip(numbers[chosen].tolist(), counts[chosen].tolist(), strict=True)
    return Counter({tuple(names[number] for number in run if number): count for run, count in rows})


def find_terms(
    corpus: Corpus,
    language: Language,
    group_names: GroupNames,
    max_terms: int,
    scheduler: str | None,
) -> dict[str, int]:
    """The most frequent terms with their counts, in two passes over the corpus."""
    if not 1 <= max_terms <= MAX_TERMS:
        raise LexrankError(f"a lexicon may have 1 to {MAX_TERMS:,} terms")
    counted = count_words(corpus, language, scheduler)
    # A word seen once must be a word of the language, or typos and identifiers would fill the list.
    ranked = sorted(counted.items(), key=lambda item: (-item[1], item[0]))
    worthy = [
        (w, n) for w, n in ranked if n > 1 or w in language.rarity or is_symbol(w) or w[0] == "#"
    ]
    singles = dict(worthy[:max_terms])
    if not singles:
        raise LexrankError(f"{corpus.name}: no words in the text column")
    words = {word: count for word, count in singles.items() if word[0] != "#"}
    fixed = [
        tokens
        for tokens in distinct_entries(list(listed_terms(language)), language)
        if len(tokens) > 1
    ]
    matcher = Matcher([(word,) for word in words] + fixed, language)
    joinable = np.array([not is_symbol(word) for word in words] + [False] * (len(fixed) + 1))
    count = functools.partial(_count_batch, matcher, joinable)
    parts: list[Counts] = []
    matched = np.zeros(len(words) + len(fixed), np.int64)
    batches = corpus.batches("Counting phrases")
    for _, (runs, entries) in ordered_map(count, batches, lambda batch: batch.texts, scheduler):
        parts, matched = [*parts, runs], matched + entries
        if sum(len(keys) for keys, _ in parts[1:]) > _MOST_COUNTED // 2:
            parts = [_merge(parts)]
    phrases = _collocations(_merge(parts), words, counted.total() + 1, language)
    listed = [(t, int(n)) for t, n in zip(fixed, matched[len(words) :], strict=True) if n]
    # A phrase or hashtag about a group would bring back the score that its name is denied.
    allowed = (
        p
        for p in phrases.most_common()
        if group_names.is_name(p[0]) or not group_names.mentioned_in(p[0])
    )
    kept = {
        detokenise(t): n
        for t, n in [*listed, *allowed][: int(max_terms * PHRASE_SHARE) + len(listed)]
    }
    for word, number in singles.items():
        tokens = entry_tokens(word, language)
        if (
            len(kept) < max_terms
            and tokens
            and (group_names.is_name(tokens) or not group_names.mentioned_in(tokens))
        ):
            kept[word] = number
    return dict(sorted(kept.items(), key=lambda item: (-item[1], item[0]))[:max_terms])
