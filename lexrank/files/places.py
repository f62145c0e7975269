"""Where lexrank's own data, the user's sources and the cache lie."""

import importlib.util
import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import platformdirs

from lexrank.errors import LexrankError

PathLike = str | os.PathLike[str]
DEFAULT_MODEL = "lexrank-model"
_NO_HOME = Path(os.devnull, "lexrank")  # holds nothing, and cannot be written


def bundled(folder: str) -> Path:
    """`lexicons` or `features`: inside the package once installed, beside it in a checkout."""
    package = Path(__file__).parent.parent
    return package / folder if (package / folder).is_dir() else package.parent / folder


def package_path(path: str) -> Path:
    """A path such as `afinn/data` inside an installed package, found without running its code."""
    package, _, rest = path.partition("/")
    spec = importlib.util.find_spec(package)
    if spec is None or spec.origin is None:
        raise LexrankError(f"the package {package} is not installed: pip install {package}")
    return Path(spec.origin).parent / rest


def _users_folder(variable: str, usual: Callable[[str], str]) -> Path:
    if chosen := os.environ.get(variable):
        return Path(chosen)
    with suppress(RuntimeError):
        if (folder := Path(usual("lexrank"))).is_absolute():
            return folder
    return _NO_HOME


def data_folder() -> Path:
    """Sources that the user supplies or trains."""
    return _users_folder("LEXRANK_DATA", platformdirs.user_data_dir)


def cache_folder() -> Path:
    """Whatever can be made again. Safe to delete."""
    return _users_folder("LEXRANK_CACHE", platformdirs.user_cache_dir)
