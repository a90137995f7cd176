# Generated from crates/ninefold-protocol by `UPDATE_GENERATED=1 cargo test --test generated`. Do not edit.
# fmt: off
# ruff: noqa: E501
"""What the functions return. The fields have the names of the command line's JSON."""

from dataclasses import dataclass, field
from math import nan
from typing import Any

from typing_extensions import Self

from ._drawing import Recorded, RecordedPosition, ShownAsSteps, ShownAsSvg
from ._text import PrintsAsPuzzle


@dataclass(frozen=True, kw_only=True)
class Cell:
    """A cell of the grid."""

    row: int
    """The row, from 1."""
    column: int
    """The column, from 1."""

    @classmethod
    def _from_json(cls, fields: dict[str, Any]) -> Self:
        return cls(
            row=fields["row"],
            column=fields["column"],
        )


@dataclass(frozen=True, kw_only=True)
class Move(Cell):
    """A digit in a cell."""

    row: int
    """The row, from 1."""
    column: int
    """The column, from 1."""
    digit: int
    """The digit, from 1."""

    @classmethod
    def _from_json(cls, fields: dict[str, Any]) -> Self:
        return cls(
            row=fields["row"],
            column=fields["column"],
            digit=fields["digit"],
        )


@dataclass(frozen=True, kw_only=True)
class Mistake(Move):
    """Something in a player's grid that the solution contradicts."""

    row: int
    """The row, from 1."""
    column: int
    """The column, from 1."""
    digit: int
    """The digit, from 1."""
    kind: str
    """Whether this digit was entered wrongly, or erased wrongly from the pencil marks. It is
    `wrong-entry` or `missing-candidate`.
    """

    @classmethod
    def _from_json(cls, fields: dict[str, Any]) -> Self:
        return cls(
            row=fields["row"],
            column=fields["column"],
            digit=fields["digit"],
            kind=fields["kind"],
        )


@dataclass(frozen=True, kw_only=True)
class Position(ShownAsSvg, PrintsAsPuzzle):
    """The givens, the entries and the candidates of a puzzle, whether or not it has a solution."""

    puzzle: str
    """The givens, as a line with `.` for a blank. Digits above 9 are `A` to `P`."""
    grid: str
    """The givens and the entries, as a line."""
    candidates: str = field(repr=False)
    """A place for each digit of each cell, with `.` for an absent candidate. A filled cell has
    its one digit.
    """
    clashes: tuple[Cell, ...] = ()
    """The filled cells whose digit is repeated in a row, column or box, or breaks a rule."""
    size: int = 9
    """The number of rows. The JSON of a classic 9x9 has neither this nor `rules`."""
    rules: tuple[str, ...] = ()
    """The further rules, each as a line of the format `rules`."""
    title: str | None = None
    """The puzzle's name."""
    author: str | None = None
    """Its setter."""
    description: str | None = field(default=None, repr=False)
    """The rules in the setter's own words."""
    solution: str | None = field(default=None, repr=False)
    """The solution that was stored with the puzzle, unchecked, as a line."""
    unread: tuple[str, ...] = ()
    """For a doubtful link, a phrase for each thing that was not read. Such a puzzle gets no
    verdict.
    """

    def __str__(self) -> str:
        return self._picture.puzzle

    @classmethod
    def _from_json(cls, fields: dict[str, Any]) -> Self:
        return cls(
            puzzle=fields["puzzle"],
            grid=fields["grid"],
            candidates=fields["candidates"],
            clashes=tuple(Cell._from_json(item) for item in fields["clashes"]),
            size=fields.get("size", 9),
            rules=tuple(fields["rules"]) if fields.get("rules") else (),
            title=fields.get("title"),
            author=fields.get("author"),
            description=fields.get("description"),
            solution=fields.get("solution"),
            unread=tuple(fields["unread"]) if fields.get("unread") else (),
        )


@dataclass(frozen=True, kw_only=True)
class Conflict:
    """Rules and filled cells that no grid can meet together."""

    rules: tuple[str, ...]
    """The rules, each as a line of the format `rules`."""
    digits: tuple[Move, ...]
    """The filled cells."""
    marks: bool
    """Whether the pencil marks are part of it too."""
    message: str
    """A clause that names them."""

    def __str__(self) -> str:
        return self.message

    @classmethod
    def _from_json(cls, fields: dict[str, Any]) -> Self:
        return cls(
            rules=tuple(fields["rules"]),
            digits=tuple(Move._from_json(item) for item in fields["digits"]),
            marks=fields["marks"],
            message=fields["message"],
        )


@dataclass(frozen=True, kw_only=True)
class Step(ShownAsSvg):
    """One deduction: what it places or removes, and why."""

    technique: str
    """The technique's permanent id."""
    placements: tuple[Move, ...]
    """The digits that it places."""
    eliminations: tuple[Move, ...]
    """The candidates that it removes, other than by placing a digit."""
    text: str
    """The reasoning, as a teacher would say it. The wording may change."""

    def __str__(self) -> str:
        return self.text

    @classmethod
    def _from_json(cls, fields: dict[str, Any]) -> Self:
        return cls(
            technique=fields["technique"],
            placements=tuple(Move._from_json(item) for item in fields["placements"]),
            eliminations=tuple(Move._from_json(item) for item in fields["eliminations"]),
            text=fields["text"],
        )


@dataclass(frozen=True, kw_only=True)
class Deduction(RecordedPosition, ShownAsSvg):
    """The grid as far as logic takes it."""

    puzzle: str
    """The givens, as a line with `.` for a blank. Digits above 9 are `A` to `P`."""
    status: str
    """What the record says of the puzzle. It is `solved` or `stuck`."""
    unread: tuple[str, ...] = ()
    """What was not read of a doubtful puzzle, whose rules may therefore not be the setter's."""
    grid: str
    """The givens and the entries, as a line."""
    candidates: str = field(repr=False)
    """A place for each digit of each cell, with `.` for an absent candidate. A filled cell has
    its one digit.
    """

    @classmethod
    def _from_json(cls, fields: dict[str, Any]) -> Self:
        return cls(
            puzzle=fields["puzzle"],
            status=fields["status"],
            unread=tuple(fields["unread"]) if fields.get("unread") else (),
            grid=fields["grid"],
            candidates=fields["candidates"],
        )


@dataclass(frozen=True, kw_only=True)
class Narrowed(RecordedPosition, ShownAsSvg):
    """A position with just the candidates that occur in some solution."""

    puzzle: str
    """The givens, as a line with `.` for a blank. Digits above 9 are `A` to `P`."""
    status: str
    """What the record says of the puzzle. It is `narrowed`."""
    unread: tuple[str, ...] = ()
    """What was not read of a doubtful puzzle, whose rules may therefore not be the setter's."""
    grid: str
    """The givens and the entries, as a line."""
    candidates: str = field(repr=False)
    """A place for each digit of each cell, with `.` for an absent candidate. A filled cell has
    its one digit.
    """

    @classmethod
    def _from_json(cls, fields: dict[str, Any]) -> Self:
        return cls(
            puzzle=fields["puzzle"],
            status=fields["status"],
            unread=tuple(fields["unread"]) if fields.get("unread") else (),
            grid=fields["grid"],
            candidates=fields["candidates"],
        )


@dataclass(frozen=True, kw_only=True)
class Redundant:
    """What a proper puzzle could each do without."""

    givens: tuple[Move, ...]
    """The givens, in reading order."""
    clues: tuple[str, ...]
    """The clues, each as a line of the format `rules`."""

    @classmethod
    def _from_json(cls, fields: dict[str, Any]) -> Self:
        return cls(
            givens=tuple(Move._from_json(item) for item in fields["givens"]),
            clues=tuple(fields["clues"]),
        )


@dataclass(frozen=True, kw_only=True)
class Explanation(RecordedPosition, ShownAsSteps):
    """The record of `ninefold explain --to json`. `grid` and `candidates` are those after the
    last step.
    """

    puzzle: str
    """The givens, as a line with `.` for a blank. Digits above 9 are `A` to `P`."""
    status: str
    """What the record says of the puzzle. It is `solved` or `stuck`."""
    unread: tuple[str, ...] = ()
    """What was not read of a doubtful puzzle, whose rules may therefore not be the setter's."""
    grid: str
    """The givens and the entries, as a line."""
    candidates: str = field(repr=False)
    """A place for each digit of each cell, with `.` for an absent candidate. A filled cell has
    its one digit.
    """
    title: str | None = None
    """The puzzle's name."""
    author: str | None = None
    """Its setter."""
    description: str | None = None
    """The rules in the setter's own words."""
    solution: str | None = None
    """The solution that was stored with the puzzle, unchecked, as a line."""
    ambiguous: bool = False
    """Whether the puzzle has several solutions. The record of a doubtful puzzle does not say."""
    message: str | None = None
    """Why the steps run out, under fog or for a doubtful puzzle."""
    steps: tuple[Step, ...] = field(repr=False)
    """The steps, in order."""

    @classmethod
    def _from_json(cls, fields: dict[str, Any]) -> Self:
        return cls(
            puzzle=fields["puzzle"],
            status=fields["status"],
            unread=tuple(fields["unread"]) if fields.get("unread") else (),
            grid=fields["grid"],
            candidates=fields["candidates"],
            title=fields.get("title"),
            author=fields.get("author"),
            description=fields.get("description"),
            solution=fields.get("solution"),
            ambiguous=fields.get("ambiguous", False),
            message=fields.get("message"),
            steps=tuple(Step._from_json(item) for item in fields["steps"]),
        )


@dataclass(frozen=True, kw_only=True)
class Pass:
    """One report of a sweep."""

    title: str
    """Which pass it follows, such as `Iteration 2, columns`."""
    candidates: str = field(repr=False)
    """The pencil marks after that pass."""

    @classmethod
    def _from_json(cls, fields: dict[str, Any]) -> Self:
        return cls(
            title=fields["title"],
            candidates=fields["candidates"],
        )


@dataclass(frozen=True, kw_only=True)
class Sweep(RecordedPosition, ShownAsSteps):
    """The record of `ninefold explain --sweep --to json`."""

    puzzle: str
    """The givens, as a line with `.` for a blank. Digits above 9 are `A` to `P`."""
    status: str
    """What the record says of the puzzle. It is `solved` or `stuck`."""
    unread: tuple[str, ...] = ()
    """What was not read of a doubtful puzzle, whose rules may therefore not be the setter's."""
    grid: str
    """The givens and the entries, as a line."""
    candidates: str = field(repr=False)
    """A place for each digit of each cell, with `.` for an absent candidate. A filled cell has
    its one digit.
    """
    passes: tuple[Pass, ...] = field(repr=False)
    """The initial load, and then a report for each pass."""

    @classmethod
    def _from_json(cls, fields: dict[str, Any]) -> Self:
        return cls(
            puzzle=fields["puzzle"],
            status=fields["status"],
            unread=tuple(fields["unread"]) if fields.get("unread") else (),
            grid=fields["grid"],
            candidates=fields["candidates"],
            passes=tuple(Pass._from_json(item) for item in fields["passes"]),
        )


@dataclass(frozen=True, kw_only=True)
class Repair:
    """Filled cells whose removal gives a solution."""

    remove: tuple[Move, ...]
    """The cells, with their digits."""
    unique: bool
    """Whether the solution is then the only one."""

    @classmethod
    def _from_json(cls, fields: dict[str, Any]) -> Self:
        return cls(
            remove=tuple(Move._from_json(item) for item in fields["remove"]),
            unique=fields["unique"],
        )


@dataclass(frozen=True, kw_only=True)
class Hint(Recorded, ShownAsSvg):
    """The record of `ninefold hint --to json`."""

    puzzle: str
    """The givens, as a line with `.` for a blank. Digits above 9 are `A` to `P`."""
    status: str
    """What the record says of the puzzle. It is `hint`, `mistakes`, `solved`, `stuck`,
    `no-solution` or `multiple-solutions`.
    """
    unread: tuple[str, ...] = ()
    """What was not read of a doubtful puzzle, whose rules may therefore not be the setter's."""
    title: str | None = None
    """The puzzle's name."""
    author: str | None = None
    """Its setter."""
    description: str | None = None
    """The rules in the setter's own words."""
    solution: str | None = None
    """The solution that was stored with the puzzle, unchecked, as a line."""
    mistakes: tuple[Mistake, ...]
    """Each wrong entry and each true candidate that was erased, in reading order."""
    stages: tuple[str, ...]
    """For the first step: where to look, which technique, the pattern, and the move."""
    ambiguous: bool = False
    """Whether the position has several solutions, if it has any and the puzzle is not doubtful."""
    message: str | None = None
    """Why there is no solution or, under fog or for a doubtful puzzle, no step."""
    repairs: tuple[Repair, ...] = field(default=(), repr=False)
    """What would give a solution where there is none. The likeliest come first."""
    steps: tuple[Step, ...] = field(repr=False)
    """The steps that apply once the mistakes are put right."""

    @classmethod
    def _from_json(cls, fields: dict[str, Any]) -> Self:
        return cls(
            puzzle=fields["puzzle"],
            status=fields["status"],
            unread=tuple(fields["unread"]) if fields.get("unread") else (),
            title=fields.get("title"),
            author=fields.get("author"),
            description=fields.get("description"),
            solution=fields.get("solution"),
            mistakes=tuple(Mistake._from_json(item) for item in fields["mistakes"]),
            stages=tuple(fields["stages"]),
            ambiguous=fields.get("ambiguous", False),
            message=fields.get("message"),
            repairs=tuple(Repair._from_json(item) for item in fields["repairs"]) if fields.get("repairs") else (),
            steps=tuple(Step._from_json(item) for item in fields["steps"]),
        )


@dataclass(frozen=True, kw_only=True)
class Verified:
    """What the checker has proved."""

    steps: int
    """The number of steps that were proved."""
    on_trust: tuple[str, ...] = field(default=(), compare=False)
    """What the record starts from besides the givens, `entries` or `marks`. That was not
    checked.
    """

    @classmethod
    def _from_json(cls, fields: dict[str, Any]) -> Self:
        return cls(
            steps=fields["steps"],
            on_trust=tuple(fields["on_trust"]),
        )


@dataclass(frozen=True, kw_only=True)
class Rating:
    """How hard a puzzle is. Outside classic 9x9, the three scores are NaN."""

    er: float = nan
    """The rating proper, on the Sudoku Explainer scale."""
    ep: float = nan
    """The hardest step up to the first placement."""
    ed: float = nan
    """The first step."""
    level: str
    """The level. It is `easy`, `medium`, `hard`, `expert` or `extreme`."""
    hardest: str | None
    """The id of the hardest technique; a full grid has none."""

    @classmethod
    def _from_json(cls, fields: dict[str, Any]) -> Self:
        return cls(
            er=fields.get("er", nan),
            ep=fields.get("ep", nan),
            ed=fields.get("ed", nan),
            level=fields["level"],
            hardest=fields["hardest"],
        )


@dataclass(frozen=True, kw_only=True)
class DetailedRating(Rating):
    """A rating with the fields that are given only on request."""

    er: float = nan
    """The rating proper, on the Sudoku Explainer scale."""
    ep: float = nan
    """The hardest step up to the first placement."""
    ed: float = nan
    """The first step."""
    level: str
    """The level. It is `easy`, `medium`, `hard`, `expert` or `extreme`."""
    hardest: str | None
    """The id of the hardest technique; a full grid has none."""
    explained: str | None = None
    """On request: the id of the hardest technique that `explain` uses."""
    effort: int | None = None
    """On request: a number that grows with the time that people take."""

    @classmethod
    def _from_json(cls, fields: dict[str, Any]) -> Self:
        return cls(
            er=fields.get("er", nan),
            ep=fields.get("ep", nan),
            ed=fields.get("ed", nan),
            level=fields["level"],
            hardest=fields["hardest"],
            explained=fields.get("explained"),
            effort=fields.get("effort"),
        )


@dataclass(frozen=True, kw_only=True)
class Technique:
    """A way of reasoning that a person can follow."""

    id: str
    """Its permanent id."""
    name: str
    """Its name, for people."""
    group: str
    """The group that `using` and `without` know it by."""
    summary: str
    """Its idea, in a sentence."""

    @classmethod
    def _from_json(cls, fields: dict[str, Any]) -> Self:
        return cls(
            id=fields["id"],
            name=fields["name"],
            group=fields["group"],
            summary=fields["summary"],
        )


@dataclass(frozen=True, kw_only=True)
class Record(PrintsAsPuzzle):
    """One puzzle of a file."""

    puzzle: str
    """The puzzle with any entries and marks, as text that every function takes."""
    line: int
    """The line on which it starts."""
    format: str | None = field(default=None, repr=False, compare=False)
    """The name of the format that it came in."""
    title: str | None
    """Its title, if it has one."""
    author: str | None = None
    """Its setter."""
    description: str | None = None
    """Its rules in the setter's own words."""
    solution: str | None = None
    """The solution that is stored with it, unchecked, with `.` for a blank."""
    unread: tuple[str, ...] = ()
    """For a doubtful link, a phrase for each thing that was not read. Such a puzzle gets no
    verdict.
    """
    columns: dict[str, str] = field(hash=False)
    """The other columns of its table."""
    warning: str | None
    """Something about the reading that the user should check."""

    def __str__(self) -> str:
        return self.puzzle

    @classmethod
    def _from_json(cls, fields: dict[str, Any]) -> Self:
        return cls(
            puzzle=fields["puzzle"],
            line=fields["line"],
            format=fields["format"],
            title=fields["title"],
            author=fields.get("author"),
            description=fields.get("description"),
            solution=fields.get("solution"),
            unread=tuple(fields["unread"]) if fields.get("unread") else (),
            columns=fields["columns"],
            warning=fields["warning"],
        )


@dataclass(frozen=True, kw_only=True)
class RuleKind:
    """A kind of rule besides the classic ones, with its details."""

    id: str
    """Its permanent id."""
    usage: str
    """How a line of the format `rules` writes it."""
    sentence: str
    """What it asks, for players."""
    example: str = field(repr=False)
    """A puzzle that has it."""

    @classmethod
    def _from_json(cls, fields: dict[str, Any]) -> Self:
        return cls(
            id=fields["id"],
            usage=fields["usage"],
            sentence=fields["sentence"],
            example=fields["example"],
        )


@dataclass(frozen=True, kw_only=True)
class ScanRecord:
    """The record of `ninefold scan --to json`. That of an unreadable picture or link has no
    `puzzle`.
    """

    puzzle: str | None
    """The givens, as a line with `.` for a blank. Digits above 9 are `A` to `P`."""
    status: str
    """What the record says of the puzzle. It is `sure`, `doubtful` or `unreadable`."""
    unread: tuple[str, ...] = ()
    """For a link, a phrase for each thing that was not read."""
    grid: str | None
    """The givens and the entries, as a line, unless the scan is unreadable."""
    candidates: str | None = field(default=None, repr=False)
    """The pencil marks, if any were read."""
    doubtful: tuple[Cell, ...]
    """The cells to compare with the picture."""
    doubtful_marks: tuple[Cell, ...] = ()
    """Those of them whose pencil marks may be misread."""
    has_other_marks: bool = False
    """Whether the picture shows cages, regions, lines or the like that were not read."""
    corners: tuple[tuple[int, int], ...] | None = field(default=None, repr=False)
    """Where the grid is: x and y in pixels, clockwise from its own top left."""
    title: str | None = None
    """The puzzle's name."""
    author: str | None = None
    """Its setter."""
    description: str | None = field(default=None, repr=False)
    """The rules in the setter's own words."""
    solution: str | None = field(default=None, repr=False)
    """The solution that was stored with the puzzle, unchecked, as a line."""
    message: str | None = None
    """Why it is not sure."""

    @classmethod
    def _from_json(cls, fields: dict[str, Any]) -> Self:
        return cls(
            puzzle=fields["puzzle"],
            status=fields["status"],
            unread=tuple(fields["unread"]) if fields.get("unread") else (),
            grid=fields["grid"],
            candidates=fields.get("candidates"),
            doubtful=tuple(Cell._from_json(item) for item in fields["doubtful"]),
            doubtful_marks=tuple(Cell._from_json(item) for item in fields["doubtful_marks"]),
            has_other_marks=fields["has_other_marks"],
            corners=tuple(tuple(item) for item in fields["corners"]) if fields.get("corners") else None,
            title=fields.get("title"),
            author=fields.get("author"),
            description=fields.get("description"),
            solution=fields.get("solution"),
            message=fields.get("message"),
        )
