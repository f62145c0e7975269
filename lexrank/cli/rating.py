"""Commands that collect new ratings."""

from typing import Any

import click

import lexrank
from lexrank.cli import options
from lexrank.files.atomic import refuse_overwriting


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
@options.together(options.seed, options.output(), options.encoding)
def tuples(terms: str, output: str | None, encoding: str | None, **settings: Any) -> None:
    """Make balanced tuples from a file of TERMS, one a line."""
    refuse_overwriting(output, [terms])
    lexrank.write_table(lexrank.bws_tuples(lexrank.read_terms(terms, encoding), **settings), output)


@bws.command()
@click.argument("answers", nargs=-1, required=True)
@click.option(
    "--ignore", multiple=True, metavar="ITEM", help="A placeholder item to leave unscored."
)
@options.together(options.output(), options.encoding)
def score(answers: tuple[str, ...], output: str | None, **settings: Any) -> None:
    """Turn raters' ANSWERS into a list that `fit --train` takes."""
    refuse_overwriting(output, answers)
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


COMMANDS = (bws,)
