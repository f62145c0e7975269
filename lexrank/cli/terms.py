"""Commands for term models."""

import json
import os
from typing import Any

import click

import lexrank
from lexrank.cli import options
from lexrank.files.atomic import refuse_overwriting

_WIDTH = 96
_LEGEND = """\
Families add up to the score. `lexicons` looks words up, an encoder such as `minilm` reads the whole
term, `flags` marks negators, and `composition` combines words. `own ratings` pulls a rated term
toward its ratings. `alone` is a word's own score, and `effect` is what the term's score loses
without that word."""


def _term(argument: str) -> str:
    """Bytes that the locale could not decode are read as UTF-8, or click reports them."""
    return argument.encode(errors="surrogateescape").decode()


@click.command()
@options.training
@click.option("--force", is_flag=True, help="Save the model even if it shows no skill.")
@options.model
def fit(folder: str, force: bool, **settings: Any) -> None:
    """Train a term model, cross-validate it and save it."""
    from lexrank.files.folders import TERM_MODEL, check_replaceable
    from lexrank.ranking.skill import Skill

    check_replaceable(folder, TERM_MODEL)
    model, lists = options.training_job(settings)
    own_names = {os.path.basename(ratings.name) for ratings in lists["train"] + lists["add"]}
    model.fit(**lists, force=force).save(folder)
    click.echo(f"Cross-validation: {model.skill}.")
    click.echo(click.wrap_text(model.skill.meaning, _WIDTH))
    for name, rows in model.rated.groupby("list", sort=False):
        if name in own_names and len(model.card["training_lists"]) > 1:
            skill = Skill.of(rows["held_out"].to_numpy(), rows["rating"].to_numpy())
            click.echo(f"{options.printable(name)} alone: {skill}.")
    click.echo(f"Commercial use allowed by every source: {model.card['commercial_use']}.")
    click.echo(f"The full figures are in {os.path.join(folder, 'card.json')}.")


@click.command()
@click.argument("terms", nargs=-1, metavar="[TERM]...", type=_term)
@click.option("-i", "--input", "path", metavar="FILE", help="One term a line; - is standard input.")
@click.option("--interval", is_flag=True, help="Add a 90% interval: low and high.")
@options.together(options.own_units, options.model, options.output(), options.encoding)
def score(
    terms: tuple[str, ...],
    path: str | None,
    interval: bool,
    own_units: bool,
    folder: str,
    output: str | None,
    encoding: str | None,
) -> None:
    """Score words and phrases from -1 to 1."""
    from lexrank.files.streams import check_term

    if not terms and path is None:
        raise click.UsageError("give terms, or a file of them with -i")
    refuse_overwriting(output, [path])
    for term in terms:
        check_term(term, "the command line")
        if "." in term and os.path.isfile(term):
            click.echo(f"Scoring the name {term!r}: for the terms in that file, use -i", err=True)
    listed = [*terms, *(lexrank.read_terms(path, encoding) if path else [])]
    table = lexrank.TermModel.load(folder).score_terms(listed, interval, own_units)
    lexrank.write_table(table.round(6), output)


@click.command()
@click.argument("terms")
@options.together(options.model, options.output(), options.encoding)
def submit(terms: str, folder: str, output: str | None, encoding: str | None) -> None:
    """Write a SemEval submission, scored 0 to 1, for a file of TERMS."""
    refuse_overwriting(output, [terms])
    listed = lexrank.read_terms(terms, encoding)
    lexrank.write_submission(lexrank.TermModel.load(folder), listed, output)


@click.command()
@click.argument("predictions")
@click.argument("gold")
@click.option("--score-column", metavar="C", help="The scores' column in GOLD, if in doubt.")
@options.together(options.as_json, options.encoding)
def evaluate(
    predictions: str, gold: str, score_column: str | None, as_json: bool, encoding: str | None
) -> None:
    """Judge PREDICTIONS against GOLD: Kendall and Spearman.

    Each is a file, or a name from the catalogue such as vader.
    """
    figures = lexrank.evaluate(
        lexrank.read_ratings(predictions, encoding=encoding),
        lexrank.read_ratings(gold, score_column=score_column, encoding=encoding),
    )
    if as_json:
        click.echo(json.dumps(figures, indent=1))
        return
    click.echo(f"{'terms':8}{'n':>7}  {'Kendall tau-a (95%)':24}  Spearman (95%)")
    for name in ("all", "words", "phrases"):
        if part := figures if name == "all" else figures.get(name):
            cells = [
                "{:.3f} ({:.3f} to {:.3f})".format(part[k], *part[f"{k}_interval"])
                for k in ("kendall", "spearman")
            ]
            click.echo(f"{name:8}{part['n']:7,}  {cells[0]:24}  {cells[1]}")


@click.command()
@click.argument("terms", nargs=-1, required=True, metavar="TERM...", type=_term)
@options.model
def explain(terms: tuple[str, ...], folder: str) -> None:
    """Show what each feature family and word gave to a score."""
    for found in lexrank.explain(lexrank.TermModel.load(folder), terms):
        click.echo(click.wrap_text(options.printable(found.summary), _WIDTH))
        click.echo("\n  Feature families")
        for family, share in found.families.items():
            click.echo(f"    {family:22}{share:+.3f}")
        for title, table in (("Words", found.words), ("Nearest rated terms", found.nearest)):
            click.echo(f"\n  {title}")
            options.show(table, "    ")
        click.echo()
    click.echo(_LEGEND, err=True)
