"""Running one function over a stream of batches, on this machine's cores or on Dask."""

import os
import pickle
import warnings
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from typing import Any, TypeVar

from lexrank.errors import LexrankError, require_extra

Item = TypeVar("Item")
_MOST_THREADS = 16


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def call(function: Callable[[Any], Any], argument: Any) -> Any:
    return function(argument)


@contextmanager
def _workers(function: Callable[[Any], Any], scheduler: str | None) -> Iterator[tuple[Any, int]]:
    if scheduler is None:
        threads = min(usable_cores(), _MOST_THREADS)
        with ThreadPoolExecutor(threads) as pool:
            yield (lambda argument: pool.submit(function, argument)), threads + 1
        return
    require_extra("dask", "--scheduler", "dask", "distributed")
    from distributed import Client

    try:
        client = Client(scheduler, timeout=15, set_as_default=False)
    except (OSError, ValueError) as error:
        raise LexrankError(f"could not reach a Dask scheduler at {scheduler}: {error}") from error
    with client, warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Sending large graph")  # the model, sent once on purpose
        # A task and not scattered data, so that Dask makes it again when a worker dies.
        shared = client.submit(pickle.loads, pickle.dumps(function), pure=False)
        window = 2 * sum(client.nthreads().values()) + 2
        yield (lambda argument: client.submit(call, shared, argument, pure=False)), window


def ordered_map(
    function: Callable[[Any], Any],
    items: Iterable[Item],
    argument: Callable[[Item], Any] = lambda item: item,
    scheduler: str | None = None,
) -> Iterator[tuple[Item, Any]]:
    """Each item with `function(argument(item))`, in order. Few items are in flight at once."""
    with _workers(function, scheduler) as (submit, window):
        pending: deque[tuple[Item, Any]] = deque()
        for item in items:
            pending.append((item, submit(argument(item))))
            if len(pending) >= window:
                done, future = pending.popleft()
                yield done, future.result()
        for done, future in pending:
            yield done, future.result()
