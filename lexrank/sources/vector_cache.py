"""Terms' vectors, kept on disk so that a refit, a rebuild or an explanation is quick."""

import hashlib
import sqlite3
import zlib
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress

import numpy as np

from lexrank.files.cache import cache_key
from lexrank.files.places import cache_folder
from lexrank.progress import log
from lexrank.sources.encoders import load_encoder
from lexrank.sources.locations import Located

MOST_KEPT_BYTES = 1 << 30
_TABLE = "CREATE TABLE IF NOT EXISTS vectors (key BLOB PRIMARY KEY, vector BLOB, crc INTEGER)"
_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_ERROR)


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


@contextmanager
def _database(located: Located) -> Iterator[sqlite3.Connection]:
    """The encoder's cache. A damaged file is deleted, so that the next use starts a new one."""
    path = cache_folder() / "encodings" / f"{cache_key(located.version)}.sqlite"
    path.parent.mkdir(0o700, parents=True, exist_ok=True)
    try:
        with closing(sqlite3.connect(path, timeout=10)) as database:
            # The default page fits two vectors and wastes the rest.
            database.execute("PRAGMA page_size = 16384")
            database.execute(_TABLE)
            yield database
    except sqlite3.Error as error:
        if getattr(error, "sqlite_errorcode", 0) & 0xFF in _DAMAGE:
            path.unlink(missing_ok=True)
        raise


def _recall(located: Located, keys: list[bytes]) -> dict[bytes, bytes]:
    """The kept vectors that are whole. SQLite does not notice damage inside a value."""
    query = "SELECT key, CAST(vector AS BLOB), crc FROM vectors WHERE key = ?"
    try:
        with _database(located) as database:
            database.execute("BEGIN")  # or each look-up would lock the file anew
            rows = (row for key in keys for row in database.execute(query, (key,)))
            return {key: data for key, data, crc in rows if data and zlib.crc32(data) == crc}
    except (OSError, sqlite3.Error) as error:
        log.debug("The cache of encodings in %s could not be read: %s", cache_folder(), error)
        return {}


def _keep(located: Located, rows: dict[bytes, bytes]) -> None:
    size = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
    with suppress(OSError, sqlite3.Error), _database(located) as database, database:
        if database.execute(size).fetchone()[0] < MOST_KEPT_BYTES:
            checked = ((key, data, zlib.crc32(data)) for key, data in rows.items())
            database.executemany("INSERT OR REPLACE INTO vectors VALUES (?, ?, ?)", checked)
