import json
import pickle

import numpy as np
import pandas as pd
import pytest
from samples import CLASH, PUZZLE, SOLUTION, TWO_WAYS, X_WING, digits

import ninefold

CAGED = "12.4\n.4.2\n2..3\n.3..\ncage 3 r1c1 r1c2\n"


def test_the_setters_functions():
    minimal = ninefold.minimize(PUZZLE, seed=2)
    assert ninefold.solve(minimal) == SOLUTION
    assert ninefold.redundant(minimal) == ninefold.Redundant(givens=(), clues=())
    assert ninefold.redundant(CAGED).clues == ninefold.parse(ninefold.minimize(CAGED)).rules
    copy = ninefold.disguise(PUZZLE, seed=1, skip=3)
    assert copy != PUZZLE and ninefold.canonical(copy) == ninefold.canonical(PUZZLE)
    with pytest.raises(ninefold.OptionError, match="would break the rule"):
        ninefold.disguise(CAGED)


def test_narrowed_candidates_are_a_position_that_can_be_kept():
    narrowed = pickle.loads(pickle.dumps(ninefold.candidates(TWO_WAYS)))
    assert narrowed.candidates[9 * 15 : 9 * 16] == "...4.6..."
    assert ninefold.count(narrowed) == 2
    assert ">r1<" in narrowed.to_svg() and ">r1<" not in narrowed.to_svg(plain=True)


@pytest.mark.parametrize("name", ["minimize", "candidates", "redundant", "disguise"])
def test_a_batch_gives_what_single_calls_give(name):
    options = {"seed": 5} if name in ("minimize", "disguise") else {}
    puzzles = [PUZZLE, X_WING, *([] if name == "disguise" else [CAGED])]
    batch = getattr(ninefold, f"{name}_batch")([*puzzles, "no puzzle"], **options)
    assert batch.values == [*(getattr(ninefold, name)(it, **options) for it in puzzles), None]
    assert list(batch.errors) == [len(puzzles)]


def test_an_array_gives_an_array():
    rows = np.array([digits(PUZZLE), digits(CLASH)]).reshape(2, 9, 9)
    batch = ninefold.minimize_batch(rows)
    assert batch.values[0].ravel().tolist() == digits(ninefold.minimize(PUZZLE))
    assert not batch.values[1].any() and list(batch.errors) == [1]
    copies = ninefold.disguise_batch(rows, seed=1).values
    assert copies[0].ravel().tolist() == digits(ninefold.disguise(PUZZLE, seed=1))


def test_techniques_are_columns():
    batch = ninefold.techniques_batch([X_WING, CLASH, TWO_WAYS])
    frame = pd.DataFrame(batch.values)
    used = pd.Series(step.technique for step in ninefold.explain(X_WING).steps).value_counts()
    assert list(frame.columns) == ["solved", *(it.id for it in ninefold.techniques())]
    assert frame.iloc[0].drop("solved").loc[lambda count: count > 0].to_dict() == used.to_dict()
    assert (frame.solved.tolist(), list(batch.errors)) == ([True, False, False], [1])
    assert not ninefold.techniques_batch([X_WING], using="singles").values["solved"][0]


def test_each_step_stands_with_the_position_before_it():
    (rows,) = ninefold.steps_batch([X_WING]).values
    steps = json.loads(ninefold.explain(X_WING).to_json())["steps"]
    assert [row["text"] for row in rows] == [step["text"] for step in steps]
    for row in rows:
        step = json.loads(ninefold.hint({"format": 1, **row}).to_json())["steps"][0]
        assert all(step[field] == row[field] for field in ("placements", "eliminations"))


def test_generating_on_a_pattern_and_near_a_puzzle():
    blanks = [cell == "." for cell in PUZZLE]
    puzzle = ninefold.generate(seed=1, pattern="".join(".x"[not blank] for blank in blanks))
    assert [cell == "." for cell in puzzle] == blanks
    sparse = ninefold.generate(seed=1, near=PUZZLE, clues=21)
    assert sparse == ninefold.generate(seed=1, near=[digits(PUZZLE)], clues=21)
    assert sparse.count(".") == 60
    with pytest.raises(ninefold.OptionError):
        ninefold.generate(near=[])
