"""Running one function over a stream of batches, on this machine's cores or on Dask."""

import os
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from typing import Any, TypeVar

from lexrank.dask_workers import dask_workers

Item = TypeVar("Item")
_MOST_THREADS = 16


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class _Threads:
    def __init__(
        self, pool: ThreadPoolExecutor, function: Callable[[Any], Any], window: int
    ) -> None:
        self._pool, self._function, self.window = pool, function, window

    def submit(self, argument: Any) -> Future:
        return self._pool.submit(self._function, argument)

    def result(self, future: Future) -> Any:
        return future.result()


@contextmanager
def _threads(function: Callable[[Any], Any]) -> Iterator[_Threads]:
    count = min(usable_cores(), _MOST_THREADS)
    pool = ThreadPoolExecutor(count)
    try:
        yield _Threads(pool, function, count + 1)
    finally:
        pool.shutdown(cancel_futures=True)


def ordered_map(
    function: Callable[[Any], Any],
    items: Iterable[Item],
    argument: Callable[[Item], Any] = lambda item: item,
    scheduler: str | None = None,
) -> Iterator[tuple[Item, Any]]:
    """Each item with `function(argument(item))`, in order. Few items are in flight at once."""
    with _threads(function) if scheduler is None else dask_workers(scheduler, function) as workers:
        pending: deque[tuple[Item, Any]] = deque()
        for item in items:
            pending.append((item, workers.submit(argument(item))))
            if len(pending) >= workers.window:
                done, future = pending.popleft()
                yield done, workers.result(future)
        for done, future in pending:
            yield done, workers.result(future)
