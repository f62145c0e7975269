"""An overview of every source, and whether it is on this machine."""

import pandas as pd

from lexrank.files.places import data_folder
from lexrank.sources.catalogue import Source, catalogue, find_source
from lexrank.sources.hub import cached_folder
from lexrank.sources.locations import how_to_get, local_copies


def _state(source: Source) -> tuple[bool, str]:
    if next(local_copies(source), None) or (source.hub and cached_folder(source, source.hub)):
        return True, ""
    return False, "downloaded on first use" if source.hub or source.gensim else how_to_get(source)


def list_sources() -> pd.DataFrame:
    """Each source's name, kind, presence, licence and citation, and how to get a missing one."""
    sources = [find_source(name, entry.kind) for name, entry in catalogue().items()]
    known = {source.name for source in sources} | {"catalogue", ""}
    for path in sorted(data_folder().glob("*")):
        if (name := path.name.split(".")[0]) not in known:
            sources.append(Source(name, "encoder" if path.is_dir() else "file"))
    rows = []
    for source in sources:
        present, advice = _state(source)
        facts = (source.commercial, source.licence, source.title, source.citation)
        rows.append((source.name, source.kind, present, *facts, advice))
    columns = ["name", "kind", "present", "commercial", "licence", "title", "citation", "to_get"]
    return pd.DataFrame(rows, columns=columns)
