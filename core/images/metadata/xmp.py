"""Parses and edits XMP packets. Properties are identified by namespace, whichever prefix a file uses for it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from xml.dom import XML_NAMESPACE, XMLNS_NAMESPACE, minidom
from xml.parsers.expat import ExpatError

_RDF = "http://www.w3.org/1999/02/22-rdf-syntax-ns#"
_NAMESPACES = {
    "apdi": "http://ns.apple.com/pixeldatainfo/1.0/",
    "aux": "http://ns.adobe.com/exif/1.0/aux/",
    "cc": "http://creativecommons.org/ns#",
    "Container": "http://ns.google.com/photos/1.0/container/",
    "dc": "http://purl.org/dc/elements/1.1/",
    "exif": "http://ns.adobe.com/exif/1.0/",
    "exifEX": "http://cipa.jp/exif/1.0/",
    "GCamera": "http://ns.google.com/photos/1.0/camera/",
    "GPano": "http://ns.google.com/photos/1.0/panorama/",
    "hdrgm": "http://ns.adobe.com/hdr-gain-map/1.0/",
    "HDRGainMap": "http://ns.apple.com/HDRGainMap/1.0/",
    "Iptc4xmpCore": "http://iptc.org/std/Iptc4xmpCore/1.0/xmlns/",
    "Iptc4xmpExt": "http://iptc.org/std/Iptc4xmpExt/2008-02-29/",
    "Item": "http://ns.google.com/photos/1.0/container/item/",
    "MP": "http://ns.microsoft.com/photo/1.2/",
    "MPReg": "http://ns.microsoft.com/photo/1.2/t/Region#",
    "MPRI": "http://ns.microsoft.com/photo/1.2/t/RegionInfo#",
    "mwg-rs": "http://www.metadataworkinggroup.com/schemas/regions/",
    "photoshop": "http://ns.adobe.com/photoshop/1.0/",
    "plus": "http://ns.useplus.org/ldf/xmp/1.0/",
    "stArea": "http://ns.adobe.com/xmp/sType/Area#",
    "stDim": "http://ns.adobe.com/xap/1.0/sType/Dimensions#",
    "tiff": "http://ns.adobe.com/tiff/1.0/",
    "xmp": "http://ns.adobe.com/xap/1.0/",
    "xmpMM": "http://ns.adobe.com/xap/1.0/mm/",
    "xmpNote": "http://ns.adobe.com/xmp/note/",
    "xmpRights": "http://ns.adobe.com/xap/1.0/rights/",
}
_PREFIXES = {address: prefix for prefix, address in _NAMESPACES.items()}
_SYNTAX = _RDF, XML_NAMESPACE, XMLNS_NAMESPACE
_MAX_DEPTH = 100


@dataclass(frozen=True)
class Property:
    """An XMP property, which may be written as an XML attribute or as an element."""

    node: minidom.Attr | minidom.Element

    @property
    def name(self) -> str:
        """The name with its namespace's conventional prefix, or with the prefix `?` for an unknown namespace."""
        return f"{_PREFIXES.get(self.node.namespaceURI or '', '?')}:{self.node.localName}"

    @property
    def name_in_file(self) -> str:
        return self.node.nodeName or ""

    @property
    def length(self) -> int:
        """The approximate size of the property in bytes."""
        text = self.name_in_file + self.node.value if isinstance(self.node, minidom.Attr) else self.node.toxml()
        return len(text.encode())

    @property
    def value(self) -> str:
        if isinstance(self.node, minidom.Attr):
            return self.node.value
        return "".join(child.data for child in self.node.childNodes if isinstance(child, minidom.Text)).strip()

    @property
    def values(self) -> list[str]:
        """The property's own value, and the values of the items in its list."""
        if isinstance(self.node, minidom.Attr):
            return [self.value]
        parts = [Property(child) for child in _elements(self.node) if child.namespaceURI == _RDF]
        return [
            self.value,
            self.node.getAttributeNS(_RDF, "resource"),
            *(text for part in parts for text in part.values),
        ]

    def set(self, value: str) -> None:
        if isinstance(self.node, minidom.Attr):
            self.node.value = value
        elif self.node.ownerDocument:
            self.node.childNodes.clear()
            self.node.appendChild(self.node.ownerDocument.createTextNode(value))

    def remove(self) -> None:
        if isinstance(self.node, minidom.Element) and self.node.parentNode:
            self.node.parentNode.removeChild(self.node)
        elif isinstance(self.node, minidom.Attr) and self.node.ownerElement:
            self.node.ownerElement.removeAttribute(self.name_in_file)

    def remove_with_its_entry(self) -> None:
        """Remove the whole list item that contains this property, or just the property if it is not in a list."""
        node = self.node.ownerElement if isinstance(self.node, minidom.Attr) else self.node.parentNode
        while isinstance(node, minidom.Element):
            if (node.namespaceURI, node.localName) == (_RDF, "li"):
                Property(node).remove()
                return
            node = node.parentNode
        self.remove()

    def fields(self) -> list["Property"]:
        """Return the fields of this structure, or of all the structures in this list."""
        return list(_fields(self.node)) if isinstance(self.node, minidom.Element) else []

    def descendants(self) -> Iterator["Property"]:
        for field in self.fields():
            yield field
            yield from field.descendants()


def _fields(element: minidom.Element) -> Iterator[Property]:
    yield from (Property(node) for node in element.attributes.values() if node.namespaceURI not in _SYNTAX)
    for child in _elements(element):
        yield from _fields(child) if child.namespaceURI == _RDF else [Property(child)]


def _elements(element: minidom.Element) -> list[minidom.Element]:
    return [child for child in element.childNodes if isinstance(child, minidom.Element)]


class Packet(Property):
    """The root of an XMP packet. Its fields are the picture's top-level properties."""

    node: minidom.Element

    @classmethod
    def parse(cls, packet: bytes) -> "Packet | None":
        """Parse a packet, or return None if it is malformed."""
        try:
            document = minidom.parseString(re.sub(rb"<\?xpacket end.*", b"", packet, flags=re.S).strip(b"\0 \t\r\n"))
        except (ExpatError, LookupError, ValueError, RecursionError):
            return None
        roots = [] if _is_too_deep(document) else document.getElementsByTagNameNS(_RDF, "RDF")
        if not roots:
            return None
        _inherit_namespaces(roots[0])
        return cls(roots[0])

    @classmethod
    def holding(cls, content: str = "") -> "Packet":
        packet = cls.parse(f'<rdf:RDF xmlns:rdf="{_RDF}">{content}</rdf:RDF>'.encode())
        assert packet
        return packet

    @classmethod
    def describing(cls, prefixes: list[str], attributes: str, content: str = "") -> "Packet":
        """Make a packet with one description, from XML that uses the namespaces of `prefixes`."""
        declared = " ".join(f'xmlns:{prefix}="{_NAMESPACES[prefix]}"' for prefix in prefixes)
        return cls.holding(f'<rdf:Description rdf:about="" {declared} {attributes}>{content}</rdf:Description>')

    def __bytes__(self) -> bytes:
        start = '<?xpacket begin="\ufeff" id="W5M0MpCehiHzreSzNTczkc9d"?>'
        return start.encode() + self.unwrapped() + b'<?xpacket end="w"?>'

    def unwrapped(self) -> bytes:
        return f'<x:xmpmeta xmlns:x="adobe:ns:meta/">{self.node.toxml()}</x:xmpmeta>'.encode()

    def merge(self, other: "Packet") -> None:
        """Move the properties that this packet lacks from `other` into it."""
        own = {(field.node.namespaceURI, field.node.localName) for field in self.fields()}
        for field in other.fields():
            if (field.node.namespaceURI, field.node.localName) in own:
                field.remove()
        for description in _elements(other.node):
            _inherit_namespaces(description)
            self.node.appendChild(description)

    def add(self, name: str, value: str) -> None:
        addition = Packet.describing([name.split(":")[0]], f'{name}=""')
        addition.fields()[0].set(value)
        self.merge(addition)

    def remove_comments(self) -> None:
        """Remove XML comments and processing instructions, and clear the `rdf:about` addresses."""
        for element in [self.node, *self.node.getElementsByTagName("*")]:
            if about := element.getAttributeNodeNS(_RDF, "about"):
                about.value = ""
            for child in list(element.childNodes):
                if not isinstance(child, minidom.Element | minidom.Text):
                    element.removeChild(child)


def _is_too_deep(document: minidom.Document) -> bool:
    """Whether the document is nested too deeply to be walked and written recursively."""
    level = [document.documentElement] if document.documentElement else []
    for _ in range(_MAX_DEPTH):
        level = [child for element in level for child in _elements(element)]
    return bool(level)


def _inherit_namespaces(element: minidom.Element) -> None:
    """Copy the ancestors' namespace declarations to `element`, so that it stays valid without them."""
    ancestor = element.parentNode
    while isinstance(ancestor, minidom.Element):
        for declaration in ancestor.attributes.values():
            if declaration.namespaceURI == XMLNS_NAMESPACE and not element.hasAttribute(declaration.name):
                element.setAttributeNS(XMLNS_NAMESPACE, declaration.name, declaration.value)
        ancestor = ancestor.parentNode
