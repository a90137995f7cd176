"""Puzzles in Dask data frames, a partition at a time. It needs the extra `ninefold[dask]`.

Every function is lazy, keeps the order of the rows, and gives the same rows on any cluster. A task
uses one thread, since Dask shares out the cores.
"""

import json
from collections.abc import Sequence
from typing import Any, Final

import dask.dataframe as dd
import pandas as pd
from typing_extensions import Unpack

from ._batches import canonical_batch, rate_batch, solve_batch
from ._batching import Batch
from ._engine import json_of, plain_options, takes_options
from ._errors import ERRORS, OptionError
from ._generating import generate_batch
from ._options import GenerateOptions, RateOptions, SolveOptions

__all__ = ["generate", "rate", "solve", "unique"]

_TEXT: Final = "string[pyarrow]"
_RATING_COLUMNS: dict[str, Any] = {
    "er": "Float64",
    "ep": "Float64",
    "ed": "Float64",
    "level": _TEXT,
    "hardest": _TEXT,
}
_REQUESTED_COLUMNS: dict[str, Any] = {"explained": _TEXT, "effort": "Int64"}
# The only limit that `solve` and `rate` can meet, besides the time, is `up_to`.
_STATUSES = {error: status for status, error in ERRORS.items()} | {ERRORS["limit"]: "above"}

# `unique` adds two columns for a while: a row's canonical form, and its place in the whole frame.
_KEY = "_ninefold_key"
_PLACE = "_ninefold_place"
# Each partition numbers its rows within a range of this length, so it need not count the others.
_PLACES_PER_PARTITION = 2**40


@takes_options
def generate(
    count: int,
    *,
    seed: int,
    skip: int = 0,
    partition_size: int = 10_000,
    **options: Unpack[GenerateOptions],
) -> dd.DataFrame:
    """The puzzles of `ninefold.generate_batch`, in the columns `number` and `puzzle`."""
    sizes = [count, skip, partition_size]
    if any(size < 0 or size % 1 for size in sizes) or not partition_size:
        raise OptionError("`count`, `skip` and `partition_size` are whole numbers, the last from 1")
    count, skip, partition_size = map(int, sizes)
    # An option that is an iterator would serve only the first partition.
    plain = plain_options(options)
    end = skip + count
    starts = range(skip, end, partition_size) or [skip]
    ends = [min(start + partition_size, end) for start in starts]
    # An empty partition also shows a bad option before any task runs.
    meta = _generate_partition(skip, skip, seed, plain)
    frame: dd.DataFrame = dd.from_map(
        _generate_partition, starts, ends, args=[seed, plain], meta=meta
    )
    return frame


@takes_options
def solve(
    frame: dd.DataFrame, *, column: str = "puzzle", **options: Unpack[SolveOptions]
) -> dd.DataFrame:
    """Adds `solution`, and `status`: `solved`, or why not."""
    return _map_partitions(frame, _solve_partition, column, json_of(options))


@takes_options
def rate(
    frame: dd.DataFrame, *, column: str = "puzzle", **options: Unpack[RateOptions]
) -> dd.DataFrame:
    """Adds `er`, `ep`, `ed`, `level`, `hardest`, and `status`: `rated`, `above`, or why not.

    With `explained` or `effort`, a column of that name stands before the last.
    """
    return _map_partitions(frame, _rate_partition, column, json_of(options))


def unique(frame: dd.DataFrame, *, column: str = "puzzle") -> dd.DataFrame:
    """Keeps the first of the rows whose givens share a canonical form, and renews the index.

    A row that has no canonical form is always kept, for `solve` or `rate` to report.
    """
    keyed = _map_partitions(frame, _with_keys, column)
    firsts = keyed.shuffle(_KEY).map_partitions(_first_of_each_key, meta=keyed._meta)
    # Known divisions send each row back to its own partition, with no pass to find them.
    divisions = [number * _PLACES_PER_PARTITION for number in range(frame.npartitions + 1)]
    ordered = firsts.drop(columns=_KEY).set_index(_PLACE, divisions=divisions)
    kept: dd.DataFrame = ordered.reset_index(drop=True)
    return kept


def _map_partitions(frame: dd.DataFrame, function: Any, *arguments: Any) -> dd.DataFrame:
    if not isinstance(frame, dd.DataFrame):
        raise OptionError("give a Dask data frame; `dask.dataframe.from_pandas` makes one")
    mapped: dd.DataFrame = frame.map_partitions(
        function, *arguments, meta=function(frame._meta, *arguments)
    )
    return mapped


def _generate_partition(start: int, end: int, seed: int, options: dict[str, Any]) -> pd.DataFrame:
    puzzles = generate_batch(end - start, seed=seed, skip=start, threads=1, **options)
    return pd.DataFrame(
        {"number": pd.RangeIndex(start, end), "puzzle": pd.array(puzzles, dtype=_TEXT)}
    )


def _puzzles(part: pd.DataFrame, column: str) -> list[Any]:
    if column not in part:
        raise OptionError(f"there is no column `{column}`; the columns are {list(part.columns)}")
    return part[column].tolist()


def _with_answers(
    part: pd.DataFrame, columns: dict[str, Any], batch: Batch[Sequence[Any]], answered: str
) -> pd.DataFrame:
    """Adds these columns and `status`, which is `answered` for each row without an error.

    As on the command line, a column of the input whose name is taken gets a prefix.
    """
    statuses = [answered] * len(part)
    for index, error in batch.errors.items():
        statuses[index] = _STATUSES[type(error)]
    added: dict[str, Any] = columns | {"status": pd.array(statuses, dtype=_TEXT)}
    names = {}
    for name in added:
        names[name] = f"input_{name}"
        while names[name] in part:
            names[name] = f"input_{names[name]}"
    return part.rename(columns=names).assign(**added)


def _solve_partition(part: pd.DataFrame, column: str, options: str) -> pd.DataFrame:
    batch = solve_batch(_puzzles(part, column), threads=1, **json.loads(options))
    return _with_answers(part, {"solution": pd.array(batch.values, dtype=_TEXT)}, batch, "solved")


def _rate_partition(part: pd.DataFrame, column: str, options: str) -> pd.DataFrame:
    chosen = json.loads(options)
    batch = rate_batch(_puzzles(part, column), threads=1, **chosen)
    requested = {name: dtype for name, dtype in _REQUESTED_COLUMNS.items() if chosen.get(name)}
    columns = {
        name: pd.array([getattr(rating, name, None) for rating in batch.values], dtype=dtype)
        for name, dtype in (_RATING_COLUMNS | requested).items()
    }
    return _with_answers(part, columns, batch, "rated")


def _with_keys(
    part: pd.DataFrame, column: str, partition_info: dict[str, Any] | None = None
) -> pd.DataFrame:
    """Dask passes `partition_info` by that name. A row with no form gets a key of its own."""
    number = partition_info["number"] if partition_info else 0
    first = number * _PLACES_PER_PARTITION
    places = pd.RangeIndex(first, first + len(part))
    forms = canonical_batch(_puzzles(part, column), threads=1).values
    keys = [form or f"row {place}" for form, place in zip(forms, places, strict=True)]
    added: dict[str, Any] = {_KEY: pd.array(keys, dtype=_TEXT), _PLACE: places.to_numpy()}
    return part.assign(**added)


def _first_of_each_key(part: pd.DataFrame) -> pd.DataFrame:
    return part.sort_values(_PLACE).drop_duplicates(_KEY)
