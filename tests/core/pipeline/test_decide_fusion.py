"""The rules for the model `best`, as tables."""

from dataclasses import replace

import pytest

from enlarger.core.amounts import Amounts
from enlarger.core.geometry import Size
from enlarger.core.inspection.measurements import Face, Inspection, Kind, Reduction
from enlarger.core.models import library
from enlarger.core.pipeline import decide, report
from enlarger.core.pipeline.treatment import branches
from enlarger.core.request.options import Options

DAMAGED = Inspection(damage=Amounts(0.25, 0.7, 0.5))
SOFT = Inspection(damage=Amounts(deblur=1), reduction=Reduction(2, Amounts(deblur=0.5), squares=False))
SMALL, LARGE = Face(50, 50, 10), Face(200, 150, 90)
PEOPLE = replace(DAMAGED, faces=(SMALL, LARGE))


def decided(inspection, model="best", **choices):
    options = Options(model, **choices)
    return decide.decide(library.named(model), options.framing(Size(400, 300)), inspection, options)


@pytest.mark.parametrize(
    ("inspection", "options"),
    [
        (DAMAGED, {"detail": 0}),
        (PEOPLE, {"detail": 0}),
        (DAMAGED, {"scale": 1}),
        (DAMAGED, {"scale": 0.5}),
        (DAMAGED, {"strength": 0}),
        (Inspection(Kind.PIXEL_ART, is_sprite=True), {"detail": 1}),
        (Inspection(Kind.PIXEL_ART), {}),
        (Inspection(Kind.UNSMOOTHED_TEXT), {}),
    ],
)
def test_where_nothing_is_invented_best_is_auto(inspection, options):
    assert decided(inspection, **options) == decided(inspection, "auto", **options)


@pytest.mark.parametrize(
    ("inspection", "options", "runs"),
    [
        (DAMAGED, {}, [("realesrgan", 4)]),
        (DAMAGED, {"scale": 2}, [("realesrgan", 4)]),
        (DAMAGED, {"scale": 1, "detail": 1}, [("realesrgan", 4)]),
        (DAMAGED, {"scale": 8}, [("realesrgan", 4), ("restore", 2)]),
        (SOFT, {"scale": 1}, [("realesrgan", 4)]),
        (SOFT, {}, [("realesrgan", 4), ("restore", 2)]),
    ],
)
def test_real_esrgan_runs_once_beside_autos_branch(inspection, options, runs):
    main, overlay, *_ = branches(decided(inspection, **options).colours)
    assert main == decided(inspection, "auto", **options).main
    assert [(card.id, scale) for card, scale in overlay.runs] == runs
    assert overlay.reduction == main.reduction


@pytest.mark.parametrize(("detail", "share"), [(None, 1), (0.4, 0.4)])
def test_detail_is_the_share(detail, share):
    assert decided(DAMAGED, detail=detail).fusion.share == share


def test_faces_stay_with_the_face_model():
    assert decided(PEOPLE).colours.method == decided(PEOPLE, "auto").face_mask


@pytest.mark.parametrize("options", [{}, {"faces": 0}, {"skip_faces": "50,50"}])
def test_real_esrgan_spares_small_faces(options):
    assert decided(PEOPLE, **options).fusion.spared_faces == (SMALL,)


def test_the_record_lists_both_networks():
    both = [library.find(model).at(4).checksum for model in ("restore", "realesrgan")]
    assert report.checkpoints([decided(DAMAGED)]) == both


def test_the_message_says_why_real_esrgan_did_not_run():
    assert str(decided(DAMAGED, scale=1).reason).endswith("Detail is 0, so Real-ESRGAN did not run.")
