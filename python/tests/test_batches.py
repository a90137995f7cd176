import pickle
import signal
import subprocess
import sys
import threading

import numpy as np
import pandas as pd
import pytest
from samples import CLASH, PUZZLE, SOLUTION, TWO_WAYS, digits

import ninefold

LINES = ninefold.generate_batch(3000, seed=1)
ROWS = np.array([digits(line) for line in LINES], np.uint8)


def kinds(batch):
    return {index: type(error).__name__ for index, error in batch.errors.items()}


@pytest.mark.parametrize("threads", [1, 3, None])
@pytest.mark.parametrize("name", ["solve", "count", "canonical", "rate"])
def test_a_batch_gives_what_single_calls_give(name, threads):
    lines = LINES[: 100 if name == "rate" else None]
    batch = getattr(ninefold, f"{name}_batch")(iter(lines), threads=threads)
    assert (batch.values, batch.errors) == (list(map(getattr(ninefold, name), lines)), {})


@pytest.mark.parametrize(
    "array",
    [
        ROWS,
        ROWS.reshape(-1, 9, 9),
        ROWS.astype(">i8"),
        *(ROWS.astype(kind) for kind in ["i1", "i2", "u4", "i8", "f2", "f4", ">f8", np.longdouble]),
        np.frombuffer(b"\0" + ROWS.astype("i4").tobytes(), "i4", offset=1).reshape(-1, 81),
        np.ma.masked_equal(np.where(ROWS, ROWS, 99), 99),
        np.broadcast_to(ROWS[0], (40, 81)),
        np.asfortranarray(ROWS.astype(int)),
        np.asfortranarray(ROWS),
        ROWS[::-2],
        ROWS.reshape(-1, 9, 9).transpose(0, 2, 1),
        ROWS[:0],
    ],
)
def test_an_array_gives_an_array_of_its_shape(array):
    solutions = ninefold.solve_batch(array).values
    assert (solutions.shape, solutions.dtype) == (array.shape, np.uint8)
    assert solutions.reshape(-1, 81).tolist() == [digits(ninefold.solve(row)) for row in array]


def test_a_bad_puzzle_loses_no_other():
    batch = ninefold.solve_batch(
        [CLASH, PUZZLE, None, TWO_WAYS, "\ud800", float("nan"), [-1], PUZZLE]
    )
    assert batch.values == [None, SOLUTION, *[None] * 5, SOLUTION]
    unreadable = dict.fromkeys([2, 4, 5, 6], "ReadError")
    assert kinds(batch) == {0: "NoSolutionError", 3: "MultipleSolutionsError", **unreadable}
    assert kinds(pickle.loads(pickle.dumps(batch))) == kinds(batch)
    assert ninefold.count_batch(np.array([CLASH, TWO_WAYS, "?"])).values == [0, 2, None]


@pytest.mark.parametrize("cell", [10, 261, -251, 2**32 + 5, 5.5, 261.0, -251.0, np.nan, np.inf])
def test_a_number_that_is_no_digit_is_never_cast_into_one(cell):
    batch = ninefold.solve_batch(np.array([digits(PUZZLE), [cell, *digits(PUZZLE)[1:]]]))
    assert batch.values.tolist() == [digits(SOLUTION), [0] * 81]
    assert kinds(batch) == {1: "ReadError"}


def test_a_bad_record_keeps_its_place_in_a_batch_from_a_file(tmp_path):
    path = tmp_path / "puzzles.txt"
    path.write_text("\n".join([*LINES, *LINES, PUZZLE[1:], PUZZLE]))
    records = ninefold.read(path)
    assert next(records).puzzle == LINES[0]
    batch = ninefold.solve_batch(records)
    assert (len(batch.values), batch.values[-2:]) == (6001, [None, SOLUTION])
    assert {index: error.line for index, error in batch.errors.items()} == {5999: 6001}


def test_a_missing_value_in_a_data_frame_loses_no_other_row():
    frame = pd.DataFrame([digits(PUZZLE), [pd.NA] * 81], dtype="Int64")
    batch = ninefold.solve_batch(frame)
    assert (batch.values[0].tolist(), kinds(batch)) == (digits(SOLUTION), {1: "ReadError"})
    assert kinds(ninefold.solve_batch([PUZZLE, [pd.NA] * 81])) == {1: "ReadError"}


@pytest.mark.parametrize(
    "puzzles", [PUZZLE, ROWS[0], ROWS[:, :80], ROWS[0].reshape(9, 9), ROWS > 0]
)
def test_what_is_no_batch_is_refused(puzzles):
    with pytest.raises(ninefold.OptionError):
        ninefold.solve_batch(puzzles)


def test_generating_does_not_depend_on_threads_or_on_where_it_starts():
    assert ninefold.generate_batch(500, seed=np.int64(1), skip=2500, threads=3) == LINES[2500:]
    assert ninefold.generate(seed=1, skip=7) == LINES[7]


def test_other_threads_run_during_a_batch():
    batch = threading.Thread(target=ninefold.count_batch, args=[["." * 81]])
    interval, turns = sys.getswitchinterval(), 0
    # With no forced switches, this thread gets a turn only if the batch lets go of the GIL.
    sys.setswitchinterval(1000)
    try:
        batch.start()
        while batch.is_alive():
            batch.join(0.001)
            turns += 1
    finally:
        sys.setswitchinterval(interval)
    assert turns > 5


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot send SIGINT to one process")
@pytest.mark.parametrize(
    "endless",
    [
        "count_batch(['.' * 81] * 99, limit=10**18)",
        "count('.' * 81, limit=10**18)",
        "generate_batch(9, clues=17, budget=10**18)",
        "generate_batch(99, size=16, rules='killer', level='expert', seed=1)",
        "solve('.' * 625, rules=['anti-knight', 'anti-king', 'non-consecutive'])",
        "generate(size=25, rules='anti-knight', level='extreme', seed=1)",
    ],
)
def test_ctrl_c_stops_endless_work_and_frees_the_core(endless):
    script = f"""
import ninefold, os, signal, threading, time
signal.signal(signal.SIGINT, signal.default_int_handler)
threading.Timer(0.3, os.kill, [os.getpid(), signal.SIGINT]).start()
try:
    ninefold.{endless}
finally:
    # The process falls idle, unless the work has outlived its call.
    busy = True
    while busy:
        before = time.process_time()
        time.sleep(0.2)
        busy = time.process_time() - before > 0.005
"""
    run = subprocess.run([sys.executable, "-c", script], capture_output=True, timeout=60)
    assert run.returncode == -signal.SIGINT
    assert b"KeyboardInterrupt" in run.stderr
