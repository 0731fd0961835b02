"""The face scorecard: damaged portraits, scored around the face. `quality.py` prints the table.

The folder `faces` has `lr`, `hr` and `landmarks.json`. Identity is the cosine between the embeddings that MobileFaceNet
gives the result and the original.
"""

import json
from typing import NamedTuple

import cv2
import ncnn
import numpy as np

from enlarger.core.analysis import metrics
from enlarger.core.images.read import read_rgb

ALIGNED = np.array([(38.29, 51.70), (73.53, 51.50), (56.03, 71.74), (41.55, 92.37), (70.73, 92.20)])
ALIGNED_SIDE = 112
REACH = 1.3
"""The scored square reaches this many eye distances from the middle of the landmarks."""


class Scores(NamedTuple):
    psnr: float
    lpips: float
    identity: float
    iris_change: float
    """How many levels lighter the irises are than the original's."""


class Recogniser:
    def __init__(self, stem):
        self.network = ncnn.Net()
        self.network.opt.use_vulkan_compute = False
        self.network.load_param(f"{stem}.param")
        self.network.load_model(f"{stem}.bin")

    def embedding(self, pixels, points):
        source, target = points @ [1, 1j], ALIGNED @ [1, 1j]  # a similarity transform is linear in complex numbers
        turn, shift = np.linalg.lstsq(np.stack([source, np.ones(5)], 1), target)[0]
        transform = np.array([[turn.real, -turn.imag, shift.real], [turn.imag, turn.real, shift.imag]])
        aligned = cv2.warpAffine(pixels, transform, (ALIGNED_SIDE, ALIGNED_SIDE))
        planes = np.ascontiguousarray(aligned.transpose(2, 0, 1), np.float32)
        with self.network.create_extractor() as extractor:
            extractor.input("data", ncnn.Mat(planes).clone())
            vector = np.array(extractor.extract("fc1")[1])
        return vector / np.linalg.norm(vector)


def brightness(pixels, places, eyes):
    grey, side = cv2.cvtColor(pixels, cv2.COLOR_RGB2GRAY), round(eyes / 6)
    return np.mean([cv2.getRectSubPix(grey, (side, side), place) for place in places.tolist()])


def scores(result, original, points, lpips, recogniser):
    eyes = np.linalg.norm(points[0] - points[1])
    (left, top), (right, bottom) = (
        np.rint(points.mean(0) + side * REACH * eyes).clip(0).astype(int) for side in (-1, 1)
    )
    ours, theirs = (np.ascontiguousarray(each[top:bottom, left:right]) for each in (result, original))
    return Scores(
        metrics.psnr(metrics.luma(ours), metrics.luma(theirs)),
        lpips(ours, theirs),
        recogniser.embedding(result, points) @ recogniser.embedding(original, points),
        brightness(result, points[:2], eyes) - brightness(original, points[:2], eyes),
    )


def table(data, ways, lpips):
    folder, recogniser = data / "faces", Recogniser(data / "metrics/mobilefacenet")
    portraits = []
    for name, listed in json.loads((folder / "landmarks.json").read_text()).items():
        small, original = (next((folder / size).glob(f"{name}.*")) for size in ("lr", "hr"))
        portraits.append((small, read_rgb(original), np.array(listed)))
    cheeks = [
        brightness(original, (points[:2] + points[3:]) / 2, np.linalg.norm(points[0] - points[1]))
        for _, original, points in portraits
    ]
    darkest = np.argsort(cheeks)[: len(cheeks) // 3]
    print("\n| Faces | All | Darker skin | Lighter skin | Irises lighter by |\n" + "|---" * 5 + "|")
    for name, enlarge in ways.items():
        rows = np.array([scores(enlarge(small), *truth, lpips, recogniser) for small, *truth in portraits])
        groups = (Scores(*each.mean(0)) for each in (rows, rows[darkest], np.delete(rows, darkest, 0)))
        cells = [f"{group.psnr:.2f} / {group.lpips:.3f} / {group.identity:.3f}" for group in groups]
        print(f"| {name} |", " | ".join(cells), f"| {Scores(*rows.mean(0)).iris_change:+.1f} |", flush=True)
