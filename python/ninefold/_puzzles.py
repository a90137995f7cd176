"""Calls on one puzzle that need no human technique."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, TypeAlias, overload

from numpy.typing import NDArray

from ._drawing import Picture, drawn
from ._engine import call
from ._results import Cell, Conflict, DetailedRating, Move, Position, Rating, RuleKind, rating_of
from ._text import HoldsPuzzle, text_of

PuzzleLike: TypeAlias = (
    str | HoldsPuzzle | Mapping[str, Any] | Sequence[int] | Sequence[Sequence[int]] | NDArray[Any]
)
"""Text in any format that ninefold reads, the digits as a list or array with 0 for a blank, a
JSON record, or a result that holds a position."""

RuleLike: TypeAlias = str | Mapping[str, Any]
"""A line of the format `rules`, such as `"cage 15 r1c1 r1c2"`, or the same as data:
`{"rule": "cage", "values": [15], "cells": [(1, 1), (1, 2)]}`."""

RuleList: TypeAlias = str | Iterable[RuleLike] | None
"""Rules to add to those of the puzzle."""


def build(
    rules: Iterable[RuleLike], *, givens: PuzzleLike | None = None, size: int = 9
) -> Position:
    """A puzzle with these rules: on `givens`, besides any that it has, or else on an empty grid.

    >>> count(build([{"rule": "cage", "values": [3], "cells": [(1, 1), (1, 2)]}], size=4))
    48
    """
    start = {"format": 2, "size": size} if givens is None else givens
    return parse(call("with_rules", start, more=rules))


def conflict(
    puzzle: PuzzleLike, *, rules: RuleList = None, time_limit: float | None = None
) -> Conflict | None:
    """A few rules and digits that cannot all hold, or None if the puzzle has a solution."""
    fields = call("conflict", puzzle, rules=rules, time_limit=time_limit)
    if fields is None:
        return None
    digits = tuple(Move(**digit) for digit in fields["digits"])
    return Conflict(**{**fields, "rules": tuple(fields["rules"]), "digits": digits})


def solve(
    puzzle: PuzzleLike,
    *,
    first: bool = False,
    rules: RuleList = None,
    time_limit: float | None = None,
) -> str:
    """The solution as a line of digits, proved to be the only one unless `first` is set.

    Here and in every other function, work that takes over `time_limit` seconds raises
    `UndecidedError`.
    """
    return str(call("solve", puzzle, first=first or None, rules=rules, time_limit=time_limit))


def count(
    puzzle: PuzzleLike,
    *,
    limit: int | None = None,
    rules: RuleList = None,
    time_limit: float | None = None,
) -> int:
    """The number of solutions, or `limit` if there are that many. The default is ten million."""
    return int(call("count", puzzle, limit=limit, rules=rules, time_limit=time_limit))


@overload
def rate(
    puzzle: PuzzleLike,
    *,
    canonical: bool = ...,
    up_to: float | None = ...,
    rules: RuleList = ...,
    time_limit: float | None = ...,
) -> Rating: ...
@overload
def rate(
    puzzle: PuzzleLike,
    *,
    canonical: bool = ...,
    up_to: float | None = ...,
    effort: bool = ...,
    explained: bool = ...,
    rules: RuleList = ...,
    time_limit: float | None = ...,
) -> DetailedRating: ...
def rate(
    puzzle: PuzzleLike,
    *,
    canonical: bool = False,
    up_to: float | None = None,
    effort: bool = False,
    explained: bool = False,
    rules: RuleList = None,
    time_limit: float | None = None,
) -> Rating:
    """Difficulty on the Sudoku Explainer scale.

    With `canonical`, no relabelled or rotated copy rates differently. A step above `up_to` raises
    `LimitError`; the hardest puzzles take many seconds. With `effort` or `explained`, the
    result is a `DetailedRating`, which has fields of those names. Outside classic 9x9, only
    `level` and `hardest` mean anything, and the scores are NaN.
    """
    return rating_of(
        call(
            "rate",
            puzzle,
            canonical=canonical,
            up_to=up_to,
            effort=effort,
            explained=explained,
            rules=rules,
            time_limit=time_limit,
        )
    )


def canonical(puzzle: PuzzleLike) -> str:
    """The form of the givens that every relabelled, swapped or rotated copy shares.

    Under further rules, the form has them too, with the clues where they come to lie.
    """
    return str(call("canonical", puzzle))


def convert(puzzle: PuzzleLike, to: str, *, rules: RuleList = None) -> str:
    """The puzzle in another format, such as `grid`, `marks` or `json`."""
    return str(call("convert", puzzle, to=to, rules=rules))


def parse(puzzle: PuzzleLike, *, classic: bool = False, rules: RuleList = None) -> Position:
    """The board, whether or not it has a solution. It draws itself in a notebook.

    `classic` says that the words of a title, a comment or a field name no rule.
    `rules` gives it further rules, which stay with the position in every other function.
    """
    if classic or rules:
        # The position must mean the same without these options.
        puzzle = call("one_line", puzzle, classic=classic, rules=rules)
    fields = call("parse", puzzle)
    fields["clashes"] = tuple(Cell(**cell) for cell in fields["clashes"])
    fields.pop("layout", None)
    fields["rules"] = tuple(fields.get("rules", ()))
    return drawn(Position(**fields), Picture(text_of(puzzle)))


def rules() -> list[RuleKind]:
    """Every kind of rule besides the classic ones."""
    kinds = call("rules", "")
    for fields in kinds:
        del fields["editor"]
    return [RuleKind(**fields) for fields in kinds]
