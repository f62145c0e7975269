"""Taking a lexicon to another tool."""

import json
import os
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from lexrank import __version__
from lexrank.building.lexicon_table import lexicon_table
from lexrank.building.targets import TARGETS
from lexrank.documents.lexicon_source import LexiconSource, card_path, open_lexicon
from lexrank.documents.plain import to_weights
from lexrank.errors import LexrankError
from lexrank.files.atomic import refuse_overwriting, write_text
from lexrank.files.places import PathLike
from lexrank.progress import log

# These tools add up every listed word, so hundreds of faint guesses would drown the clear words.
LEAST_WEIGHT = {"model": 0.17, "function word": 1.0, "adapted": 0.1}
_FAINT = "nearly neutral terms"
NEUTRALISED = 0.6  # a term is known to be neutral once labels leave less than this of its score


@dataclass(frozen=True)
class Exported:
    """How many terms were written, whether among stock ones, which were not, and how to load it."""

    written: int
    merged: bool
    left_out: dict[str, list[str]]
    usage: str


def _estimates(table: pd.DataFrame) -> tuple[np.ndarray, np.ndarray]:
    """Which rows are faint estimates, and which may not remove a term from the stock lexicon."""
    if "source" not in table:
        return np.zeros(len(table), bool), np.zeros(len(table), bool)
    scores, floors = (
        table["score"].to_numpy(),
        table["source"].map(LEAST_WEIGHT).fillna(0).to_numpy(),
    )
    before = np.asarray(table.get("model_score", scores))
    neutralised = scores * np.sign(before) < np.abs(before) * NEUTRALISED
    return np.abs(to_weights(scores)) < floors, (floors > 0) & ~neutralised


def _warn_of_losses(
    to: str, source: LexiconSource, table: pd.DataFrame, left_out: dict[str, list[str]]
) -> None:
    pins = set(table.loc[table["source"] == "pinned", "term"]) if "source" in table else set()
    for reason, terms in left_out.items():
        if reason != _FAINT and (lost := [term for term in terms if term in pins]):
            log.warning(
                "%s cannot hold %s, so %d pins are lost: %s", to, reason, len(lost), lost[:5]
            )
    if source.card.get("commercial_use") == "no":
        log.info("Its sources are for non-commercial use; `fit --recipe open` has no such limit")


def _usage(template: str, path: Path) -> str:
    parts = {"path": path, "folder": path.parent, "name": path.name}
    return template.format_map(
        {k: json.dumps(str(v), ensure_ascii=False) for k, v in parts.items()}
    )


def export_lexicon(
    lexicon: Any, to: str, path: PathLike, replace: bool = False, encoding: str | None = None
) -> Exported:
    """Write a lexicon for another tool, merged with its stock lexicon unless `replace` is set."""
    if to not in TARGETS:
        raise LexrankError(f"no target {to!r}: use one of {', '.join(TARGETS)}")
    if to == "nltk" and Path(path).suffix != ".txt":
        raise LexrankError("NLTK loads a lexicon only if its name ends in .txt")
    refuse_overwriting(path, [lexicon] if isinstance(lexicon, str | os.PathLike) else [])
    source = open_lexicon(lexicon, encoding=encoding)
    target, table = TARGETS[to], lexicon_table(source)
    if source.language.code != "en" and target.faintest and not replace:
        log.warning("The stock lexicon and rules of %s are English, so nothing is merged", to)
        replace = True
    scores: dict[str, float] = {}
    left_out: dict[str, list[str]] = defaultdict(list)
    for text, score, faint, guess in zip(
        table["term"], table["score"], *_estimates(table), strict=True
    ):
        term = " ".join(text.lower().replace("’", "'").split())
        weak = abs(score) < target.faintest or (faint and target.faintest > 0)
        reason = target.refuses(term) or "control characters" * any(c < " " for c in term)
        if reason or weak:
            left_out[reason or _FAINT].append(text)
        # A term known to be neutral also leaves the stock lexicon. A guess does not overrule it.
        if not reason and not (weak and guess):
            scores[term] = 0.0 if weak else score
    files = {Path(path, name): text for name, text in target.render(scores, not replace).items()}
    if not any(map(str.strip, files.values())):
        raise LexrankError(f"{to} can hold none of these terms: {', '.join(left_out)}")
    if (
        len(files) > 1
        and not card_path(next(iter(files))).exists()
        and any(map(Path.exists, files))
    ):
        raise LexrankError(f"{path} holds tables that lexrank did not write; name a new folder")
    for file, text in files.items():
        write_text(file, text)
    written = len(table) - sum(map(len, left_out.values()))
    merged = not replace and target.faintest > 0
    card = {
        "exported_to": to,
        "lexrank": __version__,
        "merged": merged,
    }
    card |= {"left_out": {reason: len(terms) for reason, terms in left_out.items()}}
    card |= {"lexicon": source.card}
    if (first := next(iter(files))).is_file():
        write_text(card_path(first), json.dumps(card, indent=1, ensure_ascii=False))
    _warn_of_losses(to, source, table, left_out)
    return Exported(written, merged, dict(left_out), _usage(target.usage, Path(path).resolve()))
