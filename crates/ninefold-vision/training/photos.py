"""Real cells, cut from labelled photos by their labelled corners."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
from cells import SIDE, SPAN, UNKNOWN, Cells
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray
from PIL import Image

PITCH = round(SIDE / SPAN)
# Printed digits correlate with their usual shapes above 0.9, and written ones below 0.83.
LEAST_LIKENESS = 0.87
MARGIN = (SIDE - PITCH) // 2


@dataclass
class Photo:
    digits: str
    cells: Cells
    is_held_back: bool


def load(folder: Path, is_all_printed: bool) -> list[Photo]:
    rows = [line.split("\t") for line in (folder / "labels.tsv").read_text().splitlines()]
    # Every fifth puzzle, with all its photos. `xtask` makes the same choice.
    held_back = sorted({row[1] for row in rows})[::5]
    return [
        Photo(
            digits,
            _cut(_straightened(folder / name, corners), digits, is_all_printed),
            digits in held_back,
        )
        for name, digits, _, corners in rows
        if corners
    ]


def _straightened(file: Path, corners: str) -> NDArray[np.float32]:
    """At twice the size first, since a perspective transform does not average."""
    near, far = 2 * MARGIN, 2 * (MARGIN + 9 * PITCH)
    places = np.array(corners.split(), dtype=float).reshape(4, 2)
    equations = []
    square = [(near, near), (far, near), (far, far), (near, far)]
    for (u, v), (x, y) in zip(square, places, strict=True):
        equations += [[u, v, 1, 0, 0, 0, -u * x, -v * x], [0, 0, 0, u, v, 1, -u * y, -v * y]]
    coefficients = np.linalg.solve(np.array(equations), places.flatten())
    grey = Image.open(file).convert("L")
    board = grey.transform(
        (far + near, far + near),
        Image.Transform.PERSPECTIVE,
        list(coefficients),
        Image.Resampling.BILINEAR,
        fillcolor=int(np.median(np.asarray(grey))),
    )
    return np.asarray(board.reduce(2), dtype=np.float32)


def _cut(board: NDArray[np.float32], digits: str, is_all_printed: bool) -> Cells:
    starts = range(0, 9 * PITCH, PITCH)
    cells = -np.stack([board[y : y + SIDE, x : x + SIDE] for y in starts for x in starts])
    middles = cells[:, 13:35, 13:35].reshape(81, -1)
    papers = np.median(middles, axis=1)
    # As in `src/crop.rs`, contrast is a share of the light, so that a shadow changes nothing.
    lights = 30 - papers
    contrast = (
        np.sort((np.sort(middles, axis=1)[:, -6] - papers) / lights)[-12] * lights[:, None, None]
    )
    symbols = np.array([int(symbol) for symbol in digits.replace(".", "0")])
    is_written = np.where((symbols > 0) & is_all_printed, 0, UNKNOWN)
    pixels = ((cells - papers[:, None, None]) / contrast).astype(np.float16)
    return Cells(pixels, symbols, is_written, np.zeros(81, dtype=np.int64))


def label_handwriting(photos: list[Photo]) -> None:
    """For a set in one font, which does not say which digits are printed."""
    cells = Cells.join([photo.cells for photo in photos])
    likeness = np.zeros(len(cells))
    for digit in range(1, 10):
        own = cells.pixels[cells.symbol == digit].astype(np.float32)
        patches = sliding_window_view(own[:, 5:-5, 5:-5], (26, 26), (1, 2)).reshape(
            len(own), -1, 676
        )
        patches = patches - patches.mean(2, keepdims=True)
        patches /= np.linalg.norm(patches, axis=2, keepdims=True)
        usual = patches[:, patches.shape[1] // 2].mean(0)
        for _ in range(3):
            usual = np.median(patches[np.arange(len(own)), (patches @ usual).argmax(1)], axis=0)
        likeness[cells.symbol == digit] = (patches @ usual).max(1) / np.linalg.norm(usual)
    for digits in {photo.digits for photo in photos}:
        places = [place for place, photo in enumerate(photos) if photo.digits == digits]
        alike = np.median(likeness.reshape(-1, 81)[places], axis=0)
        is_written = alike < LEAST_LIKENESS
        for cells in (photos[place].cells for place in places):
            cells.is_written = np.where(cells.symbol > 0, is_written, UNKNOWN)
