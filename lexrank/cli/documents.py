"""Commands for documents."""

import json
from typing import Any

import click

import lexrank
from lexrank.cli import options
from lexrank.files.atomic import refuse_overwriting
from lexrank.files.places import DEFAULT_MODEL

_files = click.argument("files", nargs=-1, required=True)
_labelled = options.together(
    _files,
    options.text_column,
    click.option(
        "--label-column",
        "label_columns",
        multiple=True,
        required=True,
        metavar="C",
        help="One column of ratings or classes, or one for each strength (positive first).",
    ),
    options.label_order,
    options.value_range("the labels'"),
    options.encoding,
)
_scorer = options.together(
    options.model,
    click.option("--lexicon", metavar="FILE", help="Score with this lexicon, in place of a model."),
    click.option(
        "--language", metavar="CODE", help="The lexicon's language. [default: its card's, else en]"
    ),
)


def _load_scorer(folder: str, lexicon: str | None, language: str | None, value_range: Any) -> Any:
    source = click.get_current_context().get_parameter_source("folder")
    if lexicon and source is not click.core.ParameterSource.DEFAULT:
        raise click.UsageError("give -m or --lexicon, not both")
    if language and not lexicon:
        raise click.UsageError("--language goes with --lexicon: a model knows its own")
    return (
        lexrank.LexiconScorer(lexicon, language, value_range)
        if lexicon
        else lexrank.load_scorer(folder)
    )


def _figures_line(figures: dict[str, float]) -> str:
    return "RMSE {rmse:.4f}  Pearson {pearson:.4f}  accuracy {accuracy:.4f}  on {n:,} texts".format(
        **figures
    )


@click.group()
def docs() -> None:
    """Score documents, with or without labelled ones."""


@docs.command()
@_labelled
@click.option("--terms", default=DEFAULT_MODEL, metavar="DIR", help="The term model.")
@click.option("--bridge/--no-bridge", default=True, help="Feed term scores to the network.")
@click.option(
    "--encoder", is_flag=True, help="Also let a transformer read each text: better, and far slower."
)
@click.option(
    "--vectors", metavar="NAME|FILE", help="Word vectors, in place of the term model's encoder."
)
@click.option(
    "--language", default="en", metavar="CODE", help="The language, when no term model is used."
)
@options.seed
@click.option(
    "-m", "--model", "folder", required=True, metavar="DIR", help="The folder to save in."
)
def fit(
    files: tuple[str, ...],
    text_column: str | None,
    label_columns: tuple[str, ...],
    label_order: list[str] | None,
    value_range: Any,
    encoding: str | None,
    folder: str,
    **settings: Any,
) -> None:
    """Train HCNN on labelled FILES. Needs the torch extra."""
    from lexrank.files.folders import DOCUMENT_MODEL, check_replaceable

    check_replaceable(folder, DOCUMENT_MODEL)
    texts, labels = lexrank.read_labelled(
        files, text_column, label_columns, label_order, encoding, value_range
    )
    model = lexrank.DocumentModel(**settings).fit(texts, labels)
    model.save(folder)
    click.echo(f"Validation: {_figures_line(model.card['validation'])}")


@docs.command()
@options.together(_files, options.text_column, _scorer, options.value_range("the lexicon's"))
@click.option("--explain", is_flag=True, help="Add the terms behind each score.")
@options.together(options.scheduler, options.output(), options.encoding)
def score(
    files: tuple[str, ...],
    folder: str,
    lexicon: str | None,
    language: str | None,
    value_range: Any,
    **settings: Any,
) -> None:
    """Write each row of FILES with its score.

    -m takes a document model or a term model.
    """
    refuse_overwriting(settings["output"], [lexicon])
    lexrank.score_files(_load_scorer(folder, lexicon, language, value_range), files, **settings)


@docs.command()
@options.together(_labelled, _scorer, options.as_json)
@options.value_range("the lexicon's", "--lexicon-range", "lexicon_range")
def evaluate(
    files: tuple[str, ...],
    folder: str,
    lexicon: str | None,
    language: str | None,
    lexicon_range: Any,
    as_json: bool,
    **reading: Any,
) -> None:
    """Judge a model or lexicon on labelled FILES."""
    texts, labels = lexrank.read_labelled(files, **reading)
    figures = lexrank.evaluate_documents(
        _load_scorer(folder, lexicon, language, lexicon_range), texts, labels
    )
    click.echo(json.dumps(figures, indent=1) if as_json else _figures_line(figures))
