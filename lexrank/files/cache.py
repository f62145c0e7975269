"""Arrays that are slow to make, kept on disk and memory-mapped."""

import hashlib
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path

import numpy as np

from lexrank import __version__
from lexrank.files.atomic import atomic_file
from lexrank.files.folders import checksum
from lexrank.files.places import cache_folder

Arrays = dict[str, np.ndarray]
_LARGE_FILE = 20_000_000


def cache_key(*parts: object) -> str:
    return hashlib.sha256(repr((__version__, parts)).encode()).hexdigest()[:32]


def cached_arrays(key: str, names: tuple[str, ...], make: Callable[[], Arrays]) -> Arrays:
    """Load the named arrays, or make and keep them. A cache that fails only costs time."""
    paths = {name: cache_folder() / "arrays" / f"{key}-{name}.npy" for name in names}
    with suppress(OSError, ValueError, EOFError):
        return {name: np.asarray(np.load(path, mmap_mode="r")) for name, path in paths.items()}
    arrays = make()
    with suppress(OSError):
        for name, path in paths.items():
            with atomic_file(path) as scratch:
                np.save(scratch, arrays[name], allow_pickle=False)
    return arrays


def pack_lines(lines: Iterable[str]) -> np.ndarray:
    """Strings as one array of bytes, which is far smaller than NumPy's own strings."""
    return np.frombuffer("\n".join(lines).encode(errors="replace"), np.uint8)


def unpack_lines(packed: np.ndarray) -> list[str]:
    return packed.tobytes().decode().split("\n") if len(packed) else []


def remembered_checksum(paths: list[Path]) -> str:
    """A checksum that reads large files again only when they have been touched."""
    states = [path.stat() for path in paths]
    if sum(state.st_size for state in states) < _LARGE_FILE:
        return checksum(*paths)
    key = cache_key([(s.st_dev, s.st_ino, s.st_size, s.st_ctime_ns) for s in states])
    return str(
        cached_arrays(key, ("sum",), lambda: {"sum": np.array([checksum(*paths)])})["sum"][0]
    )
