"""The human techniques: hints, explanations, and the check of their proofs."""

import json
from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any, TypeAlias

from . import _core
from ._drawing import Picture
from ._engine import call, json_of, text_of
from ._puzzles import PuzzleLike
from ._results import (
    Deduction,
    Explanation,
    Hint,
    Mistake,
    Move,
    Pass,
    Repair,
    Reported,
    Step,
    Sweep,
    Technique,
    Verified,
)

Techniques: TypeAlias = str | Iterable[str] | None
"""Technique ids and group names, as a list or separated by commas."""


def _ask(name: str, puzzle: PuzzleLike, show: str, **options: Any) -> tuple[Any, dict[str, Any]]:
    """The engine's record, and the fields that every result has."""
    asked = Picture(text_of(puzzle), json_of(options), show)
    text = _core.call(name, asked.puzzle, asked.options)
    record = json.loads(text)
    common = {
        key: record[key] for key in ("puzzle", "status", "grid", "candidates") if key in record
    }
    return record, common | {"_json": text, "_picture": asked}


def _moves(moves: list[Any]) -> tuple[Move, ...]:
    return tuple(Move(**move) for move in moves)


def _steps(record: Any, picture: Picture, first_page: int) -> tuple[Step, ...]:
    return tuple(
        Step(
            technique=step["technique"],
            placements=_moves(step["placements"]),
            eliminations=_moves(step["eliminations"]),
            text=step["text"],
            _picture=replace(picture, page=page),
        )
        for page, step in enumerate(record["steps"], first_page)
    )


def hint(
    puzzle: PuzzleLike,
    *,
    progress: PuzzleLike | None = None,
    using: Techniques = None,
    without: Techniques = None,
    all: bool = False,
) -> Hint:
    """The player's mistakes, and the easiest next step, or with `all` every step that applies.

    `progress` is the player's grid so far, givens included.
    """
    so_far = None if progress is None else text_of(progress)
    record, common = _ask(
        "hint", puzzle, "hint", progress=so_far, using=using, without=without, all=all
    )
    return Hint(
        **common,
        mistakes=tuple(Mistake(**mistake) for mistake in record["mistakes"]),
        stages=tuple(record["stages"]),
        steps=_steps(record, common["_picture"], 1 if record["mistakes"] else 0),
        ambiguous=record.get("ambiguous", False),
        message=record.get("message"),
        repairs=tuple(
            Repair(remove=_moves(repair["remove"]), unique=repair["unique"])
            for repair in record.get("repairs", [])
        ),
    )


def explain(
    puzzle: PuzzleLike,
    *,
    using: Techniques = None,
    without: Techniques = None,
    essential: bool = False,
) -> Explanation:
    """Every step to the solution, or to where the allowed techniques run out.

    `using` means those techniques and no others. `essential` leaves out the steps that the rest of
    the solution does not need.
    """
    record, common = _ask(
        "explain", puzzle, "explanation", using=using, without=without, essential=essential
    )
    steps = _steps(record, common["_picture"], 1)
    return Explanation(**common, ambiguous=record["ambiguous"], steps=steps)


def deduce(
    puzzle: PuzzleLike, *, using: Techniques = None, without: Techniques = None
) -> Deduction:
    """The grid as far as logic takes it, without the steps."""
    _, common = _ask("deduce", puzzle, "position", using=using, without=without)
    common["_picture"] = Picture(common["_json"])
    return Deduction(**common)


def sweep(puzzle: PuzzleLike, *, using: Techniques = None, without: Techniques = None) -> Sweep:
    """Singles, house by house, with the pencil marks after each pass. `using` can add subsets."""
    record, common = _ask("sweep", puzzle, "sweep", using=using, without=without)
    return Sweep(**common, passes=tuple(Pass(**report) for report in record["passes"]))


def verify(record: Explanation | Hint | Mapping[str, Any] | str) -> Verified:
    """Checks every step with the separate checker, and raises `ProofError` at the first bad one."""
    if isinstance(record, Mapping):
        record = json.dumps(dict(record))
    return Verified(**call("verify", record.to_json() if isinstance(record, Reported) else record))


def techniques() -> list[Technique]:
    """Every technique, the easiest first."""
    return [Technique(**fields) for fields in call("techniques", "")]
