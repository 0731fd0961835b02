"""The stages, in order."""

from enlarger.core.pipeline.stages import (
    alpha,
    bounds,
    conditioning,
    contrast,
    few_colours,
    finish,
    grain,
    noise_trace,
    reduction,
    resize,
    soften,
    tone,
)
from enlarger.core.pipeline.stages.stage import Stage

STAGES: tuple[type[Stage], ...] = (
    # Stages before the network must be right everywhere, since its means are measured all over its input.
    alpha.SetAlphaAside,
    reduction.Reduce,
    soften.Soften,
    conditioning.EnlargeConditioned,
    # From here to KeepHardEdges they change the network's result in place, so no other kind may come between.
    tone.KeepTone,
    bounds.KeepGrey,
    noise_trace.KeepTraceOfNoise,
    bounds.KeepFlat,
    bounds.KeepHardEdges,
    few_colours.SquarePixels,
    resize.Resize,
    reduction.PutBackLostDetail,
    contrast.KeepContrast,
    resize.Weaken,
    few_colours.KeepBlackAndWhite,
    grain.AddGrain,
    alpha.PutAlphaBack,
    finish.UpdateMetadata,
    finish.ConvertToSrgb,
    finish.Flatten,
)
