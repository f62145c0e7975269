"""What each named source is: from lexrank's catalogue, the user's, or a bare file."""

from dataclasses import dataclass, field, replace
from typing import Any

from lexrank.errors import LexrankError
from lexrank.files.places import bundled, data_folder
from lexrank.files.streams import read_toml


@dataclass(frozen=True)
class Source:
    """One catalogue entry. `commercial` is `None` where the licence is not known."""

    name: str
    kind: str
    title: str = "Supplied by the user"
    citation: str = ""
    licence: str = "Unknown"
    commercial: bool | None = None
    language: str = "en"
    languages: dict[str, str] = field(default_factory=dict)
    files: list[str] = field(default_factory=list)
    package: str = ""
    url: str = ""
    hub: str = ""
    gensim: str = ""
    format: str = ""
    options: dict[str, Any] = field(default_factory=dict)
    scale: str = "sentiment"
    neutral: float = 0.0
    span: float = 1.0
    query_size: int = 20
    weight: float = 1.0
    model_labelled: bool = False
    catalogued: bool = True


def catalogue() -> dict[str, Source]:
    """lexrank's own entries, then those of `catalogue.toml` in the data folder."""
    sources = {}
    for path in (bundled("lexicons") / "catalogue.toml", data_folder() / "catalogue.toml"):
        for name, entry in read_toml(path).items() if path.is_file() else ():
            try:
                sources[name] = Source(name, **entry)
            except TypeError as error:
                raise LexrankError(f"{path}, entry {name!r}: {error}") from error
    return sources


def find_source(name: str, kind: str) -> Source:
    """A catalogue name (`labmt`, `labmt:de`), a file's name in the data folder, or a path."""
    entries = catalogue()
    base, _, language = name.partition(":")
    if base not in entries:
        return Source(name, kind, language="any", catalogued=False)
    source = entries[base]
    if source.kind != kind:
        raise LexrankError(f"the source {base!r} is of kind {source.kind}, and {kind} is needed")
    language = language or source.language
    if language != source.language and language not in source.languages:
        raise LexrankError(f"the source {base!r} has no list for the language {language!r}")
    files = [file.format(language=source.languages.get(language)) for file in source.files]
    name = base if language == source.language else name
    return replace(source, name=name, language=language, files=files)
