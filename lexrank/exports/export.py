"""Taking a lexicon to another tool."""

import json
import os
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from lexrank.errors import LexrankError
from lexrank.exports.targets import TARGETS, Scores, Target
from lexrank.files.atomic import refuse_overwriting, write_text
from lexrank.files.layout import Column
from lexrank.files.places import PathLike
from lexrank.lexicon.cards import LexiconCard, card_path, with_sources, write_lexicon_card
from lexrank.lexicon.lexicon import Lexicon
from lexrank.lexicon.scale import ValueRange
from lexrank.progress import log
from lexrank.scoring.pooling import to_weights
from lexrank.sources.opening import open_lexicon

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


def _estimates(lexicon: Lexicon) -> tuple[np.ndarray, np.ndarray]:
    """Which rows are faint estimates, and which may not remove a term from the stock lexicon."""
    scores, details = lexicon.scores, lexicon.details
    sources = details.get("source", np.full(len(scores), ""))
    floors = np.array([LEAST_WEIGHT.get(source, 0) for source in sources])
    before = details.get("model_score", scores)
    neutralised = scores * np.sign(before) < np.abs(before) * NEUTRALISED
    return np.abs(to_weights(scores)) < floors, (floors > 0) & ~neutralised


def _sift(lexicon: Lexicon, target: Target) -> tuple[Scores, dict[str, list[str]]]:
    """The scores to write, and the terms that are left out for each reason."""
    scores: Scores = {}
    left_out = defaultdict(list)
    rows = zip(lexicon.terms, lexicon.scores.tolist(), *_estimates(lexicon), strict=True)
    for written, score, is_faint, is_guess in rows:
        term = " ".join(written.lower().replace("’", "'").split())
        if any(character < " " for character in term):
            left_out["control characters"].append(written)
        elif reason := target.refuses(term):
            left_out[reason].append(written)
        elif abs(score) < target.faintest or (is_faint and target.faintest > 0):
            left_out[_FAINT].append(written)
            if not is_guess:  # a term known to be neutral also leaves the stock lexicon
                scores[term] = 0.0
        else:
            scores[term] = score
    return scores, dict(left_out)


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
        if reason != _FAINT and (lost := [term for term in terms if term in pins]):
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
    scores, left_out = _sift(opened, target)
    texts = target.render(scores, stock is not None)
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
    return Exported(written, card["merged"], left_out, _usage(target.usage, Path(path).resolve()))
