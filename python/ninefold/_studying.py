"""The explanations of many puzzles, as data to count or to train on."""

from collections.abc import Iterable
from typing import Any

import numpy as np
from numpy.typing import NDArray
from typing_extensions import Unpack

from ._batching import Batch, BatchInput
from ._engine import takes_options
from ._logic import techniques
from ._options import ExplainOptions
from ._text import PuzzleLike


@takes_options
def techniques_batch(
    puzzles: Iterable[PuzzleLike], *, threads: int | None = None, **options: Unpack[ExplainOptions]
) -> Batch[NDArray[np.void]]:
    """How often `explain` uses each technique, as a structured array with a row for each puzzle.

    Its columns are `solved` and every technique's id, so `pandas.DataFrame(batch.values)` is the
    table. A puzzle with an error has a row of zeros.
    """
    source = BatchInput(puzzles, threads)
    columns = [("solved", "bool")] + [(technique.id, "int32") for technique in techniques()]
    table = np.zeros(len(source), columns)

    def store(index: int, uses: dict[str, int]) -> None:
        for column, count in uses.items():
            table[column][index] = count

    errors = source.store_each("uses", options, store)
    return Batch(values=table, errors=errors)


@takes_options
def steps_batch(
    puzzles: Iterable[PuzzleLike], *, threads: int | None = None, **options: Unpack[ExplainOptions]
) -> Batch[list[list[dict[str, Any]] | None]]:
    """For each puzzle, the steps of `explain` as rows of plain data that stand on their own.

    A row has the `puzzle`, the `grid` and `candidates` before the step, and the step's
    `technique`, `placements`, `eliminations` and `text`, as the command line's JSON has them.
    Outside classic 9x9 it also has that JSON's `format`, `size` and `rules`.
    """
    return BatchInput(puzzles, threads).results("steps", options, list)
