"""A folder as input: each text file is one document, or else each table is read."""

import os
from collections.abc import Iterator
from pathlib import Path

import pyarrow as pa

from lexrank.errors import LexrankError
from lexrank.files import formats
from lexrank.files.folders import CARD
from lexrank.files.limits import MAX_CELL_LENGTH
from lexrank.files.places import PathLike
from lexrank.files.streams import extension, open_text
from lexrank.files.tables import JSON_SUFFIXES, Table
from lexrank.progress import log

TABLE_SUFFIXES = (".csv", ".tsv", ".parquet", ".xlsx", *JSON_SUFFIXES)
_TEXT_SUFFIXES = (".txt", ".text", ".md")
_NOT_DOCUMENTS = ("readme", "license", "licence")
_SCHEMA = pa.schema({"file": pa.string(), "text": pa.string()})


def is_folder_of_inputs(path: PathLike) -> bool:
    return str(path) != "-" and Path(path).is_dir() and not Path(path, CARD).is_file()


def _visible_files(folder: PathLike) -> Iterator[Path]:
    def stop(error: OSError) -> None:
        raise error

    for parent, folders, files in os.walk(folder, onerror=stop):
        folders[:] = [name for name in folders if not name.startswith(".")]
        yield from (Path(parent, name) for name in files if not name.startswith((".", "~$")))


def files_in(folder: PathLike) -> list[Path]:
    """Its text files or its tables, whichever are more, at any depth and in order of path."""
    found = sorted(_visible_files(folder))
    candidates = [file for file in found if file.stem.lower() not in _NOT_DOCUMENTS]
    texts, tables, bare = (
        [file for file in candidates if extension(file) in suffixes]
        for suffixes in (_TEXT_SUFFIXES, TABLE_SUFFIXES, ("",))
    )
    if texts and len(texts) == len(tables):
        raise LexrankError(
            f"{folder} holds as many text files as tables; name the tables, or move them out"
        )
    files = max(texts, tables, key=len) or bare
    if not files:
        raise LexrankError(f"{folder} holds no text files (.txt or .md) and no tables")
    if others := sorted(set(found).difference(files)):
        log.warning("%s: passing over %d file(s), such as %s", folder, len(others), others[0])
    return files


def _document(file: Path, encoding: str | None) -> str:
    with open_text(file, encoding) as stream:
        text = stream.read(MAX_CELL_LENGTH + 1)
    if len(text) > MAX_CELL_LENGTH:
        raise LexrankError(f"{file}: a document may have {MAX_CELL_LENGTH:,} characters at most")
    if "\0" in text:
        raise LexrankError(f"{file} is not text, or needs --encoding (such as utf-16-le)")
    return text.replace("\r\n", "\n").strip("\n")


def documents_table(
    name: str, files: list[Path], root: PathLike | None, encoding: str | None
) -> Table:
    """One row a file, named by its path from `root`."""

    def row(file: Path) -> tuple[str, str]:
        shown = file if root is None else file.relative_to(root)
        return shown.as_posix(), _document(file, encoding)

    def batches() -> Iterator[formats.Batch]:
        done = 0
        for rows in formats.in_batches(map(row, files), lambda cells: sum(map(len, cells))):
            columns = [formats.text_array(cells) for cells in zip(*rows, strict=True)]
            yield pa.table(columns, schema=_SCHEMA), range(done + 1, done + len(rows) + 1)
            done += len(rows)

    return Table(name, _SCHEMA, True, batches)
