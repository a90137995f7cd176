# Generated from crates/ninefold-protocol by `UPDATE_GENERATED=1 cargo test --test generated`. Do not edit.
# fmt: off
# ruff: noqa: E501
"""What the functions take. An option that is None has its default."""

from collections.abc import Iterable
from typing import TypedDict

from ._text import Corners, PuzzleLike, RuleLike

PUZZLE_OPTIONS = ["progress"]
"""The options that take a puzzle."""
PUZZLE_LIST_OPTIONS = ["near"]
"""The options that take several puzzles."""


class TimeOptions(TypedDict, total=False):
    """How long a command may work."""

    time_limit: float | None
    """Give up after this many seconds, with an `UndecidedError`. The default is no limit."""


class RuleOptions(TypedDict, total=False):
    """What the caller says about the rules of its puzzles."""

    classic: bool
    """The words of a title, a comment or a field name no rule. Rules that are written as such
    still count.
    """
    rules: str | Iterable[RuleLike] | None
    """Rules to add to those of each puzzle, separated by commas, such as `diagonal,anti-king`."""
    as_read: bool
    """Take a doubtful link to have the rules that were read, and no others."""


class InputOptions(TimeOptions, RuleOptions, total=False):
    """Where the puzzles of a file are."""

    format: str | None
    """Accept only this format. The default is any. It is `line`, `grid`, `spaced`, `boxed`,
    `cells`, `marks`, `sukaku`, `hodoku`, `csv`, `json`, `rules`, `iss` or `fpuzzles`.
    """
    column: str | int | None
    """The column of a table that holds the puzzles, by name or by number from 1."""


class SolveOptions(TimeOptions, RuleOptions, total=False):
    """The options of `solve`."""

    first: bool
    """Take the first solution, without proving that it is the only one."""


class CountOptions(TimeOptions, RuleOptions, total=False):
    """The options of `count`."""

    limit: int | None
    """Stop at this many solutions. The default is 10000000."""


class TechniqueOptions(TimeOptions, RuleOptions, total=False):
    """Which techniques are allowed. These are all the options of `deduce` and `sweep`."""

    using: str | Iterable[str] | None
    """Allow only these techniques and groups, separated by commas. The default is all."""
    without: str | Iterable[str] | None
    """Switch off these techniques and groups, such as `uniqueness`."""


class ExplainOptions(TimeOptions, RuleOptions, total=False):
    """The options of `explain`."""

    using: str | Iterable[str] | None
    """Allow only these techniques and groups, separated by commas. The default is all."""
    without: str | Iterable[str] | None
    """Switch off these techniques and groups, such as `uniqueness`."""
    essential: bool
    """Leave out every step that the rest of the solution does not need."""


class HintOptions(TimeOptions, RuleOptions, total=False):
    """The options of `hint`."""

    all: bool
    """List every instance of the allowed techniques, not just the easiest step."""
    next_digit: bool
    """Give the steps that are needed to place one more digit."""
    using: str | Iterable[str] | None
    """Allow only these techniques and groups, separated by commas. The default is all."""
    without: str | Iterable[str] | None
    """Switch off these techniques and groups, such as `uniqueness`."""
    progress: PuzzleLike | None
    """The player's grid so far, givens included."""
    ignore_marks: bool
    """Work out the candidates afresh, for pencil marks that were never complete."""


class StageOptions(TypedDict, total=False):
    """How much a hint's words and pictures give away."""

    stage: int | None
    """How much to give away: 1 where to look, 2 which technique, 3 the pattern, 4 the move."""


class RateOptions(TimeOptions, RuleOptions, total=False):
    """The options of `rate`."""

    canonical: bool
    """Rate the canonical form, so that a relabelled or rotated copy never rates differently."""
    up_to: float | None
    """Give up with a `LimitError` at the first harder step; the hardest puzzles take many
    seconds.
    """
    explained: bool
    """Add the hardest technique that `explain` uses, which may differ from Sudoku Explainer's."""
    effort: bool
    """Add the effort, a number that grows with the time that people take."""


class PlainRateOptions(TimeOptions, RuleOptions, total=False):
    """The options with which `rate` gives a plain `Rating`."""

    canonical: bool
    """Rate the canonical form, so that a relabelled or rotated copy never rates differently."""
    up_to: float | None
    """Give up with a `LimitError` at the first harder step; the hardest puzzles take many
    seconds.
    """


class GenerateOptions(TimeOptions, total=False):
    """The options of `generate`."""

    size: int | None
    """The number of rows, from 4 to 25. The default is 9."""
    rules: str | Iterable[str] | None
    """Further rules, separated by commas, such as `jigsaw`, `killer` or
    `diagonal,thermo,kropki`.
    """
    level: str | Iterable[str] | None
    """The level; several, separated by commas, take turns. Each is `easy`, `medium`, `hard`,
    `expert` or `extreme`.
    """
    rating: float | tuple[float | None, float | None] | None
    """One rating on the Sudoku Explainer scale, or the lowest and the highest."""
    effort: float | tuple[float | None, float | None] | None
    """One effort, as `rate` gives it, or the lowest and the highest."""
    needs: str | None
    """The easier techniques cannot finish the puzzle, and can with this one."""
    drill: bool
    """Start where the technique of `needs` is due. The puzzle is then a `hodoku` line."""
    symmetry: str | None
    """The symmetry of the givens. The default is none. It is `none`, `rotational`, `mirror`,
    `diagonal` or `quarter-turn`.
    """
    clues: int | tuple[int | None, int | None] | None
    """One number of givens, or the fewest and the most. The default is a minimal puzzle."""
    pattern: str | None
    """Put the givens on exactly the cells marked x in this grid; a digit in it is kept."""
    near: str | Iterable[PuzzleLike] | None
    """Climb from these classic puzzles to the rating, level or number of clues."""
    budget: int | None
    """Give up with a `LimitError` once this many attempts in a row have failed. The default is a
    million.
    """


class MinimizeOptions(TimeOptions, RuleOptions, total=False):
    """The options of `minimize`."""

    symmetry: str | None
    """Take a given out only together with its images, so that the puzzle keeps this symmetry. It
    is `none`, `rotational`, `mirror`, `diagonal` or `quarter-turn`.
    """
    seed: int | None
    """Chooses the order in which the givens are tried; another seed may leave fewer. The default
    is 0.
    """


class DisguiseOptions(TypedDict, total=False):
    """The options of `disguise`."""

    seed: int | None
    """The same seed always gives a puzzle the same copies. The default is a random one."""
    skip: int | None
    """Start after this many of the seed's copies. The default is 0."""


class ConvertOptions(TimeOptions, RuleOptions, total=False):
    """The options of `convert`."""

    title: str | None
    """The title to write."""
    author: str | None
    """The author to write."""
    description: str | None
    """The rules in words to write, for players. They add no rule."""
    with_solution: bool
    """Write the solution too, and solve the puzzle if it stores none."""


class ScanOptions(TimeOptions, RuleOptions, total=False):
    """The options of `scan`."""

    corners: Corners | None
    """Where the grid is, if it is missed: x and y of each corner in pixels, in order around it."""
    noted: str | None
    """The text of the file's chunk `Sudoku rules`, in which a PNG of ours names its rules."""


class StyleOptions(TypedDict, total=False):
    """How a picture looks."""

    title: str | None
    """A title for the picture."""
    candidates: bool
    """Show the candidates on every board."""
    plain: bool
    """Draw the bare grid, with no labels, legend or words."""
