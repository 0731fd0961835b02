"""Everything in a file that is not pixels, and keeping it true of a result."""

import re
from dataclasses import dataclass, replace

from enlarger.core.geometry import Size
from enlarger.core.images import exif, iptc, vips, xmp
from enlarger.core.images.png import COLOUR_CHUNKS, TEXT_CHUNKS, Chunk

MILLIMETRES_AN_INCH = 25.4

_MAY_HOLD_A_PLACE = re.compile(rb"(?i)raw profile|exif:|[^\0]*(gps|location|latitude|longitude)")


@dataclass(frozen=True)
class Metadata:
    profile: bytes | None = None
    profile_is_implied: bool = False
    """We made the profile to stand for a PNG's colour chunks, so a PNG result has no need of it."""
    dpi: tuple[float, float] | None = None
    exif: bytes | None = None
    xmp: bytes | None = None
    iptc: bytes | None = None
    png_chunks: tuple[Chunk, ...] = ()
    location: bool = True
    """False once the location is to go; the EXIF block loses it as it is attached."""

    @classmethod
    def of(cls, image: vips.Image, dpi: tuple[float, float] | None = None) -> "Metadata":
        """What libvips loaded. `dpi` is the container's own, since libvips invents one where there is none."""
        dpi = dpi or exif.dpi(exif.parse(vips.field(image, "exif-data")))
        return cls(
            profile=vips.field(image, "icc-profile-data"),
            dpi=(round(dpi[0], 1), round(dpi[1], 1)) if dpi[0] > 1 and dpi[1] > 1 else None,
            exif=vips.field(image, "exif-data"),
            xmp=vips.field(image, "xmp-data"),
            iptc=iptc.records(vips.field(image, "iptc-data")),
        )

    def resized(self, old: Size, new: Size, dpi: float | None = None) -> "Metadata":
        """Unless a `dpi` is asked for, it grows with the picture, so that the print size holds."""
        factor = max(new) / max(old)
        grown = None
        if dpi:
            grown = dpi, dpi
        elif self.dpi:
            grown = self.dpi[0] * factor, self.dpi[1] * factor
        return replace(self, dpi=grown, xmp=self.xmp and xmp.resized(self.xmp, new))

    def with_profile(self, profile: bytes | None) -> "Metadata":
        chunks = tuple(chunk for chunk in self.png_chunks if chunk.kind not in COLOUR_CHUNKS)
        return replace(self, profile=profile, profile_is_implied=False, png_chunks=chunks)

    def without_location(self) -> "Metadata":
        chunks = (c for c in self.png_chunks if not (c.kind in TEXT_CHUNKS and _MAY_HOLD_A_PLACE.match(c.data)))
        return replace(
            self,
            location=False,
            xmp=self.xmp and xmp.without_location(self.xmp),
            iptc=self.iptc and iptc.without_location(self.iptc),
            png_chunks=tuple(chunks),
        )

    def stripped(self) -> "Metadata":
        """Only what decides how the picture looks: its colours and its print size."""
        chunks = tuple(chunk for chunk in self.png_chunks if chunk.kind not in TEXT_CHUNKS)
        return replace(self, exif=None, xmp=None, iptc=None, png_chunks=chunks)

    def attached_to(self, image: vips.Image) -> vips.Image:
        """libvips rewrites the EXIF block from these fields as it saves, with the new size and resolution."""
        image = vips.with_blob(image, "exif-data", self.exif)
        stale = ("jpeg-thumbnail-data", "orientation", "exif-ifd1-", "exif-ifd0-ImageWidth", "exif-ifd0-ImageLength")
        # Maker notes are opaque, and some cameras write the town into them.
        private = () if self.location else ("exif-ifd3-", "exif-ifd2-MakerNote")
        for name in image.get_fields():
            if name.startswith(stale + private):
                image.remove(name)
        image = vips.with_blob(vips.with_blob(image, "icc-profile-data", self.profile), "xmp-data", self.xmp)
        across, down = self.dpi or (0, 0)
        image = image.copy(xres=across / MILLIMETRES_AN_INCH, yres=down / MILLIMETRES_AN_INCH)
        image.remove("resolution-unit")
        return image
