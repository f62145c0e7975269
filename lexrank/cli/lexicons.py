"""Commands that build, check and export lexicons."""

from pathlib import Path
from typing import Any

import click

import lexrank
from lexrank.cli import options
from lexrank.files.atomic import refuse_overwriting
from lexrank.files.places import DEFAULT_MODEL

_EXAMPLE_LENGTH, _TERMS_SHOWN = 90, 4
_EVIDENCE = {
    "labels": "the labels of {texts:,} texts",
    "encoder": "the encoder's reading of {texts:,} texts",
    "company": "the company that words keep in {texts:,} texts",
}
_score_column = click.option(
    "--score-column", metavar="C", help="The lexicon's column or category, if it has several."
)


def _starting_point(folder: str) -> Any:
    source = click.get_current_context().get_parameter_source("folder")
    if source is click.core.ParameterSource.DEFAULT and not Path(folder).exists():
        click.echo(f"Starting from the builtin lexicon, as there is no {folder} folder", err=True)
        return lexrank.open_lexicon("builtin")
    return lexrank.TermModel.load(folder)


def _show_changes(built: Any, err: bool) -> None:
    from lexrank.building.examples import excerpt

    figures = built.card["adaptation"]
    line = "{moved:,} terms moved, on " + _EVIDENCE[figures["evidence"]]
    if figures["evidence"] == "labels":
        line += "\nPearson r on {held_out:,} held-out texts: {before:.3f} before, {after:.3f} after"
    if figures["baseline"]:
        line += "\nThe corpus's baseline, which scoring adds to every text: {baseline:+.2f}"
    click.echo(line.format(**figures), err=err)
    if len(moved := built.moved()):
        rows = moved[["example", "term"]].to_numpy()
        moved["example"] = [excerpt(text, term, _EXAMPLE_LENGTH) for text, term in rows]
        click.echo("\nThe terms that mean something else here:", err=err)
        options.show(moved.rename(columns={"model_score": "general", "score": "here"}), err=err)


@click.command()
@click.argument("corpus", nargs=-1)
@options.together(options.text_column, options.one_label)
@click.option(
    "--encoder", is_flag=True, help="With no labels, learn from how the encoders read whole texts."
)
@click.option(
    "--pin",
    "pins",
    metavar="FILE",
    help="Scores to keep exactly: a review sheet, or terms and scores.",
)
@click.option("--review", metavar="FILE.xlsx", help="Also write the terms most worth checking.")
@click.option(
    "--groups", metavar="FILE", help="Names to hold at zero, one a line, in place of lexrank's."
)
@click.option(
    "--max-terms",
    default=50_000,
    type=click.IntRange(0),
    metavar="N",
    help="The most terms that the corpus may add.",
)
@options.together(options.scheduler, options.seed, options.encoding, options.model)
@options.output("The lexicon to write.", required=True)
def build(
    corpus: tuple[str, ...], review: str | None, folder: str, output: str, **settings: Any
) -> None:
    """Adapt the general lexicon to a CORPUS, or write it as it is."""
    from lexrank.building.pins import read_pins
    from lexrank.building.review import protect_corrections

    refuse_overwriting(output, [*corpus, settings["pins"], settings["groups"], review])
    refuse_overwriting(review, [*corpus, settings["groups"]])
    if review and (review == output or not review.lower().endswith(".xlsx")):
        raise click.UsageError("--review takes a name of its own that ends in .xlsx")
    model = _starting_point(folder)
    if review:  # before the build, which may take minutes
        language = model.language if isinstance(model, lexrank.Lexicon) else model.rules
        protect_corrections(review, read_pins(settings["pins"], language))
    built = lexrank.build_lexicon(model, corpus or None, **settings)
    built.save(output)
    if "adaptation" in built.card:
        _show_changes(built, err=output == "-")
    click.echo(f"Wrote {len(built.table):,} terms to {output}", err=True)
    if review:
        built.save_review(review)


@click.command()
@click.argument("lexicon")
@click.option(
    "--to",
    required=True,
    type=click.Choice(["vader", "nltk", "afinn", "textblob", "sentistrength", "r", "json"]),
    help="The tool that will read it.",
)
@click.option("--replace", is_flag=True, help="Do not merge with the tool's stock lexicon.")
@options.output("The file to write; for sentistrength, a folder.", required=True)
@options.together(_score_column, options.value_range("the lexicon's"), options.encoding)
def export(lexicon: str, to: str, output: str, **settings: Any) -> None:
    """Write a LEXICON for another tool."""
    result = lexrank.export_lexicon(lexicon, to, output, **settings)
    merging = ", merged with the stock lexicon" if result.merged else ""
    click.echo(f"Wrote {result.written:,} terms to {output}{merging}", err=True)
    for reason, terms in result.left_out.items():
        shown = options.printable(", ".join(terms[:_TERMS_SHOWN]))
        click.echo(f"Left out {len(terms):,} {reason}: {shown}", err=True)
    if removed := options.printable(", ".join(result.removed)):
        line = f"Removed {len(result.removed):,} stock words that are neutral here: {removed}"
        click.echo(line, err=True)
    click.echo(f"To use it: {result.usage}", err=True)


@click.command()
@click.argument("lexicon", required=False)
@click.option(
    "-m",
    "--model",
    "folder",
    metavar="DIR",
    help="A term model. [default: lexrank-model, if no LEXICON]",
)
@click.option("--gold", metavar="FILE", help="A rated list to plot the scores against.")
@click.option("--compare", metavar="NAME|FILE", help="Another lexicon, such as vader.")
@click.option(
    "--documents",
    metavar="FILE",
    help="Documents to take examples from, or to compare by --group-column.",
)
@options.text_column
@click.option("--group-column", metavar="C", help="The documents' groups.")
@click.option(
    "--group",
    "groups",
    multiple=True,
    metavar="NAME",
    help="Give twice. [default: the two largest]",
)
@click.option("--encoding", help="The documents', if not UTF-8, UTF-16 or Windows-1252.")
@options.together(_score_column, options.value_range("the lexicon's"))
@click.option("--title", help="The page's heading.")
@options.output("The page to write.", default="report.html")
def report(lexicon: str | None, folder: str | None, output: str, **settings: Any) -> None:
    """Write an HTML report on a LEXICON or a term model."""
    model = lexrank.TermModel.load(folder or DEFAULT_MODEL) if folder or not lexicon else None
    lexrank.write_report(output, lexicon, model, **settings)
    click.echo(f"Wrote {output}", err=True)
