"""A setter's tools, for one puzzle and for many."""

import json
from collections.abc import Iterable
from typing import Any, overload

import numpy as np
from numpy.typing import NDArray
from typing_extensions import Unpack

from ._batching import Batch, BatchInput
from ._drawing import Picture, with_record
from ._engine import call, takes_options, with_seed
from ._options import DisguiseOptions, MinimizeOptions
from ._puzzles import SearchOptions
from ._results import Narrowed, Redundant
from ._text import PuzzleLike


@takes_options
def minimize(puzzle: PuzzleLike, **options: Unpack[MinimizeOptions]) -> str:
    """The puzzle with givens taken out until none can go: a line or, with rules, a JSON record.

    `seed`, which is 0 by default, chooses the order in which they are tried, and another may leave
    fewer. With a `symmetry`, a given goes only together with its images.
    """
    return str(call("minimize", puzzle, options))


@overload
def minimize_batch(
    puzzles: NDArray[np.number[Any]],
    *,
    threads: int | None = ...,
    **options: Unpack[MinimizeOptions],
) -> Batch[NDArray[np.uint8]]: ...
@overload
def minimize_batch(
    puzzles: Iterable[PuzzleLike], *, threads: int | None = ..., **options: Unpack[MinimizeOptions]
) -> Batch[list[str | None]]: ...
@takes_options
def minimize_batch(
    puzzles: Any, *, threads: int | None = None, **options: Unpack[MinimizeOptions]
) -> Batch[Any]:
    """`minimize` for each puzzle. An array gives an array, as in `solve_batch`."""
    return BatchInput(puzzles, threads).grids("minimize", options)


@takes_options
def disguise(puzzle: PuzzleLike, **options: Unpack[DisguiseOptions]) -> str:
    """The same puzzle with its digits relabelled, its lines swapped, and perhaps transposed.

    The same `seed` gives the same copies as on the command line, and `skip` starts after that
    many of them.
    """
    return str(call("disguise", puzzle, with_seed(options)))


@overload
def disguise_batch(
    puzzles: NDArray[np.number[Any]],
    *,
    threads: int | None = ...,
    **options: Unpack[DisguiseOptions],
) -> Batch[NDArray[np.uint8]]: ...
@overload
def disguise_batch(
    puzzles: Iterable[PuzzleLike], *, threads: int | None = ..., **options: Unpack[DisguiseOptions]
) -> Batch[list[str | None]]: ...
@takes_options
def disguise_batch(
    puzzles: Any, *, threads: int | None = None, **options: Unpack[DisguiseOptions]
) -> Batch[Any]:
    """`disguise` for each puzzle. An array gives an array, as in `solve_batch`."""
    return BatchInput(puzzles, threads).grids("disguise", with_seed(options))


@takes_options
def candidates(puzzle: PuzzleLike, **options: Unpack[SearchOptions]) -> Narrowed:
    """The position, marked with exactly those candidates that occur in some solution."""
    return _narrowed_of(call("candidates", puzzle, options))


@takes_options
def candidates_batch(
    puzzles: Iterable[PuzzleLike], *, threads: int | None = None, **options: Unpack[SearchOptions]
) -> Batch[list[Narrowed | None]]:
    """`candidates` for each puzzle of a list or array."""
    return BatchInput(puzzles, threads).results("candidates", options, _narrowed_of)


def _narrowed_of(fields: dict[str, Any]) -> Narrowed:
    record = json.dumps(fields, separators=(",", ":"))
    picture = Picture(record, json.dumps({"candidates": True}))
    return with_record(Narrowed._from_json(fields), record, picture)


@takes_options
def redundant(puzzle: PuzzleLike, **options: Unpack[SearchOptions]) -> Redundant:
    """The givens and the clues that a proper puzzle could each do without."""
    return Redundant._from_json(call("redundant", puzzle, options))


@takes_options
def redundant_batch(
    puzzles: Iterable[PuzzleLike], *, threads: int | None = None, **options: Unpack[SearchOptions]
) -> Batch[list[Redundant | None]]:
    """`redundant` for each puzzle of a list or array."""
    return BatchInput(puzzles, threads).results("redundant", options, Redundant._from_json)
