"""Many puzzles at once: in SIMD lanes, on all cores, and without the GIL."""

import json
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar, overload

import numpy as np
from numpy.typing import NDArray

from . import _core
from ._engine import json_of, text_of, thread_count
from ._errors import NinefoldError, OptionError, error_of_json
from ._puzzles import PuzzleLike
from ._results import Position, Rating, Record

Values = TypeVar("Values", covariant=True)

_SHAPES = [(81,), (9, 9)]
_NO_DIGIT = 255
_AS_TEXT = bytes.maketrans(bytes(range(10)), b".123456789")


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


class _Input:
    """The puzzles as the engine takes them, and their shape if they came as an array of digits."""

    def __init__(self, puzzles: Any) -> None:
        self.shape: tuple[int, ...] | None = None
        self.data: bytes | list[str]
        if isinstance(puzzles, str | bytes | Mapping | Position | Record):
            raise OptionError(f"give a list or array of puzzles, not one {type(puzzles).__name__}")
        is_numeric = isinstance(puzzles, np.ndarray) and puzzles.dtype.kind in "iuf"
        if is_numeric or getattr(puzzles, "ndim", 1) > 1:
            array = np.asarray(puzzles)
            self.shape, self.data = array.shape, _digits(array).tobytes()
        else:
            self.data = [item if type(item) is str else text_of(item) for item in puzzles]
        self.count = self.shape[0] if self.shape else len(self.data)

    def run(
        self, name: str, threads: int | None, store: Callable[[int, bytes], None], **options: Any
    ) -> dict[int, NinefoldError]:
        errors: dict[int, NinefoldError] = {}

        def take(start: int, answers: bytes, faults: list[tuple[int, str]]) -> None:
            store(start, answers)
            errors.update((index, error_of_json(fault)) for index, fault in faults)

        _core.batch(name, self.data, json_of(options), thread_count(threads), take)
        return dict(sorted(errors.items()))

    def grids(self, name: str, threads: int | None, **options: Any) -> Batch[Any]:
        (cells,) = _SHAPES[0]
        values: Any = np.zeros(self.shape, np.uint8) if self.shape else [None] * self.count

        def store(start: int, digits: bytes) -> None:
            if self.shape:
                values.reshape(-1)[cells * start :][: len(digits)] = np.frombuffer(digits, np.uint8)
            else:
                text = digits.translate(_AS_TEXT).decode()
                lines = [text[at : at + cells] for at in range(0, len(text), cells)]
                values[start : start + len(lines)] = lines

        errors = self.run(name, threads, store, **options)
        for index in () if self.shape else errors:
            values[index] = None
        return Batch(values=values, errors=errors)

    def listed(
        self, name: str, threads: int | None, convert: Callable[[Any], Any], **options: Any
    ) -> Batch[list[Any]]:
        values: list[Any] = [None] * self.count

        def store(start: int, text: bytes) -> None:
            answers = [None if answer is None else convert(answer) for answer in json.loads(text)]
            values[start : start + len(answers)] = answers

        return Batch(values=values, errors=self.run(name, threads, store, **options))


def _digits(array: NDArray[Any]) -> NDArray[np.uint8]:
    if array.shape[1:] not in _SHAPES or array.dtype.kind not in "iuf":
        raise OptionError(
            "an array of puzzles holds numbers in the shape (n, 81) or (n, 9, 9), "
            f"not {array.dtype} in the shape {array.shape}"
        )
    if array.dtype == np.uint8:
        return array
    # A plain cast would turn 261 or 5.5 into 5.
    with np.errstate(invalid="ignore"):
        digits = array.astype(np.uint8)
    digits[digits != array] = _NO_DIGIT
    return digits


@overload
def solve_batch(
    puzzles: NDArray[np.number[Any]], *, first: bool = ..., threads: int | None = ...
) -> Batch[NDArray[np.uint8]]: ...
@overload
def solve_batch(
    puzzles: Iterable[PuzzleLike], *, first: bool = ..., threads: int | None = ...
) -> Batch[list[str | None]]: ...
def solve_batch(puzzles: Any, *, first: bool = False, threads: int | None = None) -> Batch[Any]:
    """`solve` for each puzzle. An array gives an array of its shape, with zeros for no answer."""
    return _Input(puzzles).grids("solve", threads, first=first)


@overload
def canonical_batch(
    puzzles: NDArray[np.number[Any]], *, threads: int | None = ...
) -> Batch[NDArray[np.uint8]]: ...
@overload
def canonical_batch(
    puzzles: Iterable[PuzzleLike], *, threads: int | None = ...
) -> Batch[list[str | None]]: ...
def canonical_batch(puzzles: Any, *, threads: int | None = None) -> Batch[Any]:
    """`canonical` for each puzzle. An array gives an array, as in `solve_batch`."""
    return _Input(puzzles).grids("canonical", threads)


def count_batch(
    puzzles: Iterable[PuzzleLike], *, limit: int | None = None, threads: int | None = None
) -> Batch[list[int | None]]:
    """`count` for each puzzle of a list or array."""
    return _Input(puzzles).listed("count", threads, int, limit=limit)


def rate_batch(
    puzzles: Iterable[PuzzleLike],
    *,
    canonical: bool = False,
    up_to: float | None = None,
    threads: int | None = None,
) -> Batch[list[Rating | None]]:
    """`rate` for each puzzle of a list or array."""
    return _Input(puzzles).listed(
        "rate", threads, lambda fields: Rating(**fields), canonical=canonical, up_to=up_to
    )
