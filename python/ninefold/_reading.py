"""Files of puzzles."""

import json
import os
from collections.abc import Callable, Iterator
from contextlib import nullcontext
from typing import IO, cast

from . import _core
from ._engine import json_of
from ._errors import ReadError, error_of
from ._results import Record


def read(
    file: str | os.PathLike[str] | IO[bytes],
    *,
    format: str | None = None,
    column: str | int | None = None,
    on_error: Callable[[ReadError], object] | None = None,
) -> Iterator[Record]:
    """The puzzles of a file in any known format, one by one, in bounded memory.

    `file` is a path, or a file opened for bytes. `format` accepts only that format, and `column`
    names the column of a table that holds the puzzles. A bad record raises `ReadError`, unless
    `on_error` is there to take it; then the reading goes on.
    """
    with open(file, "rb") if isinstance(file, str | os.PathLike) else nullcontext(file) as stream:
        if not isinstance(stream.read(0), bytes):
            raise TypeError('open the file for bytes, with the mode "rb"')
        reader = _core.Reader(stream, json_of({"format": format, "column": column}))
        while entries := json.loads(reader.next_batch()):
            for entry in entries:
                if "puzzle" in entry:
                    yield Record(**entry)
                elif on_error:
                    on_error(cast(ReadError, error_of(entry)))
                else:
                    raise error_of(entry)
