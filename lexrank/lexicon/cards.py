"""Cards: what a model or a lexicon says of its own making. Each is saved as JSON."""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any, Literal, NotRequired, TypedDict, cast

from lexrank import __version__
from lexrank.errors import LexrankError
from lexrank.files.atomic import write_text
from lexrank.files.folders import FORMAT_VERSION, check_format
from lexrank.files.places import PathLike
from lexrank.lexicon.migration import upgrade_lexicon_card
from lexrank.lexicon.scale import Scale
from lexrank.progress import log

# These decide a term's lemma, stem, spelling or name, and so its score.
_SCORING_LIBRARIES = ("simplemma", "PyStemmer", "wordfreq", "emoji")

CommercialUse = Literal["yes", "no", "unknown"]


class SourceRecord(TypedDict):
    """Something that went in. `commercial` is `None` where the licence is not known."""

    kind: str
    title: str
    citation: str
    licence: str
    commercial: bool | None
    version: str
    model_labelled: NotRequired[bool]
    weights: NotRequired[str]  # a Hub encoder's checksum, by which a copy of it is known


Records = dict[str, SourceRecord]


class Card(TypedDict):
    """What every card says. `range` is the scale's low end, neutral point and high end."""

    language: str
    scale: str
    range: list[float]
    sources: Records
    commercial_use: CommercialUse
    libraries: dict[str, str]


class Figure(TypedDict):
    terms: str
    learner: str
    kendall: float
    spearman: float
    n: int


class Training(TypedDict):
    """How a term model was fitted."""

    domain: str
    seed: int
    recipe: dict[str, Any]
    training_lists: list[str]
    left_out: list[str]
    folds: int
    figures: list[Figure]


class TermModelCard(Card, Training):
    pass


class DocumentModelCard(Card):
    labels: list[str]
    bridge: bool
    without: list[str]
    encoders: list[list[str]]
    seed: int
    validation: dict[str, float]
    checks_language: bool


class LexiconCard(Card):
    """A lexicon from elsewhere gets a card too, whose `language` is "" unless it was given.

    The file beside it holds its scores on `range`.
    """

    lexrank: NotRequired[str]
    model: NotRequired[Training]
    adaptation: NotRequired[dict[str, Any]]
    groups: NotRequired[dict[str, float]]
    pinned: NotRequired[int]
    rater: NotRequired[dict[str, Any]]
    ingredients: NotRequired[str]
    exported_to: NotRequired[str]
    merged: NotRequired[bool]
    left_out: NotRequired[dict[str, int]]


def users_record(kind: str, checksum: str = "") -> SourceRecord:
    """The record of a user's own data, whose licence lexrank cannot know."""
    return SourceRecord(
        kind=kind,
        title="Supplied by the user",
        citation="",
        licence="Unknown",
        commercial=None,
        version=checksum and f"sha256:{checksum}",
    )


def commercial_use(sources: Records) -> CommercialUse:
    verdicts = {record["commercial"] for record in sources.values()}
    if False in verdicts:
        return "no"
    return "unknown" if None in verdicts or not verdicts else "yes"


def library_versions() -> dict[str, str]:
    from importlib import metadata

    return {name: metadata.version(name) for name in _SCORING_LIBRARIES}


def new_card(language: str, scale: Scale, sources: Records, libraries: dict[str, str]) -> Card:
    return Card(
        language=language,
        scale=scale.name,
        range=scale.range,
        sources=sources,
        commercial_use=commercial_use(sources),
        libraries=libraries,
    )


def with_sources(card: LexiconCard, more: Records) -> LexiconCard:
    """The card of a lexicon that more has gone into."""
    sources = dict(card["sources"])
    for name, record in more.items():
        while sources.setdefault(name, record) != record:
            name += "+"
    return {**card, "sources": sources, "commercial_use": commercial_use(sources)}


def scale_of(card: Card) -> Scale:
    return Scale(card["scale"], *card["range"])


def warn_of_other_libraries(card: Card) -> None:
    for name, installed in library_versions().items():
        fitted = card["libraries"].get(name, installed)
        if fitted.split(".")[:2] != installed.split(".")[:2]:
            message = "The model was fitted with %s %s, not %s, so a few scores may differ"
            log.warning(message, name, fitted, installed)


def card_path(lexicon: PathLike) -> Path:
    """Where the card of a lexicon file lies."""
    return Path(f"{lexicon}.card.json")


def write_lexicon_card(lexicon: PathLike, card: Mapping[str, Any]) -> None:
    """Write a card beside a file. A pipe or a terminal gets none."""
    header = {"kind": "lexrank lexicon", "format": FORMAT_VERSION, "lexrank": __version__}
    if Path(lexicon).is_file():
        text = json.dumps({**header, **card, **header}, indent=1, ensure_ascii=False)
        write_text(card_path(lexicon), text + "\n")


def read_lexicon_card(lexicon: PathLike) -> LexiconCard | None:
    path = card_path(lexicon)
    if not path.is_file():
        return None
    try:
        card = dict(json.loads(path.read_bytes()))
        check_format(card.get("format", 1), path)
        upgraded = cast(LexiconCard, upgrade_lexicon_card(card))
        Scale.from_range(upgraded["range"], upgraded["scale"])
        upgraded["commercial_use"] = commercial_use(upgraded["sources"])
    except LexrankError as error:
        raise LexrankError(f"{path}: {error}") from error
    except (ValueError, TypeError, KeyError, AttributeError) as error:
        raise LexrankError(f"{path} is damaged: {error!r}") from error
    return upgraded
