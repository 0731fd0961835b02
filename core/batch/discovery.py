"""From the paths that a user gave to one request for each picture."""

from collections.abc import Iterable
from pathlib import Path

from enlarger.core.batch.events import Found, Request
from enlarger.core.images import formats
from enlarger.core.images.find import pictures_in
from enlarger.core.request.options import Options
from enlarger.core.results import records


def discover(paths: Iterable[Path], output: Path | None = None) -> list[Found]:
    """Leaves out results of the very pictures that it finds. What is missing or unreadable stays, to fail by name."""
    found: dict[Path, Found] = {}
    roots = set()
    for path in paths:
        if path.is_dir():
            roots.add(root := path.resolve())
            unreadable: list[OSError] = []
            sources = list(pictures_in(root, leave_out=output, on_error=unreadable.append))
            for source in sources + [Path(error.filename) for error in unreadable]:
                found.setdefault(source, Found(source, root))
        else:
            # A link to a file keeps its own name and place.
            source = path.parent.resolve() / path.name
            found[source] = Found(source)

    def is_in_batch(origin: Path) -> bool:
        return origin in found or not roots.isdisjoint(origin.parents)

    with records.opened() as known:
        return [
            entry
            for source, entry in found.items()
            if not any(is_in_batch(record.source) for record in known.of_output(source))
        ]


def requests(wanted: Iterable[tuple[Found, Options]], output: Path | None) -> list[Request]:
    """In order, but of a.jpg and a.png on their way to PNG, a.png goes first and so keeps its name."""
    output = output and output.resolve()
    namesakes: dict[Path, list[Request]] = {}
    for found, options in wanted:
        namesakes.setdefault(found.source.parent / found.source.stem, []).append(found.request(options, output))
    return [request for group in namesakes.values() for request in sorted(group, key=_changes_suffix)]


def _changes_suffix(request: Request) -> bool:
    format = formats.CHOICES[request.options.format] if request.options.format else formats.JPEG
    return request.source.suffix.lower() not in format.suffixes
