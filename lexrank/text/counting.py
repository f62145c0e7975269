"""Counting a corpus's words, hashtags and emoji in bounded memory."""

import functools
from collections import Counter

import pyarrow as pa
import pyarrow.compute as pc

from lexrank.files.corpus import Corpus
from lexrank.files.formats import utf8_array
from lexrank.parallel import ordered_map
from lexrank.text.chunks import Renderer
from lexrank.text.language import Language
from lexrank.text.tokens import LONGEST_WORD, TAG_START, detokenise, is_mark, is_number

_MOST_COUNTED = 3_000_000


def _render_words(piece: str, tokens: list[str]) -> bytes:
    words = [token for token in tokens if not is_mark(token) and not is_number(token)]
    if words and tokens[0] == TAG_START:
        words.append(detokenise(tokens))
    spelled = "".join([word + " " for word in words if len(word) <= LONGEST_WORD]).encode()
    return spelled + b" " * (-len(spelled) % 4)  # whole codes


def _count_batch(cache: Renderer, texts: pa.Array) -> pa.StructArray:
    spelled = cache.many(texts)[0].tobytes()
    return pc.ascii_split_whitespace(utf8_array(spelled, [len(spelled)])).flatten().value_counts()


def count_words(corpus: Corpus, language: Language, scheduler: str | None = None) -> Counter[str]:
    """How often each word occurs. A hashtag counts as itself, and so does each word in it."""
    counts: Counter[str] = Counter()
    count = functools.partial(_count_batch, Renderer(language, _render_words))
    for _, found in ordered_map(
        count, corpus.batches("Counting words"), lambda b: b.texts, scheduler
    ):
        words, numbers = (column.to_pylist() for column in found.flatten())
        counts.update(dict(zip(words, numbers, strict=True)))
        if len(counts) > _MOST_COUNTED:
            counts = Counter(dict(counts.most_common(_MOST_COUNTED // 2)))
    del counts[""]
    return counts
