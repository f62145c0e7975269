"""Options that several commands share, and plain tables for people."""

from collections.abc import Callable
from typing import Any

import click

import lexrank
from lexrank.files.places import DEFAULT_MODEL

Decorator = Callable[[Any], Any]
READING = ("term_column", "score_column", "value_range", "encoding")  # of `training`


def together(*decorators: Decorator) -> Decorator:
    def apply(command: Any) -> Any:
        for decorator in reversed(decorators):
            command = decorator(command)
        return command

    return apply


def output(help: str = "Write here, not to standard output.", **settings: Any) -> Decorator:
    return click.option("-o", "--output", metavar="FILE", help=help, **settings)


def _split_classes(context: click.Context, option: click.Parameter, value: str | None) -> Any:
    return value and [name.strip() for name in value.split(",")]


def _split_range(context: click.Context, option: click.Parameter, value: str | None) -> Any:
    try:
        return None if value is None else [float(number) for number in value.split(",")]
    except ValueError as error:
        raise click.BadParameter("give LOW,HIGH or LOW,NEUTRAL,HIGH, such as 1,5") from error


def value_range(whose: str, flag: str = "--range", name: str = "value_range") -> Decorator:
    help = f"The ends of {whose} scale, or LOW,NEUTRAL,HIGH. [default: inferred]"
    return click.option(flag, name, metavar="LOW,HIGH", callback=_split_range, help=help)


model = click.option(
    "-m", "--model", "folder", default=DEFAULT_MODEL, metavar="DIR", help="The model's folder."
)
encoding = click.option("--encoding", help="For a file that is not UTF-8, UTF-16 or Windows-1252.")
seed = click.option(
    "--seed", default=0, type=click.IntRange(0, 2**31 - 1), metavar="N", help="The random seed."
)
language = click.option("--language", default="en", metavar="CODE", help="An ISO 639-1 code.")
as_json = click.option("--json", "as_json", is_flag=True, help="Print JSON.")
own_units = click.option(
    "--own-units", is_flag=True, help="Score in the rated list's own units, such as 1 to 9."
)
scheduler = click.option("--scheduler", metavar="ADDRESS", help="Run on this Dask cluster.")
text_column = click.option(
    "--text-column", metavar="C", help="The texts' column: a name, or a position from 1."
)
label_order = click.option(
    "--label-order",
    metavar="A,B,C",
    callback=_split_classes,
    help="Classes from lowest to highest.",
)
one_label = together(
    click.option("--label-column", metavar="C", help="A column of stars, classes or ratings."),
    label_order,
    value_range("the labels'"),
)
training = together(
    click.option(
        "--domain",
        type=click.Choice(["general", "twitter"]),
        default="general",
        help="general drops informal training terms.",
    ),
    language,
    click.option(
        "--recipe",
        default="default",
        metavar="NAME|FILE",
        help="default, best, open, ecnu, offline, or a TOML file.",
    ),
    click.option(
        "--train",
        multiple=True,
        metavar="NAME|FILE",
        help="A rated list that replaces the recipe's.",
    ),
    click.option("--add", multiple=True, metavar="NAME|FILE", help="A rated list that joins them."),
    click.option(
        "--term-column", metavar="C", help="The terms' column in those lists, if in doubt."
    ),
    click.option(
        "--score-column", metavar="C", help="The scores' column in those lists, if in doubt."
    ),
    click.option(
        "--scale",
        type=click.Choice(["sentiment", "arousal", "dominance", "other"]),
        default="sentiment",
        help="arousal and dominance train on Warriner's norms; other needs --train.",
    ),
    value_range("those lists'"),
    seed,
    encoding,
)


def training_job(settings: dict[str, Any]) -> tuple[Any, dict[str, Any]]:
    """An unfitted model and its lists, from the `training` options."""
    reading = {key: settings.pop(key) for key in READING}
    lists = {
        key: [
            lexrank.read_ratings(given, scale=settings["scale"], **reading)
            for given in settings.pop(key)
        ]
        for key in ("train", "add")
    }
    return lexrank.TermModel(**settings), lists


def show(frame: Any, indent: str = "", err: bool = False) -> None:
    """Print a table with text to the left and numbers to the right."""
    columns = []
    for name, values in frame.items():
        kind = values.dtype.kind
        cells = [
            f"{v:.3f}" if kind == "f" else f"{v:,}" if kind == "i" else printable(v) for v in values
        ]
        width = max(map(len, [name, *cells]))
        columns.append([c.rjust(width) if kind in "fi" else c.ljust(width) for c in [name, *cells]])
    for row in zip(*columns, strict=True):
        click.echo(indent + "  ".join(row).rstrip(), err=err)


def printable(value: object) -> str:
    """Users' text, with nothing in it that a terminal would take as a command."""
    if isinstance(value, bool) or value is None:
        return {True: "yes", False: "no", None: "unknown"}[value]
    return "".join(" " if c < " " or "\x7f" <= c <= "\x9f" else c for c in str(value))
