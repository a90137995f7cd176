from collections.abc import Callable
from typing import Any

from numpy.typing import NDArray

VERSION: str

def call(name: str, text: str, options: str) -> str: ...
def generate(options: str, threads: int | None) -> list[str]: ...
def batch(
    name: str,
    puzzles: NDArray[Any] | list[str],
    options: str,
    threads: int | None,
    take: Callable[[int, bytes, list[tuple[int, str]]], None],
) -> None: ...

class Reader:
    def __init__(self, file: object, options: str) -> None: ...
    def next_batch(self, is_bare: bool) -> str: ...
