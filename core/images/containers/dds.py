"""Parses and writes the header of a DDS texture."""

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
"""The DXGI format codes for each BCn compression, in the order typeless, plain, sRGB."""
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
"""The bit mask of each band, keyed by the DXGI codes (typeless, plain, sRGB) of an uncompressed format."""
_DXGI_BGRA_SRGB = 91


@dataclass(frozen=True)
class Texture:
    """The pixel format of a DDS file."""

    compression: int | None = None
    """The n of BCn block compression, from 1 to 7, or None for uncompressed pixels."""
    srgb: bool = False
    high_bit_depth: bool = False
    """Whether there are more than 8 bits per channel. Such a texture is never compressed."""

    def compressed_length(self, size: Size) -> int:
        return size.box.aligned(4).size.area // (2 if self.compression in (1, 4) else 1)


@dataclass(frozen=True)
class Header:
    size: Size
    texture: Texture
    start: int
    """The file offset of the pixels."""
    pixel_bytes: int = 0
    masks: tuple[int, ...] = ()
    """The bit mask of each band, for uncompressed pixels."""
    pitch: int = 0
    """The row stride in bytes that the header states, or 0. Many writers state a wrong value."""
    levels: int = 1
    """The number of mipmap levels."""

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
        """Complete the header from its DirectX 10 extension."""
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
        return replace(self, texture=Texture(None, srgb, high_bit_depth=depth > 8), pixel_bytes=bits // 8, masks=masks)

    def row_bytes(self, available: int) -> int:
        """Return the real row stride of uncompressed pixels, given that `available` bytes follow the header.

        The stated pitch is unreliable and old writers pad rows to a multiple of 4, so the file's length decides.
        """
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
    """Return the band masks and the bits per pixel of a luminance format, correcting two common header errors.

    Some writers give masks that are wider than the pixel, and some leave alpha out of the bit count.
    """
    every_bit = 2**bits - 1
    if alpha & every_bit:
        return (grey & every_bit & ~alpha or every_bit & ~alpha, alpha & every_bit), bits
    if alpha == 0xFF00 or (alpha and bits == 16):
        return (0xFF, 0xFF00), 16
    return (grey & every_bit or every_bit,), bits


def header_for(texture: Texture, size: Size, levels: int, *, bands: int) -> bytes:
    """Return the header for a texture. Uncompressed pixels are BGRA at 8 bits, and grey or RGBA at 16 bits.

    The DirectX 10 extension is added only when it is needed, because older games refuse it.
    """
    four_cc = next((name for name, number in _FOUR_CCS.items() if number == texture.compression), None)
    extension, pixel_format, pixel_bytes = b"", (_FOUR_CC, four_cc, 0, 0, 0, 0, 0), 4
    if texture.high_bit_depth and bands == 1:
        pixel_format, pixel_bytes = (_LUMINANCE, b"", 16, 0xFFFF, 0, 0, 0), 2
    elif texture.high_bit_depth:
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
