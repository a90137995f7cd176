"""Trains the network that reads a cell, and writes `src/weights.bin`.

    python train.py PICTURES

PICTURES holds the folders `newspapers` and `handwritten`. It needs PyTorch, Pillow, and the fonts
that `glyphs.py` names.
"""

import argparse
from multiprocessing import Pool
from pathlib import Path

import distort
import network
import numpy as np
import photos
import rendered
import torch
from cells import OTHER, UNKNOWN, Cells
from photos import Photo
from torch import Tensor, nn
from torch.nn import functional

WEIGHTS = Path(__file__).parent.parent / "src" / "weights.bin"
SEED = 1
RENDERED_PARTS, PART = 32, 10_000
# Of each batch: cells that we drew, from newspapers, and from the handwritten set.
SHARES = (96, 16, 16)
TURNED_SHARE = 0.1


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pictures", type=Path)
    parser.add_argument("--steps", type=int, default=24_000)
    options = parser.parse_args()
    with Pool() as pool:
        parts = [(SEED * RENDERED_PARTS + part, PART) for part in range(RENDERED_PARTS)]
        drawn = Cells.join(pool.starmap(rendered.render, parts))
    printed = photos.load(options.pictures / "newspapers", is_all_printed=True)
    written = photos.load(options.pictures / "handwritten", is_all_printed=False)
    photos.label_handwriting(written)
    train(drawn, printed, written, options.steps)


def train(drawn: Cells, printed: list[Photo], written: list[Photo], steps: int) -> None:
    torch.manual_seed(SEED)
    # With more threads, the result would depend on their number.
    torch.set_num_threads(1)
    random = np.random.default_rng(SEED)
    model = network.build().to(memory_format=torch.channels_last)
    optimizer = torch.optim.AdamW(model.parameters(), weight_decay=0.05)
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimizer, 4e-3, steps, pct_start=0.1)
    sources = [drawn, for_training(printed), for_training(written)]
    is_real = torch.arange(sum(SHARES)) >= SHARES[0]
    for step in range(steps):
        parts = zip(sources, SHARES, strict=True)
        batch = Cells.join([cells.take(random.integers(len(cells), size=n)) for cells, n in parts])
        optimizer.zero_grad()
        loss_of(model.train(), batch, is_real).backward()
        optimizer.step()
        schedule.step()
        if (step + 1) % (steps // 10) == 0:
            print(step + 1, *(errors_held_back(model, it) for it in (printed, written)), flush=True)
            network.save(model, WEIGHTS)


def for_training(all_photos: list[Photo]) -> Cells:
    """Blank cells are easy, so digits come more often than on a page, and written ones most."""
    cells = Cells.join([photo.cells for photo in all_photos if not photo.is_held_back])
    copies = 1 + (cells.symbol > 0) + 3 * (cells.is_written == 1)
    return cells.take(np.repeat(np.arange(len(cells)), copies))


def loss_of(model: nn.Sequential, batch: Cells, is_real: Tensor) -> Tensor:
    pixels, symbol, is_written, has_clue = (torch.from_numpy(it) for it in vars(batch).values())
    # Print wobbles too at times, or the network would know handwriting by that alone.
    wobbles = torch.rand(len(batch)) < torch.where(is_written == 1, 0.5, 0.2)
    inputs = distort.distorted(pixels, is_real, wobbles.float())
    is_digit = (symbol > 0) & (symbol < OTHER)
    is_turned = is_digit & (torch.rand(len(batch)) < TURNED_SHARE)
    turns = torch.randint(1, 4, (len(batch),)) * is_turned
    for turn in (1, 2, 3):
        inputs[turns == turn] = inputs[turns == turn].rot90(-turn, (2, 3))
    outputs = model(inputs.contiguous(memory_format=torch.channels_last))

    def yes_or_no(output: int, labels: Tensor) -> Tensor:
        known = (labels != UNKNOWN) & ~is_turned
        return functional.binary_cross_entropy_with_logits(
            outputs[known, output], labels[known].float()
        )

    return (
        functional.cross_entropy(outputs[~is_turned, network.SYMBOLS], symbol[~is_turned])
        + 0.5 * yes_or_no(network.WRITTEN, is_written)
        + 0.3 * yes_or_no(network.CLUE, has_clue)
        + 0.3 * functional.cross_entropy(outputs[is_digit, network.TURNS], turns[is_digit])
    )


def errors_held_back(model: nn.Sequential, all_photos: list[Photo]) -> str:
    cells = Cells.join([photo.cells for photo in all_photos if photo.is_held_back])
    with torch.no_grad():
        outputs = model.eval()(distort.plain(torch.from_numpy(cells.pixels))).numpy()
    digits = outputs[:, network.SYMBOLS].argmax(1) != cells.symbol
    hands = (outputs[:, network.WRITTEN] > 0) == 1 - cells.is_written
    return f"{digits.sum()} digits and {hands.sum()} hands wrong in {len(cells)} cells;"


if __name__ == "__main__":
    main()
