import json
import math
import pickle

import numpy as np
import pytest

import ninefold

SMALL = ".26...5..........5..5.43.....2..15.."
SOLUTION = "426351513426342615165243654132231564"


def digits(line):
    return [int(symbol.replace(".", "0"), 36) for symbol in line]


def test_another_size_is_taken_as_text_or_as_numbers():
    rows = np.reshape(digits(SMALL), (6, 6))
    for puzzle in [SMALL, digits(SMALL), rows, rows.tolist()]:
        assert ninefold.solve(puzzle) == SOLUTION


@pytest.mark.parametrize("size", [4, 6, 16])
def test_a_batch_keeps_the_shape_of_its_array(size):
    lines = ninefold.generate_batch(3, size=size, seed=1)
    array = np.reshape([digits(line) for line in lines], (3, size, size))
    array[1, 0] = 1
    batch = ninefold.solve_batch(array)
    assert batch.values.shape == array.shape
    assert list(batch.errors) == [1]
    assert batch.values[2].ravel().tolist() == digits(ninefold.solve(lines[2]))


def test_a_batch_of_texts_may_mix_sizes():
    classic = ninefold.generate(seed=1)
    batch = ninefold.solve_batch([SMALL, "nonsense", classic])
    assert batch.values == [SOLUTION, None, ninefold.solve(classic)]


def test_rules_are_an_option_and_stay_with_a_position():
    empty = np.zeros((1, 4, 4), int)
    assert ninefold.count_batch(empty, rules=["diagonal"]).values == [48]
    position = pickle.loads(pickle.dumps(ninefold.parse(empty[0], rules="diagonal")))
    assert (position.size, position.rules, ninefold.count(position)) == (4, ("diagonal",), 48)
    with pytest.raises(ninefold.OptionError, match="no room for the rule `diagonal`"):
        ninefold.convert(position, "line")


def test_every_rule_is_explained_graded_and_drawn():
    for rule in ninefold.rules():
        explanation = ninefold.explain(rule.example)
        assert ninefold.verify(explanation).steps == len(explanation.steps)
        assert explanation.steps[0].to_svg().startswith("<svg")
        rating = ninefold.rate(rule.example)
        assert rating.level in ("easy", "medium", "hard", "expert", "extreme")
        assert math.isnan(rating.er)


def test_a_killer_is_generated_and_hinted():
    killer = ninefold.generate(rules="killer", level="easy", seed=1)
    assert ninefold.rate(killer).level == "easy"
    hint = ninefold.hint(killer)
    assert hint.steps[0].technique == "cage-combinations"
    assert ninefold.verify(hint).steps == 1


def test_a_result_keeps_its_rules_as_a_puzzle():
    puzzle = ninefold.generate(rules="jigsaw", level="hard", seed=1)
    stuck = ninefold.deduce(puzzle, using="singles")
    assert ninefold.solve(stuck) == ninefold.solve(puzzle)


def test_a_puzzle_is_built_from_rules_as_data():
    cage = {"rule": "cage", "values": [3], "cells": [(1, 1), ninefold.Cell(row=1, column=2)]}
    arrow = {"rule": "arrow", "groups": [["r4c4"], ["r3c3", "r2c2"]]}
    puzzle = ninefold.build([cage, arrow, "odd r1c1"], size=4)
    assert puzzle.rules == ("cage 3 r1c1 r1c2", "arrow r4c4 / r3c3 r2c2", "odd r1c1")
    assert ninefold.count(puzzle) == ninefold.count("." * 16, rules=[cage, arrow, "odd r1c1"]) > 0
    assert ninefold.conflict(puzzle) is None
    with pytest.raises(ninefold.ReadError, match="its sum cannot be 9"):
        ninefold.build([{**cage, "values": [9]}], size=4)
    with pytest.raises(ninefold.OptionError, match="not `sum`"):
        ninefold.build([{**cage, "sum": 3}])


def test_a_conflict_names_its_rules_and_digits():
    puzzle = ninefold.build(["cage 3 r1c1 r1c2", "even r4c4"], givens="..1." + "." * 12)
    conflict = ninefold.conflict(puzzle)
    assert conflict.rules == ("cage 3 r1c1 r1c2",)
    assert conflict.digits == (ninefold.Move(row=1, column=3, digit=1),)
    with pytest.raises(ninefold.NoSolutionError, match="cage 3 r1c1 r1c2; 1 in r1c3"):
        ninefold.solve(puzzle)


def test_a_time_limit_stops_the_generator_inside_an_attempt() -> None:
    with pytest.raises(ninefold.UndecidedError):
        ninefold.generate(size=16, rules="killer", level="hard", seed=1, time_limit=0.2)


def test_disguises_share_a_canonical_form_at_any_size_and_under_rules() -> None:
    puzzle = ninefold.generate(size=6, seed=1)
    copies = [ninefold.disguise(puzzle, seed=seed) for seed in range(5)]
    assert set(ninefold.canonical_batch(copies).values) == {ninefold.canonical(puzzle)}
    cages = ["cage 3 r1c1 r1c2", "cage 3 r3c4 r4c4", "cage 7 r1c1 r1c2"]
    first, turned, other = (ninefold.canonical(ninefold.build([cage], size=4)) for cage in cages)
    assert first == turned != other


def test_a_row_of_steps_reads_back_as_its_own_puzzle():
    puzzle = f"{SMALL}\nodd r1c4"
    (rows,) = ninefold.steps_batch([puzzle]).values
    assert rows[0]["rules"] == [{"rule": "odd", "cells": ["r1c4"]}]
    assert ninefold.convert(json.dumps(rows[0]), "rules") == ninefold.convert(puzzle, "rules")


def test_rules_add_to_those_of_the_text():
    assert ninefold.count("size 4\ncage 3 r1c1 r1c2", rules=["diagonal"]) == 8
