"""ResNet-18's pretrained first stages, for the texture losses."""

import torch
from safetensors.torch import load_file
from torch import Tensor, nn

from enlarger.core.models import download
from enlarger.core.models.cards import Weights
from enlarger.core.networks.attention_unet import IMAGENET_DEVIATION, IMAGENET_MEAN

WEIGHTS = Weights(
    scale=1,
    file="resnet18.a1_in1k.safetensors",
    bytes=46807446,
    sha256="80c49dee3da4822c009c5a7fe591e9223c5a2cfcf95a4067ca4dfb5a7b89c612",
    url="https://huggingface.co/timm/resnet18.a1_in1k/resolve/491b427b45c94c7fb0e78b5474cc919aff584bbf/model.safetensors",
)
STRIDE = 8


class _Residual(nn.Module):
    def __init__(self, first: nn.Module, second: nn.Module, shortcut: nn.Module) -> None:
        super().__init__()
        self.first, self.second, self.shortcut = first, second, shortcut

    def forward(self, x: Tensor) -> Tensor:
        return (self.second(self.first(x).relu_()) + self.shortcut(x)).relu_()


class ResNetFeatures(nn.Module):
    """The features after the first ReLU, `layer1` and `layer2`."""

    def __init__(self) -> None:
        super().__init__()
        state = load_file(download.fetch(WEIGHTS))

        def layer(convolution: str, norm: str, stride: int = 1) -> nn.Conv2d:
            weight = state[f"{convolution}.weight"]
            outputs, inputs, side, _ = weight.shape
            gain = state[f"{norm}.weight"] * (state[f"{norm}.running_var"] + 1e-5).rsqrt()
            bias = state[f"{norm}.bias"] - gain * state[f"{norm}.running_mean"]
            folded = nn.Conv2d(inputs, outputs, side, stride, side // 2)
            folded.load_state_dict({"weight": weight * gain[:, None, None, None], "bias": bias})
            return folded

        def block(name: str, stride: int = 1) -> _Residual:
            shortcut = layer(f"{name}.downsample.0", f"{name}.downsample.1", stride) if stride > 1 else nn.Identity()
            first, second = layer(f"{name}.conv1", f"{name}.bn1", stride), layer(f"{name}.conv2", f"{name}.bn2")
            return _Residual(first, second, shortcut)

        self.stages = nn.Sequential(
            nn.Sequential(layer("conv1", "bn1", 2), nn.ReLU(inplace=True)),
            nn.Sequential(nn.MaxPool2d(3, 2, 1), block("layer1.0"), block("layer1.1")),
            nn.Sequential(block("layer2.0", 2), block("layer2.1")),
        )

    def forward(self, picture: Tensor) -> list[Tensor]:
        mean, deviation = picture.new_tensor([IMAGENET_MEAN, IMAGENET_DEVIATION])[..., None, None]
        x = ((picture - mean) / deviation).contiguous(memory_format=torch.channels_last)
        features = []
        for stage in self.stages:
            x = stage(x)
            features.append(x)
        return features
