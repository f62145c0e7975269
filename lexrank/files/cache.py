"""Arrays that are slow to make, kept on disk and memory-mapped."""

import hashlib
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path

import numpy as np
from isal import isal_zlib

from lexrank import __version__
from lexrank.errors import LexrankError
from lexrank.files.atomic import atomic_stream
from lexrank.files.folders import checksum
from lexrank.files.places import cache_folder

Arrays = dict[str, np.ndarray]
_LARGE_FILE = 20_000_000
_STRETCH_BYTES, _MOST_STRETCHES = 1 << 16, 1_000


def cache_key(*parts: object) -> str:
    return hashlib.sha256(repr((__version__, parts)).encode()).hexdigest()[:32]


def _signature(paths: Iterable[Path]) -> bytes:
    """Changes when a file is damaged. Of a large file, only evenly spaced stretches are read."""
    marks = []
    for path in paths:
        size, crc = path.stat().st_size, 0
        with path.open("rb") as stream:
            for start in range(0, size, max(_STRETCH_BYTES, size // _MOST_STRETCHES)):
                stream.seek(start)
                crc = isal_zlib.crc32(stream.read(_STRETCH_BYTES), crc)
        marks.append((size, crc))
    return repr(marks).encode()


def cached_arrays(key: str, names: tuple[str, ...], make: Callable[[], Arrays]) -> Arrays:
    """Load the named arrays, or make and keep them. A cache that fails only costs time."""
    folder = cache_folder() / "arrays"
    paths = {name: folder / f"{key}-{name}.npy" for name in names}
    signed = folder / f"{key}.signature"
    with suppress(OSError):
        if signed.read_bytes() == _signature(paths.values()):
            return {name: np.asarray(np.load(path, mmap_mode="r")) for name, path in paths.items()}
    arrays = make()
    with suppress(OSError, LexrankError):
        for name, path in paths.items():
            with atomic_stream(path) as stream:
                np.save(stream, arrays[name], allow_pickle=False)
        with atomic_stream(signed) as stream:
            stream.write(_signature(paths.values()))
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
    # Windows keeps ctime when a file is rewritten, and `cp -p` keeps mtime.
    key = cache_key([(s.st_dev, s.st_ino, s.st_size, s.st_ctime_ns, s.st_mtime_ns) for s in states])
    return str(
        cached_arrays(key, ("sum",), lambda: {"sum": np.array([checksum(*paths)])})["sum"][0]
    )
