"""Where lexrank's own data, the user's sources and the cache lie."""

import os
from pathlib import Path

import platformdirs

PathLike = str | os.PathLike[str]
DEFAULT_MODEL = "lexrank-model"


def bundled(folder: str) -> Path:
    """`lexicons` or `features`: inside the package once installed, beside it in a checkout."""
    package = Path(__file__).parent.parent
    return package / folder if (package / folder).is_dir() else package.parent / folder


def data_folder() -> Path:
    """Sources that the user supplies or trains."""
    return Path(os.environ.get("LEXRANK_DATA") or platformdirs.user_data_dir("lexrank"))


def cache_folder() -> Path:
    """Whatever can be made again. Safe to delete."""
    return Path(os.environ.get("LEXRANK_CACHE") or platformdirs.user_cache_dir("lexrank"))
