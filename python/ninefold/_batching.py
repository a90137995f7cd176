"""Hands many puzzles to the engine, and gathers its answers."""

import json
from collections.abc import Callable
from dataclasses import dataclass, field
from math import prod
from numbers import Real
from typing import Any, Generic, TypeVar

import numpy as np
from numpy.typing import NDArray

from . import _core
from ._engine import json_of, thread_count
from ._errors import NinefoldError, OptionError, ReadError, error_of_json
from ._reading import Records
from ._text import SIDES, is_one_puzzle, text_of

Values = TypeVar("Values", covariant=True)

_SHAPES = {shape for side in SIDES for shape in [(side * side,), (side, side)]}


@dataclass(frozen=True, kw_only=True, eq=False)
class Batch(Generic[Values]):
    """The answers to many puzzles, of which some may have none."""

    values: Values = field(repr=False)
    """An answer for each puzzle, in order. Where there is none, a list has `None`."""
    errors: dict[int, NinefoldError] = field(repr=False)
    """By index, what the call on that one puzzle would have raised."""

    def __repr__(self) -> str:
        count = len(self.values)  # type: ignore[arg-type]
        return f"<Batch of {count} values, with {len(self.errors)} errors>"


class Input:
    """The puzzles as the engine takes them, and their shape if they came as an array of digits."""

    def __init__(self, puzzles: Any) -> None:
        self.shape: tuple[int, ...] | None = None
        self.data: NDArray[Any] | list[str]
        self.unreadable: dict[int, NinefoldError] = {}
        is_iterable = hasattr(puzzles, "__iter__") or hasattr(puzzles, "__getitem__")
        if is_one_puzzle(puzzles) or not is_iterable:
            raise OptionError(f"give a list or array of puzzles, not one {type(puzzles).__name__}")
        is_numeric = isinstance(puzzles, np.ndarray) and puzzles.dtype.kind in "iuf"
        if is_numeric or getattr(puzzles, "ndim", 1) > 1:
            array = np.asarray(np.ma.filled(puzzles, 0))
            self.shape, self.data = array.shape, _rows(array)
        elif type(puzzles) is list and _core.are_texts(puzzles):
            self.data = puzzles
        else:
            items = enumerate(puzzles._rest() if isinstance(puzzles, Records) else puzzles)
            self.data = [item if type(item) is str else self._text(at, item) for at, item in items]

    def _text(self, index: int, item: object) -> str:
        try:
            if isinstance(item, ReadError):
                raise item
            return text_of(item)
        except ReadError as error:
            self.unreadable[index] = error.with_traceback(None)
            return ""

    def run(
        self, name: str, threads: int | None, store: Callable[[int, Any], None], **options: Any
    ) -> dict[int, NinefoldError]:
        errors: dict[int, NinefoldError] = {}

        def take(start: int, answers: Any, faults: list[tuple[int, str]]) -> None:
            store(start, answers)
            errors.update((index, error_of_json(fault)) for index, fault in faults)

        _core.batch(name, self.data, json_of(options), thread_count(threads), take)
        return dict(sorted((errors | self.unreadable).items()))

    def grids(self, name: str, threads: int | None, **options: Any) -> Batch[Any]:
        values: Any = np.zeros(self.shape, np.uint8) if self.shape else [None] * len(self.data)

        def store(start: int, grids: Any) -> None:
            if self.shape:
                values[start:].reshape(-1)[: len(grids)] = np.frombuffer(grids, np.uint8)
            else:
                values[start : start + len(grids)] = grids

        errors = self.run(name, threads, store, **options)
        for index in () if self.shape else errors:
            values[index] = None
        return Batch(values=values, errors=errors)

    def each(
        self, name: str, threads: int | None, store: Callable[[int, Any], None], **options: Any
    ) -> dict[int, NinefoldError]:
        """As `run`, for answers that come as JSON. `store` gets each with its puzzle's index."""

        def store_all(start: int, text: bytes) -> None:
            for index, answer in enumerate(json.loads(text), start):
                if answer is not None:
                    store(index, answer)

        return self.run(name, threads, store_all, **options)

    def listed(
        self, name: str, threads: int | None, convert: Callable[[Any], Any], **options: Any
    ) -> Batch[list[Any]]:
        values: list[Any] = [None] * len(self.data)

        def store(index: int, answer: Any) -> None:
            values[index] = convert(answer)

        return Batch(values=values, errors=self.each(name, threads, store, **options))


def _number(cell: Any) -> Any:
    return 0 if cell is None else cell if isinstance(cell, int | Real) else np.nan


def _rows(array: NDArray[Any]) -> NDArray[Any]:
    """In a type that the engine reads. The usual ones are not copied."""
    if array.shape[1:] in _SHAPES and array.dtype == object:
        # Such as a data frame of nullable integers.
        array = np.vectorize(_number, otypes=[float])(array)
    if array.shape[1:] not in _SHAPES or array.dtype.kind not in "iuf":
        raise OptionError(
            "an array of puzzles holds numbers in the shape (n, 81) or (n, 9, 9), "
            "or the same from 4x4 to 25x25, "
            f"not {array.dtype} in the shape {array.shape}"
        )
    rows = array.reshape(-1, prod(array.shape[1:]))
    if rows.dtype.kind == "f":
        return np.require(rows, np.float32 if rows.itemsize <= 4 else np.float64, ["ALIGNED"])
    return np.require(rows, rows.dtype.newbyteorder("="), ["ALIGNED"]).view(f"u{rows.itemsize}")
