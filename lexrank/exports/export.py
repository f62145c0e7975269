"""Taking a lexicon to another tool."""

import json
import os
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from lexrank.errors import LexrankError
from lexrank.exports.sifting import FAINT, sift
from lexrank.exports.targets import TARGETS
from lexrank.files.atomic import refuse_overwriting, write_text
from lexrank.files.layout import Column
from lexrank.files.places import PathLike
from lexrank.lexicon.cards import LexiconCard, card_path, with_sources, write_lexicon_card
from lexrank.lexicon.lexicon import Lexicon
from lexrank.lexicon.scale import ValueRange
from lexrank.progress import log
from lexrank.sources.opening import open_lexicon


@dataclass(frozen=True)
class Exported:
    """How many terms were written, whether among stock ones, which were not, and how to load it.

    `removed` has the words of the stock lexicon that the export no longer holds.
    """

    written: int
    merged: bool
    left_out: dict[str, list[str]]
    usage: str
    removed: list[str]


def _write(texts: dict[str, str], path: PathLike, card: LexiconCard) -> None:
    files = {Path(path, name): text for name, text in texts.items()}
    is_ours = card_path(next(iter(files))).exists()
    if len(files) > 1 and not is_ours and any(map(Path.exists, files)):
        raise LexrankError(f"{path} holds tables that lexrank did not write; name a new folder")
    for file, text in files.items():
        write_text(file, text)
        write_lexicon_card(file, card)


def _warn_of_lost_pins(to: str, lexicon: Lexicon, left_out: dict[str, list[str]]) -> None:
    sources = lexicon.details.get("source", ())
    pins = {
        term for term, source in zip(lexicon.terms, sources, strict=False) if source == "pinned"
    }
    for reason, terms in left_out.items():
        if reason != FAINT and (lost := [term for term in terms if term in pins]):
            log.warning(
                "%s cannot hold %s, so %d pins are lost: %s", to, reason, len(lost), lost[:5]
            )


def _usage(template: str, path: Path) -> str:
    parts = {"path": path, "folder": path.parent, "name": path.name}
    return template.format_map(
        {k: json.dumps(str(v), ensure_ascii=False) for k, v in parts.items()}
    )


def export_lexicon(
    lexicon: Any,
    to: str,
    path: PathLike,
    replace: bool = False,
    encoding: str | None = None,
    value_range: ValueRange | None = None,
    score_column: Column | None = None,
) -> Exported:
    """Write a lexicon for another tool, merged with its stock lexicon unless `replace` is set."""
    if to not in TARGETS:
        raise LexrankError(f"no target {to!r}: use one of {', '.join(TARGETS)}")
    if to == "nltk" and Path(path).suffix != ".txt":
        raise LexrankError("NLTK loads a lexicon only if its name ends in .txt")
    refuse_overwriting(path, [lexicon] if isinstance(lexicon, str | os.PathLike) else [])
    target = TARGETS[to]
    opened = open_lexicon(
        lexicon, score_column=score_column, encoding=encoding, value_range=value_range
    )
    if to != "json":
        opened.require_sentiment(to)
    stock = None if replace else target.stock
    if stock and opened.language.code != "en":
        log.warning("The stock lexicon and rules of %s are English, so nothing is merged", to)
        stock = None
    sifted = sift(opened, target, target.stock_terms() if stock else set())
    texts, left_out = target.render(sifted.scores, stock is not None), sifted.left_out
    if not any(map(str.strip, texts.values())):
        raise LexrankError(f"{to} can hold none of these terms: {', '.join(left_out)}")
    card = with_sources(opened.card, {f"{to}'s stock lexicon": stock} if stock else {})
    card["range"] = [-target.reach, 0.0, target.reach]
    card["exported_to"], card["merged"] = to, stock is not None
    card["left_out"] = {reason: len(terms) for reason, terms in left_out.items()}
    _write(texts, path, card)
    _warn_of_lost_pins(to, opened, left_out)
    if card["commercial_use"] == "no":
        log.info("Its sources are for non-commercial use; its card names them")
    written = len(opened.terms) - sum(card["left_out"].values())
    usage = _usage(target.usage, Path(path).resolve())
    return Exported(written, card["merged"], left_out, usage, sorted(sifted.removed))
