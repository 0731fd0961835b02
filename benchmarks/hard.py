"""Ordinary pictures that an upscaler easily spoils, each scored against Lanczos. `quality.py` prints the table."""

import cv2
import numpy as np

from enlarger.core.analysis import metrics
from enlarger.core.analysis.levels import to_bytes
from enlarger.core.images import colour
from enlarger.core.images.read import decoded

WHITE = {"12-bits-in-16": 4095}
ENOUGH_PSNR = {"height-map": 60}
COULD_BE_NOISE = "fine-texture"
STAMP = "cases/erased-stamp/in.png"


def levels(pixels, kind):
    """RGB floats from 0 to 255, whatever the depth."""
    return pixels[..., [0, 1, 2] if pixels.shape[2] > 2 else [0, 0, 0]] * (
        255 / WHITE.get(kind, np.iinfo(pixels.dtype).max)
    )


def stored(path):
    return np.atleast_3d(colour.split_alpha(decoded(path).first.image)[0].numpy())


def scores(enlarge, folder, lpips):
    """RGB PSNR and LPIPS. An original that is smaller than the result is its bottom right corner."""
    truth = levels(stored(folder / "truth.png"), folder.name)
    result = levels(enlarge(next(folder.glob("in.*"))), folder.name)[-truth.shape[0] :, -truth.shape[1] :]
    return metrics.psnr(result, truth), lpips(to_bytes(result), to_bytes(truth))


def passes(kind, ours, lanczos):
    (psnr, distance), (their_psnr, their_distance) = ours, lanczos
    if kind == COULD_BE_NOISE:
        return distance <= their_distance + 0.15
    is_faithful = psnr >= their_psnr - 0.3 or psnr > ENOUGH_PSNR.get(kind, 42)
    return is_faithful and (distance <= their_distance + 0.01 or distance < 0.08)


def stamp_contrast(enlarge, source):
    """The share of a small date stamp's contrast that survives. The stamp is the picture's only fine detail."""
    before = levels(stored(source), "")
    after = cv2.resize(levels(enlarge(source), ""), before.shape[1::-1], interpolation=cv2.INTER_AREA)
    before, after = (each - cv2.GaussianBlur(each, (0, 0), 2) for each in (before, after))
    strokes = np.abs(before) > np.abs(before).max() / 2
    return float((before * after)[strokes].sum() / (before * before)[strokes].sum())


def table(data, ways, lanczos, lpips):
    print("\n| | Lanczos |", " | ".join(ways), "|\n" + "|---" * (len(ways) + 2) + "|")
    folders = sorted(path for path in (data / "hard").iterdir() if path.is_dir())
    passed = dict.fromkeys(ways, 0)
    for folder in folders:
        plain = scores(lanczos, folder, lpips)
        cells = ["{:.2f} / {:.3f}".format(*plain)]
        for name, enlarge in ways.items():
            ours = scores(enlarge, folder, lpips)
            passed[name] += (is_good := passes(folder.name, ours, plain))
            cells.append("{:.2f} / {:.3f}".format(*ours) + ("" if is_good else ", fails"))
        print(f"| {folder.name} |", " | ".join(cells), "|", flush=True)
    print("| Passed | |", " | ".join(f"{count} of {len(folders)}" for count in passed.values()), "|")
    contrasts = (stamp_contrast(enlarge, data / STAMP) for enlarge in (lanczos, *ways.values()))
    print("| A small date stamp's contrast |", " | ".join(f"{each:.0%}" for each in contrasts), "|")
