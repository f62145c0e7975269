"""Opening any input as bytes or text: plain, gzip or standard input."""

import atexit
import codecs
import functools
import io
import shutil
import sys
import tempfile
import tomllib
from collections.abc import Generator, Iterable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import IO, Any, cast

from isal import igzip, isal_zlib

from lexrank.errors import LexrankError
from lexrank.files.places import PathLike

MAX_TERM_LENGTH = 1_000
MAX_TERMS = 5_000_000
MAX_LINE_BYTES = 100_000_000
SMALL_BLOCK = 1 << 18
_ENCODING_SAMPLE = 1 << 22
_GZIP_FAULTS: tuple[Any, ...] = (igzip.BadGzipFile, EOFError, isal_zlib.error)
_GZIP_MAGIC = b"\x1f\x8b"
_BINARY_FORMATS = {b"PAR1": ".parquet", b"PK\x03\x04": ".xlsx"}


def display_name(path: PathLike) -> str:
    return "standard input" if str(path) == "-" else str(path)


def extension(path: PathLike) -> str:
    """The lower-case extension, under any `.gz`."""
    return Path(str(path).lower().removesuffix(".gz")).suffix


@functools.cache
def _copy_of_pipe(pipe: Any) -> Path | bytes:
    """Readers look at the head of a file and then start again, which a pipe does not allow."""
    stream = pipe.open("rb") if isinstance(pipe, Path) else pipe
    try:
        folder = tempfile.mkdtemp(prefix="lexrank-")
    except OSError:  # this user can write nowhere
        return stream.read()
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    with Path(folder, "input").open("wb") as copy:
        shutil.copyfileobj(stream, copy)
    return Path(copy.name)


def _open_seekable(path: PathLike) -> IO[bytes]:
    file = Path(path)
    if str(path) == "-" or file.is_fifo() or file == Path("/dev/stdin"):
        copy = _copy_of_pipe(sys.stdin.buffer if str(path) == "-" else file)
        return copy.open("rb") if isinstance(copy, Path) else io.BytesIO(copy)
    if (file / "card.json").is_file():
        raise LexrankError(
            f"{path} is a model, and this needs a file, such as `lexrank build` or `submit` writes"
        )
    if not file.is_file():
        raise LexrankError(f"{path}: {'a folder, not a file' if file.is_dir() else 'no such file'}")
    return file.open("rb")


@contextmanager
def open_bytes(path: PathLike) -> Iterator[IO[bytes]]:
    with _open_seekable(path) as stream:
        compressed = stream.read(len(_GZIP_MAGIC)) == _GZIP_MAGIC
        stream.seek(0)
        try:
            yield cast(IO[bytes], igzip.IGzipFile(fileobj=stream)) if compressed else stream
        except _GZIP_FAULTS as error:
            raise LexrankError(f"{display_name(path)} is a damaged gzip file: {error}") from error


def binary_format(path: PathLike) -> str | None:
    """`.parquet` or `.xlsx` if the file begins as one does, whatever its name."""
    with open_bytes(path) as stream:
        return _BINARY_FORMATS.get(stream.read(4))


def _head(path: PathLike) -> bytes:
    with open_bytes(path) as stream:
        sample = stream.read(_ENCODING_SAMPLE)
    # No character of UTF-8 or UTF-16 runs on past two ASCII bytes, so a cut there spoils none.
    end = len(sample)
    while len(sample) == _ENCODING_SAMPLE and not sample[end - 2 : end].isascii():
        end -= 2
    return sample[:end]


def detect_encoding(path: PathLike) -> str:
    """Valid UTF-8 is not put to the library, which takes some short texts of emoji for cp1252."""
    head = _head(path)
    with suppress(UnicodeError):
        head.decode()
        return "utf_8"
    import charset_normalizer

    match = charset_normalizer.from_bytes(head, cp_isolation=["utf_16", "cp1252"]).best()
    if match is None:
        raise _not_text(path, "utf_8", "UTF-8, UTF-16 or Windows-1252")
    return match.encoding


def _not_text(path: PathLike, encoding: str, expected: str) -> LexrankError:
    with open_bytes(path) as stream:
        lines = enumerate(io.TextIOWrapper(stream, encoding, errors="replace"), 1)
        try:
            line = next((number for number, content in lines if "\ufffd" in content), 1)
        except UnicodeError:  # UTF-16 with no byte-order mark
            line = 1
    return LexrankError(
        f"{display_name(path)}, line {line}: not {expected} text; "
        "mend that line, save the file as UTF-8, or name its --encoding"
    )


def _codec(encoding: str) -> str:
    try:
        "text".encode(encoding)
    except LookupError as error:
        raise LexrankError(f"unknown encoding {encoding!r}") from error
    return codecs.lookup(encoding).name


def _whole_lines(chunks: Iterable[bytes], name: str) -> Iterator[bytes]:
    rest: list[bytes] = []
    for chunk in chunks:
        # A last carriage return may be half of a line ending.
        end = chunk.rfind(b"\n") + 1 or chunk.rfind(b"\r", 0, -1) + 1
        if end:
            yield b"".join([*rest, memoryview(chunk)[:end]])
            rest = []
        rest.append(chunk[end:])
        if sum(map(len, rest)) > MAX_LINE_BYTES:
            raise LexrankError(f"{name} has a line of more than {MAX_LINE_BYTES:,} bytes")
    if any(rest):
        yield b"".join(rest)


def _mend_pasted_utf8(block: bytes) -> bytes:
    """Rows that were added to a Windows-1252 file in UTF-8 would read "isnâ€™t"."""
    import ftfy

    lines = block.decode().split("\n")
    return "\n".join(line if line.isascii() else ftfy.fix_encoding(line) for line in lines).encode()


def utf8_blocks(
    path: PathLike, encoding: str | None, size: int, whole_lines: bool = True
) -> Generator[bytes, None, None]:
    """A text file as valid UTF-8 with no byte-order mark, about `size` bytes at a time."""
    codec = _codec(encoding or detect_encoding(path))
    with open_bytes(path) as stream:
        chunks = iter(functools.partial(stream.read, size), b"")
        blocks = _checked_utf8(chunks) if codec == "utf-8" else _recoded(chunks, codec)
        if whole_lines:
            blocks = _whole_lines(blocks, display_name(path))
        if codec == "cp1252":
            blocks = map(_mend_pasted_utf8, blocks)
        try:
            if first := next(blocks, b"").removeprefix(codecs.BOM_UTF8):
                yield first
            yield from blocks
        except UnicodeError as error:
            raise _not_text(path, codec, codec) from error


def _recoded(chunks: Iterable[bytes], codec: str) -> Iterator[bytes]:
    return (text.encode() for text in codecs.iterdecode(chunks, codec))


def _checked_utf8(chunks: Iterable[bytes]) -> Iterator[bytes]:
    decoder = codecs.getincrementaldecoder("utf-8")()
    for chunk in chunks:
        decoder.decode(chunk)
        yield chunk
    decoder.decode(b"", final=True)


class _BlockStream(io.RawIOBase):
    def __init__(self, blocks: Iterator[bytes]) -> None:
        self._blocks, self._current = blocks, io.BytesIO()

    def readable(self) -> bool:
        return True

    def readinto(self, buffer: Any) -> int:
        if count := self._current.readinto(buffer):
            return count
        self._current = io.BytesIO(next(self._blocks, b""))
        return self._current.readinto(buffer)


@contextmanager
def open_text(
    path: PathLike, encoding: str | None = None, limit_lines: bool = True
) -> Iterator[IO[str]]:
    """Open text with its line endings as they are. UTF-8, UTF-16 and Windows-1252 need no hint."""
    with closing(utf8_blocks(path, encoding, SMALL_BLOCK, limit_lines)) as blocks:
        yield io.TextIOWrapper(io.BufferedReader(_BlockStream(blocks)), "utf-8", newline="")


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
