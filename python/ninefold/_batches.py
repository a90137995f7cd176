"""Many puzzles at once: in SIMD lanes, on all cores, and without the GIL."""

from collections.abc import Iterable
from typing import Any, overload

import numpy as np
from numpy.typing import NDArray

from ._batching import Batch, Input
from ._puzzles import PuzzleLike, RuleList
from ._results import DetailedRating, Rating, rating_of


@overload
def solve_batch(
    puzzles: NDArray[np.number[Any]],
    *,
    first: bool = ...,
    rules: RuleList = ...,
    threads: int | None = ...,
    time_limit: float | None = ...,
) -> Batch[NDArray[np.uint8]]: ...
@overload
def solve_batch(
    puzzles: Iterable[PuzzleLike],
    *,
    first: bool = ...,
    rules: RuleList = ...,
    threads: int | None = ...,
    time_limit: float | None = ...,
) -> Batch[list[str | None]]: ...
def solve_batch(
    puzzles: Any,
    *,
    first: bool = False,
    rules: RuleList = None,
    threads: int | None = None,
    time_limit: float | None = None,
) -> Batch[Any]:
    """`solve` for each puzzle. An array gives an array of its shape, with zeros for no answer."""
    return Input(puzzles).grids("solve", threads, first=first, rules=rules, time_limit=time_limit)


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
    return Input(puzzles).grids("canonical", threads)


def count_batch(
    puzzles: Iterable[PuzzleLike],
    *,
    limit: int | None = None,
    rules: RuleList = None,
    threads: int | None = None,
    time_limit: float | None = None,
) -> Batch[list[int | None]]:
    """`count` for each puzzle of a list or array."""
    return Input(puzzles).listed(
        "count", threads, int, limit=limit, rules=rules, time_limit=time_limit
    )


@overload
def rate_batch(
    puzzles: Iterable[PuzzleLike],
    *,
    canonical: bool = ...,
    up_to: float | None = ...,
    rules: RuleList = ...,
    threads: int | None = ...,
    time_limit: float | None = ...,
) -> Batch[list[Rating | None]]: ...
@overload
def rate_batch(
    puzzles: Iterable[PuzzleLike],
    *,
    canonical: bool = ...,
    up_to: float | None = ...,
    effort: bool = ...,
    explained: bool = ...,
    rules: RuleList = ...,
    threads: int | None = ...,
    time_limit: float | None = ...,
) -> Batch[list[DetailedRating | None]]: ...
def rate_batch(
    puzzles: Iterable[PuzzleLike],
    *,
    canonical: bool = False,
    up_to: float | None = None,
    effort: bool = False,
    explained: bool = False,
    rules: RuleList = None,
    threads: int | None = None,
    time_limit: float | None = None,
) -> Batch[Any]:
    """`rate` for each puzzle of a list or array."""
    return Input(puzzles).listed(
        "rate",
        threads,
        rating_of,
        canonical=canonical,
        up_to=up_to,
        effort=effort,
        explained=explained,
        rules=rules,
        time_limit=time_limit,
    )
