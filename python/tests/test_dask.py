import os

import dask.dataframe as dd
import pandas as pd
import pytest
from distributed import Client, LocalCluster
from samples import CLASH, PUZZLE, SOLUTION, TWO_WAYS, X_WING, disguised

import ninefold
import ninefold.dask

OPTIONS = {"seed": 5, "level": ["easy", "hard"]}


@pytest.fixture
def client():
    with (
        LocalCluster(
            host="127.0.0.1",
            n_workers=2,
            threads_per_worker=1,
            dashboard_address=None,
            scheduler_kwargs={"dashboard_address": "127.0.0.1:0"},
        ) as cluster,
        Client(cluster) as client,
    ):
        yield client


def write_rows(folder, midway=lambda part: part):
    """Puzzles 0 to 599, then disguises of 400 to 899, of which 200 are duplicates."""
    plain = ninefold.dask.generate(600, partition_size=100, **OPTIONS)
    more = ninefold.dask.generate(500, skip=400, partition_size=70, **OPTIONS)
    more["puzzle"] = more["puzzle"].map(lambda line: line[::-1], meta=("puzzle", "string"))
    frame = dd.concat([plain, more])
    kept = ninefold.dask.unique(frame)
    ninefold.dask.rate(kept.map_partitions(midway, meta=kept._meta)).to_parquet(
        folder, write_index=False
    )
    return dd.read_parquet(folder).compute().to_dict("records")


def rows_of_one_process():
    puzzles = ninefold.generate_batch(900, **OPTIONS)
    puzzles[600:] = [line[::-1] for line in puzzles[600:]]
    return [
        {"number": number, "puzzle": puzzle, **vars(ninefold.rate(puzzle)), "status": "rated"}
        for number, puzzle in enumerate(puzzles)
    ]


def test_two_workers_give_the_rows_of_one_process(client, tmp_path):
    assert write_rows(tmp_path / "rows") == rows_of_one_process()


def test_a_worker_that_dies_part_way_changes_no_row(client, tmp_path):
    marker, test_process = tmp_path / "died", os.getpid()

    def die_once(part):
        if 450 in part["number"].tolist() and os.getpid() != test_process and not marker.exists():
            marker.touch()
            os._exit(1)
        return part

    assert write_rows(tmp_path / "rows", die_once) == rows_of_one_process()
    assert marker.exists()


def test_bad_rows_are_kept_and_reported():
    puzzles = [X_WING, None, CLASH, PUZZLE, TWO_WAYS, disguised(PUZZLE), "oops", CLASH]
    frame = dd.from_pandas(pd.DataFrame({"quiz": puzzles, "level": range(8)}), npartitions=3)
    kept = ninefold.dask.unique(frame, column="quiz")
    rated = ninefold.dask.rate(kept, column="quiz", up_to=3).compute()
    assert rated["input_level"].tolist() == [0, 1, 2, 3, 4, 6, 7]
    assert rated["status"].tolist() == [
        "above",
        "unreadable",
        "no-solution",
        "rated",
        "multiple-solutions",
        "unreadable",
        "no-solution",
    ]
    solved = ninefold.dask.solve(kept, column="quiz").compute()
    assert solved["solution"].dropna().tolist()[1:] == [SOLUTION]


def test_a_bad_request_is_refused_before_any_work():
    with pytest.raises(ninefold.OptionError, match="17 to 80"):
        ninefold.dask.generate(10, seed=1, clues=16)
    with pytest.raises(ninefold.OptionError, match="no column `quiz`"):
        ninefold.dask.rate(ninefold.dask.generate(10, seed=1), column="quiz")
    assert len(ninefold.dask.unique(ninefold.dask.generate(0, seed=1)).compute()) == 0


def test_options_reach_every_partition_and_a_pandas_frame_is_refused():
    frame = ninefold.dask.generate(4.0, seed=1, partition_size=2, level=iter(["hard"]))
    rows = frame.compute(scheduler="synchronous")
    assert list(rows.puzzle) == ninefold.generate_batch(4, seed=1, level="hard")
    with pytest.raises(ninefold.OptionError, match="from_pandas"):
        ninefold.dask.solve(rows)
