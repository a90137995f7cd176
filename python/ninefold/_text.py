"""The forms in which a caller may give a puzzle, and how each becomes text for the engine."""

import json
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from math import isqrt
from numbers import Real
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from ._errors import ReadError

SIDES = range(4, 26)
_SYMBOLS = "0123456789ABCDEFGHIJKLMNOP"


class HoldsPuzzle(ABC):
    """A result that every function takes as a puzzle."""

    @abstractmethod
    def _as_text(self) -> str:
        """The position, with its entries and marks."""


class PrintsAsPuzzle(HoldsPuzzle):
    """A result whose `str` is its position."""

    def _as_text(self) -> str:
        return str(self)


PuzzleLike: TypeAlias = (
    str | HoldsPuzzle | Mapping[str, Any] | Sequence[int] | Sequence[Sequence[int]] | NDArray[Any]
)
"""Text in any format that ninefold reads, the digits as a list or array with 0 for a blank, a
JSON record, or a result that holds a position."""

RuleLike: TypeAlias = str | Mapping[str, Any]
"""A line of the format `rules`, such as `"cage 15 r1c1 r1c2"`, or the same as data:
`{"rule": "cage", "values": [15], "cells": [(1, 1), (1, 2)]}`."""

Corners: TypeAlias = Sequence[Sequence[float]]
"""The x and y of each corner of a grid in a picture."""


def is_one_puzzle(value: object) -> bool:
    """Whether its type shows that it is one puzzle, and not a collection of them."""
    return isinstance(value, str | bytes | Mapping | HoldsPuzzle)


def text_of(puzzle: object) -> str:
    """Refuses an unknown object, since the reader might find some other grid in its `str`."""
    if isinstance(puzzle, str):
        return puzzle
    if isinstance(puzzle, HoldsPuzzle):
        return puzzle._as_text()
    if isinstance(puzzle, bytes):
        return puzzle.decode(errors="replace")
    if isinstance(puzzle, Mapping):
        return json.dumps(dict(puzzle), default=str)
    items = _as_list(puzzle)
    if isinstance(items, list):
        return _text_of_list([_as_list(item) for item in items])
    raise ReadError(f"{type(puzzle).__name__} is no puzzle: give text, or a list of digits")


def _as_list(value: Any) -> Any:
    """Turns an array or a tuple into a list, and leaves anything else as it is."""
    if hasattr(value, "__array__"):
        return np.asanyarray(value).tolist()
    return list(value) if isinstance(value, tuple) else value


def _text_of_list(items: list[Any]) -> str:
    """The items are cells, rows of cells, or lines of text."""
    if _are_lines(items):
        return "\n".join(items)
    if all(isinstance(row, list) and len(row) == len(items) for row in items):
        items = [cell for row in items for cell in row]
    side = isqrt(len(items))
    if side * side != len(items) or side not in SIDES:
        raise ReadError(
            "a puzzle's digits are 81 in a list, or 9 rows of 9, or the same from 4x4 to 25x25"
        )
    line = "".join(_symbol(cell, index, side) for index, cell in enumerate(items))
    if side == 9 or any(isinstance(cell, str) for cell in items):
        return line
    # Numbers leave no doubt about the alphabet, and a record says so.
    return json.dumps({"format": 2, "puzzle": line, "size": side, "rules": []})


def _are_lines(items: list[Any]) -> bool:
    """A cell as text has at most two characters, and 81 texts are cells in any case."""
    are_texts = all(isinstance(item, str) for item in items)
    return are_texts and len(items) != 81 and any(len(item.strip()) > 2 for item in items)


def _symbol(cell: Any, index: int, side: int) -> str:
    """The character for a cell. The index only serves to name a bad one."""
    if isinstance(cell, str) and len(cell.strip()) <= 1:
        return cell.strip() or "."
    if cell is None:
        return "."
    number = int(cell) if isinstance(cell, str) and cell.strip().isdecimal() else cell
    if isinstance(number, int | Real) and number in range(side + 1):
        return _SYMBOLS[round(number)]
    row, column = divmod(index, side)
    raise ReadError(f"r{row + 1}c{column + 1} is {cell!r:.30}, not a digit, or 0 for a blank")
