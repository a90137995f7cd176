"""New puzzles."""

from typing_extensions import Unpack

from . import _core
from ._engine import checked_threads, json_of, takes_options, with_seed
from ._options import GenerateOptions


@takes_options
def generate(*, seed: int | None = None, skip: int = 0, **options: Unpack[GenerateOptions]) -> str:
    """A new puzzle with exactly one solution, as a line. With rules, that is a JSON record.

    The same `seed` and options give the same puzzles as on the command line, and `skip` starts
    after that many of them.
    """
    return generate_batch(1, seed=seed, skip=skip, threads=1, **options)[0]


@takes_options
def generate_batch(
    count: int,
    *,
    seed: int | None = None,
    skip: int = 0,
    threads: int | None = None,
    **options: Unpack[GenerateOptions],
) -> list[str]:
    """This many puzzles as `generate` makes them, on all cores unless `threads` is given."""
    request = with_seed({**options, "count": count, "seed": seed, "skip": skip})
    return _core.generate(json_of(request), checked_threads(threads))
