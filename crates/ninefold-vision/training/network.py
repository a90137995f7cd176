"""The network, and the file from which `src/network.rs` runs it."""

from pathlib import Path

import torch
from torch import Tensor, nn
from torch.nn.utils.fusion import fuse_conv_bn_eval

# Channels in and out, and whether the picture is then halved.
CONVOLUTIONS = [(1, 16, True), (16, 32, True), (32, 48, False), (48, 48, True)]
HIDDEN = 96
SYMBOLS, WRITTEN, CLUE, TURNS = slice(0, 11), 11, 12, slice(13, 17)


def build() -> nn.Sequential:
    layers: list[nn.Module] = []
    for inputs, outputs, is_halved in CONVOLUTIONS:
        layers += [nn.Conv2d(inputs, outputs, 3, padding=1, bias=False), nn.BatchNorm2d(outputs)]
        layers += [nn.MaxPool2d(2), nn.ReLU()] if is_halved else [nn.ReLU()]
    dense = [nn.Linear(4 * 4 * 48, HIDDEN), nn.ReLU(), nn.Linear(HIDDEN, TURNS.stop)]
    return nn.Sequential(*layers, nn.Flatten(), nn.Dropout(0.1), *dense)


def save(network: nn.Sequential, file: Path) -> None:
    """For each layer: a scale for each output, a bias for each, and the weights as bytes.

    The numbers are little-endian. The weights go by row, column and input, and last by output.
    """
    layers: list[tuple[Tensor, Tensor]] = []
    for index, layer in enumerate(network.eval()):
        if isinstance(layer, nn.Conv2d):
            fused = fuse_conv_bn_eval(layer, network[index + 1])
            layers.append((fused.weight, fused.bias))
        elif isinstance(layer, nn.Linear):
            side = 4 if layer.out_features == HIDDEN else 1
            layers.append((layer.weight.reshape(layer.out_features, -1, side, side), layer.bias))
    with file.open("wb") as output, torch.no_grad():
        for weights, biases in layers:
            weights = weights.permute(2, 3, 1, 0).flatten(0, 2)
            scales = weights.abs().amax(0).clamp(min=1e-9) / 127
            output.write(torch.cat([scales, biases]).numpy().astype("<f4").tobytes())
            output.write((weights / scales).round().to(torch.int8).numpy().tobytes())
