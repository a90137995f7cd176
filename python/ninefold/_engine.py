"""Turns Python's values into the engine's requests."""

import inspect
import json
import random
import sys
from collections.abc import Callable, Iterable, Mapping, Set
from functools import wraps
from numbers import Integral
from typing import Any, TypeVar, cast, get_args

from . import _core
from ._errors import OptionError
from ._options import PUZZLE_LIST_OPTIONS, PUZZLE_OPTIONS
from ._text import is_one_puzzle, text_of

Function = TypeVar("Function", bound=Callable[..., Any])


def takes_options(function: Function) -> Function:
    """Makes `**options: Unpack[SomeOptions]` act like a keyword parameter for each option.

    The function then refuses any other name, and `help` and notebooks show its options.
    """
    signature = inspect.signature(function)
    *parameters, options = signature.parameters.values()
    (declared,) = get_args(options.annotation)
    for name, kind in declared.__annotations__.items():
        default = False if kind is bool else None
        parameters.append(
            inspect.Parameter(name, options.KEYWORD_ONLY, default=default, annotation=kind)
        )
    names = {parameter.name for parameter in parameters}

    @wraps(function)
    def checked(*arguments: Any, **keywords: Any) -> Any:
        for name in keywords:
            if name not in names:
                raise OptionError(f"there is no option `{name}` here")
        return function(*arguments, **keywords)

    vars(checked)["__signature__"] = signature.replace(parameters=parameters)
    return cast(Function, checked)


def call(name: str, puzzle: object, options: Mapping[str, object] | None = None) -> Any:
    """Calls a function of the engine, and returns its parsed answer."""
    return json.loads(_core.call(name, text_of(puzzle), json_of(options or {})))


def json_of(options: Mapping[str, object]) -> str:
    """The options as the engine takes them."""
    return json.dumps(plain_options(options)) if options else "{}"


def plain_options(options: Mapping[str, object]) -> dict[str, Any]:
    """The options that are not None, as data that JSON can hold and that can be used again."""
    given = {
        name: _with_puzzles_as_text(name, value)
        for name, value in options.items()
        if value is not None
    }
    # JSON has no NaN or Infinity, so they go as text.
    plain: dict[str, Any] = json.loads(json.dumps(given, default=_plain_value), parse_constant=str)
    return plain


def _with_puzzles_as_text(option: str, value: Any) -> Any:
    if option in PUZZLE_OPTIONS:
        return text_of(value)
    if option in PUZZLE_LIST_OPTIONS:
        puzzles = [value] if is_one_puzzle(value) else value
        return [text_of(puzzle) for puzzle in puzzles]
    return value


def _plain_value(value: Any) -> Any:
    """NumPy's numbers and arrays, sets, mappings and cells, as JSON has them."""
    if hasattr(value, "row") and hasattr(value, "column"):
        return [value.row, value.column]
    if isinstance(value, Mapping):
        return dict(value)
    if hasattr(value, "tolist"):
        return value.tolist()
    if isinstance(value, range):
        raise OptionError("give a range as (lowest, highest), with both ends included")
    if isinstance(value, Set):
        # Levels take turns, and a set's own order changes from run to run.
        return sorted(value, key=str)
    if isinstance(value, Iterable):
        return list(value)
    return str(value)


def with_seed(options: Mapping[str, object]) -> Mapping[str, object]:
    """The options with a seed, which is random unless they have one."""
    if options.get("seed") is not None:
        return options
    return {**options, "seed": random.SystemRandom().getrandbits(64)}


def checked_threads(threads: int | None) -> int | None:
    if threads is not None and not (isinstance(threads, Integral) and 1 <= threads <= sys.maxsize):
        raise OptionError("`threads` is a whole number, at least 1, or None for all cores")
    return threads
