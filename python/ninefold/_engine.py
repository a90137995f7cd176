"""Turns Python's values into the engine's requests."""

import json
from collections.abc import Iterable
from typing import Any

from . import _core
from ._errors import OptionError


def _plain(value: Any) -> Any:
    """NumPy's numbers and arrays, and sets, as JSON has them."""
    if hasattr(value, "tolist"):
        return value.tolist()
    if isinstance(value, range):
        raise OptionError("give a range as (lowest, highest), with both ends included")
    return list(value) if isinstance(value, Iterable) else str(value)


def json_of(options: dict[str, Any]) -> str:
    given = {name: value for name, value in options.items() if value is not None}
    return json.dumps(given, default=_plain) if given else "{}"


def _written(cells: Any) -> str:
    """Digits on one line, or rows on a line each. What is no digit becomes a stray sign."""
    if hasattr(cells, "tolist"):
        cells = cells.tolist()
    if isinstance(cells, list | tuple):
        parts = [_written(cell) for cell in cells]
        return ("" if all(len(part) == 1 for part in parts) else "\n").join(parts)
    if isinstance(cells, str):
        return cells
    return str(int(cells or 0)) if cells is None or cells in range(10) else "!"


def text_of(puzzle: object) -> str:
    """Anything becomes text, so that the one reader says what is wrong with it."""
    if isinstance(puzzle, str):
        return puzzle
    if isinstance(puzzle, bytes):
        return puzzle.decode(errors="replace")
    is_digits = isinstance(puzzle, list | tuple) or getattr(puzzle, "ndim", 0) > 0
    return _written(puzzle) if is_digits else str(puzzle)


def call(name: str, puzzle: object, **options: Any) -> Any:
    return json.loads(_core.call(name, text_of(puzzle), json_of(options)))


def thread_count(threads: int | None) -> int | None:
    if threads is not None and threads < 1:
        raise OptionError("`threads` must be at least 1, or None for all cores")
    return threads
