"""Writes JPEG XL. OpenImageIO encodes the pixels and their colour space, and this module adds the metadata boxes."""

from collections.abc import Iterator

import numpy as np

from enlarger.core.errors import EnlargerError
from enlarger.core.images.containers import jxl
from enlarger.core.images.encoding import Destination, Encoding
from enlarger.core.images.picture import Frame
from enlarger.core.messages import Message

_EFFORT = 3


def write_jxl(frames: Iterator[Frame], encoding: Encoding, to: Destination) -> None:
    import OpenImageIO  # large, and needed for this format alone

    (frame,) = frames
    image, metadata, scratch = frame.image, frame.metadata, to.new_file()
    spec = OpenImageIO.ImageSpec(image.width, image.height, image.bands, "uint16" if frame.high_bit_depth else "uint8")
    spec.attribute("compression", f"jpegxl:{100 if encoding.lossless else encoding.lossy_quality}")
    spec.attribute("jpegxl:effort", _EFFORT)
    spec.attribute("jpegxl:use_boxes", 0)
    if tone_map := metadata.tone_map:
        spec.attribute("CICP", OpenImageIO.TypeDesc("int[4]"), (tone_map.primaries, tone_map.transfer, 0, 1))
    elif metadata.profile:
        kind = OpenImageIO.TypeDesc(f"uint8[{len(metadata.profile)}]")
        spec.attribute("ICCProfile", kind, np.frombuffer(metadata.profile, np.uint8))
    file = OpenImageIO.ImageOutput.create("jpegxl")
    levels = image.numpy().reshape(image.height, image.width, image.bands)
    if not (file.open(str(scratch), spec) and file.write_image(levels) and file.close()):
        problem = Message("The result could not be written")
        raise EnlargerError("{problem} ({cause}).", problem=problem, cause=file.geterror())

    codestream, others = jxl.split(scratch.read_bytes())
    kept = {b"jxll": others.get(b"jxll"), b"xml ": metadata.xmp}
    if exif := bytes(metadata.exif):
        kept[b"Exif"] = bytes(4) + exif  # the box starts with the offset of the EXIF block
    to.path.write_bytes(jxl.joined(codestream, {kind: data for kind, data in kept.items() if data}))
