"""Workers on a Dask cluster. Whatever goes wrong with the cluster becomes one error."""

import logging
import pickle
import time
import warnings
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError
from contextlib import contextmanager, suppress
from typing import Any

from lexrank.errors import LexrankError, require_extra

CONNECT_SECONDS = 15
PATIENCE_SECONDS = 60
CHECK_EVERY_SECONDS = 10
_POLL_SECONDS = 0.5


def _call(function: Callable[[Any], Any], argument: Any) -> Any:
    return function(argument)


class DaskWorkers:
    """Runs `function` on the cluster. `window` calls in flight keep every worker busy."""

    def __init__(self, client: Any, address: str, function: Callable[[Any], Any]) -> None:
        self._client, self._address = client, address
        with self._one_error():
            self.window = 2 * self._wait_for_threads() + 2
            # A task and not scattered data, so that Dask makes it again when a worker dies.
            self._function = client.submit(pickle.loads, pickle.dumps(function), pure=False)

    def submit(self, argument: Any) -> Any:
        with self._one_error():
            return self._client.submit(_call, self._function, argument, pure=False)

    def result(self, future: Any) -> Any:
        with self._one_error():
            while True:
                try:
                    return future.result(timeout=CHECK_EVERY_SECONDS)
                except TimeoutError:
                    if future.status == "error":  # the task's own
                        raise
                    self._wait_for_threads()

    def _wait_for_threads(self) -> int:
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not (threads := self._client.nthreads(callback_timeout=PATIENCE_SECONDS)):
            if time.monotonic() > deadline:
                raise LexrankError(
                    f"the Dask scheduler at {self._address} has had no worker for "
                    f"{PATIENCE_SECONDS} seconds; start one with `dask worker {self._address}`"
                )
            time.sleep(_POLL_SECONDS)
        return sum(threads.values())

    @contextmanager
    def _one_error(self) -> Iterator[None]:
        from distributed import KilledWorker

        try:
            yield
        except KilledWorker as error:
            raise LexrankError(
                "one batch killed several Dask workers in turn; they may need more memory"
            ) from error
        except Exception as error:
            cut_off = isinstance(error, CancelledError | OSError)
            if cut_off or self._client.status != "running":
                raise LexrankError(f"lost the Dask scheduler at {self._address}") from error
            raise


@contextmanager
def _quietly() -> Iterator[None]:
    """Dask logs a traceback for each attempt to reconnect."""
    logger = logging.getLogger("distributed.client")
    level = logger.level
    logger.setLevel(logging.CRITICAL)
    try:
        with warnings.catch_warnings():
            warnings.filterwarnings("ignore", "Sending large graph")  # the model, sent once
            yield
    finally:
        logger.setLevel(level)


@contextmanager
def dask_workers(address: str, function: Callable[[Any], Any]) -> Iterator[DaskWorkers]:
    require_extra("dask", "--scheduler", "dask", "distributed")
    from distributed import Client

    with _quietly():
        try:
            client = Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
        except (OSError, ValueError) as error:
            raise LexrankError(f"could not reach a Dask scheduler at {address}: {error}") from error
        try:
            yield DaskWorkers(client, address, function)
        finally:
            with suppress(OSError):
                client.close(timeout=CONNECT_SECONDS)
