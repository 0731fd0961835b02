"""Limiting a result's local contrast to that of a source of the same size, by He's guided filter."""

from functools import partial

from enlarger.core.images import colour, resample, vips

REACH = 8
_SIGMA, _FLAT_VARIANCE = 1.2, 16


def limited(image: vips.Image, source: vips.Image, *, wrap: bool) -> vips.Image:
    level, mean = colour.peak(image) / 255, partial(resample.blurred, sigma=_SIGMA, wrap=wrap)
    source, result = source / level, (image / level).tilecache(threaded=True)
    source_mean, result_mean = mean(source), mean(result)
    covariance = mean((source * result).bandmean()) - (source_mean * result_mean).bandmean()
    variance = mean((result * result).bandmean()) - (result_mean * result_mean).bandmean()
    gain = ((covariance + _FLAT_VARIANCE) / (variance + _FLAT_VARIANCE)).clamp(min=0, max=1)
    return colour.rounded((mean(gain) * result + mean(source_mean - gain * result_mean)) * level, image.format)
