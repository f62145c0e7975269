"""Messages and progress bars. Raising the level of the `lexrank` logger hides both."""

import logging
import sys
import time
from typing import Any, Self

log = logging.getLogger("lexrank")

_PATIENCE_SECONDS = 1
_ABBREVIATE_ABOVE = 10_000


class ProgressBar:
    """tqdm takes a twentieth of a short command's time to import, so it loads when first shown."""

    def __init__(self, **settings: Any) -> None:
        self._settings, self._started, self._done = settings, time.monotonic(), 0
        self._wanted = log.level <= logging.INFO and sys.stderr is not None and sys.stderr.isatty()
        self._bar: Any = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        if self._bar is not None:
            self._bar.close()

    def update(self, steps: int = 1) -> None:
        self._done += steps
        if self._bar is not None:
            self._bar.update(steps)
        elif self._wanted and time.monotonic() - self._started > _PATIENCE_SECONDS:
            from tqdm import tqdm

            self._bar = tqdm(initial=self._done, leave=False, **self._settings)


def progress_bar(label: str, unit: str, total: int | None = None) -> ProgressBar:
    """A bar on standard error. It shows on a terminal only, once a step has taken a second."""
    abbreviate = total is None or total > _ABBREVIATE_ABOVE
    return ProgressBar(desc=label, unit=f" {unit}", total=total, unit_scale=abbreviate)
