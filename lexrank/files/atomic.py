"""Writes that appear whole or not at all."""

import os
import shutil
import sys
import tempfile
import uuid
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO

from lexrank.errors import LexrankError
from lexrank.files.places import PathLike

_MOST_LINKS = 40
_NAME_KEPT = 50  # a scratch name must fit where the longest name does


def _sibling(target: Path) -> Path:
    # Beside the target, so that renaming never crosses file systems. The name keeps its extension.
    target.parent.mkdir(parents=True, exist_ok=True)
    return target.with_name(f".{uuid.uuid4().hex[:8]}.{target.name[-_NAME_KEPT:]}")


def _descriptor(path: PathLike) -> int | None:
    """The number of the open file that a path such as /dev/stdout or /dev/fd/3 stands for."""
    link = Path(path)
    for _ in range(_MOST_LINKS):
        if link.name.isdecimal() and link.parent.resolve() == Path("/dev/fd").resolve():
            return int(link.name)
        if not link.is_symlink():
            break
        link = link.parent / link.readlink()
    return None


def _is_stream(path: PathLike) -> bool:
    """Whether writing means sending, since there is no file to replace."""
    if str(path) == "-" or _descriptor(path) is not None:
        return True
    return Path(path).is_char_device() or Path(path).is_fifo()


@contextmanager
def _open_stream(path: PathLike) -> Iterator[IO[bytes]]:
    sys.stdout.flush()
    if str(path) == "-":
        yield sys.stdout.buffer
        sys.stdout.buffer.flush()
        return
    # Opening /dev/stdout by its name would empty the file that the shell is appending to.
    descriptor = _descriptor(path)
    with open(path if descriptor is None else os.dup(descriptor), "wb") as stream:
        yield stream


@contextmanager
def atomic_file(path: PathLike | None) -> Iterator[Path]:
    """Yield a scratch path that becomes `path` on success. `None` or `-` is standard output."""
    if path is None or _is_stream(path):
        with tempfile.TemporaryDirectory() as folder:
            yield Path(folder, "output")
            with Path(folder, "output").open("rb") as finished, _open_stream(path or "-") as sink:
                shutil.copyfileobj(finished, sink)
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
    except OSError as error:
        if error.filename == str(scratch):  # the user never named the scratch file
            error.filename = str(path)
        raise
    finally:
        with suppress(OSError):
            scratch.unlink()


@contextmanager
def atomic_stream(path: PathLike | None) -> Iterator[IO[bytes]]:
    """Yield a stream whose bytes reach `path` on success. `None` or `-` is standard output."""
    if path is not None and not _is_stream(path):
        with atomic_file(path) as scratch, scratch.open("wb") as stream:
            yield stream
        return
    try:
        held = tempfile.TemporaryFile()  # noqa: SIM115
    except OSError:
        held = None
    if held is None:  # this user can write nowhere, so the bytes leave as they come
        with _open_stream(path or "-") as sink:
            yield sink
        return
    with held:
        yield held
        held.seek(0)
        with _open_stream(path or "-") as sink:
            shutil.copyfileobj(held, sink)


def write_text(path: PathLike | None, text: str) -> None:
    with atomic_stream(path) as stream:
        stream.write(text.encode())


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
