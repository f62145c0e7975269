"""Messages and progress bars. Raising the level of the `lexrank` logger hides both."""

import logging

from tqdm import tqdm

log = logging.getLogger("lexrank")


def progress_bar(label: str, unit: str, total: int | None = None) -> tqdm:
    """A bar on standard error. It shows on a terminal only, once a step has taken a second."""
    return tqdm(
        desc=label,
        unit=f" {unit}",
        total=total,
        unit_scale=total is None or total > 10_000,
        delay=1,
        leave=False,
        disable=True if log.level > logging.INFO else None,
    )
