"""Word vectors from word2vec, GloVe and fastText files: converted once, then memory-mapped."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np

from lexrank.errors import LexrankError
from lexrank.files.cache import Arrays, cache_key, cached_arrays
from lexrank.files.streams import open_bytes
from lexrank.progress import log
from lexrank.sources.locations import Located
from lexrank.sources.lookup import find_rows, hash_keys

_TEXT_ROW = re.compile(rb"\S+( [-+.\deE]+)+\s*")


def _read_with_gensim(path: Path) -> Any:
    from gensim.models import KeyedVectors, fasttext

    with open_bytes(path) as stream:
        first, second = stream.readline(1 << 20), stream.readline(1 << 20)
    has_header = re.fullmatch(rb"\d+ \d+\s*", first) is not None
    if has_header or _TEXT_ROW.fullmatch(first):
        binary = has_header and not _TEXT_ROW.fullmatch(second)
        return KeyedVectors.load_word2vec_format(
            str(path), binary=binary, no_header=not has_header, unicode_errors="replace"
        )
    if b"\0" not in first[:16]:
        raise ValueError("it starts with neither a header nor a vector")
    return fasttext.load_facebook_vectors(str(path))


def _convert(path: Path, spelling: dict[int, str]) -> Arrays:
    log.info("Converting %s, once", path)
    try:
        loaded = _read_with_gensim(path)
    except (ValueError, EOFError, AssertionError, NotImplementedError, MemoryError) as error:
        raise LexrankError(f"{path} is not a word2vec, GloVe or fastText file: {error}") from error
    # gensim leaves None where a key was repeated. A lower-case key wins over "Good" and "GOOD".
    words = loaded.index_to_key
    rows = [row for row, word in enumerate(words) if word is not None]
    folded = {row: words[row].lower().translate(spelling) for row in rows}
    rows.sort(key=lambda row: words[row] != folded[row])
    if not rows or not np.isfinite(loaded.vectors.sum()):
        raise LexrankError(f"{path} holds no vectors, or values that are not finite")
    keys, firsts = np.unique(hash_keys([folded[row] for row in rows]), return_index=True)
    return {"keys": keys, "rows": np.array(rows)[firsts], "vectors": loaded.vectors}


class WordVectors:
    """A table of word vectors, looked up in lower case and in the language's one `spelling`."""

    def __init__(self, located: Located, spelling: dict[int, str]) -> None:
        names, key = ("keys", "rows", "vectors"), cache_key("vectors", located.version, spelling)
        self._table = cached_arrays(key, names, lambda: _convert(located.paths[0], spelling))

    def lookup(self, words: Sequence[str]) -> tuple[np.ndarray, np.ndarray]:
        """Each word's vector, zero where there is none, and whether there is one."""
        places, found = find_rows(self._table["keys"], hash_keys(words))
        return self._table["vectors"][self._table["rows"][places]] * found[:, None], found
