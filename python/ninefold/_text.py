"""Whatever may stand for a puzzle, as text for the engine's reader."""

import json
from abc import ABC, abstractmethod
from collections.abc import Mapping
from math import isqrt
from numbers import Real
from typing import Any

import numpy as np

from ._errors import ReadError

SIDES = range(4, 26)
_SYMBOLS = "0123456789ABCDEFGHIJKLMNOP"


class HoldsPuzzle(ABC):
    @abstractmethod
    def _as_text(self) -> str:
        """The position, with its entries and marks."""


def is_one_puzzle(value: object) -> bool:
    """Whether it is surely no collection of puzzles."""
    return isinstance(value, str | bytes | Mapping | HoldsPuzzle)


def text_of(puzzle: object) -> str:
    """Other objects are refused, since the reader might find some other grid in their `str`."""
    if isinstance(puzzle, str):
        return puzzle
    if isinstance(puzzle, HoldsPuzzle):
        return puzzle._as_text()
    if isinstance(puzzle, bytes):
        return puzzle.decode(errors="replace")
    if isinstance(puzzle, Mapping):
        return json.dumps(dict(puzzle), default=str)
    digits = _listed(puzzle)
    if isinstance(digits, list):
        return _written([_listed(item) for item in digits])
    raise ReadError(f"{type(puzzle).__name__} is no puzzle: give text, or a list of digits")


def _listed(value: Any) -> Any:
    if hasattr(value, "__array__"):
        return np.asanyarray(value).tolist()
    return list(value) if isinstance(value, tuple) else value


def _written(items: list[Any]) -> str:
    are_texts = all(isinstance(item, str) for item in items)
    if are_texts and len(items) != 81 and any(len(item.strip()) > 2 for item in items):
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


def _symbol(cell: Any, index: int, side: int) -> str:
    if isinstance(cell, str) and len(cell.strip()) <= 1:
        return cell.strip() or "."
    if cell is None:
        return "."
    number = int(cell) if isinstance(cell, str) and cell.strip().isdecimal() else cell
    if isinstance(number, int | Real) and number in range(side + 1):
        return _SYMBOLS[round(number)]
    row, column = divmod(index, side)
    raise ReadError(f"r{row + 1}c{column + 1} is {cell!r:.30}, not a digit, or 0 for a blank")
