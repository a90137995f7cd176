"""Files of puzzles."""

import json
import os
from collections.abc import Callable, Generator, Iterator
from contextlib import nullcontext
from typing import Any, Protocol, TypeAlias, cast

from . import _core
from ._engine import json_of
from ._errors import ReadError, error_of
from ._puzzles import RuleList
from ._results import Record


class _BinaryFile(Protocol):
    def read(self, size: int, /) -> bytes: ...


_File: TypeAlias = str | os.PathLike[str] | _BinaryFile
_Handler: TypeAlias = Callable[[ReadError], object] | None


def read(
    file: _File,
    *,
    format: str | None = None,
    column: str | int | None = None,
    classic: bool = False,
    rules: RuleList = None,
    on_error: _Handler = None,
) -> Iterator[Record]:
    """The puzzles of a file in any known format, one by one, in bounded memory.

    `file` is a path, or a file opened for bytes. `format` accepts only that format, and `column`
    names the column of a table that holds the puzzles. A bad record raises `ReadError`, unless
    `on_error` is there to take it, or a batch is, which gives it a place among its `errors`.
    `classic` says that the words of a title, a comment or a field name no rule.
    `rules` are added to those of each puzzle.
    """
    options = json_of({"format": format, "column": column, "classic": classic, "rules": rules})
    return Records(_chunks(file, options), on_error)


def _chunks(file: _File, options: str) -> Generator[list[Any], bool, None]:
    """Nothing once the file is open, and then its entries: bare puzzles, if it is sent `True`."""
    with open(file, "rb") if isinstance(file, str | os.PathLike) else nullcontext(file) as stream:
        if not isinstance(stream.read(0), bytes):
            raise TypeError('open the file for bytes, with the mode "rb"')
        reader = _core.Reader(stream, options)
        is_bare = yield []
        while entries := json.loads(reader.next_batch(is_bare)):
            is_bare = yield entries


class Records(Iterator[Record]):
    """Unlike a generator, it goes on after a bad record."""

    def __init__(self, chunks: Generator[list[Any], bool, None], on_error: _Handler) -> None:
        self._chunks, self._on_error = chunks, on_error
        self._entries = iter(next(chunks))

    def __next__(self) -> Record:
        while True:
            for entry in self._entries:
                if "puzzle" in entry:
                    return Record(**entry)
                error = cast(ReadError, error_of(entry))
                if not self._on_error:
                    raise error
                self._on_error(error)
            self._entries = iter(self._chunks.send(False))

    def _rest(self) -> list[str | ReadError]:
        """The puzzles that are left, without the cost of a `Record` for each."""
        rest: list[str | ReadError] = []
        while True:
            for entry in self._entries:
                if type(entry) is str:
                    rest.append(entry)
                elif "puzzle" in entry:
                    rest.append(entry["puzzle"])
                else:
                    (self._on_error or rest.append)(cast(ReadError, error_of(entry)))
            try:
                self._entries = iter(self._chunks.send(True))
            except StopIteration:
                return rest
