"""What a camera does to a cell, and what the reader does before the network sees it."""

import torch
from cells import SPAN
from torch import Tensor
from torch.nn import functional

# The first two agree with `src/crop.rs`.
INPUT_SIDE = 32
INPUT_SPAN = 1.1
LEAST_SCALE = 0.35


def plain(pixels: Tensor) -> Tensor:
    frames = torch.eye(2, 3).repeat(len(pixels), 1, 1) * INPUT_SPAN / SPAN
    return _normalized(_sampled(pixels, _grid(frames)), torch.tensor(LEAST_SCALE))


def distorted(pixels: Tensor, is_real: Tensor, wobbles: Tensor) -> Tensor:
    """Real cells are blurred and out of place already, and so get less."""
    count = len(pixels)
    amount = torch.rand(count, 1, 1) * torch.where(is_real, 0.7, 1.0).view(-1, 1, 1)
    hand = 1 + wobbles.view(-1, 1, 1)
    angle, zoom = torch.randn(count, 1, 1) * 0.05 * hand, 1 + torch.randn(count, 1, 1) * 0.06
    turn = torch.tensor([[0.0, -1, 0], [1, 0, 0]])
    frames = (torch.eye(2, 3) + angle * turn) * zoom * INPUT_SPAN / SPAN
    frames += torch.randn(count, 2, 3) * torch.tensor([0.04, 0.04, 0.13]) * amount
    wobble = functional.interpolate(torch.randn(count, 2, 4, 4), INPUT_SIDE, mode="bilinear")
    wobble *= (0.005 + 0.025 * wobbles).view(-1, 1, 1, 1)
    cells = _sampled(pixels, _grid(frames) + wobble.permute(0, 2, 3, 1))

    blur = 0.2 + torch.rand(count, 1, 1) ** 3 * torch.where(is_real, 0.9, 1.7).view(-1, 1, 1)
    down, across = (_blurring(blur * (0.75 + 0.5 * torch.rand(count, 1, 1))) for _ in range(2))
    cells = down @ cells @ across.mT
    shading = functional.interpolate(torch.randn(count, 1, 3, 3), INPUT_SIDE, mode="bilinear")
    cells += shading[:, 0] * 0.1 * torch.rand(count, 1, 1) ** 3
    cells += torch.randn_like(cells) * 0.08 * torch.rand(count, 1, 1) ** 3
    grain = functional.interpolate(torch.randn(count, 1, 14, 14), INPUT_SIDE, mode="bilinear")
    cells += grain[:, 0] * 0.12 * torch.rand(count, 1, 1) ** 4
    # Blur weakens all the digits of a board, by which the scale is set.
    least = LEAST_SCALE * (0.7 + 0.6 * torch.rand(count, 1, 1)) / blur.clamp(min=1)
    return _normalized(cells, least)


def _grid(frames: Tensor) -> Tensor:
    size = [len(frames), 1, INPUT_SIDE, INPUT_SIDE]
    return functional.affine_grid(frames, size, align_corners=False)


def _sampled(pixels: Tensor, grid: Tensor) -> Tensor:
    cells = pixels[:, None].float()
    return functional.grid_sample(cells, grid, padding_mode="border", align_corners=False)[:, 0]


def _blurring(deviation: Tensor) -> Tensor:
    places = torch.arange(INPUT_SIDE)
    weights = (-(((places[:, None] - places) / deviation) ** 2 / 2).clamp(max=30)).exp()
    return weights / weights.sum(2, keepdim=True)


def _normalized(cells: Tensor, least_scale: Tensor) -> Tensor:
    middles = cells[:, 6:26, 6:26].flatten(1)
    papers = middles.median(1, keepdim=True).values
    spreads = (middles - papers).abs().topk(6).values[:, -1].view(-1, 1, 1)
    return ((cells - papers[:, None]) / torch.maximum(spreads, least_scale)).clamp(-2, 2)[:, None]
