"""Commands that collect new ratings."""

import json
import os
from typing import Any

import click

import lexrank
from lexrank.cli import options
from lexrank.files.atomic import refuse_overwriting, write_text

_RATERS_SHOWN = 15


def _split_options(context: click.Context, option: click.Parameter, pairs: tuple[str, ...]) -> Any:
    fields = {}
    for name, sign, value in (pair.partition("=") for pair in pairs):
        if not sign:
            raise click.BadParameter("give NAME=VALUE, such as temperature=0")
        try:
            fields[name] = json.loads(value)
        except ValueError:
            fields[name] = value
    return fields


@click.command()
@click.argument("terms")
@click.option("--count", default=200, metavar="N", help="How many to choose.")
@options.together(options.language, options.seed, options.output(), options.encoding)
def choose(terms: str, output: str | None, **settings: Any) -> None:
    """Choose the TERMS whose ratings will teach a model most."""
    refuse_overwriting(output, [terms])
    write_text(output, "".join(f"{term}\n" for term in lexrank.choose_terms(terms, **settings)))


@click.command()
@click.argument("terms")
@click.option("--api", required=True, metavar="URL", help="Such as http://localhost:8080/v1.")
@click.option("--api-model", required=True, metavar="NAME", help="The model's name there.")
@click.option(
    "--scale",
    default="sentiment",
    metavar="NAME|QUESTION",
    help="sentiment, arousal, dominance, or a question of your own.",
)
@click.option("--corpus", multiple=True, metavar="FILE", help="Send each term with uses from here.")
@options.text_column
@click.option(
    "--count",
    type=click.IntRange(1),
    metavar="N",
    help="How many terms of a built lexicon to rate. [default: 1000]",
)
@click.option("--language", metavar="CODE", help="An ISO 639-1 code. [default: en]")
@click.option("--check", metavar="NAME|FILE", help="A rated list to check the model against.")
@click.option("--force", is_flag=True, help="Go on even if the model fails its check.")
@click.option("--dry-run", is_flag=True, help="Show what would be sent, and send nothing.")
@click.option(
    "--api-option",
    "api_options",
    multiple=True,
    metavar="NAME=VALUE",
    callback=_split_options,
    help="A field for each request, such as temperature=0.",
)
@click.option("--batch-size", default=20, metavar="N", help="Terms in a request.")
@click.option("--workers", default=4, metavar="N", help="Requests at once.")
@options.together(options.seed, options.encoding)
@options.output("The rated list to write.", required=True)
def rate(terms: str, corpus: tuple[str, ...], **settings: Any) -> None:
    """Have a language model rate TERMS: a file of them, or a built lexicon.

    Any server that speaks the OpenAI chat protocol will do. Put its key in LEXRANK_API_KEY.
    """
    lexrank.rate_terms(terms, corpus=corpus or None, **settings)


def _show_raters(raters: Any) -> None:
    click.echo("\nEach rater's agreement with the others, where 0.5 is chance:", err=True)
    options.show(raters[:_RATERS_SHOWN], "  ", err=True)
    if len(raters) > _RATERS_SHOWN:
        click.echo(f"  and {len(raters) - _RATERS_SHOWN:,} more: --raters FILE lists all", err=True)
    if doubtful := raters["verdict"].isin(["reversed", "near chance"]).sum():
        advice = "--without-rater NAME leaves one out"
        click.echo(f"Doubtful raters: {doubtful:,}. Their answers are counted: {advice}.", err=True)


@click.group()
def bws() -> None:
    """Collect ratings by best-worst scaling."""


@bws.command()
@click.argument("terms")
@click.option(
    "--size", default=4, type=click.IntRange(2, 10), metavar="N", help="Terms in a tuple."
)
@click.option(
    "--appearances",
    default=8,
    type=click.IntRange(1, 100),
    metavar="N",
    help="Tuples for each term.",
)
@click.option(
    "--quality",
    default="positive",
    metavar="WORDS",
    help="The instructions ask which term is most and least this, such as concrete.",
)
@options.together(options.seed, options.output(), options.encoding)
def tuples(
    terms: str, quality: str, output: str | None, encoding: str | None, **settings: Any
) -> None:
    """Make balanced tuples from a file of TERMS, one a line.

    An xlsx file gets instructions and drop-down answers.
    """
    refuse_overwriting(output, [terms])
    table = lexrank.bws_tuples(lexrank.read_terms(terms, encoding), **settings)
    lexrank.write_bws_sheet(table, output, quality)


@bws.command()
@click.argument("answers", nargs=-1, required=True)
@click.option(
    "--ignore", multiple=True, metavar="ITEM", help="A placeholder item to leave unscored."
)
@click.option(
    "--without-rater",
    "without_raters",
    multiple=True,
    metavar="NAME",
    help="Leave out this rater's answers.",
)
@click.option("--raters", metavar="FILE", help="Write each rater's agreement here.")
@options.together(options.output(), options.encoding)
def score(
    answers: tuple[str, ...], raters: str | None, output: str | None, **settings: Any
) -> None:
    """Turn raters' ANSWERS into a list that `fit --train` takes."""
    refuse_overwriting(output, answers)
    refuse_overwriting(raters, answers)
    if raters and output and os.path.realpath(raters) == os.path.realpath(output):
        raise click.UsageError("--raters and -o need different files")
    result = lexrank.bws_scores(answers, **settings)
    lexrank.write_table(result.table, output)
    reliability = (
        "needs two answers for a tuple"
        if result.reliability is None
        else f"{result.reliability:.3f}"
    )
    click.echo(
        f"{result.answers:,} answers. Split-half reliability (Spearman): {reliability}", err=True
    )
    if raters:
        lexrank.write_table(result.raters, raters)
    if len(result.raters) > 1:
        _show_raters(result.raters)


COMMANDS = (choose, rate, bws)
