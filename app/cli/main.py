"""The `enlarger` command."""

import glob
import logging
import os
import sys
from typing import Annotated

import typer

import enlarger
from enlarger.app.cli import doctor, evaluate, inspect, lam, models, terminal, train, upscale, window
from enlarger.core.errors import EnlargerError, UsageError, explain

app = typer.Typer(
    help="Sharper pictures, nothing else changed. With no command, the window opens with any PATHs queued.",
    add_completion=False,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["--help", "-h"]},
)
COMMANDS = (upscale.upscale, inspect.inspect, evaluate.evaluate, lam.lam, train.train, doctor.doctor, window.window)
for command in COMMANDS:
    app.command()(command)
app.add_typer(models.app, name="models")


@app.callback(invoke_without_command=True)
def _options(version: Annotated[bool, typer.Option("--version", help="Show the version.")] = False) -> None:
    if version:
        terminal.print_result(f"Enlarger {enlarger.__version__}")
        raise typer.Exit


def _matches(argument: str) -> list[str]:
    """What a shell would make of `*` and `?`. typer's own way also reads `[1]` and `$x`, which names may hold."""
    if "*" not in argument and "?" not in argument:
        return [argument]
    found = glob.glob(argument.replace("[", "[[]"))  # noqa: PTH207  (pathlib takes no absolute pattern)
    return [f".{os.sep}{path}" if path.startswith("-") else path for path in sorted(found)] or [argument]


def _typed() -> list[str]:
    if sys.platform == "win32":  # where shells leave wildcards to the program
        return [match for argument in sys.argv[1:] for match in _matches(argument)]
    return sys.argv[1:]


def main(arguments: list[str] | None = None) -> None:
    arguments = _typed() if arguments is None else arguments
    terminal.accept_any_text()
    words = {"models", "--help", "-h", "--version", *(command.__name__ for command in COMMANDS)}
    logging.getLogger("enlarger").handlers = [terminal.Warnings(logging.WARNING)]
    if not arguments or arguments[0] not in words:
        arguments = ["window", *arguments]
    try:
        app(arguments, prog_name="enlarger")
    except (EnlargerError, OSError) as error:
        terminal.print_status(explain(error), "red")
        sys.exit(2 if isinstance(error, UsageError) else 1)
