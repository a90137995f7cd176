"""A puzzle from a photo or a screenshot."""

import json
import os
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, BinaryIO, TypeAlias

import numpy as np
from numpy.typing import ArrayLike

from . import _core
from ._engine import json_of
from ._errors import ReadError
from ._puzzles import RuleList, parse
from ._results import Cell, Position
from ._text import HoldsPuzzle

_Picture: TypeAlias = str | os.PathLike[str] | bytes | BinaryIO | ArrayLike

# One more than the engine takes, so that it can say that a file is too large.
_MOST_BYTES = 100_000_001
# The text chunk in which a PNG of ours names its rules.
_RULES_KEYWORD = "Sudoku rules"


@dataclass(frozen=True, kw_only=True)
class Scan(HoldsPuzzle):
    """The best reading of a picture. If it is sure, every function takes it as a puzzle."""

    status: str
    """`sure`, `doubtful` or `unreadable`."""
    puzzle: str | None
    """The givens, as a line. An unreadable picture has None."""
    grid: str | None
    """The givens and the entries."""
    candidates: str | None = field(repr=False)
    """As in `Position`, if any pencil marks were read."""
    doubtful: tuple[Cell, ...]
    """The cells to compare with the picture."""
    corners: tuple[tuple[int, int], ...] | None = field(repr=False)
    """Where the grid is: x and y in pixels, clockwise from its own top left."""
    message: str | None
    """Why it is not sure."""
    position: Position | None = field(repr=False)
    """The reading as a puzzle, sure or not."""

    def _as_text(self) -> str:
        if self.message:
            raise ReadError(self.message)
        return str(self.position)


def scan(
    picture: _Picture,
    *,
    corners: Sequence[Sequence[float]] | None = None,
    rules: RuleList = None,
) -> Scan:
    """Reads a 9x9 puzzle, with the player's entries and a screenshot's pencil marks.

    `picture` is a JPEG, PNG, WebP or GIF file: its path, its bytes, or the file opened for bytes.
    It may also be a Pillow image, or an array of `uint8` by row and column, in grey, RGB or RGBA.
    `corners` say roughly where the grid is, as x and y in order around it. The reading is judged
    by `rules`, and by those that a PNG of ours names, since no rule is read from pixels.
    """
    numbers = None if corners is None else np.ravel(corners)
    # The engine finds the note in a file itself, but a Pillow image reaches it as pixels.
    info = getattr(picture, "info", None)
    noted = info.get(_RULES_KEYWORD) if isinstance(info, dict) else None
    options = json_of({"corners": numbers, "rules": rules, "noted": noted})
    fields, text, _ = json.loads(_core.scan(*_contents(picture), options))
    return Scan(
        **{
            name: fields.get(name) for name in ("status", "puzzle", "grid", "candidates", "message")
        },
        doubtful=tuple(Cell(**cell) for cell in fields["doubtful"]),
        corners=tuple((x, y) for x, y in fields.get("corners", ())) or None,
        position=parse(text) if fields["puzzle"] else None,
    )


def _contents(picture: Any) -> tuple[bytes, tuple[int, int] | None]:
    """A file's bytes, or else pixels with their width and height."""
    if isinstance(picture, str | os.PathLike):
        with open(picture, "rb") as file:
            return _contents(file)
    if isinstance(picture, bytes | bytearray | memoryview):
        return bytes(picture), None
    if hasattr(picture, "read"):
        return picture.read(_MOST_BYTES), None
    # A Pillow image may hold indexes into a palette.
    pixels = np.asarray(picture.convert("RGBA") if hasattr(picture, "convert") else picture)
    if pixels.dtype != np.uint8 or pixels.ndim not in (2, 3):
        raise ReadError("a picture is a file, or an array of uint8 by row, column and channel")
    return pixels.tobytes(), (pixels.shape[1], pixels.shape[0])
