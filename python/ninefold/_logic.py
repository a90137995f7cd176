"""The human techniques: hints, explanations, and the check of their proofs."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import Any

from typing_extensions import Unpack

from . import _core
from ._drawing import Picture, Recorded, with_picture, with_record
from ._engine import call, plain_options, takes_options
from ._errors import OptionError
from ._options import ExplainOptions, HintOptions, TechniqueOptions, TimeOptions
from ._results import Deduction, Explanation, Hint, Step, Sweep, Technique, Verified
from ._text import PuzzleLike, text_of


@takes_options
def hint(puzzle: PuzzleLike, *, stage: int = 4, **options: Unpack[HintOptions]) -> Hint:
    """The player's mistakes, and the easiest next step, or with `all` every step that applies.

    `next_digit` gives the steps, in order, that are needed to place one more digit.
    `progress` is the player's grid so far, givens included. `ignore_marks` works out the
    candidates afresh. `stage`, from 1 to 4, is how much the hint's picture gives away.
    """
    if stage not in (1, 2, 3, 4):
        raise OptionError("`stage` is from 1 to 4")
    record, picture = _reason("hint", puzzle, options, show="hint")
    result = Hint._from_json(json.loads(record))
    # Any mistakes have a page of their own, before the steps.
    _give_pages(result.steps, picture, first_page=1 if result.mistakes else 0)
    staged = plain_options(json.loads(picture.options) | {"stage": stage})
    return with_record(result, record, replace(picture, options=json.dumps(staged)))


@takes_options
def explain(puzzle: PuzzleLike, **options: Unpack[ExplainOptions]) -> Explanation:
    """Every step to the solution, or to where the allowed techniques run out.

    `using` means those techniques and no others. `essential` leaves out the steps that the rest of
    the solution does not need.
    """
    record, picture = _reason("explain", puzzle, options, show="explanation")
    result = Explanation._from_json(json.loads(record))
    # The starting position has a page of its own.
    _give_pages(result.steps, picture, first_page=1)
    return with_record(result, record, picture)


@takes_options
def deduce(puzzle: PuzzleLike, **options: Unpack[TechniqueOptions]) -> Deduction:
    """The grid as far as logic takes it, without the steps."""
    record, _ = _reason("deduce", puzzle, options, show="position")
    # The record reads as the position at the end, which is the one to draw.
    return with_record(Deduction._from_json(json.loads(record)), record, Picture(record))


@takes_options
def sweep(puzzle: PuzzleLike, **options: Unpack[TechniqueOptions]) -> Sweep:
    """Singles, house by house, with the pencil marks after each pass. `using` can add subsets."""
    record, picture = _reason("sweep", puzzle, options, show="sweep")
    return with_record(Sweep._from_json(json.loads(record)), record, picture)


def _reason(
    name: str, puzzle: PuzzleLike, options: Mapping[str, object], *, show: str
) -> tuple[str, Picture]:
    """Calls the engine, and returns its JSON record with the picture of the same request."""
    text = text_of(puzzle)
    request = plain_options(options)
    reasoned = _core.Reasoned(name, text, json.dumps(request))
    # A pickle's picture is worked out later, and must not then run out of time.
    request.pop("time_limit", None)
    return reasoned.to_json(), Picture(text, json.dumps(request), show, reasoned=reasoned)


def _give_pages(steps: Sequence[Step], picture: Picture, *, first_page: int) -> None:
    """Lets each step draw itself, as its page of the whole picture."""
    for page, step in enumerate(steps, first_page):
        with_picture(step, replace(picture, page=page))


@takes_options
def verify(
    record: Explanation | Hint | Mapping[str, Any] | str, **options: Unpack[TimeOptions]
) -> Verified:
    """Checks every step with the separate checker, and raises `ProofError` at the first bad one."""
    if isinstance(record, Recorded):
        record = record.to_json()
    elif isinstance(record, Mapping):
        record = json.dumps(dict(record))
    return Verified._from_json(call("verify", record, options))


def techniques() -> list[Technique]:
    """Every technique, the easiest first."""
    return [Technique._from_json(fields) for fields in call("techniques", "")]


def example(technique: str) -> str:
    """A position in which a technique applies."""
    return str(call("example", technique))
