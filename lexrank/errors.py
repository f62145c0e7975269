"""The one exception that a user's mistake raises."""

import importlib.util


class LexrankError(ValueError):
    """Bad input or a missing resource. The message names the cause and, where known, the fix."""


def require_extra(extra: str, purpose: str, *modules: str) -> None:
    """Say how to install an optional extra when one of its modules is absent."""
    if not all(importlib.util.find_spec(module) for module in modules):
        raise LexrankError(
            f"{purpose} needs the {extra} extra: "
            f'run pip install ".[{extra}]" in your copy of lexrank'
        )
