"""The stages, in order."""

from enlarger.core.pipeline.stages import (
    alpha,
    contrast,
    few_colours,
    finish,
    grain,
    guards,
    noise_trace,
    resize,
    saturation,
    soften,
)
from enlarger.core.pipeline.stages.stage import Stage

STAGES: tuple[type[Stage], ...] = (
    # Stages before the network must be right everywhere, since its means are measured all over its input.
    alpha.SetAlphaAside,
    resize.Reduce,
    soften.Soften,
    saturation.EnlargeWithTamedColours,
    guards.KeepTone,
    guards.KeepGrey,
    noise_trace.KeepTraceOfNoise,
    guards.KeepFlat,
    guards.KeepHardEdges,
    few_colours.SquarePixels,
    resize.Resize,
    contrast.KeepContrast,
    resize.Weaken,
    few_colours.KeepBlackAndWhite,
    grain.AddGrain,
    alpha.PutAlphaBack,
    finish.UpdateMetadata,
    finish.ConvertToSrgb,
    finish.Flatten,
)
