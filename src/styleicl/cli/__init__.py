"""The `styleicl` command. Each subcommand imports PyTorch only once its options are accepted."""

import errno
import logging
import os
import sys
from importlib.metadata import version
from typing import Annotated

import typer

from styleicl.cli import tasks
from styleicl.cli.allocator import tune_allocation
from styleicl.cli.commands import (
    compare,
    episodes,
    evaluate,
    export_harness,
    export_rule,
    fill,
    page,
    pretrain,
    train,
)
from styleicl.cli.options import PlainCommand, PlainGroup
from styleicl.cli.output import allow_any_character
from styleicl.console import is_main_process, log, printable
from styleicl.errors import InputError, WorseModel

app = typer.Typer(
    cls=PlainGroup,
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    context_settings={
        "token_normalize_func": lambda name: name.replace("_", "-"),
        "help_option_names": ["-h", "--help"],
    },
)
for command in (fill, export_rule, evaluate, train, compare, episodes, export_harness, pretrain):
    app.command("eval" if command is evaluate else None, cls=PlainCommand)(command)
app.command("app", cls=PlainCommand)(page)
app.add_typer(tasks.app, name="tasks")


def _show_version(asked: bool) -> None:
    if asked:
        print(f"styleicl {version('styleicl')}")
        raise typer.Exit


@app.callback()
def _root(
    _: Annotated[
        bool, typer.Option("--version", callback=_show_version, help="Show the version.")
    ] = False,
) -> None:
    """Small language models that follow your examples: train one, measure one, use one."""


class _Messages(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        level = f"{record.levelname.capitalize()}: " if record.levelno > logging.INFO else ""
        print(level + printable(record.getMessage()), file=sys.stderr)


def main(arguments: list[str] | None = None) -> None:
    tune_allocation()
    allow_any_character()
    handler = _Messages()
    log.addHandler(handler)
    log.setLevel(logging.INFO if is_main_process() else logging.ERROR)
    try:
        app(arguments, prog_name="styleicl")
    except InputError as error:
        log.error("%s", error)
        sys.exit(1 if isinstance(error, WorseModel) else 2)
    except OSError as error:
        place = f"{error.filename}: " if error.filename else ""
        full = error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
        remedy = " Work so far is kept: free some space and run the same command." if full else ""
        log.error("%s%s.%s", place, os.strerror(error.errno) if error.errno else error, remedy)
        sys.exit(2)
    finally:
        log.removeHandler(handler)
