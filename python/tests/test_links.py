"""Sure and doubtful links, in every kind of call."""

import io
import json
import pickle

import pytest
from lzstring import LZString
from samples import PUZZLE, SOLUTION

import ninefold

NORMAL_RULES = "Normal sudoku rules apply."
FROG_RULES = f"{NORMAL_RULES} Every frog hops onto a prime digit."


def link(givens: str, **metadata: str) -> str:
    """A SudokuPad link to a 9x9."""
    cells = [{} if symbol == "." else {"value": symbol} for symbol in givens]
    boxes: list[list[tuple[int, int]]] = [[] for _ in range(9)]
    for index in range(81):
        boxes[index // 27 * 3 + index % 9 // 3].append(divmod(index, 9))
    rows = [cells[start : start + 9] for start in range(0, 81, 9)]
    sheet = json.dumps({"cells": rows, "regions": boxes, "metadata": metadata})
    return f"https://sudokupad.app/scl{LZString().compressToBase64(sheet)}"


SURE = link(PUZZLE, title="Pond", author="Ada", rules=NORMAL_RULES, solution=SOLUTION)
DOUBTFUL = link(PUZZLE, title="Frogs", rules=FROG_RULES)
# Without its top rows the grid has several solutions, so the stored one cannot make it sure.
WITH_SOLUTION = link("." * 18 + SOLUTION[18:80] + ".", rules=FROG_RULES, solution=SOLUTION)


def quotes_frogs(unread: tuple[str, ...]) -> bool:
    return isinstance(unread, tuple) and any("frog hops" in phrase for phrase in unread)


def test_a_sure_link_is_answered_and_keeps_its_words() -> None:
    assert ninefold.solve(SURE) == SOLUTION
    (record,) = ninefold.read(io.BytesIO(SURE.encode()))
    position = ninefold.parse(record)
    for result in [record, position, ninefold.scan(SURE), pickle.loads(pickle.dumps(position))]:
        words = [result.title, result.author, result.description, result.solution]
        assert words == ["Pond", "Ada", NORMAL_RULES, SOLUTION]
        assert result.unread == ()


def test_a_doubtful_link_gets_no_verdict_in_any_form() -> None:
    (record,) = ninefold.read(io.BytesIO(DOUBTFUL.encode()))
    forms: list[ninefold.PuzzleLike] = [
        DOUBTFUL,
        record,
        ninefold.parse(DOUBTFUL, time_limit=60),
        ninefold.scan(DOUBTFUL),
        ninefold.convert(DOUBTFUL, "rules"),
        ninefold.build(["odd r1c1"], givens=DOUBTFUL),
    ]
    for form in forms:
        with pytest.raises(ninefold.ReadError, match="`as_read`") as refusal:
            ninefold.solve(form)
        assert quotes_frogs(refusal.value.unread)
    assert quotes_frogs(record.unread)
    assert ninefold.solve(DOUBTFUL, as_read=True) == SOLUTION


def test_a_batch_keeps_the_place_of_a_doubtful_link() -> None:
    links = [SURE, DOUBTFUL] * 20
    for puzzles in [links, ninefold.read(io.BytesIO("\n".join(links).encode()))]:
        batch = ninefold.solve_batch(puzzles)
        assert batch.values == [SOLUTION, None] * 20
        error = pickle.loads(pickle.dumps(batch.errors[39]))
        assert quotes_frogs(error.unread)


def test_a_stored_solution_allows_hints() -> None:
    hint = ninefold.hint(WITH_SOLUTION)
    assert hint.steps[0].placements == (ninefold.Move(row=9, column=9, digit=9),)
    assert quotes_frogs(hint.unread)
    assert "frog hops" in hint.to_text()
    with pytest.raises(ninefold.ReadError):
        ninefold.hint(DOUBTFUL)


def test_scan_gives_text_to_correct() -> None:
    scan = ninefold.scan(DOUBTFUL)
    assert scan.status == "doubtful"
    assert quotes_frogs(scan.unread)
    text = scan.text or ""
    with pytest.raises(ninefold.ReadError):
        ninefold.solve(text)
    assert ninefold.solve(text.replace("rules: incomplete", "rules: complete")) == SOLUTION
    assert ninefold.scan(SURE[:200]).status == "unreadable"
    with pytest.raises(FileNotFoundError):
        ninefold.scan("missing.png")
