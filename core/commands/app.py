"""The command line. Each command is the function, or the `Typer`, that is named after its module."""

import gc
import importlib
import io
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NoReturn

import typer

from core.commands.options import ProjectFolder
from core.project.faults import explain

COLLECTION_OBJECTS = 200_000  # the default, 700, has Python search the dictionaries for garbage all the time
SWITCH_SECONDS = 0.0001  # a thread that needs Python only between two kernels should not wait for it
COMMANDS = (
    "add",
    "train",
    "translate",
    "names",
    "learn",
    "lookup",
    "align",
    "chunk",
    "tagger",
    "evaluate",
    "export",
)


def run_command(arguments: Sequence[str], open_window: Callable[[Path], None]) -> NoReturn:
    """Run one command and exit: 0 if it worked, 1 for bad input, 2 for a bad command line."""
    gc.set_threshold(COLLECTION_OBJECTS)
    sys.setswitchinterval(SWITCH_SECONDS)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # a pipe on Windows would otherwise refuse Chinese
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)

    @app.callback()
    def yifang() -> None:
        """Chinese-English statistical translation. With no command, the window opens."""

    @app.command("open")
    def open_project(project: ProjectFolder) -> None:
        """Open a project in the window."""
        open_window(project)

    for name in [name for name in COMMANDS if name in arguments[:1]] or COMMANDS:
        command = getattr(importlib.import_module(f"core.commands.{name}"), name)
        if isinstance(command, typer.Typer):
            app.add_typer(command, name=name)
        else:
            app.command(name)(command)
    try:
        app(list(arguments), prog_name="yifang")
    except Exception as error:
        known = explain(error)
        if known is None:
            raise
        print(f"yifang: {known}", file=sys.stderr)
        sys.exit(1)
    finally:
        gc.freeze()  # or it would search them once more on leaving
    sys.exit(0)
