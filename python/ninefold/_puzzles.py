"""Calls on one puzzle that need no human technique."""

from collections.abc import Iterable
from typing import Any, overload

from typing_extensions import Unpack

from ._drawing import Picture, with_picture
from ._engine import call, takes_options
from ._options import (
    ConvertOptions,
    CountOptions,
    PlainRateOptions,
    RateOptions,
    RuleOptions,
    SolveOptions,
    TimeOptions,
)
from ._results import Conflict, DetailedRating, Position, Rating, RuleKind
from ._text import PuzzleLike, RuleLike, text_of


class SearchOptions(TimeOptions, RuleOptions, total=False):
    """The options of a search that has none of its own."""


def build(
    rules: Iterable[RuleLike], *, givens: PuzzleLike | None = None, size: int = 9
) -> Position:
    """A puzzle with these rules: on `givens`, besides any that it has, or else on an empty grid.

    >>> count(build([{"rule": "cage", "values": [3], "cells": [(1, 1), (1, 2)]}], size=4))
    48
    """
    start = {"format": 2, "size": size} if givens is None else givens
    return parse(call("with_rules", start, {"more": rules}))


@takes_options
def conflict(puzzle: PuzzleLike, **options: Unpack[SearchOptions]) -> Conflict | None:
    """A few rules and digits that cannot all hold, or None if the puzzle has a solution."""
    fields = call("conflict", puzzle, options)
    return None if fields is None else Conflict._from_json(fields)


@takes_options
def solve(puzzle: PuzzleLike, **options: Unpack[SolveOptions]) -> str:
    """The solution as a line of digits, proved to be the only one unless `first` is set.

    Here and in every other function, work that takes over `time_limit` seconds raises
    `UndecidedError`.
    """
    return str(call("solve", puzzle, options))


@takes_options
def count(puzzle: PuzzleLike, **options: Unpack[CountOptions]) -> int:
    """The number of solutions, or `limit` if there are that many. The default is ten million."""
    return int(call("count", puzzle, options))


@overload
def rate(puzzle: PuzzleLike, **options: Unpack[PlainRateOptions]) -> Rating: ...
@overload
def rate(puzzle: PuzzleLike, **options: Unpack[RateOptions]) -> DetailedRating: ...
@takes_options
def rate(puzzle: PuzzleLike, **options: Unpack[RateOptions]) -> Rating:
    """Difficulty on the Sudoku Explainer scale.

    With `canonical`, no relabelled or rotated copy rates differently. A step above `up_to` raises
    `LimitError`; the hardest puzzles take many seconds. With `effort` or `explained`, the
    result is a `DetailedRating`, which has fields of those names. Outside classic 9x9, only
    `level` and `hardest` mean anything, and the scores are NaN.
    """
    return rating_of(call("rate", puzzle, options))


def rating_of(fields: dict[str, Any]) -> Rating:
    if "explained" in fields or "effort" in fields:
        return DetailedRating._from_json(fields)
    return Rating._from_json(fields)


def canonical(puzzle: PuzzleLike) -> str:
    """The form of the givens that every relabelled, swapped or rotated copy shares.

    Under further rules, the form has them too, with the clues where they come to lie.
    """
    return str(call("canonical", puzzle))


@takes_options
def convert(puzzle: PuzzleLike, to: str, **options: Unpack[ConvertOptions]) -> str:
    """The puzzle in another format, such as `grid`, `marks` or `json`."""
    return str(call("convert", puzzle, {**options, "to": to}))


@takes_options
def parse(puzzle: PuzzleLike, **options: Unpack[SearchOptions]) -> Position:
    """The board, whether or not it has a solution. It draws itself in a notebook.

    `classic` says that the words of a title, a comment or a field name no rule.
    `rules` gives it further rules, which stay with the position in every other function.
    The position of a doubtful link has `unread`, and stays doubtful unless `as_read` is set.
    """
    text = text_of(puzzle)
    if any(options.values()):
        # The position keeps this text, which must mean the same without the options.
        text = call("one_line", text, options)
    return with_picture(Position._from_json(call("parse", text)), Picture(text))


def rules() -> list[RuleKind]:
    """Every kind of rule besides the classic ones."""
    return [RuleKind._from_json(fields) for fields in call("rules", "")]
