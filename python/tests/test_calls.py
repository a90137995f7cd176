import dataclasses
import gzip
import inspect
import json
import pickle
import re
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pandas as pd
import pytest
from samples import CLASH, PUZZLE, SOLUTION, TWO_WAYS, X_WING, digits, disguised

import ninefold

SQUARE = np.reshape(digits(PUZZLE), (9, 9))


@pytest.mark.parametrize(
    "puzzle",
    [
        PUZZLE,
        PUZZLE.encode(),
        ninefold.convert(PUZZLE, "boxed"),
        ninefold.parse(PUZZLE),
        digits(PUZZLE),
        SQUARE,
        SQUARE.tolist(),
        SQUARE.astype(float),
        list(SQUARE),
        pd.DataFrame(SQUARE).astype("Int64"),
        pd.Series(SQUARE.ravel()),
        {"puzzle": PUZZLE},
        list(PUZZLE),
        re.findall(".{9}", PUZZLE),
        [[cell or None for cell in row] for row in SQUARE],
    ],
)
def test_solve_takes_text_lists_and_arrays(puzzle):
    assert ninefold.solve(puzzle) == SOLUTION


def test_count_rate_and_canonical():
    assert (ninefold.count(TWO_WAYS), ninefold.count("." * 81, limit=1e3)) == (2, 1000)
    rating = ninefold.rate(X_WING)
    assert (rating.er, rating.level, rating.hardest) == (3.2, "hard", "x-wing")
    assert ninefold.canonical(disguised(X_WING)) == ninefold.canonical(X_WING) != X_WING


def with_cell(value):
    return [value, *digits(PUZZLE)[1:]]


@pytest.mark.parametrize(
    ("call", "error", "words"),
    [
        (lambda: ninefold.solve(PUZZLE[1:]), ninefold.ReadError, "80 cells"),
        (lambda: ninefold.solve(None), ninefold.ReadError, "no puzzle"),
        (lambda: ninefold.solve("\ud800"), ninefold.ReadError, "no puzzle"),
        (lambda: ninefold.solve(with_cell(-5)), ninefold.ReadError, "r1c1 is"),
        (lambda: ninefold.solve(with_cell(5.5)), ninefold.ReadError, "r1c1 is"),
        (lambda: ninefold.solve(with_cell(53)[:80]), ninefold.ReadError, "81 in a list"),
        (
            lambda: ninefold.solve(np.split(SQUARE.ravel(), [8, *range(18, 81, 9)])),
            ninefold.ReadError,
            "9 rows of 9",
        ),
        (
            lambda: ninefold.solve(np.pad(SQUARE, 1, constant_values=-1)),
            ninefold.ReadError,
            "r1c1 is -1",
        ),
        (
            lambda: ninefold.solve(np.where(SQUARE, SQUARE, np.nan)),
            ninefold.ReadError,
            "r1c3 is nan",
        ),
        (lambda: ninefold.solve(with_cell(pd.NA)), ninefold.ReadError, "r1c1 is <NA>"),
        (lambda: ninefold.solve(ninefold.hint(PUZZLE)), ninefold.ReadError, "Hint is no puzzle"),
        (lambda: ninefold.rate(PUZZLE, up_to=np.nan), ninefold.OptionError, "not a rating"),
        (lambda: ninefold.count(PUZZLE, limit=0), ninefold.OptionError, "at least 1"),
        (lambda: ninefold.generate(level=[]), ninefold.OptionError, "empty"),
        (lambda: ninefold.solve(CLASH), ninefold.NoSolutionError, "r1c1 and r1c3"),
        (lambda: ninefold.rate(TWO_WAYS), ninefold.MultipleSolutionsError, "more than one"),
        (lambda: ninefold.rate(X_WING, up_to=3), ninefold.LimitError, "above 3.0"),
        (lambda: ninefold.explain(PUZZLE, using=["magic"]), ninefold.OptionError, "magic"),
        (lambda: ninefold.generate(clues=16), ninefold.OptionError, "17 to 80"),
        (lambda: ninefold.generate(clues=range(30, 32)), ninefold.OptionError, "both ends"),
        (lambda: ninefold.generate(levle="easy"), ninefold.OptionError, "levle"),
        (lambda: ninefold.generate(clues=17, budget=99), ninefold.LimitError, "attempts"),
    ],
)
def test_errors_are_typed_and_can_be_pickled(call, error, words):
    with pytest.raises(error, match=words) as caught:
        call()
    copy = pickle.loads(pickle.dumps(caught.value))
    assert isinstance(copy, ninefold.NinefoldError)
    assert (type(copy), str(copy), vars(copy)) == (error, str(caught.value), vars(caught.value))


def test_a_hint_names_the_mistake_and_then_the_step():
    hint = ninefold.hint(PUZZLE, progress=PUZZLE.replace(".", "1", 1))
    assert hint.mistakes == (ninefold.Mistake(row=1, column=3, digit=1, kind="wrong-entry"),)
    assert hint.steps[0].placements == (ninefold.Move(row=9, column=7, digit=1),)
    assert "place 1 in r9c7" in hint.steps[0].to_text()
    assert "wrong" not in hint.steps[0].to_text()


def test_a_hint_says_what_repairs_a_grid_and_when_it_is_ambiguous():
    hint = ninefold.hint(PUZZLE.replace(".", "1", 1))
    entry = ninefold.Move(row=1, column=3, digit=1)
    assert (hint.status, hint.repairs[0]) == (
        "no-solution",
        ninefold.Repair(remove=(entry,), unique=True),
    )
    assert ninefold.hint(TWO_WAYS).ambiguous and not ninefold.hint(PUZZLE).ambiguous


def test_a_result_stands_for_the_position_at_its_end():
    stuck = ninefold.deduce(X_WING, using="singles")
    for position in [stuck, json.loads(stuck.to_json()), ninefold.explain(X_WING, using="singles")]:
        assert ninefold.parse(position).grid == stuck.grid != X_WING
        assert ninefold.hint(X_WING, progress=position).steps[0].eliminations


def test_a_hint_can_hold_back_the_move_and_ignore_the_marks():
    assert "place 1" in ninefold.hint(PUZZLE).to_text()
    assert "place 1" not in ninefold.hint(PUZZLE, stage=3).to_text()
    erased = f":0000:x:{PUZZLE}:413 123:::"
    assert ninefold.hint(erased).mistakes and not ninefold.hint(erased, ignore_marks=True).mistakes


def test_a_result_has_only_public_fields():
    explanation = dataclasses.asdict(ninefold.explain(PUZZLE))
    assert not [name for name in [*explanation, *explanation["steps"][0]] if name.startswith("_")]


def test_a_range_may_be_open_and_a_set_of_levels_has_one_order():
    for top in [None, float("inf")]:
        assert ninefold.rate(ninefold.generate(seed=1, rating=(4, top))).er >= 4
    levels = ["easy", "hard", "medium"]
    assert ninefold.generate_batch(3, seed=1, level=set(levels)) == ninefold.generate_batch(
        3, seed=1, level=levels
    )


def test_verify_accepts_an_explanation_and_names_a_damaged_step():
    explanation = ninefold.explain(X_WING, without={"uniqueness"})
    assert ninefold.verify(explanation).steps == len(explanation.steps)
    record = json.loads(explanation.to_json())
    record["steps"][2]["technique"] = "x-wing"
    with pytest.raises(ninefold.ProofError) as caught:
        ninefold.verify(record)
    assert caught.value.step == 3


def test_results_can_be_pickled_and_still_draw_themselves():
    explanation = ninefold.explain(X_WING)
    step = next(step for step in explanation.steps if step.technique == "x-wing")
    pictures = [
        ninefold.parse(PUZZLE),
        ninefold.hint(PUZZLE),
        ninefold.deduce(X_WING, using="singles"),
        step,
    ]
    for result in [*pictures, explanation, ninefold.sweep(PUZZLE), ninefold.rate(PUZZLE)]:
        assert pickle.loads(pickle.dumps(result)) == result
    for result in pickle.loads(pickle.dumps(pictures)):
        assert ElementTree.fromstring(result._repr_svg_()).tag.endswith("svg")
    assert "X-wing" in step._repr_svg_()
    assert explanation._repr_html_().count("&lt;section") == len(explanation.steps) + 2
    assert "<b>" not in explanation.to_html(title="<b>")


def test_a_file_is_read_past_its_bad_records(tmp_path):
    text = f"Week 1\r\nid;Puzzle\r\n1;{PUZZLE}\r\n2;123\r\n3;{X_WING}\r\n"
    path, packed = tmp_path / "week.csv", tmp_path / "week.csv.gz"
    path.write_bytes(text.encode("utf-16"))
    packed.write_bytes(gzip.compress(text.encode()))
    with gzip.open(packed) as unpacked:
        for file in [path, str(path), unpacked]:
            errors = []
            records = list(ninefold.read(file, on_error=errors.append))
            assert [(record.puzzle, record.columns["id"]) for record in records] == [
                (PUZZLE, "1"),
                (X_WING, "3"),
            ]
            assert [error.line for error in errors] == [4]
    assert ninefold.solve_batch(records).values[0] == SOLUTION
    with pytest.raises(ninefold.ReadError, match="line 4"):
        list(ninefold.read(path))


def test_a_failing_file_raises_its_own_error(tmp_path):
    path = tmp_path / "cut.gz"
    path.write_bytes(gzip.compress(f"{PUZZLE}\n".encode() * 100_000)[:-50])
    with gzip.open(path) as file, pytest.raises(EOFError):
        list(ninefold.read(file, on_error=print))


def test_the_examples_in_the_docs_run(tmp_path, monkeypatch):
    root = Path(__file__).parents[2]
    monkeypatch.chdir(tmp_path)
    Path("puzzles.txt").write_text(f"{PUZZLE}\n{TWO_WAYS}\n")
    text = (root / "docs/python.md").read_text() + (root / "README.md").read_text()
    examples = re.findall(r"```python\n(.*?)```", text, re.DOTALL)
    names = {}
    for example in examples:
        exec(example.replace("1_000_000", "100"), names)
    assert len(examples) >= 3


def test_a_time_limit_raises_and_does_not_bound_the_picture():
    slow = (Path(__file__).parents[2] / "testdata/slow-to-explain.txt").read_text()
    for function in [ninefold.explain, ninefold.deduce, ninefold.rate]:
        with pytest.raises(ninefold.UndecidedError):
            function(slow, time_limit=0.05)
    batch = ninefold.count_batch(["." * 81, PUZZLE], limit=10**15, time_limit=0.05)
    assert batch.values == [None, 1] and isinstance(batch.errors[0], ninefold.UndecidedError)
    assert ninefold.hint(PUZZLE, time_limit=60).to_svg() == ninefold.hint(PUZZLE).to_svg()


@pytest.mark.parametrize(
    "call, words",
    [
        (lambda: ninefold.solve(PUZZLE, first="yes"), "`first`: give true or false"),
        (lambda: ninefold.count(PUZZLE, limit=-1), "`limit`: give a whole number"),
        (lambda: ninefold.rate(PUZZLE, time_limit=0), "`time_limit`: give a number of seconds"),
        (lambda: ninefold.hint(PUZZLE, using="fishes"), "`using`.* fish,"),
        (lambda: ninefold.solve_batch([PUZZLE], threads="2"), "`threads` is a whole number"),
    ],
)
def test_a_bad_option_is_named_with_its_values(call, words):
    with pytest.raises(ninefold.OptionError, match=words):
        call()


@pytest.mark.parametrize("name", ["levle", "upTo", "page", "first"])
@pytest.mark.parametrize("value", [True, None])
def test_only_a_functions_own_options_are_taken(name, value):
    with pytest.raises(ninefold.OptionError, match=f"no option `{name}`"):
        ninefold.rate(PUZZLE, **{name: value})


def test_help_shows_each_option():
    parameters = inspect.signature(ninefold.solve_batch).parameters
    assert set(parameters) >= {"puzzles", "threads", "first", "rules", "time_limit"}
    assert parameters["first"].default is False


def test_a_named_variant_is_refused_until_the_caller_says_classic(tmp_path):
    text = f"Arrow Sudoku\n{PUZZLE}\n"
    with pytest.raises(ninefold.ReadError, match="`classic`") as refusal:
        ninefold.solve(text)
    assert refusal.value.may_be_classic
    assert ninefold.solve(ninefold.parse(text, classic=True)) == SOLUTION
    (tmp_path / "week.txt").write_text(text)
    assert ninefold.solve(*ninefold.read(tmp_path / "week.txt", classic=True)) == SOLUTION


def test_a_size_that_is_not_supported_is_named():
    with pytest.raises(ninefold.ReadError, match="4x4 to 25x25"):
        ninefold.solve([[1, None, None]] * 3)


def test_verify_says_what_it_took_on_trust():
    assert ninefold.verify(ninefold.explain(f":0000:x:{PUZZLE}:113::")).on_trust == ("marks",)


def test_a_hint_can_lead_to_the_next_digit():
    progress = ninefold.deduce(X_WING, using="singles").grid
    hint = ninefold.hint(X_WING, progress=progress, next_digit=True)
    assert [len(step.placements) for step in hint.steps] == [0, 1]
    assert ninefold.verify(hint).steps == 2


def test_the_effort_is_given_on_request():
    puzzle = ninefold.generate(seed=2, effort=(200, 220))
    rating = ninefold.rate(puzzle, effort=True, explained=True)
    assert 200 <= rating.effort <= 220
    assert rating.explained is not None
    assert ninefold.rate_batch([puzzle], effort=True, explained=True).values == [rating]
    assert "effort" not in vars(ninefold.rate(puzzle))


def test_each_technique_has_an_example():
    assert ninefold.hint(ninefold.example("x-wing"), using="x-wing").steps[0].technique == "x-wing"
    with pytest.raises(ninefold.OptionError):
        ninefold.example("magic")
