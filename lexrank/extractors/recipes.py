"""Recipes: TOML files that choose the training lists, the feature families and the learner."""

from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

import tomli_w

from lexrank.errors import LexrankError
from lexrank.files.atomic import write_text
from lexrank.files.places import PathLike, bundled
from lexrank.files.streams import read_toml
from lexrank.sources.catalogue import catalogue


@dataclass(frozen=True)
class Recipe:
    lists: list[str] = field(default_factory=list)
    features: dict[str, dict[str, Any]] = field(default_factory=dict)
    learner: dict[str, Any] = field(default_factory=dict)

    def save(self, path: PathLike | None) -> None:
        write_text(path, tomli_w.dumps(asdict(self)))


RecipeLike = PathLike | Recipe | dict[str, Any]


def load_recipe(recipe: RecipeLike, language: str = "en") -> Recipe:
    """A bundled recipe by name, a TOML file, or the same as a dict.

    For any language but English, the keys of a `[multilingual]` table replace the others.
    """
    if isinstance(recipe, Recipe):
        return recipe
    if isinstance(recipe, dict):
        return _from_table(recipe, "the recipe", Path(), language)
    own = {path.stem: path for path in bundled("features").glob("*.toml")}
    path = own.get(str(recipe), Path(recipe))
    if not path.is_file():
        raise LexrankError(f"no recipe {recipe}: give a file, or one of {', '.join(sorted(own))}")
    return _from_table(read_toml(path), str(recipe), path.parent, language)


def _for_language(
    table: dict[str, Any], multilingual: dict[str, Any], language: str
) -> dict[str, Any]:
    """`{language}` in a list's name is filled in. With no such list, the English ones stay."""
    lists = [name.replace("{language}", language) for name in multilingual.get("lists", [])]
    absent = {
        f"{name}:{language}"
        for name, source in catalogue().items()
        if language not in source.languages
    }
    return (
        table
        | multilingual
        | {"lists": [n for n in lists if n not in absent] or table.get("lists", [])}
    )


def _from_table(table: dict[str, Any], name: str, folder: Path, language: str) -> Recipe:
    table = dict(table)
    multilingual = table.pop("multilingual", {})
    known = catalogue()

    def resolve(source: str) -> str:
        beside = folder / Path(source).expanduser()
        return str(beside.resolve()) if source not in known and beside.exists() else source

    def resolve_options(options: dict[str, Any]) -> dict[str, Any]:
        options = dict(options.items())
        if "source" in options:
            options["source"] = resolve(options["source"])
        if "sources" in options:
            options["sources"] = resolve_all(options["sources"])
        return options

    def resolve_all(sources: list[str]) -> list[str]:
        if not isinstance(sources, list):
            raise TypeError(f"{sources!r} should be a list")
        return [resolve(source) for source in sources]

    try:
        recipe = Recipe(
            **(table if language == "en" else _for_language(table, multilingual, language))
        )
        features = {key: resolve_options(options) for key, options in recipe.features.items()}
        recipe = Recipe(resolve_all(recipe.lists), features, dict(recipe.learner.items()))
    except (TypeError, AttributeError) as error:
        raise LexrankError(
            f"{name} should hold only `lists`, `[features.NAME]` tables and `[learner]`: {error}"
        ) from error
    if not recipe.features:
        raise LexrankError(f"{name} has no [features.NAME] table")
    return recipe
