"""Files of puzzles."""

import json
import os
from collections.abc import Callable, Generator, Iterator
from contextlib import nullcontext
from typing import Any, Protocol, TypeAlias, cast

from typing_extensions import Unpack

from . import _core
from ._engine import json_of, takes_options
from ._errors import ReadError, error_of
from ._options import InputOptions
from ._results import Record


class _BinaryFile(Protocol):
    def read(self, size: int, /) -> bytes: ...


_File: TypeAlias = str | os.PathLike[str] | _BinaryFile
_Handler: TypeAlias = Callable[[ReadError], object] | None
_Chunks: TypeAlias = Generator[list[Any], bool, None]


@takes_options
def read(
    file: _File, *, on_error: _Handler = None, **options: Unpack[InputOptions]
) -> Iterator[Record]:
    """The puzzles of a file in any known format, one by one, in bounded memory.

    `file` is a path, or a file opened for bytes. `format` accepts only that format, and `column`
    names the column of a table that holds the puzzles. `classic` says that the words of a title, a
    comment or a field name no rule. `rules` are added to those of each puzzle. A doubtful link is
    a record with `unread`, and `time_limit` bounds the search that judges each link.

    A bad record raises `ReadError`, unless `on_error` is there to take it. A function such as
    `solve_batch` lists it among its `errors` instead.
    """
    return Records(_chunks(file, json_of(options)), on_error)


def _chunks(file: _File, options: str) -> _Chunks:
    """Yields a file's records and faults in lists. It closes a file that it has opened.

    The first list is empty, and comes as soon as the file is open. For each later one, send whether
    a record is to be only its puzzle's text.
    """
    is_path = isinstance(file, str | os.PathLike)
    with open(cast(str, file), "rb") if is_path else nullcontext(cast(_BinaryFile, file)) as stream:
        if not isinstance(stream.read(0), bytes):
            raise TypeError('open the file for bytes, with the mode "rb"')
        reader = _core.Reader(stream, options)
        is_text_only = yield []
        while entries := json.loads(reader.next_batch(is_text_only)):
            is_text_only = yield entries


class Records(Iterator[Record]):
    """The records of a file. Unlike a generator, it can go on after it has raised an error."""

    def __init__(self, chunks: _Chunks, on_error: _Handler) -> None:
        self._chunks = chunks
        self._on_error = on_error
        self._entries = iter(next(chunks))

    def __next__(self) -> Record:
        while True:
            for entry in self._entries:
                if "puzzle" in entry:
                    return Record._from_json(entry)
                error = cast(ReadError, error_of(entry))
                if not self._on_error:
                    raise error
                self._on_error(error)
            self._read_chunk(is_text_only=False)

    def _remaining_puzzles(self) -> list[str | ReadError]:
        """The puzzles that are left, without the cost of a `Record` for each."""
        remaining: list[str | ReadError] = []
        on_error = self._on_error or remaining.append
        while True:
            for entry in self._entries:
                if type(entry) is str:
                    remaining.append(entry)
                elif "puzzle" in entry:
                    remaining.append(entry["puzzle"])
                else:
                    on_error(cast(ReadError, error_of(entry)))
            try:
                self._read_chunk(is_text_only=True)
            except StopIteration:
                return remaining

    def _read_chunk(self, *, is_text_only: bool) -> None:
        """Raises `StopIteration` at the end of the file."""
        self._entries = iter(self._chunks.send(is_text_only))
