"""Terms' vectors, kept on disk so that a refit, a rebuild or an explanation is quick."""

import hashlib
import sqlite3
from collections.abc import Sequence
from contextlib import closing, suppress

import numpy as np

from lexrank.files.cache import cache_key
from lexrank.files.places import cache_folder
from lexrank.progress import log
from lexrank.sources.encoders import load_encoder
from lexrank.sources.locations import Located

MOST_KEPT_BYTES = 1 << 30


def encode_terms(located: Located, texts: Sequence[str]) -> np.ndarray:
    """One vector a text. A cache that fails only costs time."""
    # Keyed by digest, so that the cache does not list the terms of a private corpus.
    keys = [hashlib.blake2b(text.encode(), digest_size=16).digest() for text in texts]
    known = _recall(located, keys)
    if new := {key: text for key, text in zip(keys, texts, strict=True) if key not in known}:
        label = f"Encoding with {located.source.name}"
        vectors = load_encoder(located).encode(list(new.values()), label).astype(np.float32)
        rows = dict(zip(new, map(np.ndarray.tobytes, vectors), strict=True))
        _keep(located, rows)
        known |= rows
    joined = bytearray().join(map(known.__getitem__, keys))
    return np.frombuffer(joined, np.float32).reshape(len(keys), -1)


def _connect(located: Located) -> sqlite3.Connection:
    folder = cache_folder() / "encodings"
    folder.mkdir(0o700, parents=True, exist_ok=True)
    database = sqlite3.connect(folder / f"{cache_key(located.version)}.sqlite", timeout=10)
    database.execute("PRAGMA page_size = 16384")  # the default fits two vectors and wastes the rest
    database.execute("CREATE TABLE IF NOT EXISTS vectors (key BLOB PRIMARY KEY, vector BLOB)")
    return database


def _recall(located: Located, keys: list[bytes]) -> dict[bytes, bytes]:
    query = "SELECT key, vector FROM vectors WHERE key = ?"
    try:
        with closing(_connect(located)) as database:
            database.execute("BEGIN")  # or each look-up would lock the file anew
            return dict(row for key in keys for row in database.execute(query, (key,)))
    except (OSError, sqlite3.Error) as error:
        log.info("The cache of encodings in %s is not usable: %s", cache_folder(), error)
        return {}


def _keep(located: Located, rows: dict[bytes, bytes]) -> None:
    size = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
    with suppress(OSError, sqlite3.Error), closing(_connect(located)) as database, database:
        if database.execute(size).fetchone()[0] < MOST_KEPT_BYTES:
            database.executemany("INSERT OR IGNORE INTO vectors VALUES (?, ?)", rows.items())
