"""Commands for documents."""

import json
import logging
import os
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
    click.option(
        "-m",
        "--model",
        "folder",
        metavar="DIR",
        help="A model's folder. [default: lexrank-model if it is there]",
    ),
    click.option(
        "--lexicon",
        metavar="NAME|FILE",
        help="Score with this lexicon. [default: builtin, if there is no model]",
    ),
    click.option(
        "--score-column",
        "score_columns",
        multiple=True,
        metavar="C",
        help="A column or category of the lexicon. Repeat it for one score each.",
    ),
    click.option(
        "--scale",
        metavar="NAME",
        help="What the lexicon measures, if not sentiment: other, arousal...",
    ),
    click.option(
        "--own-units",
        is_flag=True,
        help="Give the mean rating of the known words, in the list's own units.",
    ),
    click.option(
        "--language", metavar="CODE", help="The lexicon's language. [default: its card's, else en]"
    ),
    click.option(
        "--encoder", is_flag=True, help="Let the term model's encoders read each text too: slow."
    ),
)
_LEXICON_OPTIONS = ("language", "lexicon_range", "score_columns", "scale")


def _load_scorer(settings: dict[str, Any]) -> Any:
    """The scorer that the `_scorer` options ask for, which are taken out of `settings`."""
    folder, lexicon, encoder, own_units = map(
        settings.pop, ("folder", "lexicon", "encoder", "own_units")
    )
    reading = [settings.pop(key) for key in _LEXICON_OPTIONS]
    if lexicon and (folder or encoder):
        raise click.UsageError(
            "--lexicon takes the place of a model, so it goes without -m or --encoder"
        )
    if any(reading) and not lexicon:
        raise click.UsageError(
            "--language, --score-column, --scale and a lexicon's range go with --lexicon; "
            "for texts in another language, make a model with `lexrank fit --language`"
        )
    if not lexicon and not folder:
        if encoder or os.path.exists(DEFAULT_MODEL):
            folder = DEFAULT_MODEL
        else:
            lexicon = "builtin"
        logging.getLogger("lexrank").info("Scoring with %s", folder or "the lexicon builtin")
    if encoder:
        return lexrank.EncoderScorer(folder)
    if lexicon or own_units:
        return lexrank.LexiconScorer(lexicon or folder, *reading, own_units=own_units)
    return lexrank.load_scorer(folder)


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
@options.together(_files, options.text_column, _scorer)
@options.value_range("the lexicon's", name="lexicon_range")
@click.option("--classes", is_flag=True, help="Add a class: negative, neutral or positive.")
@click.option("--explain", is_flag=True, help="Add the words behind each score.")
@options.together(options.scheduler, options.output(), options.encoding)
def score(files: tuple[str, ...], **settings: Any) -> None:
    """Write each row of FILES with its score. A folder gives one row for each file in it.

    -m takes a document model or a term model.
    """
    refuse_overwriting(settings["output"], [settings["lexicon"]])
    scorer = _load_scorer(settings)
    lexrank.score_files(scorer, files, **settings)


@docs.command()
@options.together(_labelled, _scorer, options.as_json)
@options.value_range("the lexicon's", "--lexicon-range", "lexicon_range")
def evaluate(files: tuple[str, ...], as_json: bool, **settings: Any) -> None:
    """Judge a model or lexicon on labelled FILES."""
    scorer = _load_scorer(settings)
    figures = lexrank.evaluate_documents(scorer, *lexrank.read_labelled(files, **settings))
    click.echo(json.dumps(figures, indent=1) if as_json else _figures_line(figures))
