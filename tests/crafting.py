"""Builds image files and metadata byte by byte, for the cases that cameras and editors write but libraries do not."""

import struct
import zlib

import enlarger

RDF = "http://www.w3.org/1999/02/22-rdf-syntax-ns#"
XMP_PREFIX = b"http://ns.adobe.com/xap/1.0/\0"


def resampled(source, output=None, **options):
    """Upscale one source and return its `Result`. By default this is ×2, with no network."""
    (result,) = enlarger.upscale_all(source, output, **{"strength": 0, "model": "bicubic", "scale": 2} | options)
    return result


def packet(content="", attributes="", **namespaces):
    """Return an XMP packet with one description. Each keyword argument declares a namespace prefix."""
    declared = " ".join(f'xmlns:{prefix}="{address}"' for prefix, address in namespaces.items())
    description = f'<r:Description r:about="" {declared} {attributes}>{content}</r:Description>'
    return f'<x:xmpmeta xmlns:x="adobe:ns:meta/"><r:RDF xmlns:r="{RDF}">{description}</r:RDF></x:xmpmeta>'.encode()


def segment(marker, data):
    """Return a JPEG segment."""
    return struct.pack(">BBH", 0xFF, marker, len(data) + 2) + data


def segments(path, marker, prefix=b""):
    """Return the data of a JPEG's segments that have this marker and start with `prefix`, without the prefix."""
    content, position, found = path.read_bytes(), 2, []
    while content[position + 1] != 0xDA:
        end = position + 2 + int.from_bytes(content[position + 2 : position + 4])
        if content[position + 1] == marker and content.startswith(prefix, position + 4):
            found.append(content[position + 4 + len(prefix) : end])
        position = end
    return found


def extended_xmp(extension):
    """Return the JPEG segments that hold an extended XMP packet."""
    return b"".join(
        segment(
            0xE1,
            b"http://ns.adobe.com/xmp/extension/\0"
            + b"A" * 32
            + struct.pack(">II", len(extension), start)
            + extension[start : start + 60000],
        )
        for start in range(0, len(extension), 60000)
    )


def resource(id, data):
    """Return a Photoshop image resource."""
    return struct.pack(">4sH2xI", b"8BIM", id, len(data)) + data + bytes(len(data) % 2)


def photoshop(*resources):
    """Return a JPEG segment that holds Photoshop image resources."""
    return segment(0xED, b"Photoshop 3.0\0" + b"".join(resources))


def captions(by_number):
    """Return IPTC datasets of record 2, from their texts by dataset number."""
    return b"".join(struct.pack(">BBBH", 0x1C, 2, number, len(text)) + text for number, text in by_number.items())


def chunk(kind, data=b""):
    """Return a PNG chunk."""
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", zlib.crc32(kind + data))


def rows(pixels):
    """Return the unfiltered, uncompressed scanlines of a PNG."""
    return b"".join(b"\0" + row.astype(pixels.dtype.newbyteorder(">")).tobytes() for row in pixels)


def png_header(pixels):
    height, width, bands = pixels.shape
    return chunk(b"IHDR", struct.pack(">IIBB3x", width, height, 8 * pixels.itemsize, {3: 2, 4: 6}[bands]))


def png(path, *chunks):
    """Write a PNG that consists of the given chunks and an end marker."""
    path.write_bytes(b"\x89PNG\r\n\x1a\n" + b"".join(chunks) + chunk(b"IEND"))
    return path


def box(kind, data):
    """Return a box, as used in JPEG 2000, JPEG XL, HEIC and AVIF."""
    return struct.pack(">I", len(data) + 8) + kind + data


def boxes(path):
    """Return the payloads of a file's top-level boxes, by type."""
    content, found = path.read_bytes(), {}
    while content:
        length, kind = struct.unpack_from(">I4s", content)
        found[kind], content = content[8:length], content[length:]
    return found
