"""The human techniques: hints, explanations, and the check of their proofs."""

import json
from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any, TypeAlias, TypeVar

from . import _core
from ._drawing import Picture, drawn
from ._engine import call, json_of
from ._errors import OptionError
from ._puzzles import PuzzleLike, RuleList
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
from ._text import text_of

Techniques: TypeAlias = str | Iterable[str] | None
"""Technique ids and group names, as a list or separated by commas."""


Report = TypeVar("Report", bound=Reported)


class _Answer:
    """The engine's record, and the picture of the same request."""

    def __init__(
        self, name: str, puzzle: PuzzleLike, show: str, time_limit: float | None, **options: Any
    ) -> None:
        text, request = text_of(puzzle), json_of(options)
        reasoned = _core.Reasoned(
            name, text, json_of(json.loads(request) | {"time_limit": time_limit})
        )
        # A pickle's picture is worked out later, and must not then run out of time.
        self.picture = Picture(text, request, show, reasoned=reasoned)
        self.text = reasoned.to_json()
        self.record = json.loads(self.text)

    def result(self, kind: type[Report], **fields: Any) -> Report:
        shared = self.record.keys() & {"puzzle", "status", "grid", "candidates"}
        result = kind(**{name: self.record[name] for name in shared}, **fields)
        vars(result)["_json"] = self.text
        return drawn(result, self.picture)

    def steps(self, first_page: int) -> tuple[Step, ...]:
        return tuple(
            drawn(_step(step), replace(self.picture, page=page))
            for page, step in enumerate(self.record["steps"], first_page)
        )


def _moves(moves: list[Any]) -> tuple[Move, ...]:
    return tuple(Move(**move) for move in moves)


def _step(step: Any) -> Step:
    return Step(
        technique=step["technique"],
        placements=_moves(step["placements"]),
        eliminations=_moves(step["eliminations"]),
        text=step["text"],
    )


def hint(
    puzzle: PuzzleLike,
    *,
    progress: PuzzleLike | None = None,
    using: Techniques = None,
    without: Techniques = None,
    all: bool = False,
    next_digit: bool = False,
    ignore_marks: bool = False,
    stage: int = 4,
    rules: RuleList = None,
    time_limit: float | None = None,
) -> Hint:
    """The player's mistakes, and the easiest next step, or with `all` every step that applies.

    `next_digit` gives the steps, in order, that are needed to place one more digit.
    `progress` is the player's grid so far, givens included. `ignore_marks` works out the
    candidates afresh. `stage`, from 1 to 4, is how much the hint's picture gives away.
    """
    if stage not in (1, 2, 3, 4):
        raise OptionError("`stage` is from 1 to 4")
    options = {
        "progress": None if progress is None else text_of(progress),
        "using": using,
        "without": without,
        "rules": rules,
        "all": all,
        "next_digit": next_digit,
        "ignore_marks": ignore_marks,
    }
    answer = _Answer("hint", puzzle, "hint", time_limit, **options)
    record = answer.record
    steps = answer.steps(1 if record["mistakes"] else 0)
    staged = json.loads(answer.picture.options) | {"stage": stage}
    answer.picture = replace(answer.picture, options=json_of(staged))
    return answer.result(
        Hint,
        mistakes=tuple(Mistake(**mistake) for mistake in record["mistakes"]),
        stages=tuple(record["stages"]),
        steps=steps,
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
    rules: RuleList = None,
    time_limit: float | None = None,
) -> Explanation:
    """Every step to the solution, or to where the allowed techniques run out.

    `using` means those techniques and no others. `essential` leaves out the steps that the rest of
    the solution does not need.
    """
    answer = _Answer(
        "explain",
        puzzle,
        "explanation",
        time_limit,
        using=using,
        without=without,
        essential=essential,
        rules=rules,
    )
    return answer.result(Explanation, ambiguous=answer.record["ambiguous"], steps=answer.steps(1))


def deduce(
    puzzle: PuzzleLike,
    *,
    using: Techniques = None,
    without: Techniques = None,
    rules: RuleList = None,
    time_limit: float | None = None,
) -> Deduction:
    """The grid as far as logic takes it, without the steps."""
    answer = _Answer(
        "deduce", puzzle, "position", time_limit, using=using, without=without, rules=rules
    )
    answer.picture = Picture(answer.text)
    return answer.result(Deduction)


def sweep(
    puzzle: PuzzleLike,
    *,
    using: Techniques = None,
    without: Techniques = None,
    rules: RuleList = None,
    time_limit: float | None = None,
) -> Sweep:
    """Singles, house by house, with the pencil marks after each pass. `using` can add subsets."""
    answer = _Answer(
        "sweep", puzzle, "sweep", time_limit, using=using, without=without, rules=rules
    )
    return answer.result(Sweep, passes=tuple(Pass(**report) for report in answer.record["passes"]))


def verify(
    record: Explanation | Hint | Mapping[str, Any] | str, *, time_limit: float | None = None
) -> Verified:
    """Checks every step with the separate checker, and raises `ProofError` at the first bad one."""
    if isinstance(record, Mapping):
        record = json.dumps(dict(record))
    text = record.to_json() if isinstance(record, Reported) else record
    fields = call("verify", text, time_limit=time_limit)
    return Verified(steps=fields["steps"], on_trust=tuple(fields["on_trust"]))


def techniques() -> list[Technique]:
    """Every technique, the easiest first."""
    return [Technique(**fields) for fields in call("techniques", "")]


def example(technique: str) -> str:
    """A position in which a technique applies."""
    position: str = call("example", technique)
    return position
