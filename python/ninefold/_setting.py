"""A setter's tools, for one puzzle and for many."""

import json
from collections.abc import Iterable
from typing import Any, overload

import numpy as np
from numpy.typing import NDArray

from ._batching import Batch, Input
from ._drawing import Picture, drawn
from ._engine import call, seed_or_random
from ._puzzles import PuzzleLike, RuleList
from ._results import Move, Narrowed, Redundant


def minimize(
    puzzle: PuzzleLike,
    *,
    seed: int = 0,
    symmetry: str | None = None,
    rules: RuleList = None,
    time_limit: float | None = None,
) -> str:
    """The puzzle with givens taken out until none can go: a line or, with rules, a JSON record.

    `seed` chooses the order in which they are tried, and another may leave fewer. With a
    `symmetry`, a given goes only together with its images.
    """
    options = {"seed": seed, "symmetry": symmetry, "rules": rules, "time_limit": time_limit}
    return str(call("minimize", puzzle, **options))


@overload
def minimize_batch(
    puzzles: NDArray[np.number[Any]],
    *,
    seed: int = ...,
    symmetry: str | None = ...,
    rules: RuleList = ...,
    threads: int | None = ...,
    time_limit: float | None = ...,
) -> Batch[NDArray[np.uint8]]: ...
@overload
def minimize_batch(
    puzzles: Iterable[PuzzleLike],
    *,
    seed: int = ...,
    symmetry: str | None = ...,
    rules: RuleList = ...,
    threads: int | None = ...,
    time_limit: float | None = ...,
) -> Batch[list[str | None]]: ...
def minimize_batch(
    puzzles: Any,
    *,
    seed: int = 0,
    symmetry: str | None = None,
    rules: RuleList = None,
    threads: int | None = None,
    time_limit: float | None = None,
) -> Batch[Any]:
    """`minimize` for each puzzle. An array gives an array, as in `solve_batch`."""
    return Input(puzzles).grids(
        "minimize", threads, seed=seed, symmetry=symmetry, rules=rules, time_limit=time_limit
    )


def disguise(puzzle: PuzzleLike, *, seed: int | None = None, skip: int = 0) -> str:
    """The same puzzle with its digits relabelled, its lines swapped, and perhaps transposed.

    The same `seed` gives the same copies as on the command line, and `skip` starts after that
    many of them. A puzzle with further rules has none.
    """
    return str(call("disguise", puzzle, seed=seed_or_random(seed), skip=skip))


@overload
def disguise_batch(
    puzzles: NDArray[np.number[Any]],
    *,
    seed: int | None = ...,
    skip: int = ...,
    threads: int | None = ...,
) -> Batch[NDArray[np.uint8]]: ...
@overload
def disguise_batch(
    puzzles: Iterable[PuzzleLike],
    *,
    seed: int | None = ...,
    skip: int = ...,
    threads: int | None = ...,
) -> Batch[list[str | None]]: ...
def disguise_batch(
    puzzles: Any, *, seed: int | None = None, skip: int = 0, threads: int | None = None
) -> Batch[Any]:
    """`disguise` for each puzzle. An array gives an array, as in `solve_batch`."""
    return Input(puzzles).grids("disguise", threads, seed=seed_or_random(seed), skip=skip)


def candidates(
    puzzle: PuzzleLike, *, rules: RuleList = None, time_limit: float | None = None
) -> Narrowed:
    """The position, marked with exactly those candidates that occur in some solution."""
    return _narrowed(call("candidates", puzzle, rules=rules, time_limit=time_limit))


def candidates_batch(
    puzzles: Iterable[PuzzleLike],
    *,
    rules: RuleList = None,
    threads: int | None = None,
    time_limit: float | None = None,
) -> Batch[list[Narrowed | None]]:
    """`candidates` for each puzzle of a list or array."""
    return Input(puzzles).listed(
        "candidates", threads, _narrowed, rules=rules, time_limit=time_limit
    )


def _narrowed(record: dict[str, Any]) -> Narrowed:
    result = Narrowed(**{name: record[name] for name in ("puzzle", "status", "grid", "candidates")})
    vars(result)["_json"] = text = json.dumps(record, separators=(",", ":"))
    return drawn(result, Picture(text, json.dumps({"candidates": True})))


def redundant(
    puzzle: PuzzleLike, *, rules: RuleList = None, time_limit: float | None = None
) -> Redundant:
    """The givens and the clues that a proper puzzle could each do without."""
    return _redundant(call("redundant", puzzle, rules=rules, time_limit=time_limit))


def redundant_batch(
    puzzles: Iterable[PuzzleLike],
    *,
    rules: RuleList = None,
    threads: int | None = None,
    time_limit: float | None = None,
) -> Batch[list[Redundant | None]]:
    """`redundant` for each puzzle of a list or array."""
    return Input(puzzles).listed(
        "redundant", threads, _redundant, rules=rules, time_limit=time_limit
    )


def _redundant(fields: dict[str, Any]) -> Redundant:
    givens = tuple(Move(**given) for given in fields["givens"])
    return Redundant(givens=givens, clues=tuple(fields["clues"]))
