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
from lexrank.sources.encoder_copies import WEIGHTS_OF_REVISION, weights_checksums
from lexrank.sources.hub import TOKENIZER_FILES, cached_folder, hub_folder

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
        record = SourceRecord(
            kind=source.kind,
            title=source.title,
            citation=source.citation,
            licence=source.licence,
            commercial=source.commercial,
            version=self.version,
            model_labelled=source.model_labelled,
        )
        if self.version.startswith("hub:") and (checksums := weights_checksums(self.paths[0])):
            record["weights"] = checksums[0]
        return record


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


def _repository(source: Source) -> str:
    is_hub_name = source.kind == "encoder" and source.name.count("/") == 1
    return source.hub or (source.name if is_hub_name else "")


def _locate_revision(source: Source, revision: str, weights: str | None) -> Located:
    """An encoder that came from the Hub: in its cache, copied to the data folder, or fetched."""
    repository, version = _repository(source), f"hub:{revision}"
    if folder := cached_folder(source, repository, revision):
        return Located(source, [folder], version)
    weights = weights or WEIGHTS_OF_REVISION.get(revision)
    copies = [paths[0] for paths in local_copies(source)]
    for copy in copies:
        if weights in weights_checksums(copy):
            return Located(source, [copy], version)
    try:
        return Located(source, [hub_folder(source, repository, revision)], version)
    except LexrankError as error:
        if not copies:
            raise
        if weights:
            raise LexrankError(
                f"{copies[0]} does not hold the weights that the model was fitted with: copy the "
                f"files of {repository} at revision {revision} there, or go online once"
            ) from error
    log.warning("Using %s, which this model's card is too old to check", copies[0])
    return Located(source, copies[:1], _checksum(copies[:1]))


def locate(source: Source, version: str | None = None, weights: str | None = None) -> Located:
    """Find a source, fetching it where that is allowed. With `version`, only that will do.

    `weights` is the checksum by which a copy of a Hub encoder is known.
    """
    repository = _repository(source)
    if repository and version and version.startswith("hub:"):
        return _locate_revision(source, version.removeprefix("hub:"), weights)
    changed = None
    for paths in local_copies(source):
        found = Located(source, paths, _checksum(paths))
        if version in (None, found.version):
            return found
        changed = changed or paths[0]
    if repository and version is None:
        folder = hub_folder(source, repository, None)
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
        if record := self.records.get(source.name):
            return locate(source, record["version"], record.get("weights"))
        located = locate(source)
        self.records[source.name] = located.record()
        return located
