"""Editing XMP packets."""

import re
from collections.abc import Callable
from xml.dom import minidom
from xml.parsers.expat import ExpatError

from enlarger.core.geometry import Size

_RDF = "http://www.w3.org/1999/02/22-rdf-syntax-ns#"
_NAMESPACES = {
    "dc": "http://purl.org/dc/elements/1.1/",
    "exif": "http://ns.adobe.com/exif/1.0/",
    "tiff": "http://ns.adobe.com/tiff/1.0/",
    "xmp": "http://ns.adobe.com/xap/1.0/",
    "aux": "http://ns.adobe.com/exif/1.0/aux/",
}
_LISTS = {"dc:creator": "Seq", "dc:rights": "Alt", "dc:description": "Alt", "exif:ISOSpeedRatings": "Seq"}
_EMPTY = f'<x:xmpmeta xmlns:x="adobe:ns:meta/"><rdf:RDF xmlns:rdf="{_RDF}"/></x:xmpmeta>'.encode()

# Beside the obvious: what points at a gain map, a video or more XMP that followed the old file's pixels.
_OUTDATED = re.compile(r"tiff:[XY]Resolution|.*:Thumbnails|hdrgm:|Container:|GCamera:M(otion|icro)|xmpNote:")
_PLACE = re.compile(r"(?i).*:(gps|.*location|.*latitude|.*longt?itude|.*altitude|city$|state$|province|country)")

_REMOVE = ""
Edit = Callable[[str], str | None]
"""Gives a property's new value, `_REMOVE`, or None to leave it."""


def _parse(packet: bytes) -> minidom.Document | None:
    try:
        return minidom.parseString(packet.strip(b"\0 \r\n"))
    except ExpatError:
        return None


def _serialise(document: minidom.Document) -> bytes:
    return "".join(node.toxml() for node in document.childNodes).encode()


def _edited(packet: bytes, edit: Edit) -> bytes | None:
    document = _parse(packet)
    if document is None:
        return None
    changed = False
    for element in document.getElementsByTagName("*"):
        for name, _ in element.attributes.items():
            if not name.startswith("xmlns") and (value := edit(name)) is not None:
                changed = True
                element.setAttribute(name, value) if value else element.removeAttribute(name)
        if (value := edit(element.tagName)) is not None and element.parentNode:
            changed = True
            element.childNodes[:] = [document.createTextNode(value)]
            if not value:
                element.parentNode.removeChild(element)
    return _serialise(document) if changed else packet


def resized(packet: bytes, size: Size) -> bytes:
    width, height = map(str, size)
    values = {
        "tiff:Orientation": "1",
        "tiff:ImageWidth": width,
        "tiff:ImageLength": height,
        "exif:PixelXDimension": width,
        "exif:PixelYDimension": height,
    }
    return _edited(packet, lambda name: _REMOVE if _OUTDATED.match(name) else values.get(name)) or packet


def without_location(packet: bytes) -> bytes | None:
    """A packet that cannot be parsed goes whole, since it cannot be vouched for."""
    return _edited(packet, lambda name: _REMOVE if _PLACE.match(name) else None)


def with_properties(packet: bytes | None, properties: dict[str, str]) -> bytes | None:
    """Add the properties that the packet does not already have."""
    missing = {name: value for name, value in properties.items() if name.encode() not in (packet or b"")}
    document = _parse(packet or _EMPTY)
    if not missing or document is None or not (roots := document.getElementsByTagNameNS(_RDF, "RDF")):
        return packet

    def add(parent: minidom.Element, name: str) -> minidom.Element:
        return parent.appendChild(document.createElement(name))

    description = add(roots[0], "rdf:Description")
    description.setAttribute("rdf:about", "")
    for prefix, address in (_NAMESPACES | {"rdf": _RDF}).items():
        description.setAttribute(f"xmlns:{prefix}", address)
    for name, value in missing.items():
        element = add(description, name)
        if name in _LISTS:
            element = add(add(element, f"rdf:{_LISTS[name]}"), "rdf:li")
            if _LISTS[name] == "Alt":
                element.setAttribute("xml:lang", "x-default")
        element.appendChild(document.createTextNode(value))
    return _serialise(document)
