"""Writes that appear whole or not at all."""

import shutil
import sys
import tempfile
import uuid
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from lexrank.errors import LexrankError
from lexrank.files.places import PathLike


def _sibling(target: Path) -> Path:
    # Beside the target, so that renaming never crosses file systems. The name keeps its extension.
    target.parent.mkdir(parents=True, exist_ok=True)
    return target.with_name(f".{uuid.uuid4().hex[:8]}.{target.name}")


@contextmanager
def atomic_file(path: PathLike | None) -> Iterator[Path]:
    """Yield a scratch path that becomes `path` on success. `None` or `-` is standard output."""
    if path is None or str(path) == "-" or Path(path).is_char_device() or Path(path).is_fifo():
        with tempfile.TemporaryDirectory() as folder:
            yield Path(folder, "output")
            _send(Path(folder, "output"), None if path is None or str(path) == "-" else Path(path))
        return
    target = Path(path).resolve()
    if target.is_dir():
        raise LexrankError(f"{path} is a folder; name a file to write")
    scratch = _sibling(target)
    try:
        yield scratch
        if target.exists():
            shutil.copymode(target, scratch)
        scratch.replace(target)
    finally:
        scratch.unlink(missing_ok=True)


def _send(finished: Path, device: Path | None) -> None:
    with finished.open("rb") as source:
        if device is None:
            sys.stdout.flush()
            shutil.copyfileobj(source, sys.stdout.buffer)
            sys.stdout.buffer.flush()
        else:
            with device.open("wb") as sink:
                shutil.copyfileobj(source, sink)


def write_text(path: PathLike | None, text: str) -> None:
    with atomic_file(path) as scratch:
        scratch.write_text(text, encoding="utf-8", newline="\n")


@contextmanager
def atomic_folder(path: PathLike) -> Iterator[Path]:
    """Yield a scratch folder that replaces `path` on success."""
    target = Path(path).resolve()
    scratch, retired = _sibling(target), _sibling(target)
    scratch.mkdir()
    try:
        yield scratch
        if target.exists():
            shutil.copymode(target, scratch)
            target.rename(retired)
        scratch.rename(target)
    finally:
        if retired.exists() and not target.exists():
            retired.rename(target)
        shutil.rmtree(scratch, ignore_errors=True)
        shutil.rmtree(retired, ignore_errors=True)


def refuse_overwriting(output: PathLike | None, inputs: Iterable[PathLike | None]) -> None:
    """Stop an output from replacing one of the inputs."""
    if output is not None and Path(output).is_file():
        for source in inputs:
            if source is not None and Path(source).is_file() and Path(source).samefile(output):
                raise LexrankError(f"{output} is also an input; write to another file")
