"""Finds pictures embedded in metadata, such as a maker note's preview or the input image in a generator's workflow.

They can show what a crop removed, and can have GPS tags of their own.
"""

import binascii
import re
from urllib.parse import unquote_to_bytes

from enlarger.core.images import formats

_BINARY = re.compile(rb"\xff\xd8\xff[\xc0\xc4\xdb\xe0-\xef]|\x89PNG\r\n|RIFF....WEBP|GIF8[79]a|\0\0\0.ftyp", re.DOTALL)
# JPEG XL is left out: its two-byte signature, in base64, also matches the start of paths such as /workspace.
_SIGNATURE = re.compile(b"|".join(format.signature for format in formats.ALL if format is not formats.JXL), re.DOTALL)
_JSON_LINE_BREAK = re.compile(rb"\\[nr]")
_BASE_64 = re.compile(rb"([\w+/-]{32,64})[\w+/-]*")
_HEXADECIMAL = re.compile(rb"(?:[0-9a-fA-F]{2}){16,}+")
_FROM_URL_SAFE = bytes.maketrans(b"-_", b"+/")


def is_in(data: bytes | str | None) -> bool:
    """Whether `data` contains a picture file: raw, in base64 or in hexadecimal."""
    data = data.encode(errors="replace") if isinstance(data, str) else data or b""
    if _BINARY.search(data):
        return True
    # Undo UTF-16, and the escapes of JSON and URLs.
    text = unquote_to_bytes(_JSON_LINE_BREAK.sub(b"\n", data).translate(None, b"\0\\"))
    return b"data:image/" in text or _is_in_base_64(text) or _is_in_hexadecimal(text)


def _is_in_base_64(text: bytes) -> bool:
    starts = (run[1].translate(_FROM_URL_SAFE) for run in _BASE_64.finditer(text))
    return any(_SIGNATURE.match(binascii.a2b_base64(start[: len(start) // 4 * 4])) for start in starts)


def _is_in_hexadecimal(text: bytes) -> bool:
    """Search all of the decoded bytes, because ImageMagick stores whole metadata blocks as hexadecimal."""
    return bool(_BINARY.search(binascii.a2b_hex(b"".join(_HEXADECIMAL.findall(text)))))
