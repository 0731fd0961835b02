"""The header of a DDS texture."""

import struct
from dataclasses import dataclass

from enlarger.core.errors import EnlargerError
from enlarger.core.geometry import Size

_HEADER = struct.Struct("<4s7I44x2I4s5I2I12x")
_FIELDS_TO_READ = struct.Struct("<12x2I60xI4s5I4xI12x")
_EXTENSION = struct.Struct("<5I")
_ALPHA, _FOUR_CC, _RGB, _LUMINANCE = 0x1, 0x4, 0x40, 0x20000
_HAS_SIZES_FORMAT_AND_MIPMAPS, _PITCH, _LINEAR_SIZE = 0x21007, 0x8, 0x80000
_TEXTURE_WITH_MIPMAPS, _CUBE_OR_VOLUME = 0x401008, 0x200200
_TWO_DIMENSIONS, _CUBE = 3, 4

_FOUR_CCS = {b"DXT1": 1, b"DXT3": 2, b"DXT5": 3, b"ATI1": 4, b"BC4U": 4, b"ATI2": 5, b"BC5U": 5}
_DXGI_COMPRESSED = {1: (70, 71, 72), 2: (73, 74, 75), 3: (76, 77, 78), 4: (79, 80), 5: (82, 83), 7: (97, 98, 99)}
"""Typeless, plain, and then sRGB."""
_PLAIN, _SRGB = 1, 2
_BGRA = 0xFF0000, 0xFF00, 0xFF, 0xFF000000
_DXGI_MASKS = {
    (27, 28, 29): (0xFF, 0xFF00, 0xFF0000, 0xFF000000),
    (90, 87, 91): _BGRA,
    (92, 88, 93): _BGRA[:3],
    (60, 61): (0xFF,),
}
_DXGI_BGRA_SRGB = 91


@dataclass(frozen=True)
class Texture:
    compression: int | None = None
    """The number in BC1 to BC7."""
    srgb: bool = False

    def length(self, size: Size, pixel_bytes: int = 4) -> int:
        if self.compression is None:
            return size.area * pixel_bytes
        return size.box.aligned(4).size.area // (2 if self.compression in (1, 4) else 1)


@dataclass(frozen=True)
class Header:
    size: Size
    texture: Texture
    start: int
    pixel_bytes: int = 0
    masks: tuple[int, ...] = ()
    """Of each band, if it is not compressed."""

    @classmethod
    def of(cls, content: bytes) -> "Header":
        height, width, flags, four_cc, bits, *masks, shape = _FIELDS_TO_READ.unpack_from(content)
        size = Size(width, height)
        if shape & _CUBE_OR_VOLUME:
            raise _several_pictures()
        if flags & _FOUR_CC and four_cc == b"DX10":
            return cls._extended(size, content)
        if flags & _FOUR_CC and four_cc in _FOUR_CCS:
            return cls(size, Texture(_FOUR_CCS[four_cc]), _HEADER.size)
        if flags & (_RGB | _LUMINANCE) and bits in (8, 16, 24, 32):
            # Some writers give grey a mask beyond its bits.
            grey = [2 ** (8 if flags & _ALPHA else bits) - 1]
            colours = masks[:3] if flags & _RGB else grey
            alpha = [masks[3] if flags & _RGB else 0xFF00] if flags & _ALPHA and bits > 8 else []
            return cls(size, Texture(), _HEADER.size, bits // 8, (*colours, *alpha))
        raise NotImplementedError(f"pixel format {four_cc.decode('latin-1') if four_cc.isalnum() else hex(flags)}")

    @classmethod
    def _extended(cls, size: Size, content: bytes) -> "Header":
        code, dimensions, flags, count, _ = _EXTENSION.unpack_from(content, _HEADER.size)
        start = _HEADER.size + _EXTENSION.size
        if dimensions > _TWO_DIMENSIONS or flags & _CUBE or count > 1:
            raise _several_pictures()
        for compression, codes in _DXGI_COMPRESSED.items():
            if code in codes:
                return cls(size, Texture(compression, code in codes[_SRGB:]), start)
        for codes, masks in _DXGI_MASKS.items():
            if code in codes:
                return cls(size, Texture(None, code in codes[_SRGB:]), start, 1 if len(masks) == 1 else 4, masks)
        raise NotImplementedError(f"DXGI format {code}")


def header_for(texture: Texture, size: Size, levels: int, *, alpha: bool) -> bytes:
    """Uncompressed pixels are BGRA. The DirectX 10 extension is added only if need be, since older games refuse it."""
    four_cc = next((name for name, number in _FOUR_CCS.items() if number == texture.compression), None)
    extension, pixel_format = b"", (_FOUR_CC, four_cc, 0, 0, 0, 0, 0)
    if texture.srgb or (texture.compression and not four_cc):
        extension = _EXTENSION.pack(_dxgi_code(texture), _TWO_DIMENSIONS, 0, 1, 0)
        pixel_format = (_FOUR_CC, b"DX10", 0, 0, 0, 0, 0)
    elif not four_cc:
        pixel_format = (_RGB | (_ALPHA if alpha else 0), b"", 32, *_BGRA[:3], _BGRA[3] if alpha else 0)
    flags, length = (_LINEAR_SIZE, texture.length(size)) if texture.compression else (_PITCH, 4 * size.width)
    sizes = _HAS_SIZES_FORMAT_AND_MIPMAPS | flags, size.height, size.width, length, 0, levels
    return _HEADER.pack(b"DDS ", 124, *sizes, 32, *pixel_format, _TEXTURE_WITH_MIPMAPS, 0) + extension


def _dxgi_code(texture: Texture) -> int:
    if texture.compression is None:
        return _DXGI_BGRA_SRGB
    return _DXGI_COMPRESSED[texture.compression][_SRGB if texture.srgb else _PLAIN]


def _several_pictures() -> EnlargerError:
    return EnlargerError("This DDS is a cube map, a volume or an array. Save each of its pictures by itself first.")
