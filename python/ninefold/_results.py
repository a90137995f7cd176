"""What the functions return. The fields have the names of the command line's JSON."""

from dataclasses import dataclass, field
from math import nan
from typing import Any

from ._drawing import Drawable, ShownAsSteps, ShownAsSvg
from ._text import HoldsPuzzle


@dataclass(frozen=True, kw_only=True)
class Cell:
    """Rows and columns count from 1."""

    row: int
    column: int


@dataclass(frozen=True, kw_only=True)
class Move(Cell):
    """A digit in a cell."""

    digit: int


@dataclass(frozen=True, kw_only=True)
class Mistake(Move):
    """The digit that was entered, or the one that was erased."""

    kind: str
    """`wrong-entry` or `missing-candidate`."""


@dataclass(frozen=True, kw_only=True)
class Position(ShownAsSvg, HoldsPuzzle):
    """A board, which every function takes as a puzzle."""

    puzzle: str
    """The givens, as a line with `.` for a blank."""
    grid: str
    """The givens and the entries, as a line."""
    candidates: str = field(repr=False)
    """A place for each digit of each cell, with `.` for an absent candidate."""
    clashes: tuple[Cell, ...] = ()
    """The filled cells whose digit is repeated in a row, column or box, or breaks a rule."""
    size: int = 9
    """The number of rows."""
    rules: tuple[str, ...] = ()
    """The further rules, each as a line of the format `rules`."""

    def __str__(self) -> str:
        return self._picture.puzzle

    def _as_text(self) -> str:
        return str(self)


@dataclass(frozen=True, kw_only=True)
class Conflict:
    """Rules and filled cells that no grid can meet together."""

    rules: tuple[str, ...]
    """Each as a line of the format `rules`."""
    digits: tuple[Move, ...]
    marks: bool
    """Whether the pencil marks are part of it too."""
    message: str

    def __str__(self) -> str:
        return self.message


@dataclass(frozen=True, kw_only=True)
class Step(ShownAsSvg):
    """One deduction."""

    technique: str
    """The technique's permanent id."""
    placements: tuple[Move, ...]
    eliminations: tuple[Move, ...]
    text: str
    """The reasoning, as a teacher would say it. The wording may change."""

    def __str__(self) -> str:
        return self.text


class Recorded(Drawable):
    _json: str

    def to_json(self) -> str:
        """The command line's record, with any proofs. This is the form to store."""
        return self._json


@dataclass(frozen=True, kw_only=True)
class Reported(Recorded):
    puzzle: str
    """The givens, as a line."""
    status: str


@dataclass(frozen=True, kw_only=True)
class Ended(Reported, HoldsPuzzle):
    grid: str
    """The filled cells at the end, as a line."""
    candidates: str = field(repr=False)
    """The candidates at the end, as in `Position`."""

    def _as_text(self) -> str:
        return self._json


@dataclass(frozen=True, kw_only=True)
class Deduction(Ended, ShownAsSvg):
    """The grid as far as logic takes it. The status is `solved` or `stuck`."""


@dataclass(frozen=True, kw_only=True)
class Narrowed(Ended, ShownAsSvg):
    """A position with just the candidates that occur in some solution. The status is `narrowed`."""


@dataclass(frozen=True, kw_only=True)
class Redundant:
    """What a proper puzzle could each do without."""

    givens: tuple[Move, ...]
    clues: tuple[str, ...]
    """Each as a line of the format `rules`."""


@dataclass(frozen=True, kw_only=True)
class Explanation(Ended, ShownAsSteps):
    """Every step. The status is `solved` or `stuck`."""

    ambiguous: bool
    """Whether the puzzle has several solutions, which no technique can choose between."""
    steps: tuple[Step, ...] = field(repr=False)


@dataclass(frozen=True, kw_only=True)
class Pass:
    """One report of a sweep."""

    title: str
    candidates: str = field(repr=False)


@dataclass(frozen=True, kw_only=True)
class Sweep(Ended, ShownAsSteps):
    """The initial load, and each pass. The status is `solved` or `stuck`."""

    passes: tuple[Pass, ...] = field(repr=False)


@dataclass(frozen=True, kw_only=True)
class Repair:
    """Filled cells whose removal gives a solution."""

    remove: tuple[Move, ...]
    unique: bool
    """Whether it is then the only one."""


@dataclass(frozen=True, kw_only=True)
class Hint(Reported, ShownAsSvg):
    """Mistakes first, then the next step.

    The status is `hint`, `mistakes`, `solved`, `stuck`, `no-solution` or `multiple-solutions`.
    """

    mistakes: tuple[Mistake, ...]
    stages: tuple[str, ...]
    """For the first step: where to look, which technique, the pattern, and the move."""
    steps: tuple[Step, ...] = field(repr=False)
    """The steps that apply once the mistakes are put right."""
    ambiguous: bool = False
    """Whether the puzzle has several solutions."""
    message: str | None = None
    """Why there is no solution, and what would repair that."""
    repairs: tuple[Repair, ...] = field(default=(), repr=False)
    """Where there is no solution and no mistake can be named. The likeliest come first."""


@dataclass(frozen=True, kw_only=True)
class Verified:
    """A record whose every step is proved."""

    steps: int
    on_trust: tuple[str, ...] = field(default=(), compare=False)
    """What the record starts from besides the givens: `entries`, `marks`, both or neither."""


@dataclass(frozen=True, kw_only=True)
class Rating:
    """Difficulty on the Sudoku Explainer scale. Outside classic 9x9, the three scores are NaN."""

    er: float
    """The rating proper: that of the hardest step."""
    ep: float
    """The hardest step up to the first placement."""
    ed: float
    """The first step."""
    level: str
    hardest: str | None
    """The id of the hardest technique; a full grid has none."""


@dataclass(frozen=True, kw_only=True)
class DetailedRating(Rating):
    """A rating with the fields that are given only on request."""

    explained: str | None = None
    """The id of the hardest technique that `explain` uses."""
    effort: int | None = None
    """A number that grows with the time that people take."""


_SCORES = ("er", "ep", "ed")


def rating_of(fields: dict[str, Any]) -> Rating:
    fields = dict.fromkeys(_SCORES, nan) | fields
    is_detailed = "explained" in fields or "effort" in fields
    return DetailedRating(**fields) if is_detailed else Rating(**fields)


@dataclass(frozen=True, kw_only=True)
class Technique:
    """A way of reasoning that a person can follow."""

    id: str
    name: str
    group: str
    summary: str


@dataclass(frozen=True, kw_only=True)
class Record(HoldsPuzzle):
    """One puzzle of a file, which every function takes as a puzzle."""

    puzzle: str
    """The puzzle as text, with any entries and marks."""
    line: int
    title: str | None
    columns: dict[str, str] = field(hash=False)
    """The other columns of its table."""
    warning: str | None
    """Something about the reading that the user should check."""
    format: str | None = field(default=None, repr=False, compare=False)
    """The name of the format that it came in."""

    def __str__(self) -> str:
        return self.puzzle

    def _as_text(self) -> str:
        return self.puzzle


@dataclass(frozen=True, kw_only=True)
class RuleKind:
    """A kind of rule besides the classic ones."""

    id: str
    usage: str
    """How a line of the format `rules` writes it."""
    sentence: str
    example: str = field(repr=False)
    """A puzzle that has it."""
