"""The header of a DDS texture."""

import struct
from dataclasses import dataclass, replace

from enlarger.core.errors import EnlargerError
from enlarger.core.geometry import Size

_HEADER = struct.Struct("<4s7I44x2I4s5I2I12x")
_FIELDS_TO_READ = struct.Struct("<8x4I4xI48xI4s5I4xI12x")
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
_RGBA_16 = 0xFFFF, 0xFFFF << 16, 0xFFFF << 32, 0xFFFF << 48
_FOUR_CC_RGBA_16 = struct.pack("<I", 36)
_DXGI_MASKS = {
    (9, 11): _RGBA_16,
    (53, 56): (0xFFFF,),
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
    deep: bool = False
    """It has more than 8 bits a channel, and so is not compressed."""

    def compressed_length(self, size: Size) -> int:
        return size.box.aligned(4).size.area // (2 if self.compression in (1, 4) else 1)


@dataclass(frozen=True)
class Header:
    size: Size
    texture: Texture
    start: int
    pixel_bytes: int = 0
    masks: tuple[int, ...] = ()
    """Of each band, if it is not compressed."""
    pitch: int = 0
    """The bytes from one row to the next, if the header gives them. Many writers give a wrong number."""
    levels: int = 1

    @classmethod
    def of(cls, content: bytes) -> "Header":
        has, height, width, pitch, levels, flags, four_cc, bits, *masks, shape = _FIELDS_TO_READ.unpack_from(content)
        header = cls(
            Size(width, height), Texture(), _HEADER.size, pitch=pitch if has & _PITCH else 0, levels=levels or 1
        )
        if shape & _CUBE_OR_VOLUME:
            raise _several_pictures()
        if flags & _FOUR_CC and four_cc == b"DX10":
            return header._extended(content)
        if flags & _FOUR_CC and four_cc in _FOUR_CCS:
            return replace(header, texture=Texture(_FOUR_CCS[four_cc]))
        if flags & _FOUR_CC and four_cc == _FOUR_CC_RGBA_16:
            return header._masked(_RGBA_16, 64)
        if flags & _RGB and bits in (8, 16, 24, 32):
            colours = masks[:3] if any(masks[1:3]) else masks[:1]
            return header._masked((*colours, masks[3]) if flags & _ALPHA and masks[3] else tuple(colours), bits)
        if flags & _LUMINANCE and bits in (8, 16, 24, 32):
            return header._masked(*_grey_masks(masks[0], masks[3] if flags & _ALPHA else 0, bits))
        raise NotImplementedError(f"pixel format {four_cc.decode('latin-1') if four_cc.isalnum() else hex(flags)}")

    def _extended(self, content: bytes) -> "Header":
        code, dimensions, flags, count, _ = _EXTENSION.unpack_from(content, _HEADER.size)
        header = replace(self, start=_HEADER.size + _EXTENSION.size)
        if dimensions > _TWO_DIMENSIONS or flags & _CUBE or count > 1:
            raise _several_pictures()
        for compression, codes in _DXGI_COMPRESSED.items():
            if code in codes:
                return replace(header, texture=Texture(compression, code in codes[_SRGB:]))
        for codes, masks in _DXGI_MASKS.items():
            if code in codes:
                bits = 32 if len(masks) == 3 else max(masks).bit_length()
                return header._masked(masks, bits, srgb=code in codes[_SRGB:])
        raise NotImplementedError(f"DXGI format {code}")

    def _masked(self, masks: tuple[int, ...], bits: int, *, srgb: bool = False) -> "Header":
        depth = max(mask.bit_count() for mask in masks)
        if depth > 16:
            raise NotImplementedError(f"{depth} bits a channel")
        return replace(self, texture=Texture(None, srgb, deep=depth > 8), pixel_bytes=bits // 8, masks=masks)

    def row_bytes(self, available: int) -> int:
        """For uncompressed pixels, of which the file has `available` bytes. Old writers pad rows to a multiple of 4."""
        packed = self.size.width * self.pixel_bytes
        if available == self._length_of_levels(alignment=1):
            return packed
        if packed < self.pitch <= available // self.size.height:
            return self.pitch
        return packed + -packed % 4 if available == self._length_of_levels(alignment=4) else packed

    def _length_of_levels(self, alignment: int) -> int:
        length = 0
        for level in range(min(self.levels, max(self.size).bit_length())):
            row = max(1, self.size.width >> level) * self.pixel_bytes
            length += (row + -row % alignment) * max(1, self.size.height >> level)
        return length


def _grey_masks(grey: int, alpha: int, bits: int) -> tuple[tuple[int, ...], int]:
    """The masks and the bits of a pixel. Some writers give masks beyond the bits, or count only grey's bits."""
    every_bit = 2**bits - 1
    if alpha & every_bit:
        return (grey & every_bit & ~alpha or every_bit & ~alpha, alpha & every_bit), bits
    if alpha == 0xFF00 or (alpha and bits == 16):
        return (0xFF, 0xFF00), 16
    return (grey & every_bit or every_bit,), bits


def header_for(texture: Texture, size: Size, levels: int, *, bands: int) -> bytes:
    """Uncompressed pixels are BGRA, or at 16 bits grey or RGBA.

    The DirectX 10 extension is added only if need be, since older games refuse it.
    """
    four_cc = next((name for name, number in _FOUR_CCS.items() if number == texture.compression), None)
    extension, pixel_format, pixel_bytes = b"", (_FOUR_CC, four_cc, 0, 0, 0, 0, 0), 4
    if texture.deep and bands == 1:
        pixel_format, pixel_bytes = (_LUMINANCE, b"", 16, 0xFFFF, 0, 0, 0), 2
    elif texture.deep:
        pixel_format, pixel_bytes = (_FOUR_CC, _FOUR_CC_RGBA_16, 0, 0, 0, 0, 0), 8
    elif texture.srgb or (texture.compression and not four_cc):
        extension = _EXTENSION.pack(_dxgi_code(texture), _TWO_DIMENSIONS, 0, 1, 0)
        pixel_format = (_FOUR_CC, b"DX10", 0, 0, 0, 0, 0)
    elif not four_cc:
        alpha = bands in (2, 4)
        pixel_format = (_RGB | (_ALPHA if alpha else 0), b"", 32, *_BGRA[:3], _BGRA[3] if alpha else 0)
    flags, length = _PITCH, pixel_bytes * size.width
    if texture.compression:
        flags, length = _LINEAR_SIZE, texture.compressed_length(size)
    sizes = _HAS_SIZES_FORMAT_AND_MIPMAPS | flags, size.height, size.width, length, 0, levels
    return _HEADER.pack(b"DDS ", 124, *sizes, 32, *pixel_format, _TEXTURE_WITH_MIPMAPS, 0) + extension


def _dxgi_code(texture: Texture) -> int:
    if texture.compression is None:
        return _DXGI_BGRA_SRGB
    return _DXGI_COMPRESSED[texture.compression][_SRGB if texture.srgb else _PLAIN]


def _several_pictures() -> EnlargerError:
    return EnlargerError("This DDS is a cube map, a volume or an array. Save each of its pictures by itself first.")
