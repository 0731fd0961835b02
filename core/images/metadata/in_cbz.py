"""Removes metadata from the entries of a comic book that are not pages."""

from pathlib import PurePosixPath
from xml.etree import ElementTree

from enlarger.core.images.metadata import location
from enlarger.core.images.metadata.metadata import Metadata, Name

LARGEST_CLEANED = 2**24
"""The size in bytes of the largest entry to parse. Parsing XML takes many times its size in memory."""

_PAGE_FIELDS = "Pages Page Image Type DoublePage ImageSize ImageWidth ImageHeight"
_DISPLAY_FIELDS = frozenset(f"Manga PageCount BlackAndWhite {_PAGE_FIELDS}".split())
"""The fields of ComicInfo.xml that decide how a reader shows the pages."""
_DESCRIPTION_FIELDS = """
    Title Series Number Count Volume AlternateSeries AlternateNumber AlternateCount StoryArc StoryArcNumber SeriesGroup
    Summary Year Month Day Writer Penciller Inker Colorist Letterer CoverArtist Editor Translator Publisher Imprint
    Genre LanguageISO Format AgeRating CommunityRating GTIN Characters Teams MainCharacterOrTeam Bookmark
"""
_LOCATION_FREE_FIELDS = _DISPLAY_FIELDS | frozenset(_DESCRIPTION_FIELDS.split())


def cleaned(name: str, content: bytes, *, strip_all: bool) -> tuple[bytes | None, list[Name]]:
    """Remove the location, or all metadata, from an entry. Returns its new content and the removed fields' names.

    The content is None if nothing is left, or if this kind of entry cannot be cleaned.
    """
    path = PurePosixPath(name.lower())
    if path.name == "comicinfo.xml":
        return _comic_info(content, _DISPLAY_FIELDS if strip_all else _LOCATION_FREE_FIELDS)
    if path.suffix == ".xmp" and not strip_all:
        left, removed = location.removed_from(Metadata(xmp=content))
        return left.xmp, removed
    return None, []


def _comic_info(content: bytes, allowed: frozenset[str]) -> tuple[bytes | None, list[Name]]:
    try:
        root = ElementTree.fromstring(content)  # the parser drops XML comments
        removed = _prune(root, allowed)
        return ElementTree.tostring(root, "utf-8", xml_declaration=True), removed
    except (ElementTree.ParseError, LookupError, ValueError, RecursionError):
        return None, []


def _prune(element: ElementTree.Element, allowed: frozenset[str]) -> list[Name]:
    """Remove the attributes and elements that are not in `allowed`, and return their names."""
    removed: list[Name] = [name for name in element.attrib if name not in allowed]
    element.attrib = {name: value for name, value in element.attrib.items() if name in allowed}
    for child in list(element):
        if child.tag in allowed:
            removed += _prune(child, allowed)
        else:
            element.remove(child)
            removed.append(child.tag)
    return removed
