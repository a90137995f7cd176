"""Every function on every kind of puzzle: each must work, unless the table says otherwise."""

import json
import pickle
from pathlib import Path
from typing import NamedTuple

import pytest

import ninefold

WITH_RULES = ["json", "rules", "iss", "fpuzzles"]
WITH_SIZES = ["line", "grid", "spaced", "boxed", "csv", *WITH_RULES]
FORMATS = ["cells", "marks", "sukaku", "hodoku", *WITH_SIZES]


class Kind(NamedTuple):
    options: dict | None
    """How to generate one. Without options, it is read from a photo."""
    formats: list[str]
    """The formats that must hold it."""
    has_disguise: bool


KINDS = {
    "classic": Kind({}, FORMATS, True),
    "picture": Kind(None, FORMATS, True),
    "6x6": Kind({"size": 6}, WITH_SIZES, True),
    "16x16": Kind({"size": 16, "clues": 240, "symmetry": "quarter-turn"}, WITH_SIZES, True),
    "jigsaw": Kind({"rules": "jigsaw"}, WITH_RULES, False),
    "killer": Kind({"rules": "killer"}, WITH_RULES, False),
    "lines": Kind({"size": 6, "rules": "thermo,arrow,renban,whispers"}, WITH_RULES, False),
}


@pytest.fixture(params=KINDS, scope="module")
def kind(request):
    return KINDS[request.param]


@pytest.fixture(scope="module")
def puzzle(kind):
    if kind.options is None:
        return ninefold.scan(Path(__file__).parents[2] / "examples/photo.jpg").puzzle
    return ninefold.generate(seed=1, level="easy", **kind.options)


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


@pytest.mark.parametrize("name", FORMATS)
def test_a_format_keeps_the_puzzle_if_it_has_room(kind, puzzle, name):
    if name in kind.formats:
        assert ninefold.solve(ninefold.convert(puzzle, name)) == ninefold.solve(puzzle)
    else:
        with pytest.raises(ninefold.OptionError, match="has no room for"):
            ninefold.convert(puzzle, name)


def test_the_canonical_form_and_any_disguise_are_proper(kind, puzzle):
    assert ninefold.count(ninefold.canonical(puzzle)) == 1
    if kind.has_disguise:
        assert ninefold.count(ninefold.disguise(puzzle, seed=1)) == 1
    else:
        with pytest.raises(ninefold.OptionError, match="would break the rule"):
            ninefold.disguise(puzzle, seed=1)


def test_each_batch_answers(puzzle):
    for name in ["solve", "count", "rate", "candidates", "redundant", "techniques", "steps"]:
        batch = getattr(ninefold, f"{name}_batch")([puzzle])
        assert (len(batch.values), batch.errors) == (1, {})
