"""The `lexrank` command: a thin shell over the Python API, which loads only when a command runs."""

import atexit
import gc
import io
import logging
import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import click

from lexrank import __version__
from lexrank.cli import documents, lexicons, rating, research, terms
from lexrank.errors import LexrankError

_SIGNAL_EXIT_BASE = 128  # as a shell reports a command that a signal ended


@contextmanager
def _tidy_on_termination() -> Iterator[None]:
    """Make SIGTERM and SIGHUP unwind the command, which removes its scratch files."""
    names = ("SIGTERM", "SIGHUP") if threading.current_thread() is threading.main_thread() else ()
    signals = [getattr(signal, name) for name in names if hasattr(signal, name)]
    signals = [number for number in signals if signal.getsignal(number) is signal.SIG_DFL]
    for number in signals:
        signal.signal(number, lambda received, frame: sys.exit(_SIGNAL_EXIT_BASE + received))
    try:
        yield
    finally:
        for number in signals:
            signal.signal(number, signal.SIG_DFL)


class _Commands(click.Group):
    def invoke(self, context: click.Context) -> Any:
        try:
            with _tidy_on_termination():
                return super().invoke(context)
        except LexrankError as error:
            raise click.ClickException(" ".join(str(error).splitlines())) from error
        except BrokenPipeError:
            raise  # click ends quietly when a reader such as `head` has seen enough
        except OSError as error:
            raise click.ClickException(str(error)) from error

    def list_commands(self, context: click.Context) -> list[str]:
        return list(self.commands)


@click.group(
    cls=_Commands, context_settings={"help_option_names": ["-h", "--help"], "show_default": True}
)
@click.version_option(__version__, prog_name="lexrank")
@click.option("-q", "--quiet", is_flag=True, help="Show only warnings and errors.")
def main(quiet: bool) -> None:
    """Build real-valued sentiment lexicons by learning to rank, and score documents with them.

    Start with `lexrank docs score posts.csv`, which needs no model.
    """
    # Collecting cycles among the big libraries' objects would cost each command half a second.
    gc.set_threshold(100_000)
    atexit.register(gc.freeze)
    if isinstance(sys.stdout, io.TextIOWrapper):  # a Windows pipe cannot hold an emoji
        sys.stdout.reconfigure(errors="backslashreplace")
    log = logging.getLogger("lexrank")
    log.handlers = [logging.StreamHandler(sys.stderr)]
    log.setLevel(logging.WARNING if quiet else logging.INFO)


for command in (
    *(terms.fit, terms.score, terms.submit, terms.evaluate, terms.explain, documents.docs),
    *(lexicons.build, lexicons.export, lexicons.report, *rating.COMMANDS),
    *(research.sources, research.select, research.vectors),
):
    main.add_command(command)
