"""A puzzle from a photo, a screenshot or a link."""

import json
import os
from dataclasses import dataclass, field
from typing import Any, BinaryIO, TypeAlias

import numpy as np
from numpy.typing import ArrayLike
from typing_extensions import Unpack

from . import _core
from ._engine import call, json_of, takes_options
from ._errors import ReadError
from ._options import ScanOptions
from ._puzzles import parse
from ._results import Position, ScanRecord
from ._text import HoldsPuzzle

_Picture: TypeAlias = str | os.PathLike[str] | bytes | BinaryIO | ArrayLike

# This is one more than the engine takes, so that it can say that a file is too large.
_MOST_BYTES = 100_000_001
# The text chunk in which a PNG of ours names its rules.
_RULES_KEYWORD = "Sudoku rules"


@dataclass(frozen=True, kw_only=True)
class Scan(ScanRecord, HoldsPuzzle):
    """The best reading of a picture or a link. Every function takes a sure one as a puzzle."""

    position: Position | None = field(repr=False)
    """The reading as a puzzle, sure or not. That of a doubtful link stays doubtful."""
    text: str | None = field(default=None, repr=False, compare=False)
    """The reading as text to correct. A doubtful link's says how, and is doubtful until then."""

    def _as_text(self) -> str:
        # A doubtful link's position keeps its doubt, so each function can decide for itself.
        if self.message and not self.unread:
            raise ReadError(self.message)
        return str(self.position)


@takes_options
def scan(picture: _Picture, **options: Unpack[ScanOptions]) -> Scan:
    """Reads a 9x9 puzzle, with the player's entries and a screenshot's pencil marks, or a link.

    `picture` is a JPEG, PNG, WebP or GIF file: its path, its bytes, or the file opened for bytes.
    It may also be a Pillow image, or an array of `uint8` by row and column, in grey, RGB or RGBA.
    `corners` say roughly where the grid is, as x and y in order around it. The reading is judged
    by `rules`, and by those that a PNG of ours names, since no rule is read from pixels.

    A text that names no file may be a link. `unread` then lists what was not understood of it.
    """
    if isinstance(picture, str) and _is_link(picture):
        return _scan_of(call("scan", picture, options))
    request = {"noted": _noted_rules(picture), **options}
    if (corners := options.get("corners")) is not None:
        request["corners"] = np.ravel(corners)
    data, size = _contents(picture)
    return _scan_of(json.loads(_core.scan(data, size, json_of(request))))


def _is_link(text: str) -> bool:
    return not os.path.exists(text) and bool(call("is_meant_as_puzzle", text))


def _scan_of(answer: list[Any]) -> Scan:
    fields, text, _problem, puzzle = answer
    record = ScanRecord._from_json(fields)
    if not record.puzzle:
        return Scan(**vars(record), position=None)
    return Scan(**vars(record), position=parse(puzzle), text=text)


def _noted_rules(picture: object) -> object:
    """The engine finds the note of rules in a file itself, but gets a Pillow image as pixels."""
    info = getattr(picture, "info", None)
    return info.get(_RULES_KEYWORD) if isinstance(info, dict) else None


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
