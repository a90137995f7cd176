"""The package's exceptions."""

import json
from typing import Any


class NinefoldError(Exception):
    """What every error of this package extends."""


class ReadError(NinefoldError, ValueError):
    """The input is not a puzzle, or not a record of steps."""

    line: int | None = None
    """The line of the fault, from 1, unless it concerns the whole input."""
    column: int | None = None
    """The character in that line, from 1, where one is to blame."""
    may_be_classic: bool = False
    """Whether only words beside the puzzle name a variant, so that `classic=True` would read it."""
    unread: tuple[str, ...] = ()
    """For a doubtful link, a phrase for each thing that was not read. `as_read=True` takes it."""


class NoSolutionError(NinefoldError, ValueError):
    """The puzzle cannot be completed."""


class MultipleSolutionsError(NinefoldError, ValueError):
    """The puzzle has several solutions, where one is needed."""


class ProofError(NinefoldError, ValueError):
    """The checker rejects a record."""

    step: int | None = None
    """The step that fails, from 1, if one is to blame."""


class OptionError(NinefoldError, ValueError):
    """An option is unknown, or an argument is out of range or asks for the impossible."""


class LimitError(NinefoldError):
    """The work stopped at `up_to` or `budget`, without an answer."""


class UndecidedError(LimitError):
    """The work ran out of time, or of room for its proof. That says nothing about the puzzle."""


ERRORS: dict[str, type[NinefoldError]] = {
    "unreadable": ReadError,
    "no-solution": NoSolutionError,
    "multiple-solutions": MultipleSolutionsError,
    "rejected": ProofError,
    "option": OptionError,
    "limit": LimitError,
    "undecided": UndecidedError,
}


def error_of(fault: dict[str, Any]) -> NinefoldError:
    """The exception for a fault of the engine, with the fault's other fields as attributes."""
    error = ERRORS[fault.pop("status")](fault.pop("message"))
    if "unread" in fault:
        fault["unread"] = tuple(fault["unread"])
    vars(error).update(fault)
    return error


def error_of_json(fault: str) -> NinefoldError:
    """The native module calls this by its name."""
    return error_of(json.loads(fault))
