"""Opening any input as bytes or text: plain, gzip or standard input."""

import atexit
import codecs
import functools
import gzip
import io
import shutil
import sys
import tempfile
import tomllib
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, Any, cast

import charset_normalizer

from lexrank.errors import LexrankError
from lexrank.files.places import PathLike

SAMPLE_BYTES = 1 << 22
MAX_TERM_LENGTH = 1_000
MAX_TERMS = 5_000_000


def display_name(path: PathLike) -> str:
    return "standard input" if str(path) == "-" else str(path)


def extension(path: PathLike) -> str:
    """The lower-case extension, under any `.gz`."""
    return Path(str(path).lower().removesuffix(".gz")).suffix


@functools.cache
def _spool(pipe: Any) -> Path:
    # Readers look at the head of a file and then start again, which a pipe does not allow.
    folder = tempfile.mkdtemp(prefix="lexrank-")
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    with Path(folder, "input").open("wb") as copy:
        shutil.copyfileobj(pipe.open("rb") if isinstance(pipe, Path) else pipe, copy)
    return Path(copy.name)


@contextmanager
def open_bytes(path: PathLike) -> Iterator[IO[bytes]]:
    file = Path(path)
    if str(path) == "-" or file.is_fifo() or file == Path("/dev/stdin"):
        file = _spool(sys.stdin.buffer if str(path) == "-" else file)
    if (file / "card.json").is_file():
        raise LexrankError(
            f"{path} is a model, and this needs a file, such as `lexrank build` or `submit` writes"
        )
    if not file.is_file():
        raise LexrankError(f"{path}: {'a folder, not a file' if file.is_dir() else 'no such file'}")
    with file.open("rb") as stream:
        try:
            compressed = stream.peek(2).startswith(b"\x1f\x8b")
            yield cast(IO[bytes], gzip.GzipFile(fileobj=stream)) if compressed else stream
        except (gzip.BadGzipFile, EOFError, zlib.error) as error:
            raise LexrankError(f"{display_name(path)} is a damaged gzip file: {error}") from error


def _detect_encoding(sample: bytes) -> str:
    allowed = ["utf_8", "cp1252", "utf_16"]
    matches = charset_normalizer.from_bytes(
        sample, cp_isolation=allowed, threshold=100, preemptive_behaviour=False
    )
    # Every encoding that decodes is offered. A fixed preference beats guessing from the words.
    readable = {name for match in matches for name in match.could_be_from_charset}
    if any(match.bom and match.encoding == "utf_16" for match in matches):
        return "utf_16"
    # UTF-8 with a stray byte also decodes as Windows-1252, into nonsense. Its error is better.
    beyond_ascii = sample.translate(None, bytes(range(128)))
    stray = len(sample) - len(sample.decode(errors="ignore").encode())
    return "cp1252" if "cp1252" in readable and 2 * stray > len(beyond_ascii) else "utf_8"


@contextmanager
def open_text(path: PathLike, encoding: str | None = None) -> Iterator[IO[str]]:
    """Open text with its line endings as they are. UTF-8, UTF-16 and Windows-1252 need no hint."""
    with open_bytes(path) as stream:
        if encoding is None:
            encoding = _detect_encoding(stream.read(SAMPLE_BYTES) + stream.readline(SAMPLE_BYTES))
            stream.seek(0)
        try:
            codec = "utf-8-sig" if codecs.lookup(encoding).name == "utf-8" else encoding
            text = io.TextIOWrapper(stream, codec, newline="")
        except LookupError as error:
            raise LexrankError(f"unknown encoding {encoding!r}") from error
        try:
            yield text
        except UnicodeError as error:
            stream.seek(0)
            lines = enumerate(io.TextIOWrapper(stream, codec, errors="replace"), 1)
            line = next((number for number, content in lines if "\ufffd" in content), 1)
            raise LexrankError(
                f"{display_name(path)}, line {line}: not {encoding} text; "
                "mend that line, save the file as UTF-8, or name its --encoding"
            ) from error


def read_toml(path: Path) -> dict[str, Any]:
    with open_text(path) as stream:
        text = stream.read()
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        raise LexrankError(f"{path}: {error}") from error


def check_term(term: str, where: str) -> None:
    if len(term) > MAX_TERM_LENGTH:
        raise LexrankError(f"{where}: a term may have {MAX_TERM_LENGTH:,} characters at most")
    if "\t" in term or "\n" in term or "\r" in term or "\0" in term:
        raise LexrankError(
            f"{where}: {term[:40]!r} holds a tab, line break or NUL; give one term a line, as text"
        )


def read_terms(path: PathLike, encoding: str | None = None) -> list[str]:
    """One term a line, verbatim. Blank lines are kept, except at the end."""
    terms, name = [], display_name(path)
    with open_text(path, encoding) as stream:
        for number, line in enumerate(stream, 1):
            terms.append(line.rstrip("\r\n"))
            check_term(terms[-1], f"{name}, line {number}")
            if number > MAX_TERMS:
                raise LexrankError(f"{name} has more than {MAX_TERMS:,} terms; split it")
    while terms and not terms[-1].strip():
        terms.pop()
    return terms
