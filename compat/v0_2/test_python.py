"""A program against what the Python package gained in 0.2, and the pickles that it wrote."""

import pickle
from pathlib import Path

import numpy as np
import pytest

import ninefold
import ninefold.dask

STORED = Path(__file__).parent / "stored"
PUZZLE = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79"
KILLER = (STORED / "killer.txt").read_text()
CAGE = {"rule": "cage", "values": [3], "cells": [(1, 1), (1, 2)]}


def test_rules():
    built = ninefold.build([CAGE, "thermo r4c1-r4c4"], size=4)
    assert (ninefold.count(built), built.size, built.rules[0]) == (4, 4, "cage 3 r1c1 r1c2")
    conflict: ninefold.Conflict = ninefold.conflict(ninefold.build([CAGE], givens=PUZZLE))
    assert conflict.rules == ("cage 3 r1c1 r1c2",) and conflict.digits and conflict.message
    kind: ninefold.RuleKind = next(it for it in ninefold.rules() if it.id == "cage")
    assert kind.usage and kind.sentence and ninefold.count(kind.example) == 1
    assert ninefold.hint(PUZZLE, rules="diagonal").status == "no-solution"
    assert ninefold.parse(f"Killer\n{PUZZLE}", classic=True).puzzle == PUZZLE
    made = ninefold.generate(seed=1, size=6, rules="killer", level="easy", time_limit=600)
    # A seed's puzzles under rules changed after 0.2.0, so the program keeps the old one as a file.
    for killer in [made, (STORED / "killer-of-seed.txt").read_text()]:
        assert len(ninefold.solve(killer)) == 36


def test_teaching_and_time():
    assert ninefold.hint(KILLER, next_digit=True, time_limit=600).steps[-1].placements
    assert ninefold.verify(ninefold.explain(KILLER), time_limit=600).on_trust == ()
    rating: ninefold.DetailedRating = ninefold.rate(PUZZLE, effort=True, explained=True)
    assert rating.effort and rating.explained and np.isnan(ninefold.rate(KILLER).er)
    with pytest.raises(ninefold.UndecidedError):
        ninefold.count("." * 81, limit=10**15, time_limit=0.01)


def test_setting_and_research():
    assert ninefold.minimize(PUZZLE, seed=2, symmetry="rotational").count(".") == 55
    assert ninefold.candidates(PUZZLE).candidates.replace(".", "") == ninefold.solve(PUZZLE)
    assert len(ninefold.redundant(PUZZLE).givens) == 22
    assert ninefold.disguise(PUZZLE, seed=1, skip=1).startswith("96...8...2..931")
    assert ninefold.generate(seed=1, pattern="1x....x..x..x..x").count(".") == 10
    assert ninefold.generate(seed=1, near=[PUZZLE], clues=22, effort=(0, None)).count(".") == 59
    for name in ["minimize", "candidates", "redundant", "disguise"]:
        assert getattr(ninefold, f"{name}_batch")([PUZZLE], threads=1).values[0]
    table = ninefold.techniques_batch([KILLER], using=None, essential=False).values
    assert table["solved"][0] and table["x-wing"][0] == 0
    row = ninefold.steps_batch([PUZZLE]).values[0][0]
    assert row.keys() >= {"puzzle", "grid", "candidates", "technique", "placements", "text"}
    frame = ninefold.dask.generate(1, seed=1, size=6)
    rated = ninefold.dask.rate(frame, effort=True, rules=None, time_limit=600)
    assert rated.compute(scheduler="synchronous").effort[0] > 0


def test_pictures():
    scan: ninefold.Scan = ninefold.scan(STORED / "puzzle.png", corners=None, rules=None)
    assert (scan.status, scan.puzzle, scan.grid, scan.doubtful) == ("sure", PUZZLE, PUZZLE, ())
    assert scan.position == ninefold.parse(scan) and len(scan.corners) == 4
    assert scan.position.to_svg(plain=True).startswith("<svg")


def test_pickled_results_open_and_draw_themselves():
    stored = pickle.loads((STORED / "results.pickle").read_bytes())
    assert stored["position"] == ninefold.parse(KILLER)
    assert stored["rating"].effort and stored["kind"].id and stored["conflict"].rules
    assert stored["redundant"] == ninefold.redundant(PUZZLE)
    assert ninefold.solve(stored["scan"]) == ninefold.solve(PUZZLE)
    assert stored["techniques"].values["solved"][0]
    assert isinstance(stored["batch"].errors[0], ninefold.UndecidedError)
    assert ninefold.verify(stored["explanation"]).steps == len(stored["explanation"].steps)
    for name in ["position", "hint", "explanation", "narrowed"]:
        assert "Monday" in stored[name].to_svg(title="Monday")
