"""Many puzzles at once: in SIMD lanes, on all cores, and without the GIL."""

from collections.abc import Iterable
from typing import Any, overload

import numpy as np
from numpy.typing import NDArray
from typing_extensions import Unpack

from ._batching import Batch, BatchInput
from ._engine import takes_options
from ._options import CountOptions, PlainRateOptions, RateOptions, SolveOptions
from ._puzzles import rating_of
from ._results import DetailedRating, Rating
from ._text import PuzzleLike


@overload
def solve_batch(
    puzzles: NDArray[np.number[Any]], *, threads: int | None = ..., **options: Unpack[SolveOptions]
) -> Batch[NDArray[np.uint8]]: ...
@overload
def solve_batch(
    puzzles: Iterable[PuzzleLike], *, threads: int | None = ..., **options: Unpack[SolveOptions]
) -> Batch[list[str | None]]: ...
@takes_options
def solve_batch(
    puzzles: Any, *, threads: int | None = None, **options: Unpack[SolveOptions]
) -> Batch[Any]:
    """`solve` for each puzzle. An array gives an array of its shape, with zeros for no answer."""
    return BatchInput(puzzles, threads).grids("solve", options)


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
    return BatchInput(puzzles, threads).grids("canonical", {})


@takes_options
def count_batch(
    puzzles: Iterable[PuzzleLike], *, threads: int | None = None, **options: Unpack[CountOptions]
) -> Batch[list[int | None]]:
    """`count` for each puzzle of a list or array."""
    return BatchInput(puzzles, threads).results("count", options, int)


@overload
def rate_batch(
    puzzles: Iterable[PuzzleLike], *, threads: int | None = ..., **options: Unpack[PlainRateOptions]
) -> Batch[list[Rating | None]]: ...
@overload
def rate_batch(
    puzzles: Iterable[PuzzleLike], *, threads: int | None = ..., **options: Unpack[RateOptions]
) -> Batch[list[DetailedRating | None]]: ...
@takes_options
def rate_batch(
    puzzles: Iterable[PuzzleLike], *, threads: int | None = None, **options: Unpack[RateOptions]
) -> Batch[Any]:
    """`rate` for each puzzle of a list or array."""
    return BatchInput(puzzles, threads).results("rate", options, rating_of)
