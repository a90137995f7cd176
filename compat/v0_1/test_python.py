"""A program against the Python package of 0.1, and the pickles that it wrote."""

import json
import pickle
from pathlib import Path

import numpy as np
import pytest

import ninefold
import ninefold.dask

STORED = Path(__file__).parent / "stored"
PUZZLE = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
SOLUTION = "534678912672195348198342567859761423426853791713924856961537284287419635345286179"
X_WING = "..75.....8..1...4...694.17.6..........9..768..7....9....84......3......89.4.61..3"
TWO_WAYS = "349618572782359...651742389273895...195476238864231957527164893918523764436987125"
SEED_7 = "...2....5..43.96....9.7..8..4...7.3.7.......4.3.9...7..6..3.2....54.68..8....1..."
WRONG = PUZZLE.replace(".", "1", 1)


def test_calls_on_one_puzzle():
    assert ninefold.solve(PUZZLE) == ninefold.solve(puzzle=PUZZLE, first=True) == SOLUTION
    assert (ninefold.count(TWO_WAYS), ninefold.count("." * 81, limit=5)) == (2, 5)
    assert ninefold.canonical("12" + "." * 79) == "." * 79 + "12"
    assert ninefold.convert(PUZZLE, to="grid").splitlines()[0] == PUZZLE[:9]
    rating = ninefold.rate(X_WING, canonical=False, up_to=5)
    assert rating == ninefold.Rating(er=3.2, ep=1.2, ed=1.2, level="hard", hardest="x-wing")
    position = ninefold.parse(PUZZLE.replace(".", "5", 1))
    assert (position.puzzle, len(position.candidates)) == (position.grid, 729)
    assert position.clashes == (ninefold.Cell(row=1, column=1), ninefold.Cell(row=1, column=3))


def test_logic():
    hint = ninefold.hint(PUZZLE, progress=WRONG, using=["singles"], without="fish", all=False)
    assert (hint.status, hint.ambiguous, len(hint.stages)) == ("mistakes", False, 4)
    assert hint.mistakes == (ninefold.Mistake(row=1, column=3, digit=1, kind="wrong-entry"),)
    broken = ninefold.hint(WRONG, ignore_marks=True, stage=1)
    move = ninefold.Move(row=1, column=3, digit=1)
    assert broken.message and ninefold.Repair(remove=(move,), unique=True) in broken.repairs

    explanation = ninefold.explain(X_WING, using="singles,x-wing", essential=True)
    (step,) = (step for step in explanation.steps if step.technique == "x-wing")
    assert step.text and step.eliminations and not step.placements
    assert (explanation.status, explanation.grid) == ("solved", ninefold.solve(X_WING))
    for record in [explanation, explanation.to_json(), json.loads(explanation.to_json())]:
        assert ninefold.verify(record) == ninefold.Verified(steps=len(explanation.steps))
    assert ninefold.deduce(X_WING, using="singles").status == "stuck"
    report = ninefold.sweep(PUZZLE).passes[-1]
    assert report.title and report.candidates.replace(".", "") == SOLUTION
    groups = {it.id: it.group for it in ninefold.techniques() if it.name and it.summary}
    assert groups["x-wing"] == "fish"


def test_generating_and_reading():
    options: ninefold.GenerateOptions = {"level": "hard", "symmetry": "rotational"}
    assert ninefold.generate(seed=7, skip=0, budget=10**6, **options) == SEED_7
    (puzzle,) = ninefold.generate_batch(1, seed=1, clues=(30, 30), rating=(None, 3), threads=1)
    assert puzzle.count(".") == 51
    drill = ninefold.generate(needs="pointing", drill=True)
    assert ninefold.hint(drill).steps[0].technique == "pointing"

    errors = []
    path = STORED / "mixed.csv"
    record = next(ninefold.read(path, format="csv", column="puzzle", on_error=errors.append))
    assert (record.puzzle, record.line, record.columns) == (PUZZLE, 2, {"id": "a"})
    assert (record.title, record.warning, ninefold.solve(record)) == (None, None, SOLUTION)
    assert len(list(ninefold.read(path, on_error=errors.append))) == 4
    assert (errors[0].line, hasattr(errors[0], "column")) == (6, True)


def test_batches():
    batch: ninefold.Batch = ninefold.solve_batch([PUZZLE, TWO_WAYS], first=False, threads=2)
    assert (batch.values, list(batch.errors)) == ([SOLUTION, None], [1])
    array = np.array([int(cell) for cell in PUZZLE.replace(".", "0")]).reshape(1, 9, 9)
    assert "".join(map(str, ninefold.solve_batch(array).values.ravel())) == SOLUTION
    assert ninefold.canonical_batch(array.reshape(1, 81), threads=1).values.shape == (1, 81)
    assert ninefold.count_batch([TWO_WAYS], limit=9, threads=1).values == [2]
    assert ninefold.rate_batch([X_WING], canonical=True, up_to=9, threads=1).values[0].er == 3.2


def test_dask():
    frame = ninefold.dask.generate(
        3, seed=7, skip=0, partition_size=2, level="hard", symmetry="rotational"
    )
    frame = ninefold.dask.unique(frame, column="puzzle")
    rated = ninefold.dask.rate(frame, column="puzzle", canonical=False, up_to=9)
    row = rated.compute(scheduler="synchronous").iloc[0]
    assert list(row[["number", "puzzle", "level", "status"]]) == [0, SEED_7, "hard", "rated"]
    assert row.er >= row.ep >= row.ed and row.hardest
    row = ninefold.dask.solve(frame, column="puzzle").compute(scheduler="synchronous").iloc[0]
    assert (row.solution, row.status) == (ninefold.solve(SEED_7), "solved")


@pytest.mark.parametrize(
    ("call", "error"),
    [
        (lambda: ninefold.solve("?"), ninefold.ReadError),
        (lambda: ninefold.solve(WRONG), ninefold.NoSolutionError),
        (lambda: ninefold.solve(TWO_WAYS), ninefold.MultipleSolutionsError),
        (lambda: ninefold.verify((STORED / "wrong-proof.json").read_text()), ninefold.ProofError),
        (lambda: ninefold.generate(clues=16), ninefold.OptionError),
        (lambda: ninefold.rate(X_WING, up_to=2), ninefold.LimitError),
    ],
)
def test_errors(call, error):
    with pytest.raises(error) as caught:
        call()
    assert isinstance(caught.value, ninefold.NinefoldError)
    assert isinstance(caught.value, ValueError) or error is ninefold.LimitError


def test_pickled_results_open_and_draw_themselves():
    stored = pickle.loads((STORED / "results.pickle").read_bytes())
    assert stored["rating"] == ninefold.rate(X_WING)
    assert stored["position"] == ninefold.parse(PUZZLE)
    assert stored["record"].columns == {"id": "a"} and stored["technique"].id == "naked-single"
    assert stored["batch"].values == [SOLUTION, None] and stored["batch"].errors[1].line == 1
    assert ninefold.verify(stored["explanation"]).steps == len(stored["explanation"].steps)
    assert stored["hint"].mistakes[0].digit == 1 and stored["broken"].repairs[0].unique
    drawn = [stored[name] for name in ["position", "hint", "deduction", "sweep", "explanation"]]
    for result in [*drawn, stored["explanation"].steps[0]]:
        assert "Monday" in result.to_svg(title="Monday")
        assert "Monday" in result.to_html(title="Monday") and result.to_text()
