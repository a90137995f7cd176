"""Turns Python's values into the engine's requests."""

import json
import random
import sys
from collections.abc import Iterable, Mapping, Set
from numbers import Integral
from typing import Any

from . import _core
from ._errors import OptionError
from ._text import text_of


def _plain(value: Any) -> Any:
    """NumPy's numbers and arrays, sets, mappings and cells, as JSON has them."""
    if hasattr(value, "row") and hasattr(value, "column"):
        return [value.row, value.column]
    if isinstance(value, Mapping):
        return dict(value)
    if hasattr(value, "tolist"):
        return value.tolist()
    if isinstance(value, range):
        raise OptionError("give a range as (lowest, highest), with both ends included")
    if isinstance(value, Set):
        # Levels take turns, and a set's own order changes from run to run.
        return sorted(value, key=str)
    return list(value) if isinstance(value, Iterable) else str(value)


def json_of(options: dict[str, Any]) -> str:
    given = {name: value for name, value in options.items() if value is not None}
    if not given:
        return "{}"
    # JSON has no NaN or Infinity, so they go as text.
    return json.dumps(json.loads(json.dumps(given, default=_plain), parse_constant=str))


def call(name: str, puzzle: object, **options: Any) -> Any:
    return json.loads(_core.call(name, text_of(puzzle), json_of(options)))


def thread_count(threads: int | None) -> int | None:
    if threads is not None and not (isinstance(threads, Integral) and 1 <= threads <= sys.maxsize):
        raise OptionError("`threads` is a whole number, at least 1, or None for all cores")
    return threads


def seed_or_random(seed: int | None) -> int:
    return random.SystemRandom().getrandbits(64) if seed is None else seed
