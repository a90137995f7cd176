"""Times a batch beside the command line: `python python/bench/batch.py BINARY FILE`."""

import argparse
import statistics
import subprocess
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import numpy as np

import ninefold

PUZZLES = 1_000_000
ROUNDS = 15


def race(binary: Path, source: Path, threads: int, folder: Path) -> None:
    originals = [record.puzzle for record in ninefold.read(source)]
    order = np.random.default_rng(1).integers(len(originals), size=PUZZLES)
    lines = [originals[index] for index in order]
    text = "".join(lines).replace(".", "0").encode()
    digits = (np.frombuffer(text, np.uint8) - ord("0")).reshape(PUZZLES, -1)
    wide, floats = digits.astype(np.int64), digits.astype(np.float64)
    puzzles, answers = folder / "puzzles.txt", folder / "answers.txt"
    puzzles.write_text("\n".join(lines) + "\n")
    command = [str(binary), "solve", "-j", str(threads), str(puzzles)]
    contenders: dict[str, Callable[[], object]] = {
        "command line": lambda: subprocess.run(command, stdout=subprocess.DEVNULL, check=True),
        "uint8 array": lambda: ninefold.solve_batch(digits, threads=threads),
        "int64 array": lambda: ninefold.solve_batch(wide, threads=threads),
        "float64 array": lambda: ninefold.solve_batch(floats, threads=threads),
        "list of strings": lambda: ninefold.solve_batch(lines, threads=threads),
    }
    subprocess.run([*command, "-o", str(answers)], check=True)
    solutions = ninefold.solve_batch(digits).values + ord("0")
    if solutions.astype(np.uint8).tobytes() != answers.read_bytes().replace(b"\n", b""):
        raise SystemExit("the answers differ")

    times: dict[str, list[float]] = {name: [] for name in contenders}
    for _ in range(ROUNDS):
        for name, run in contenders.items():
            start = time.perf_counter()
            run()
            times[name].append(time.perf_counter() - start)
    medians = {name: statistics.median(seconds) for name, seconds in times.items()}
    for name, seconds in medians.items():
        print(
            f"| {threads} | {name} | {seconds:.3f} s | {seconds / medians['command line']:.2f}x |"
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("binary", type=Path, help="a release build of the command line")
    parser.add_argument("file", type=Path, help="proper puzzles")
    parser.add_argument("--threads", type=int, nargs="+", default=[1, 2])
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        for threads in options.threads:
            race(options.binary, options.file, threads, Path(folder))


if __name__ == "__main__":
    main()
