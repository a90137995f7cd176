"""The explanations of many puzzles, as data to count or to train on."""

from collections.abc import Iterable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ._batching import Batch, Input
from ._logic import Techniques, techniques
from ._puzzles import PuzzleLike, RuleList


def techniques_batch(
    puzzles: Iterable[PuzzleLike],
    *,
    using: Techniques = None,
    without: Techniques = None,
    essential: bool = False,
    rules: RuleList = None,
    threads: int | None = None,
    time_limit: float | None = None,
) -> Batch[NDArray[np.void]]:
    """How often `explain` uses each technique, as a structured array with a row for each puzzle.

    Its columns are `solved` and every technique's id, so `pandas.DataFrame(batch.values)` is the
    table. A puzzle with an error has a row of zeros.
    """
    source = Input(puzzles)
    columns = [("solved", "?"), *((technique.id, "i4") for technique in techniques())]
    table = np.zeros(len(source.data), columns)

    def store(index: int, uses: dict[str, int]) -> None:
        for column, count in uses.items():
            table[column][index] = count

    errors = source.each(
        "uses",
        threads,
        store,
        using=using,
        without=without,
        essential=essential,
        rules=rules,
        time_limit=time_limit,
    )
    return Batch(values=table, errors=errors)


def steps_batch(
    puzzles: Iterable[PuzzleLike],
    *,
    using: Techniques = None,
    without: Techniques = None,
    essential: bool = False,
    rules: RuleList = None,
    threads: int | None = None,
    time_limit: float | None = None,
) -> Batch[list[list[dict[str, Any]] | None]]:
    """For each puzzle, the steps of `explain` as rows of plain data that stand on their own.

    A row has the `puzzle`, the `grid` and `candidates` before the step, and the step's
    `technique`, `placements`, `eliminations` and `text`, as the command line's JSON has them.
    Outside classic 9x9 it also has that JSON's `format`, `size` and `rules`.
    """
    return Input(puzzles).listed(
        "steps",
        threads,
        list,
        using=using,
        without=without,
        essential=essential,
        rules=rules,
        time_limit=time_limit,
    )
