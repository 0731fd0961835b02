"""The `enlarger upscale` command, which turns its flags into options and runs a batch."""

from collections import Counter
from collections.abc import Iterable
from pathlib import Path
from typing import Annotated, Any

import typer

from enlarger.app import process
from enlarger.app.cli import terminal
from enlarger.core.batch.estimate import Estimate, duration
from enlarger.core.batch.events import Found, Request, Result
from enlarger.core.errors import UsageError
from enlarger.core.images import formats
from enlarger.core.request import options, preflight, sizing

_STYLES = {"done": "green", "skipped": "dim", "failed": "red", "cancelled": "yellow"}


def _size(help: str, *names: str, **settings: Any) -> Any:
    return typer.Option(*names, help=help, rich_help_panel="Size", **settings)


def _file(help: str, *names: str, **settings: Any) -> Any:
    return typer.Option(*names, help=help, rich_help_panel="The saved file", show_default=False, **settings)


def _amount(help: str, default: str = "measured") -> Any:
    return typer.Option(help=help, metavar="N", rich_help_panel="Repair, from 0 to 1", show_default=default)


def _number(text: str | None) -> float | None:
    return None if text is None else sizing.number(text)


def upscale(
    paths: Annotated[list[Path], typer.Argument(help="Pictures and folders.", readable=False)],
    output: Annotated[
        Path | None, typer.Option("--output", "-o", help="A folder for the results, or one result's name.")
    ] = None,
    model: Annotated[str | None, typer.Option(help="A model's id, or a file of weights.", show_default="auto")] = None,
    preset: Annotated[str | None, typer.Option(help=f"{', '.join(options.PRESETS)}, or a TOML file.")] = None,
    scale: Annotated[str | None, _size("Any factor, such as 2, 1.5 or 8.", metavar="N", show_default="4")] = None,
    width: Annotated[int | None, _size("The result's width in pixels.")] = None,
    height: Annotated[int | None, _size("The result's height in pixels.")] = None,
    fit: Annotated[str | None, _size("Fit inside this many pixels: 2000, or 1920x1080.")] = None,
    print_size: Annotated[str | None, _size("Fit inside a print: 60x40cm, 8x10in, A3.", "--print")] = None,
    fill: Annotated[bool | None, _size("Crop to the shape of the box or paper, and fill it.")] = None,
    crop: Annotated[str | None, _size("Enlarge only this part, in upright source pixels.", metavar="X,Y,WxH")] = None,
    dpi: Annotated[float | None, _size("The resolution to print at, and to write.")] = None,
    strength: Annotated[str | None, typer.Option(help="From 0, plain resizing, to 1.", metavar="N")] = None,
    deblur: Annotated[str | None, _amount("How much blur to undo.")] = None,
    denoise: Annotated[str | None, _amount("How much noise to remove.")] = None,
    deblock: Annotated[str | None, _amount("How much compression to repair.")] = None,
    detail: Annotated[str | None, _amount("How much texture to put back; 0 invents none.", "1")] = None,
    faces: Annotated[str | None, _amount("How strongly to restore faces.", "1 with auto and restore")] = None,
    skip_face: Annotated[
        list[str] | None, typer.Option(help="Leave the face at this source pixel alone. Repeatable.", metavar="X,Y")
    ] = None,
    grain: Annotated[str | None, _amount("How much fine grain to add.", "0")] = None,
    as_is: Annotated[bool | None, typer.Option("--as-is", help="Raw model output, with no guards.")] = None,
    wrap: Annotated[bool | None, typer.Option(help="Treat the picture as a repeating texture.")] = None,
    format: Annotated[str | None, _file(f"{', '.join(formats.CHOICES)}. By default, the source's.")] = None,
    quality: Annotated[int | None, _file("1 to 100, for JPEG, WebP, AVIF and JPEG XL.")] = None,
    flatten: Annotated[bool | None, _file("Flatten transparency on white.")] = None,
    srgb: Annotated[bool | None, _file("Convert the colours to sRGB.")] = None,
    strip_location: Annotated[bool, _file("Remove where it was taken.", "--strip-location")] = False,
    strip_metadata: Annotated[bool, _file("Remove all but the profile and resolution.", "--strip-metadata")] = False,
    record: Annotated[bool | None, _file("Write the hashes and settings beside each result.")] = None,
    keep_date: Annotated[bool | None, _file("Give it its source's modification time.")] = None,
    suffix: Annotated[str | None, _file("Name this version: v2 gives photo_v2.jpg.", metavar="TEXT")] = None,
    overwrite: Annotated[bool | None, _file("Replace earlier results, unless you edited them.")] = None,
    watch: Annotated[bool, typer.Option("--watch", help="Keep going, as pictures arrive or change.")] = False,
    device: Annotated[str | None, terminal.DEVICE_OPTION] = None,
    tile: Annotated[int | None, typer.Option(help="A tile's side in input pixels.", metavar="PX")] = None,
    json: terminal.Json = False,
) -> None:
    """Enlarge pictures. No file is replaced without --overwrite, and a second run skips what is done."""
    asked = {
        "model": model,
        "scale": _number(scale),
        "width": width,
        "height": height,
        "fit": fit,
        "print": print_size,
        "fill": fill,
        "crop": crop,
        "dpi": dpi,
        "strength": _number(strength),
        "deblur": _number(deblur),
        "denoise": _number(denoise),
        "deblock": _number(deblock),
        "detail": _number(detail),
        "faces": _number(faces),
        "skip_faces": ";".join(skip_face) if skip_face else None,
        "grain": _number(grain),
        "as_is": as_is,
        "wrap": wrap,
        "format": format,
        "quality": quality,
        "flatten": flatten,
        "srgb": srgb,
        "metadata": "none" if strip_metadata else None,
        "record": record,
        "keep_date": keep_date,
        "suffix": suffix,
        "overwrite": overwrite,
        "device": device,
        "tile": tile,
    }
    chosen = (options.preset(preset) if preset else options.Options()).overridden(asked).with_model_scale()
    if strip_location and chosen.metadata == "keep":  # do not weaken a preset that removes all metadata
        chosen = chosen.overridden({"metadata": "no-location"})
    if output and output.is_file() and not formats.named_by(output):
        raise UsageError("{path} is a file. The option -o takes a folder, or a name such as big.jpg.", path=output)
    terminal.fetch_all(preflight.downloads(chosen))

    from enlarger.core.batch import discovery
    from enlarger.core.batch.watch import Watch

    def run(found: Iterable[Found]) -> list[Result]:
        return _run(discovery.requests([(each, chosen) for each in found], output), json)

    if not watch:
        failures = run(discovery.discover(paths, output))
        raise typer.Exit(1 if failures else 0)
    if missing := [path for path in paths if not path.exists()]:
        raise UsageError("{path} does not exist, so it cannot be watched.", path=missing[0])
    terminal.print_status("Watching for pictures. Ctrl-C stops.")
    watcher = Watch(paths, output)
    for found in watcher.batches():
        for failure in run(found):
            watcher.note(failure)


def _run(requests: list[Request], json: bool) -> list[Result]:
    """Run a batch, printing its progress and a summary. Returns the results that failed."""
    with process.importing():
        from enlarger.core.batch import worker

    counts: Counter[str] = Counter()
    failures, kept_earlier = [], False
    estimate = Estimate()
    estimate.add(requests)
    try:
        with worker.running(requests) as events, terminal.progress_bars() as bars:
            task = bars.add_task("Upscaling", total=1, detail="")
            for event in events:
                estimate.note(event)
                left = f"about {duration(estimate.seconds_left)} left" if estimate.seconds_left else ""
                if isinstance(event, Result):
                    counts[event.status] += 1
                    kept_earlier |= event.kept_earlier
                    if event.status == "failed":
                        failures.append(event)
                    # Output that is not a terminal has no progress bar, so each line gives the time left.
                    shows_time = not terminal.err.is_terminal and counts.total() < len(requests)
                    _show(event, json, left if shows_time else "")
                bars.update(task, completed=estimate.fraction, detail=f"{counts.total()} of {len(requests)}  {left}")
    finally:
        counts["not done"] = len(requests) - counts.total()
        summary = ", ".join(f"{count} {status}" for status, count in counts.items() if count)
        terminal.print_status(summary or "No pictures found.", "bold")
        if kept_earlier:
            terminal.print_status("Next time, --overwrite replaces earlier results, and --suffix names a version.")
        for failure in failures:
            terminal.print_status(f"  {failure.source}: {failure.message}", "red")
    return failures


def _show(result: Result, json: bool, left: str) -> None:
    output = str(result.output) if result.output else None
    if json:
        facts = {
            "source": str(result.source),
            "output": output,
            "status": result.status,
            "model": result.model,
            "device": result.device,
            "settings": result.settings,
            "seconds": round(result.seconds, 3),
            "message": result.message,
        }
        terminal.print_json(facts)
    else:
        line = f"{result.status:7} {output or result.source}  {result.message}" + (f" ({left})" if left else "")
        terminal.print_status(line, _STYLES[result.status])
