"""The rules that choose a treatment, as tables."""

from dataclasses import replace

import pytest

from enlarger.core.amounts import Amounts
from enlarger.core.geometry import Size
from enlarger.core.inspection.measurements import Depth, Inspection, Kind, Reduction
from enlarger.core.models import library
from enlarger.core.pipeline import decide, report
from enlarger.core.pipeline.treatment import Blend, Bounds, LostDetailMask
from enlarger.core.request.options import Options

CLEAN = Inspection(Kind.CLEAN)
DAMAGED = Inspection(damage=Amounts(0.25, 0.7, 0.5))
SOFT = Inspection(damage=Amounts(deblur=1), reduction=Reduction(4, Amounts(deblur=0.5), squares=False))
SPRITE = Inspection(Kind.PIXEL_ART, is_sprite=True)
CHART = Inspection(Kind.PIXEL_ART, has_pure_colours=True)
SCAN = Inspection(Kind.UNSMOOTHED_TEXT, is_black_and_white=True)
DITHER = Inspection(Kind.DITHERED, Amounts(denoise=0.9))
CUT_OUT = Inspection(Kind.CLEAN, has_alpha_edges=True)
TWELVE_BITS = replace(CLEAN, gain=16)


def decided(inspection, **choices):
    options = Options(**choices)
    return decide.decide(library.named(options.model), options.framing(Size(400, 300)), inspection, options)


def facts(treatment):
    main = treatment.main
    return vars(main) | {
        "model": report.model(treatment),
        "guarded": main.guards is not None,
        "bounds": main.guards and main.guards.bounds,
        "tone_sigma": main.guards and main.guards.tone_sigma,
        "noise_trace": bool(main.guards and main.guards.noise_trace),
        "merged_by": getattr(treatment.colours, "method", None),
        "alpha_passes": getattr(treatment.alpha, "base", treatment.alpha).passes,
        "one_bit": treatment.finish.black_and_white,
        "ignored": treatment.ignored_amounts,
    }


RULES = [
    # What auto takes
    (CLEAN, {}, "model", "restore"),
    (CLEAN, {"detail": 0}, "model", "restore"),
    (DAMAGED, {}, "model", "restore"),
    (DITHER, {}, "model", "restore"),
    (SCAN, {}, "model", "restore"),
    (SPRITE, {}, "model", "pixel-art"),
    (SPRITE, {"denoise": 0.5}, "model", "pixel-art"),
    (SPRITE, {"strength": 0}, "model", "pixel-art"),
    (CHART, {}, "model", "pixel-art"),
    # When no model runs
    (DAMAGED, {"scale": 0.5}, "model", None),
    (SPRITE, {"scale": 0.5}, "model", None),
    (DAMAGED, {"strength": 0}, "model", None),
    (DAMAGED, {"model": "lanczos", "scale": 1}, "model", None),
    # When another model stands in
    (SPRITE, {"model": "eimn"}, "model", "pixel-art"),
    (SPRITE, {"model": "restore", "denoise": 0.5}, "model", "pixel-art"),
    (SPRITE, {"model": "eimn", "as_is": True}, "model", "eimn"),
    (SPRITE, {"model": "lanczos"}, "model", "lanczos"),
    (CHART, {"model": "eimn"}, "model", "eimn"),
    (DAMAGED, {"model": "eimn", "scale": 1}, "model", "restore"),
    (DAMAGED, {"model": "attention-unet", "scale": 1}, "model", "restore"),
    (DAMAGED, {"model": "eimn", "scale": 1, "as_is": True}, "model", "eimn"),
    (DAMAGED, {"model": "realesr-general", "scale": 1}, "model", "realesr-general"),
    (CLEAN, {"model": "eimn", "scale": 1}, "model", "eimn"),
    # Passes and reductions
    (CLEAN, {"scale": 1}, "passes", (2,)),
    (CLEAN, {"scale": 3}, "passes", (4,)),
    (CLEAN, {"scale": 8}, "passes", (2, 4)),
    (SOFT, {}, "reduction", 4),
    (SOFT, {}, "passes", (4, 4)),
    (SOFT, {}, "merged_by", LostDetailMask(SOFT)),
    (SOFT, {"detail": 0}, "reduction", 4),
    (SOFT, {"deblur": 1}, "reduction", 1),
    (SOFT, {"as_is": True}, "reduction", 1),
    (SOFT, {"model": "realesr-general"}, "reduction", 1),
    # Amounts
    (DAMAGED, {}, "amounts", Amounts(0.2, 0.7, 0.5, 1)),
    (DAMAGED, {"denoise": 0.1}, "amounts", Amounts(0.2, 0.1, 0.5, 1)),
    (DAMAGED, {"scale": 1}, "amounts", Amounts(0, 0.7, 0.5, 0)),
    (SOFT, {}, "amounts", Amounts(0.4, 0, 0, 1)),
    (SCAN, {}, "amounts", Amounts()),
    (DAMAGED, {"model": "eimn", "denoise": 0.3}, "ignored", ("denoise",)),
    (DAMAGED, {"model": "realesr-general"}, "amounts", None),
    (DAMAGED, {"model": "realesr-general", "denoise": 0.3}, "amounts", Amounts(denoise=0.3)),
    (DAMAGED, {"model": "realesr-general", "denoise": 0.3, "deblur": 1}, "ignored", ("deblur",)),
    # Guards
    (DAMAGED, {"as_is": True}, "guarded", False),
    (DAMAGED, {"model": "bicubic"}, "guarded", False),
    (DAMAGED, {}, "bounds", Bounds(7, allows_overshoot=True)),
    (DAMAGED, {"model": "eimn"}, "bounds", Bounds(2, allows_overshoot=True)),
    (SCAN, {}, "bounds", Bounds(1, shades=5)),
    (DAMAGED, {"model": "eimn"}, "tone_sigma", 1.5),
    (DAMAGED, {"model": "realesr-general"}, "tone_sigma", pytest.approx(5.7)),
    (DAMAGED, {}, "noise_trace", True),
    (DAMAGED, {"detail": 0}, "noise_trace", False),
    (CLEAN, {"denoise": 1}, "noise_trace", False),
    (DITHER, {}, "noise_trace", False),
    (DAMAGED, {"model": "realesr-general", "scale": 1}, "limits_contrast", True),
    (SOFT, {"model": "realesr-general", "scale": 1}, "limits_contrast", False),
    (DAMAGED, {"scale": 1}, "limits_contrast", False),
    # The network's input
    (DITHER, {"model": "eimn"}, "softening", 0.8),
    (DITHER, {}, "softening", 0),
    (CHART, {"model": "eimn"}, "saturation", 0.75),
    (CHART, {"model": "restore"}, "saturation", 1),
    (TWELVE_BITS, {}, "gain", 16),
    (TWELVE_BITS, {"as_is": True}, "gain", 1),
    # Strength, alpha and bit depth
    (CLEAN, {"strength": 0.75}, "merged_by", Blend(0.25)),
    (CUT_OUT, {"scale": 3}, "alpha_passes", (3,)),
    (CUT_OUT, {"scale": 1}, "alpha_passes", ()),
    (CUT_OUT, {"model": "lanczos"}, "alpha_passes", ()),
    (CLEAN, {}, "alpha_passes", ()),
    (SCAN, {}, "one_bit", True),
    (SCAN, {"format": "jpeg"}, "one_bit", False),
    (SCAN, {"grain": 0.2}, "one_bit", False),
    (SCAN, {"as_is": True}, "one_bit", False),
]


@pytest.mark.parametrize(("inspection", "options", "fact", "expected"), RULES)
def test_the_rules(inspection, options, fact, expected):
    assert facts(decided(inspection, **options))[fact] == expected


@pytest.mark.parametrize(
    ("choices", "depth"),
    [
        ({}, Depth.FACES),
        ({"model": "restore"}, Depth.FACES),
        ({"faces": 0}, Depth.DAMAGE),
        ({"model": "best", "faces": 0}, Depth.FACES),
        ({"model": "restore", "as_is": True}, Depth.DAMAGE),
        ({"model": "realesr-general"}, Depth.DAMAGE),
        ({"model": "realesr-general", "as_is": True}, Depth.COLOURS),
        ({"model": "eimn"}, Depth.COLOURS),
        ({"model": "eimn", "scale": 1}, Depth.DAMAGE),
        ({"model": "lanczos"}, Depth.NONE),
        ({"model": "pixel-art"}, Depth.NONE),
    ],
)
def test_only_what_a_decision_needs_is_measured(choices, depth):
    options = Options(**choices)
    assert decide.depth_needed(library.named(options.model), options.framing(Size(40, 30)), options) is depth
