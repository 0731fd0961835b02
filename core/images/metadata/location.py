"""Removes the location from metadata. Almost any field can name a place, so only known safe fields are kept."""

import re
from collections.abc import Iterator
from dataclasses import replace

from enlarger.core.images.containers.ifd import Group, Key
from enlarger.core.images.metadata import georeference, iptc
from enlarger.core.images.metadata.exif import SUBJECT, tag_name
from enlarger.core.images.metadata.metadata import UNREADABLE_XMP, Metadata, Name, Text
from enlarger.core.images.metadata.xmp import Packet, Property

_CAMERA_FIELDS = """
    Make Model Software Artist Copyright ImageDescription Orientation Rating RatingPercent XPTitle XPAuthor PageNumber
    DateTime DateTimeOriginal DateTimeDigitized SubsecTime SubsecTimeOriginal SubsecTimeDigitized
    OffsetTime OffsetTimeOriginal OffsetTimeDigitized ExifVersion FlashPixVersion FlashpixVersion
    ExifImageWidth ExifImageHeight PixelXDimension PixelYDimension ImageWidth ImageLength
    RelatedImageWidth RelatedImageLength YCbCrPositioning
    ColorSpace WhitePoint PrimaryChromaticities TransferFunction Gamma ComponentsConfiguration CompressedBitsPerPixel
    ExposureTime FNumber ExposureProgram ExposureMode ExposureIndex ExposureBiasValue ISOSpeedRatings ISOSpeed
    PhotographicSensitivity SensitivityType StandardOutputSensitivity RecommendedExposureIndex
    ShutterSpeedValue ApertureValue MaxApertureValue BrightnessValue MeteringMode LightSource WhiteBalance
    Flash FlashEnergy Fired Return Mode Function RedEyeMode FocalLength FocalLengthIn35mmFilm DigitalZoomRatio
    SubjectDistance SubjectDistanceRange FocalPlaneXResolution FocalPlaneYResolution FocalPlaneResolutionUnit
    SensingMethod FileSource SceneType SceneCaptureType CFAPattern CustomRendered CompositeImage
    GainControl Contrast Saturation Sharpness CameraOwnerName BodySerialNumber SerialNumber
    Lens LensInfo LensID LensMake LensModel LensSpecification LensSerialNumber
"""
_SAFE_EXIF = frozenset(_CAMERA_FIELDS.split())
_PANORAMA = """
    ProjectionType UsePanoramaViewer FullPanoWidthPixels FullPanoHeightPixels CroppedAreaImageWidthPixels
    CroppedAreaImageHeightPixels CroppedAreaLeftPixels CroppedAreaTopPixels PosePitchDegrees PoseRollDegrees
    InitialViewHeadingDegrees InitialViewPitchDegrees InitialViewRollDegrees InitialHorizontalFOVDegrees
    CaptureSoftware StitchingSoftware
"""
_XMP_BY_PREFIX = {
    **dict.fromkeys(("exif", "exifEX", "tiff", "aux"), _CAMERA_FIELDS),
    "dc": "creator rights title description format date",
    "xmp": "CreateDate ModifyDate MetadataDate CreatorTool Rating Label",
    "xmpMM": "DocumentID InstanceID OriginalDocumentID",
    "xmpRights": "Marked Owner UsageTerms WebStatement",
    "cc": "license attributionName attributionURL",
    "plus": "Licensor LicensorName LicensorURL CopyrightOwner CopyrightOwnerName DataMining",
    "photoshop": "AuthorsPosition CaptionWriter ColorMode Credit DateCreated Headline Source",
    "Iptc4xmpCore": "AltTextAccessibility",
    "Iptc4xmpExt": "DigitalSourceType ImageRegion RegionBoundary rbShape rbUnit rbX rbY rbW rbH rbRx rbVertices",
    "GPano": _PANORAMA,
    "mwg-rs": "Regions AppliedToDimensions RegionList Area Name Type",
    "stArea": "x y w h d unit",
    "stDim": "w h unit",
    "MP": "RegionInfo",
    "MPRI": "Regions",
    "MPReg": "Rectangle PersonDisplayName",
}
_SAFE_XMP = frozenset(f"{prefix}:{name}" for prefix, names in _XMP_BY_PREFIX.items() for name in names.split())
_SAFE_IPTC = {
    (1, 0),
    (1, 90),
    *((2, number) for number in (0, 5, 55, 60, 62, 63, 65, 70, 80, 85, 105, 110, 115, 116, 120)),
}
"""Versions and the character set; title, dates, program, author, headline, credit, source, copyright and caption."""
_SAFE_KEYWORDS = re.compile(r"(?i)title|author|description|copyright|creation time|software|date:\w+|parameters")
_SAFE_UNNAMED_TAGS = (*SUBJECT, (Group.INTEROP, 1), (Group.INTEROP, 2))


def removed_from(metadata: Metadata) -> tuple[Metadata, list[Name]]:
    """Return the metadata without any field that may hold a location, and the names of the removed fields."""
    metadata, removed = metadata.without_inner_pictures()
    exif = metadata.exif.only(_is_safe)
    for key in metadata.exif.without(exif.tags).tags:
        removed.append(georeference.NAME if key in georeference.TAGS else tag_name(key))

    packet = Packet.parse(metadata.xmp) if metadata.xmp else None
    if packet:
        packet.remove_comments()
        removed += _prune(packet)
    elif metadata.xmp:
        removed.append(UNREADABLE_XMP)

    datasets = list(iptc.datasets(metadata.iptc))
    removed += (dataset.name for dataset in datasets if dataset.key not in _SAFE_IPTC)
    removed += (resource.title for resource in metadata.photoshop if not resource.is_path_or_clipping_name)
    removed += (text.keyword for text in metadata.texts if not _is_safe_text(text))
    left = replace(
        metadata,
        exif=exif,
        xmp=bytes(packet) if packet and packet.fields() else None,
        iptc=b"".join(dataset.content for dataset in datasets if dataset.key in _SAFE_IPTC) or None,
        photoshop=tuple(resource for resource in metadata.photoshop if resource.is_path_or_clipping_name),
        texts=tuple(text for text in metadata.texts if _is_safe_text(text)),
    )
    return left, removed


def _is_safe(key: Key) -> bool:
    return key in _SAFE_UNNAMED_TAGS or tag_name(key) in _SAFE_EXIF


def _is_safe_text(text: Text) -> bool:
    """Whether a text is safe to keep. ImageMagick copies EXIF and XMP fields into texts with the same names."""
    return bool(_SAFE_KEYWORDS.fullmatch(text.keyword)) or text.keyword in _SAFE_XMP


def _prune(owner: Property) -> Iterator[str]:
    """Remove the fields that are not known to be safe, and yield their names."""
    for field in owner.fields():
        if field.name in _SAFE_XMP:
            yield from _prune(field)
        else:
            field.remove()
            yield field.name_in_file
