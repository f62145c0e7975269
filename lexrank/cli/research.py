"""Commands for sources, feature selection and word vectors."""

from typing import Any

import click

import lexrank
from lexrank.cli import options
from lexrank.files.atomic import refuse_overwriting
from lexrank.vectors import METHODS


@click.command()
@options.output("Write the table here.")
def sources(output: str | None) -> None:
    """List the sources, their licences, and which are present."""
    from lexrank.files.places import data_folder

    table = lexrank.list_sources()
    if output:
        lexrank.write_table(table, output)
        return
    options.show(table.drop(columns=["title", "to_get"]))
    click.echo(f"\nData folder: {data_folder()}")
    for name, advice in table.loc[~table["present"], ["name", "to_get"]].to_numpy():
        click.echo(f"{name}: {advice}")


@click.command()
@click.option("--dev", metavar="NAME|FILE", help="A rated list to judge by, in place of folds.")
@options.together(options.training, options.output("The recipe to write.", default="selected.toml"))
def select(dev: str | None, output: str, **settings: Any) -> None:
    """Choose among a recipe's feature families by hill-climbing."""
    refuse_overwriting(output, [dev, settings["recipe"], *settings["train"], *settings["add"]])
    reading = {key: settings[key] for key in (*options.READING, "scale")}
    judge = dev and lexrank.read_ratings(dev, **reading)
    model, lists = options.training_job(settings)
    recipe, steps = lexrank.select_features(model, judge, **lists)
    options.show(steps)
    recipe.save(output)
    click.echo(f"Wrote {output}: use it with `lexrank fit --recipe`", err=True)


@click.command()
@click.argument("corpus", nargs=-1, required=True)
@click.option(
    "--method",
    type=click.Choice(METHODS),
    default="word2vec",
    help="swv and sswe need labels; -multi keeps phrases as single tokens.",
)
@options.together(options.text_column, options.one_label)
@click.option(
    "--phrases",
    metavar="FILE",
    help="Phrases for -multi, one a line. [default: the training lists']",
)
@click.option(
    "--size",
    type=click.IntRange(1, 2000),
    metavar="N",
    help="Dimensions. [default: 100, or 50 for sswe]",
)
@click.option(
    "--epochs", type=click.IntRange(1), default=3, metavar="N", help="Passes over the corpus."
)
@click.option(
    "--min-count", type=click.IntRange(1), default=5, metavar="N", help="Drop rarer words."
)
@click.option(
    "--workers",
    type=click.IntRange(1),
    metavar="N",
    help="Threads. Only 1 repeats exactly. [default: all]",
)
@options.together(options.language, options.seed, options.encoding)
@options.output("Binary if it ends in .bin, else text. [default: METHOD.bin in the data folder]")
def vectors(corpus: tuple[str, ...], phrases: str | None, **settings: Any) -> None:
    """Train word vectors or sentiment vectors on a CORPUS."""
    refuse_overwriting(settings["output"], [*corpus, phrases])
    listed = lexrank.read_terms(phrases, settings["encoding"]) if phrases else None
    lexrank.train_vectors(corpus, phrases=listed, **settings)
