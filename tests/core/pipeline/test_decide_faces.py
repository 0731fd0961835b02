"""The rules that choose which faces are restored, and how."""

from dataclasses import replace

import pytest

from enlarger.core.amounts import Amounts
from enlarger.core.geometry import Size
from enlarger.core.inspection.measurements import Face, Inspection, Kind, Reduction
from enlarger.core.models import library
from enlarger.core.pipeline import decide
from enlarger.core.pipeline.treatment import branches
from enlarger.core.request.options import Options

FACES = Face(40, 40, 10), Face(200, 150, 45), Face(600, 300, 90)
CLEAN = Inspection(Kind.CLEAN, faces=FACES)
DAMAGED = Inspection(damage=Amounts(0.25, 0.7, 0.5), faces=FACES)
SOFT = replace(DAMAGED, reduction=Reduction(4, Amounts(deblur=0.5), squares=False))


def decided(inspection, **choices):
    options = Options(**choices)
    return decide.decide(library.named(options.model), options.framing(Size(900, 600)), inspection, options)


@pytest.mark.parametrize(
    ("inspection", "options", "count"),
    [
        (CLEAN, {}, 1),
        (DAMAGED, {}, 2),
        (SOFT, {}, 3),
        (SOFT, {"deblur": 1}, 2),
        (CLEAN, {"model": "restore"}, 1),
        (CLEAN, {"scale": 1}, 1),
        (CLEAN, {"strength": 0.5}, 1),
        (CLEAN, {"model": "eimn"}, 0),
        (CLEAN, {"model": "eimn", "faces": 0.5}, 1),
        (CLEAN, {"model": "lanczos", "faces": 1}, 1),
        (CLEAN, {"faces": 0}, 0),
        (CLEAN, {"detail": 0}, 0),
        (CLEAN, {"detail": 0, "faces": 1}, 1),
        (CLEAN, {"as_is": True}, 0),
        (CLEAN, {"strength": 0}, 0),
        (CLEAN, {"scale": 0.5}, 0),
        (DAMAGED, {"skip_faces": "45,42"}, 1),
        (DAMAGED, {"skip_faces": "60,40"}, 2),
    ],
)
def test_which_faces_are_restored(inspection, options, count):
    mask = decided(inspection, **options).face_mask
    assert (len(mask.faces) if mask else 0) == count


@pytest.mark.parametrize(
    ("inspection", "scale", "runs"),
    [
        (CLEAN, 2, [("faces", 4)]),
        (CLEAN, 8, [("faces", 4), ("restore", 2)]),
        (SOFT, 4, [("faces", 4), ("restore", 4)]),
    ],
)
def test_the_face_model_makes_only_the_first_pass(inspection, scale, runs):
    overlay = branches(decided(inspection, scale=scale).colours)[1]
    assert [(card.id, factor) for card, factor in overlay.runs] == runs


def test_the_face_model_undoes_what_restore_does():
    main, overlay = branches(decided(DAMAGED, denoise=0.2).colours)
    assert overlay.amounts == main.amounts
