"""New puzzles."""

from collections.abc import Iterable
from typing import TypedDict

from typing_extensions import Unpack

from . import _core
from ._engine import json_of, seed_or_random, thread_count
from ._puzzles import PuzzleLike
from ._text import is_one_puzzle, text_of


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
    pattern: str | None
    """A grid with `x` on each cell that is to have a given. A digit in it is kept."""
    near: str | Iterable[PuzzleLike] | None
    """Classic puzzles from which to climb to the `rating`, `level` or number of `clues`."""
    time_limit: float | None
    """Raise `UndecidedError` after this many seconds."""
    budget: int | None
    """Raise `LimitError` once this many attempts in a row have failed. The default is a million."""


def generate(*, seed: int | None = None, skip: int = 0, **options: Unpack[GenerateOptions]) -> str:
    """A new puzzle with exactly one solution, as a line. With rules, that is a JSON record.

    The same `seed` and options give the same puzzles as on the command line, and `skip` starts
    after that many of them. The options are `size`, `rules`, `level`, `rating`, `effort`,
    `clues`, `symmetry`, `needs`, `drill`, `pattern`, `near`, `time_limit` and `budget`:
    see `GenerateOptions`.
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
    request = {**options, "count": count, "seed": seed_or_random(seed), "skip": skip}
    if (near := options.get("near")) is not None:
        request["near"] = [text_of(start) for start in ([near] if is_one_puzzle(near) else near)]
    return _core.generate(json_of(request), thread_count(threads))
