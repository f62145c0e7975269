"""Terms' vectors from the slow encoders, kept on disk so that a refit is quick."""

import sqlite3
from collections.abc import Sequence
from contextlib import closing

import numpy as np

from lexrank.files.cache import cache_key
from lexrank.files.places import cache_folder
from lexrank.progress import log
from lexrank.sources.encoders import load_encoder, onnx_weights
from lexrank.sources.locations import Located


def encode_terms(located: Located, texts: Sequence[str]) -> np.ndarray:
    label = f"Encoding with {located.source.name}"
    if onnx_weights(located.paths[0]):
        return load_encoder(located).encode(texts, label)
    try:
        return _through_cache(located, texts, label)
    except (OSError, sqlite3.Error) as error:
        log.warning("The cache of encodings in %s is not usable: %s", cache_folder(), error)
        return load_encoder(located).encode(texts, label)


def _through_cache(located: Located, texts: Sequence[str], label: str) -> np.ndarray:
    cache_folder().mkdir(parents=True, exist_ok=True)
    path = cache_folder() / f"encodings-{cache_key(located.version)}.sqlite"
    # Keyed by digest, so that the cache does not list the terms of a private corpus.
    keys = [cache_key(text) for text in texts]
    with closing(sqlite3.connect(path, timeout=60)) as database:
        database.execute("CREATE TABLE IF NOT EXISTS vectors (key TEXT PRIMARY KEY, vector BLOB)")
        query = "SELECT key, vector FROM vectors WHERE key = ?"
        known = dict(row for key in keys for row in database.execute(query, (key,)))
        new = {key: text for key, text in zip(keys, texts, strict=True) if key not in known}
        if new:
            vectors = load_encoder(located).encode(list(new.values()), label)
            rows = dict(zip(new, (vector.tobytes() for vector in vectors), strict=True))
            with database:
                database.executemany("INSERT OR IGNORE INTO vectors VALUES (?, ?)", rows.items())
            known |= rows
    return np.stack([np.frombuffer(known[key], np.float32) for key in keys])
