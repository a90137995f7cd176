"""New puzzles."""

import random
from collections.abc import Iterable
from typing import TypedDict

from typing_extensions import Unpack

from . import _core
from ._engine import json_of, thread_count


class GenerateOptions(TypedDict, total=False):
    """Each means what the command line's flag of that name means."""

    size: int | None
    """The number of rows, from 4 to 25. The default is 9."""
    rules: str | Iterable[str] | None
    """Further rules, such as `jigsaw` or `["diagonal", "anti-king"]`."""
    level: str | Iterable[str] | None
    """`easy`, `medium`, `hard`, `expert` or `extreme`. Several take turns."""
    rating: float | tuple[float, float] | None
    """One rating, or the lowest and the highest."""
    effort: int | tuple[float, float] | None
    """One effort, as `rate` gives it, or the lowest and the highest."""
    clues: int | tuple[int, int] | None
    """One number of givens, or the fewest and the most. The default is a minimal puzzle."""
    symmetry: str | None
    """`none`, `rotational`, `mirror`, `diagonal` or `quarter-turn`."""
    needs: str | None
    """The id of a technique without which the easier ones cannot finish the puzzle."""
    drill: bool
    """Start where that technique is due. The puzzle is then a `hodoku` line."""
    budget: int | None
    """Raise `LimitError` once this many attempts in a row have failed. The default is a million."""


def generate(*, seed: int | None = None, skip: int = 0, **options: Unpack[GenerateOptions]) -> str:
    """A new puzzle with exactly one solution, as a line. With rules, that is a JSON record.

    The same `seed` and options give the same puzzles as on the command line, and `skip` starts
    after that many of them. The options are `size`, `rules`, `level`, `rating`, `effort`,
    `clues`, `symmetry`, `needs`, `drill` and `budget`: see `GenerateOptions`.
    """
    return generate_batch(1, seed=seed, skip=skip, threads=1, **options)[0]


def generate_batch(
    count: int,
    *,
    seed: int | None = None,
    skip: int = 0,
    threads: int | None = None,
    **options: Unpack[GenerateOptions],
) -> list[str]:
    """This many puzzles as `generate` makes them, on all cores unless `threads` is given."""
    chosen = random.SystemRandom().getrandbits(64) if seed is None else seed
    request = {**options, "count": count, "seed": chosen, "skip": skip}
    return _core.generate(json_of(request), thread_count(threads))
