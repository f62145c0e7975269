"""A model on disk: a JSON card, arrays and text files. Nothing is pickled."""

import hashlib
import json
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import numpy as np

from lexrank import __version__
from lexrank.errors import LexrankError
from lexrank.files.atomic import atomic_folder
from lexrank.files.places import PathLike
from lexrank.progress import log

FORMAT_VERSION = 2
CARD = "card.json"
ARRAYS = "arrays.npz"
TERM_MODEL = "lexrank term model"
DOCUMENT_MODEL = "lexrank document model"


@dataclass
class Contents:
    """What a model folder holds."""

    card: dict[str, Any]
    arrays: dict[str, np.ndarray] = field(default_factory=dict)
    texts: dict[str, str] = field(default_factory=dict)
    format: int = FORMAT_VERSION


def checksum(*paths: Path) -> str:
    """SHA-256 of the files' bytes, one after another."""
    digest = hashlib.sha256()
    for path in paths:
        with path.open("rb") as stream:
            hashlib.file_digest(stream, lambda: digest)
    return digest.hexdigest()


def check_format(version: int, path: PathLike) -> None:
    if version > FORMAT_VERSION:
        raise LexrankError(
            f"{path} has format {version}, newer than this lexrank reads ({FORMAT_VERSION}): "
            "upgrade lexrank"
        )


def read_card(folder: PathLike) -> dict[str, Any]:
    path = Path(folder, CARD)
    if Path(folder).is_file():
        raise LexrankError(f"{folder} is a file, and a model is a folder; is it a --lexicon?")
    if not path.is_file():
        raise LexrankError(
            f"no model in {folder}: make one with `lexrank fit`, or name another folder"
        )
    try:
        card = json.loads(path.read_bytes())
        known = card["kind"] in (TERM_MODEL, DOCUMENT_MODEL) and isinstance(card["files"], dict)
        version = int(card["format"])
    except (ValueError, KeyError, TypeError) as error:
        raise LexrankError(f"{path} is damaged, or is not a lexrank card: {error}") from error
    check_format(version, folder)
    if not known:
        raise LexrankError(f"{path} is damaged, or is not a lexrank card")
    return card


def check_replaceable(folder: PathLike, kind: str) -> None:
    """Allow a new or empty folder, or one that holds a model of this kind and nothing else."""
    path = Path(folder)
    if not path.exists() or (path.is_dir() and not any(path.iterdir())):
        return
    if not (path / CARD).is_file():
        raise LexrankError(f"{folder} exists and is not a model; name another folder with -m")
    card = read_card(path)
    if card["kind"] != kind:
        raise LexrankError(f"{folder} holds a {card['kind']}; name another folder with -m")
    strangers = {entry.name for entry in path.iterdir()} - {CARD, ".DS_Store", *card["files"]}
    if strangers:
        raise LexrankError(
            f"{folder} also holds {min(strangers)}, which is not part of the model; "
            "move it out, or name another folder with -m"
        )


def save_folder(folder: PathLike, kind: str, contents: Contents) -> None:
    check_replaceable(folder, kind)
    with atomic_folder(folder) as scratch:
        np.savez(scratch / ARRAYS, allow_pickle=False, **contents.arrays)
        for name, text in contents.texts.items():
            (scratch / name).write_bytes(text.encode())
        files = {path.name: checksum(path) for path in sorted(scratch.iterdir())}
        header = {"kind": kind, "format": FORMAT_VERSION, "lexrank": __version__}
        card = header | contents.card | {"files": files}
        card["checksum"] = _card_checksum(card)
        (scratch / CARD).write_bytes(json.dumps(card, indent=1, ensure_ascii=False).encode())
    log.info("Saved the model in %s", folder)


def _card_checksum(card: dict[str, Any]) -> str:
    content = {key: value for key, value in card.items() if key != "checksum"}
    return hashlib.sha256(json.dumps(content, sort_keys=True).encode()).hexdigest()


def load_folder(folder: PathLike, kind: str) -> Contents:
    card = read_card(folder)
    if card["kind"] != kind:
        raise LexrankError(f"{folder} holds a {card['kind']}, and this needs a {kind}")
    if card.get("checksum") != _card_checksum(card):
        raise LexrankError(f"the model in {folder} is damaged: {CARD} has been changed")
    paths = {name: Path(folder, Path(name).name) for name in card["files"]}
    for name, path in paths.items():
        if not path.is_file() or checksum(path) != card["files"][name]:
            state = "has been changed" if path.is_file() else "is missing"
            raise LexrankError(f"the model in {folder} is damaged: {name} {state}")
    with np.load(paths.pop(ARRAYS), allow_pickle=False) as archive:
        arrays = dict(archive)
    texts = {name: path.read_bytes().decode() for name, path in paths.items()}
    version = card["format"]
    for key in ("kind", "format", "lexrank", "files", "checksum"):
        del card[key]
    return Contents(card, arrays, texts, version)
