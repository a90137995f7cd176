"""Hands many puzzles to the engine, and gathers its answers."""

import json
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from math import prod
from numbers import Real
from typing import Any, Generic, TypeAlias, TypeVar

import numpy as np
from numpy.typing import NDArray

from . import _core
from ._engine import checked_threads, json_of
from ._errors import NinefoldError, OptionError, ReadError, error_of_json
from ._reading import Records
from ._text import SIDES, is_one_puzzle, text_of

Values = TypeVar("Values", covariant=True)

_Errors: TypeAlias = dict[int, NinefoldError]
_Store: TypeAlias = Callable[[int, Any], None]

_PUZZLE_SHAPES = {(side * side,) for side in SIDES} | {(side, side) for side in SIDES}
# NumPy's codes for signed integers, unsigned integers and floats.
_NUMERIC_KINDS = "iuf"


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


class BatchInput:
    """Many puzzles as the engine takes them: as rows of digits, or as a list of texts."""

    def __init__(self, puzzles: Any, threads: int | None) -> None:
        is_iterable = hasattr(puzzles, "__iter__") or hasattr(puzzles, "__getitem__")
        if is_one_puzzle(puzzles) or not is_iterable:
            raise OptionError(f"give a list or array of puzzles, not one {type(puzzles).__name__}")
        self._threads = checked_threads(threads)
        self._unreadable: _Errors = {}
        self._array_shape: tuple[int, ...] | None = None
        self._puzzles: NDArray[Any] | list[str]

        is_numeric = isinstance(puzzles, np.ndarray) and puzzles.dtype.kind in _NUMERIC_KINDS
        if is_numeric or getattr(puzzles, "ndim", 1) > 1:
            array = np.asarray(np.ma.filled(puzzles, 0))
            self._array_shape = array.shape
            self._puzzles = _rows(array)
        elif type(puzzles) is list and _core.are_texts(puzzles):
            self._puzzles = puzzles
        else:
            items = puzzles._remaining_puzzles() if isinstance(puzzles, Records) else puzzles
            # Most items are texts, and a call for each would slow a large batch.
            self._puzzles = [
                item if type(item) is str else self._text_or_blank(index, item)
                for index, item in enumerate(items)
            ]

    def __len__(self) -> int:
        return len(self._puzzles)

    def _text_or_blank(self, index: int, item: object) -> str:
        """An item that is no puzzle keeps its place as an empty text, and its error is noted."""
        try:
            if isinstance(item, ReadError):
                raise item
            return text_of(item)
        except ReadError as error:
            self._unreadable[index] = error.with_traceback(None)
            return ""

    def grids(self, name: str, options: Mapping[str, object]) -> Batch[Any]:
        """Calls a function whose answers are grids, and gives them the form of the puzzles."""
        if self._array_shape:
            return self._grids_as_array(name, options, self._array_shape)
        return self._grids_as_texts(name, options)

    def _grids_as_array(
        self, name: str, options: Mapping[str, object], shape: tuple[int, ...]
    ) -> Batch[NDArray[np.uint8]]:
        values = np.zeros(shape, np.uint8)

        def store(start: int, digits: bytes) -> None:
            values[start:].reshape(-1)[: len(digits)] = np.frombuffer(digits, np.uint8)

        errors = self._run(name, options, store)
        return Batch(values=values, errors=errors)

    def _grids_as_texts(self, name: str, options: Mapping[str, object]) -> Batch[list[str | None]]:
        values: list[str | None] = [None] * len(self)

        def store(start: int, lines: list[str]) -> None:
            values[start : start + len(lines)] = lines

        errors = self._run(name, options, store)
        for index in errors:
            values[index] = None
        return Batch(values=values, errors=errors)

    def results(
        self, name: str, options: Mapping[str, object], convert: Callable[[Any], Any]
    ) -> Batch[list[Any]]:
        """Calls a function whose answers are JSON, and lists what `convert` makes of each."""
        values: list[Any] = [None] * len(self)

        def store(index: int, answer: Any) -> None:
            values[index] = convert(answer)

        errors = self.store_each(name, options, store)
        return Batch(values=values, errors=errors)

    def store_each(self, name: str, options: Mapping[str, object], store: _Store) -> _Errors:
        """Calls a function whose answers are JSON. `store` gets each with its puzzle's index."""

        def store_piece(start: int, answers: bytes) -> None:
            for index, answer in enumerate(json.loads(answers), start):
                if answer is not None:
                    store(index, answer)

        return self._run(name, options, store_piece)

    def _run(self, name: str, options: Mapping[str, object], store_piece: _Store) -> _Errors:
        """The engine answers in pieces, in any order. `store_piece` gets each with its start."""
        errors: _Errors = {}

        def take_piece(start: int, answers: Any, faults: list[tuple[int, str]]) -> None:
            store_piece(start, answers)
            for index, fault in faults:
                errors[index] = error_of_json(fault)

        _core.batch(name, self._puzzles, json_of(options), self._threads, take_piece)
        return dict(sorted((errors | self._unreadable).items()))


def _rows(array: NDArray[Any]) -> NDArray[Any]:
    """A row for each puzzle, in a type that the engine reads. The usual types are not copied."""
    has_puzzle_shape = array.shape[1:] in _PUZZLE_SHAPES
    if has_puzzle_shape and array.dtype == object:
        # A data frame of nullable integers arrives as objects.
        array = np.vectorize(_as_number, otypes=[float])(array)
    if not has_puzzle_shape or array.dtype.kind not in _NUMERIC_KINDS:
        raise OptionError(
            "an array of puzzles holds numbers in the shape (n, 81) or (n, 9, 9), "
            "or the same from 4x4 to 25x25, "
            f"not {array.dtype} in the shape {array.shape}"
        )
    rows = array.reshape(-1, prod(array.shape[1:]))
    if rows.dtype.kind == "f":
        return np.require(rows, np.float32 if rows.itemsize <= 4 else np.float64, ["ALIGNED"])
    # Seen as unsigned, a negative number is too large for a digit, and is refused all the same.
    return np.require(rows, rows.dtype.newbyteorder("="), ["ALIGNED"]).view(f"u{rows.itemsize}")


def _as_number(cell: Any) -> Any:
    """None is a blank. Any other object becomes NaN, which the engine refuses."""
    if cell is None:
        return 0
    return cell if isinstance(cell, int | Real) else np.nan
