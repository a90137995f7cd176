"""A Sudoku engine: solve, explain with checkable proofs, rate and generate.

>>> solve("53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79")[:9]
'534678912'
"""

from ._batches import canonical_batch, count_batch, rate_batch, solve_batch
from ._batching import Batch
from ._core import VERSION as _VERSION
from ._errors import (
    LimitError,
    MultipleSolutionsError,
    NinefoldError,
    NoSolutionError,
    OptionError,
    ProofError,
    ReadError,
    UndecidedError,
)
from ._generating import generate, generate_batch
from ._logic import deduce, example, explain, hint, sweep, techniques, verify
from ._options import GenerateOptions
from ._puzzles import build, canonical, conflict, convert, count, parse, rate, rules, solve
from ._reading import read
from ._results import (
    Cell,
    Conflict,
    Deduction,
    DetailedRating,
    Explanation,
    Hint,
    Mistake,
    Move,
    Narrowed,
    Pass,
    Position,
    Rating,
    Record,
    Redundant,
    Repair,
    RuleKind,
    Step,
    Sweep,
    Technique,
    Verified,
)
from ._scanning import Scan, scan
from ._setting import (
    candidates,
    candidates_batch,
    disguise,
    disguise_batch,
    minimize,
    minimize_batch,
    redundant,
    redundant_batch,
)
from ._studying import steps_batch, techniques_batch
from ._text import PuzzleLike, RuleLike

__version__: str = _VERSION

__all__ = [
    "Batch",
    "Cell",
    "Conflict",
    "Deduction",
    "DetailedRating",
    "Explanation",
    "GenerateOptions",
    "Hint",
    "LimitError",
    "Mistake",
    "Move",
    "MultipleSolutionsError",
    "Narrowed",
    "NinefoldError",
    "NoSolutionError",
    "OptionError",
    "Pass",
    "Position",
    "ProofError",
    "PuzzleLike",
    "Rating",
    "ReadError",
    "Record",
    "Redundant",
    "Repair",
    "RuleKind",
    "RuleLike",
    "Scan",
    "Step",
    "Sweep",
    "Technique",
    "UndecidedError",
    "Verified",
    "build",
    "candidates",
    "candidates_batch",
    "canonical",
    "canonical_batch",
    "conflict",
    "convert",
    "count",
    "count_batch",
    "deduce",
    "disguise",
    "disguise_batch",
    "example",
    "explain",
    "generate",
    "generate_batch",
    "hint",
    "minimize",
    "minimize_batch",
    "parse",
    "rate",
    "rate_batch",
    "read",
    "redundant",
    "redundant_batch",
    "rules",
    "scan",
    "solve",
    "solve_batch",
    "steps_batch",
    "sweep",
    "techniques",
    "techniques_batch",
    "verify",
]

# Tracebacks and pickles name a class by its module, and only this one is public.
for _name in __all__:
    if isinstance(globals()[_name], type):
        globals()[_name].__module__ = __name__
