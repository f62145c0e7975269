"""Finding a source's files, and making sure that they are the ones a model was fitted with."""

import importlib.util
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from lexrank.errors import LexrankError
from lexrank.files.cache import remembered_checksum
from lexrank.files.places import bundled, data_folder, package_path
from lexrank.lexicon.cards import Records, SourceRecord
from lexrank.progress import log
from lexrank.sources.catalogue import Source, find_source
from lexrank.sources.hub import TOKENIZER_FILES, hub_folder

_ENCODER_FILES = ("*.onnx*", "onnx/model.onnx*", "*.safetensors", "config.json", *TOKENIZER_FILES)


@dataclass(frozen=True)
class Located:
    """A source on this machine. `version` is a checksum or a Hub revision."""

    source: Source
    paths: list[Path]
    version: str

    def record(self) -> SourceRecord:
        """What a card says about this source."""
        source = self.source
        return SourceRecord(
            kind=source.kind,
            title=source.title,
            citation=source.citation,
            licence=source.licence,
            commercial=source.commercial,
            version=self.version,
            model_labelled=source.model_labelled,
        )


def _folders(source: Source) -> Iterator[Path]:
    yield data_folder() / source.name.partition(":")[0]
    if source.package.startswith("lexrank/"):
        yield bundled("lexicons") / source.package.removeprefix("lexrank/")
    elif source.package and importlib.util.find_spec(source.package.partition("/")[0]):
        yield package_path(source.package)


def local_copies(source: Source) -> Iterator[list[Path]]:
    """Each complete set of the source's files on this machine, the user's first."""
    if source.files:
        for folder in _folders(source):
            plain = [folder / name for name in source.files]
            paths = [p if p.is_file() else p.with_name(p.name + ".gz") for p in plain]
            if all(path.is_file() for path in paths):
                yield paths
        return
    name = Path(source.name).name
    named = sorted(p for p in data_folder().glob("*") if name in (p.name, p.name.split(".")[0]))
    given = [Path(source.name)] if Path(source.name).is_absolute() else []
    for path in given + named:
        if path.is_dir() if source.kind == "encoder" else path.is_file():
            yield [path]


def _checksum(paths: list[Path]) -> str:
    if paths[0].is_dir():
        paths = sorted(file for pattern in _ENCODER_FILES for file in paths[0].glob(pattern))
    return "sha256:" + remembered_checksum(paths)


def how_to_get(source: Source) -> str:
    if source.files:
        origin = source.url or f"the package {source.package.partition('/')[0]}"
        folder = next(_folders(source))
        return f"get {' and '.join(source.files)} from {origin} and put them in {folder}"
    advice = f"put it in {data_folder()} under the name {Path(source.name).name}"
    return advice + (", or train it with `lexrank vectors`" if source.kind == "vectors" else "")


def _gensim_download(source: Source) -> Path:
    import contextlib
    import sys

    log.info("Fetching %s through gensim", source.gensim)
    try:
        import gensim.downloader

        with contextlib.redirect_stdout(sys.stderr):
            return Path(gensim.downloader.load(source.gensim, return_path=True))
    except Exception as error:  # the downloader raises a bare Exception too
        raise LexrankError(
            f"could not fetch the source {source.name!r} ({error}): {how_to_get(source)}"
        ) from error


def locate(source: Source, version: str | None = None) -> Located:
    """Find a source, fetching it where that is allowed. With `version`, only that will do."""
    changed = None
    if not (version or "").startswith("hub:"):
        for paths in local_copies(source):
            found = Located(source, paths, _checksum(paths))
            if version in (None, found.version):
                return found
            changed = changed or paths[0]
    is_hub_name = source.kind == "encoder" and source.name.count("/") == 1
    repository = source.hub or (source.name if is_hub_name else "")
    if repository and not (version or "").startswith("sha256:"):
        folder = hub_folder(source, repository, version and version.removeprefix("hub:"))
        return Located(source, [folder], f"hub:{folder.name}")
    if source.gensim and changed is None:
        paths = [_gensim_download(source)]
        if version in (None, downloaded := _checksum(paths)):
            return Located(source, paths, downloaded)
        changed = paths[0]
    if changed:
        raise LexrankError(
            f"the source {source.name!r} ({changed}) has changed since the model was fitted: "
            "restore it, or fit again"
        )
    raise LexrankError(f"the source {source.name!r} is missing: {how_to_get(source)}")


class Sources:
    """The sources of one model. It remembers what was used, for the card."""

    def __init__(self, records: Records | None = None) -> None:
        self.records = dict(records or {})

    def get(self, name: str, kind: str) -> Located:
        source = find_source(name, kind)
        record = self.records.get(source.name)
        located = locate(source, record["version"] if record else None)
        self.records.setdefault(source.name, located.record())
        return located
