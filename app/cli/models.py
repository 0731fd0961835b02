"""The `enlarger models` commands, which list, add, download, remove and export models."""

from dataclasses import asdict
from pathlib import Path
from typing import Annotated, Any

import typer

from enlarger.app.cli import terminal
from enlarger.core.errors import EnlargerError, UsageError
from enlarger.core.models import library
from enlarger.core.models.cards import Card

app = typer.Typer(help="List, add, download, remove and export models.")


def _present(card: Card) -> list[int]:
    return [weights.scale for weights in card.weights if library.is_present(weights)]


def _as_json(card: Card) -> dict[str, Any]:
    return asdict(card) | {"scales": card.scales, "present": _present(card)}


def _as_row(card: Card) -> list[str]:
    present = _present(card)
    absent = [scale for scale in card.scales if scale not in present]
    return [card.id, _scales_text(present), _scales_text(absent), card.licence, card.purpose]


def _scales_text(scales: list[int]) -> str:
    return " ".join(f"×{scale}" for scale in scales) or "–"


def _report(card: Card, text: str, json: bool) -> None:
    if json:
        terminal.print_json(_as_json(card))
    else:
        terminal.print_result(text)


@app.callback(invoke_without_command=True)
def _list_by_default(context: typer.Context, json: terminal.Json = False) -> None:
    if context.invoked_subcommand is None:
        list_models(json)


@app.command("list")
def list_models(json: terminal.Json = False) -> None:
    """Show every model, and which of its scales are on this computer."""
    cards = library.cards()
    if json:
        terminal.print_json([_as_json(card) for card in cards])
    else:
        terminal.print_table(["Id", "Here", "To download", "Licence", "Good for"], map(_as_row, cards))


@app.command()
def add(file: Annotated[Path, typer.Argument(exists=True, dir_okay=False)], json: terminal.Json = False) -> None:
    """Keep a copy of a .safetensors or .pth file, or of an ncnn .param and its .bin, among the models."""
    card = library.add(file)
    _report(card, f"Added {card.name} ({card.architecture}, ×{card.scales[0]}). Use it with --model {card.id}", json)


@app.command()
def download(
    id: Annotated[
        str, typer.Argument(help=f"A model's id, or {library.RECOMMENDED} for all that the installers hold.")
    ],
    scale: Annotated[int | None, typer.Option(help="Only this scale.")] = None,
    json: terminal.Json = False,
) -> None:
    """Fetch a model's weights."""
    if id.lower() == library.RECOMMENDED:
        _download_recommended(scale, json)
        return
    card = library.find(id)
    terminal.fetch_all(library.missing(card, scale))
    _report(card, f"{card.name} is ready. Its licence: {card.licence}", json)


def _download_recommended(scale: int | None, json: bool) -> None:
    """Download every recommended model, continuing after one that fails."""
    cards, failed = library.recommended(), False
    for card in cards:
        try:
            terminal.fetch_all(library.missing(card, scale))
        except EnlargerError as error:
            terminal.print_status(error, "red")
            failed = True
        else:
            terminal.print_status(f"{card.name} is ready. Its licence: {card.licence}")
    if json:
        terminal.print_json([_as_json(card) for card in cards])
    raise typer.Exit(1 if failed else 0)


@app.command()
def remove(id: Annotated[str, typer.Argument(help="A model's id.")], json: terminal.Json = False) -> None:
    """Delete Enlarger's own copy of a downloaded or added model."""
    card = library.find(id)
    library.remove(card)
    _report(card, f"Removed {card.name}.", json)


@app.command()
def export(
    model: Annotated[str, typer.Argument(help="A model's id, or a file of weights.")],
    output: Annotated[Path, typer.Option("--output", "-o", help="The .onnx file to make.")],
    scale: Annotated[int | None, typer.Option(help="By default, the model's largest.")] = None,
) -> None:
    """Write a model as ONNX, checked against torch."""
    from enlarger.core.models import loading, onnx_export

    card = library.find_network(model)
    scale = scale or card.scales[-1]
    if scale not in card.scales:
        raise UsageError("{model} has no weights for ×{scale}.", model=card.name, scale=scale)
    terminal.fetch_all(library.missing(card, scale))
    difference = onnx_export.export(loading.load(card, scale), output)
    terminal.print_result(f"{output}: within {difference:.1e} of torch")
