"""Removing metadata from the entries of a comic book that are not pages."""

from pathlib import PurePosixPath
from xml.etree import ElementTree

from enlarger.core.images.metadata import location
from enlarger.core.images.metadata.metadata import Metadata, Name

LARGEST_CLEANED = 2**24
"""In bytes. Parsing XML takes many times its size in memory."""

_PAGE_FIELDS = "Pages Page Image Type DoublePage ImageSize ImageWidth ImageHeight"
_LAYOUT = frozenset(f"Manga PageCount BlackAndWhite {_PAGE_FIELDS}".split())
"""The fields of ComicInfo.xml that decide how a reader shows the pages."""
_DESCRIPTION_FIELDS = """
    Title Series Number Count Volume AlternateSeries AlternateNumber AlternateCount StoryArc StoryArcNumber SeriesGroup
    Summary Year Month Day Writer Penciller Inker Colorist Letterer CoverArtist Editor Translator Publisher Imprint
    Genre LanguageISO Format AgeRating CommunityRating GTIN Characters Teams MainCharacterOrTeam Bookmark
"""
_WITHOUT_A_PLACE = _LAYOUT | frozenset(_DESCRIPTION_FIELDS.split())


def cleaned(name: str, content: bytes, *, strip_all: bool) -> tuple[bytes | None, list[Name]]:
    """An entry without its location, or without any metadata, and the names of the fields that went.

    The content is None if nothing is left, or if the entry is of a kind that cannot be cleaned.
    """
    path = PurePosixPath(name.lower())
    if path.name == "comicinfo.xml":
        return _comic_info(content, _LAYOUT if strip_all else _WITHOUT_A_PLACE)
    if path.suffix == ".xmp" and not strip_all:
        left, gone = location.removed_from(Metadata(xmp=content))
        return left.xmp, gone
    return None, []


def _comic_info(content: bytes, allowed: frozenset[str]) -> tuple[bytes | None, list[Name]]:
    try:
        root = ElementTree.fromstring(content)  # which drops comments
        gone = _prune(root, allowed)
        return ElementTree.tostring(root, "utf-8", xml_declaration=True), gone
    except (ElementTree.ParseError, LookupError, ValueError, RecursionError):
        return None, []


def _prune(element: ElementTree.Element, allowed: frozenset[str]) -> list[Name]:
    """Removes the other attributes and elements, and gives their names."""
    gone: list[Name] = [name for name in element.attrib if name not in allowed]
    element.attrib = {name: value for name, value in element.attrib.items() if name in allowed}
    for child in list(element):
        if child.tag in allowed:
            gone += _prune(child, allowed)
        else:
            element.remove(child)
            gone.append(child.tag)
    return gone
