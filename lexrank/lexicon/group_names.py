"""Names of groups of people, whose scores are held at zero."""

from lexrank.files.places import PathLike, bundled
from lexrank.files.streams import read_terms
from lexrank.progress import log
from lexrank.text.entries import Tokens
from lexrank.text.language import Language
from lexrank.text.tokens import TAG_START, tokenise


class GroupNames:
    """From the user's list, one name a line, or else lexrank's for the language."""

    def __init__(self, language: Language, path: PathLike | None = None) -> None:
        own = bundled("lexicons") / language.code / "groups.txt"
        self.lines = lines = read_terms(path or own) if path or own.is_file() else []
        if not path and not lines:
            log.warning(
                "lexrank lists no group names for %r, so none is held at zero", language.code
            )
        endings = ("", "s", "'s", "s'") if language.code == "en" else ("",)
        names = [line.strip() for line in lines if line.strip() and not line.startswith("# ")]
        self._names = {tuple(tokenise(name + end, language)) for name in names for end in endings}
        self._lengths = {len(name) for name in self._names}

    def is_name(self, tokens: Tokens) -> bool:
        return (tokens[1:-1] if TAG_START in tokens[:1] else tokens) in self._names

    def mentioned_in(self, tokens: Tokens) -> bool:
        spans = (tokens[i : i + n] for n in self._lengths for i in range(len(tokens) - n + 1))
        return not self._names.isdisjoint(spans)
