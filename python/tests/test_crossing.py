"""Every function on every kind of puzzle: each works, or says why not."""

import json
import pickle
from pathlib import Path

import pytest

import ninefold

KINDS = {
    "classic": {},
    "6x6": {"size": 6},
    "16x16": {"size": 16, "clues": 240, "symmetry": "quarter-turn"},
    "jigsaw": {"rules": "jigsaw"},
    "killer": {"rules": "killer"},
    "lines": {"size": 6, "rules": ["thermo", "arrow", "renban", "whispers"]},
}
FORMATS = "line grid spaced boxed cells marks sukaku hodoku csv json rules iss fpuzzles"


@pytest.fixture(params=[*KINDS, "picture"])
def puzzle(request):
    if request.param == "picture":
        return ninefold.scan(Path(__file__).parents[2] / "examples/photo.jpg").puzzle
    return ninefold.generate(seed=1, level="easy", **KINDS[request.param])


def test_results_keep_the_rules_and_draw_themselves(puzzle):
    position, solution = ninefold.parse(puzzle), ninefold.solve(puzzle)
    for function in [ninefold.deduce, ninefold.explain, ninefold.sweep, ninefold.candidates]:
        result = pickle.loads(pickle.dumps(function(puzzle)))
        assert (ninefold.parse(result).rules, ninefold.solve(result)) == (position.rules, solution)
        assert "<svg" in result.to_svg() and "<svg" in result.to_html() and result.to_text()
    for record in [ninefold.explain(puzzle), ninefold.hint(puzzle)]:
        assert ninefold.verify(record).steps == len(record.steps) > 0
        assert len(json.loads(record.to_json()).get("rules", [])) == len(position.rules)
    assert (ninefold.count(puzzle), ninefold.conflict(puzzle)) == (1, None)
    assert ninefold.rate(puzzle).level == "easy"
    assert ninefold.solve(ninefold.minimize(puzzle, symmetry="quarter-turn")) == solution


def test_each_format_keeps_the_puzzle_or_is_refused(puzzle):
    for name in FORMATS.split():
        try:
            assert ninefold.solve(ninefold.convert(puzzle, name)) == ninefold.solve(puzzle)
        except ninefold.OptionError as error:
            assert "has no room for" in str(error) and name not in ("json", "rules")


def test_copies_and_forms_are_proper_or_refused(puzzle):
    for function in [ninefold.disguise, ninefold.canonical]:
        try:
            assert ninefold.count(function(puzzle)) == 1
        except ninefold.OptionError as error:
            assert "would break the rule" in str(error)


def test_each_batch_answers(puzzle):
    for name in ["solve", "count", "rate", "candidates", "redundant", "techniques", "steps"]:
        batch = getattr(ninefold, f"{name}_batch")([puzzle])
        assert (len(batch.values), batch.errors) == (1, {})
