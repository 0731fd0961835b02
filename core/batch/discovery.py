"""From the paths that a user gave to one request for each file."""

import os
import re
from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

from enlarger.core import storage
from enlarger.core.batch.events import Found, Request
from enlarger.core.errors import UsageError
from enlarger.core.images import find, formats
from enlarger.core.messages import Message
from enlarger.core.request.options import TAG_PATTERN, Options
from enlarger.core.results import records
from enlarger.core.results.records import Record


class Listing:
    """The files at some paths. Listing them is quick; `examined` then opens those that are asked about."""

    def __init__(self, paths: Iterable[Path], output: Path | None) -> None:
        self.found: dict[Path, Found] = {}
        self._roots: set[Path] = set()
        self._output = find.real(output) if output else None
        for path in paths:
            if os.path.isdir(path):  # noqa: PTH112  (which never raises)
                root = find.real(path)
                self._roots.add(root)
                for source, not_entered in find.entries_in(root):
                    self.found.setdefault(source, Found(source, root, not_entered))
            else:
                # A link to a file keeps its own name and place.
                source = find.real(path.parent) / path.name
                self.found[source] = Found(source)
        self._stems = {(source.parent, source.stem) for source in self.found}

    def examined(self, chosen: Iterable[Found]) -> list[Found]:
        """With the reason, for each that is to be left out. What is missing or unreadable stays, to fail by name."""
        chosen = list(chosen)
        with records.opened() as known:
            written_at = {found.source: known.of_output(found.source) for found in chosen}
        return [self._examined(found, written_at[found.source]) for found in chosen]

    def _examined(self, found: Found, written_here: list[Record]) -> Found:
        """`written_here` are the records of results that were saved under its path."""
        if found.left_out:
            return found
        if found.root and (reason := find.why_no_picture(found.source)):
            return replace(found, left_out=reason)
        if origin := self._origin(found, written_here):
            reason = Message("This is itself a result, of {name}.", name=origin.name)
            return replace(found, left_out=reason, is_result=True)
        if written_here and written_here[0].source in self.found:
            reason = Message(
                "This is taken for an edited result of {name}. Name it by itself to enlarge it.",
                name=written_here[0].source.name,
            )
            return replace(found, left_out=reason)
        return found

    def _origin(self, found: Found, written_here: list[Record]) -> Path | None:
        """The picture of this same listing that the file is an untouched result of."""
        path = found.source
        written_here = [record for record in written_here if self._covers(record.source)]
        if not (written_here or self._lies_where_results_go(found)):
            return None
        checksum = storage.sha256_if_readable(path)
        with records.opened() as known:
            identical = known.of_checksum(checksum)
        for record in identical:
            if record in written_here:
                return record.source
            # If the tree was moved, its source has moved with it.
            moved = _rebased(record.source, record.output.parent, path.parent)
            if moved != path and moved in self.found:
                return moved
        return None

    def _covers(self, path: Path) -> bool:
        return path in self.found or not self._roots.isdisjoint(path.parents)

    def _lies_where_results_go(self, found: Found) -> bool:
        if found.root is None:
            return False
        in_output = self._output is not None and self._output != found.root and self._output in found.source.parents
        names = found.source.relative_to(found.root).with_suffix("").parts
        folder, stem = found.source.parent, found.source.stem
        may_have_a_suffix = any((folder, stem[:length]) in self._stems for length in range(1, len(stem)))
        return in_output or may_have_a_suffix or any(re.search(TAG_PATTERN, name) for name in names)


def _rebased(path: Path, old: Path, new: Path) -> Path:
    """Where `path` would be, had the folder `old` moved to `new` together with all around it."""
    while not path.is_relative_to(old) and old != old.parent:
        old, new = old.parent, new.parent
    return new / path.relative_to(old) if path.is_relative_to(old) else path


def discover(paths: Iterable[Path], output: Path | None = None) -> list[Found]:
    listing = Listing(paths, output)
    return listing.examined(listing.found.values())


def requests(wanted: Iterable[tuple[Found, Options]], output: Path | None) -> list[Request]:
    """In order, but of a.jpg and a.png on their way to PNG, a.png goes first and so keeps its name."""
    if output and is_a_results_name(output):
        return [_named_request(list(wanted), output)]
    output = find.real(output) if output else None
    namesakes: dict[Path, list[Request]] = {}
    for found, options in wanted:
        namesakes.setdefault(found.source.parent / found.source.stem, []).append(found.request(options, output))
    return [request for group in namesakes.values() for request in sorted(group, key=_changes_suffix)]


def is_a_results_name(output: Path) -> bool:
    return formats.named_by(output) is not None and not output.is_dir()


def _named_request(wanted: list[tuple[Found, Options]], output: Path) -> Request:
    if len(wanted) != 1 or any(found.root for found, _ in wanted):
        raise UsageError("{path} names one picture. For several, or for a folder, give a folder.", path=output)
    ((found, options),) = wanted
    if options.suffix:
        raise UsageError("{path} is the result's whole name. For a suffix, give a folder.", path=output)
    format = formats.named_by(output)
    if format is not formats.CBZ:
        key = next((key for key, choice in formats.CHOICES.items() if choice is format), None)
        if key is None:
            raise UsageError("Enlarger does not write {suffix} files. Choose another name.", suffix=output.suffix)
        if options.format not in (None, key):
            raise UsageError("The format is {format}, but the name is {path}.", format=options.format, path=output)
        options = options.overridden({"format": key})
    return replace(found.request(options, find.real(output.parent)), name=output.name)


def _changes_suffix(request: Request) -> bool:
    format = formats.named_by(request.source)
    if request.options.format:
        return format is not formats.CHOICES[request.options.format]
    return format not in formats.CHOICES.values()
