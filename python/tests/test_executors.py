import multiprocessing
import os
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor

import pytest
from distributed import Client, WorkerPlugin
from joute import fighters, warriors

TEAMS = fighters.Match("Tisonne,Sérac", "Mascaret,Zigzag", right_ai="random")
DUEL = warriors.Match("Helmut", "Olga", duel=True)


def assert_same_counts(executor):
    for match, options in [(TEAMS, {"detail": True}), (DUEL, {})]:
        spread = match.simulate(range(5, 3_006), seed=1, executor=executor, tasks=7, **options)
        assert spread == match.simulate(range(5, 3_006), seed=1, **options)
    assert DUEL.simulate(3, seed=1, executor=executor) == DUEL.simulate(3, seed=1)


def test_threads_and_processes_give_the_counts_of_a_local_run():
    with ThreadPoolExecutor(2) as executor:
        assert_same_counts(executor)
    with ProcessPoolExecutor(2, multiprocessing.get_context("spawn")) as executor:
        assert_same_counts(executor)


def test_a_failing_task_raises():
    match = warriors.Match("Helmut", "Olga", left_ai=lambda battle: 1 / 0)
    with ThreadPoolExecutor(1) as executor, pytest.raises(ZeroDivisionError):
        match.simulate(100, executor=executor)


@pytest.fixture(scope="module")
def client():
    options = {"host": "127.0.0.1", "scheduler_port": 0, "dashboard_address": None}
    with Client(n_workers=2, threads_per_worker=1, **options) as client:
        yield client


def test_a_dask_cluster_gives_the_counts_of_a_local_run(client):
    assert_same_counts(client.get_executor())
    match = warriors.Match("winners", "loosers", left_ai=lambda battle: battle.moves()[-1])
    assert match.simulate(30, seed=1, executor=client.get_executor()) == match.simulate(30, seed=1)


def test_a_worker_lost_midway_changes_no_count(client, tmp_path):
    class Crash(WorkerPlugin):
        """The first worker to start its third task dies, and leaves a mark."""

        started = 0

        def transition(self, key, start, finish, **details):
            self.started += finish == "executing"
            if self.started == 3:
                try:
                    (tmp_path / "died").mkdir()
                except FileExistsError:
                    return
                os._exit(1)

    client.register_plugin(Crash())
    spread = TEAMS.simulate(20_000, seed=2, detail=True, executor=client.get_executor())
    assert (tmp_path / "died").exists()
    assert spread == TEAMS.simulate(20_000, seed=2, detail=True)
