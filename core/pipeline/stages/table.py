"""The stages, in order."""

from enlarger.core.pipeline.stages import alpha, enlarge, finish, resize
from enlarger.core.pipeline.stages.stage import Stage

STAGES: tuple[type[Stage], ...] = (
    # Stages before the network must be right everywhere, since its means are measured all over its input.
    alpha.SetAlphaAside,
    enlarge.Enlarge,
    resize.Resize,
    resize.Weaken,
    alpha.PutAlphaBack,
    finish.UpdateMetadata,
    finish.ConvertToSrgb,
    finish.Flatten,
)
