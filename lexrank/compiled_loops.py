"""Loops that Numba compiles: cached on disk, and free of the interpreter lock.

Numba takes a third of a second to import, and some seconds to compile a loop for the first time.
So a `Loop` runs as plain Python until it has been given enough work to repay that.
"""

import threading
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any, TypeVar

from lexrank.progress import log

Function = TypeVar("Function", bound=Callable[..., Any])
INTERPRETED_WORK = 12_000  # tokens; about as long as loading the compiled loop takes
FAST_MATH = {"contract", "reassoc", "nsz"}

_unregistered: list[Callable[..., Any]] = []
_part_files: set[Path] = set()
_compiling = threading.RLock()
_announced = threading.Event()


def loop_part(function: Function) -> Function:
    """Marks a plain function that compiled loops may call too. It must make no arrays."""
    _unregistered.append(function)
    _part_files.add(Path(function.__code__.co_filename))
    return function


def compiled(function: Callable[..., Any], fastmath: Any = FAST_MATH) -> Any:
    """Numba's own dispatcher, for a loop that always has much to do."""
    import numba
    from numba.extending import register_jitable

    with _compiling:
        while _unregistered:
            # A part makes no arrays, so it need not count references to those that it is given.
            register_jitable(_nrt=False)(_unregistered.pop())
    try:
        return numba.njit(function, cache=True, nogil=True, fastmath=fastmath)
    except RuntimeError:  # no folder can be written
        return numba.njit(function, nogil=True, fastmath=fastmath)


def _last_change(paths: Iterable[Path]) -> float:
    return max((path.stat().st_mtime for path in paths), default=0)


class Loop:
    """Call it with the amount of work, then the function's own arguments.

    Without `fastmath`, the plain and the compiled function give the same numbers.
    """

    def __init__(self, function: Callable[..., Any], fastmath: Any = False) -> None:
        self._function, self._fastmath = function, fastmath
        self._dispatcher: Any = None
        self._work = 0

    def __call__(self, work: int, *arguments: Any) -> Any:
        if self._dispatcher is not None:
            return self._dispatcher(*arguments)
        self._work += work
        if self._work < INTERPRETED_WORK:
            return self._function(*arguments)
        return self.compiled(*arguments)

    def compiled(self, *arguments: Any) -> Any:
        """Run the compiled function, however little there is to do."""
        if self._dispatcher is None:
            with _compiling:
                self._dispatcher = self._dispatcher or self._load(arguments)
        return self._dispatcher(*arguments)

    def _load(self, arguments: tuple[Any, ...]) -> Any:
        dispatcher = compiled(self._function, self._fastmath)
        folder, name = dispatcher.stats.cache_path, self._function.__name__
        cached = list(Path(folder).glob(f"*.{name}-*.nbi")) if folder else []
        # Numba notices a change to the loop's own file, but not to those of its parts.
        if cached and _last_change(cached) < _last_change(_part_files):
            dispatcher.recompile()  # empties the cache
            cached = []
        if not cached and not _announced.is_set():
            _announced.set()
            log.info("Compiling the inner loops, which takes some seconds the first time")
        signature = tuple(map(dispatcher.typeof_pyval, arguments))
        try:
            dispatcher.compile(signature)
        except Exception:  # a damaged cache fails in whatever way its pickles do
            dispatcher.recompile()
            dispatcher.compile(signature)
        return dispatcher
