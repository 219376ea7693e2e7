"""The process dies with no warning. For the long run, of kills at random moments, set YIFANG_KILLS=100."""

import os
import random
import shutil
import signal
from functools import partial
from typing import NamedTuple

import pytest

from core.workbench.settings import planned_stages
from tests.core.faults.jobs import CHOICE, importing, reranking, run, saving, training, translating, work_in
from tests.core.faults.victim import Victim, kill

KILLS = int(os.environ.get("YIFANG_KILLS", 8))
JOBS = (training, importing, saving, reranking)


class State(NamedTuple):
    work: dict
    translation: str


def state_of(folder):
    return State(work_in(folder), run(translating, folder))


@pytest.fixture(scope="module")
def undisturbed(original, tmp_path_factory):
    """For each job: the stage of each of its events, and the state that it leaves."""
    outcomes = {}
    for job in JOBS:
        folder = shutil.copytree(original, tmp_path_factory.mktemp("undisturbed") / "project")
        outcomes[job] = Victim(job, folder).wait().events, state_of(folder)
    return outcomes


def kill_and_recover(job, folder, at, delay, after):
    before = state_of(folder)
    assert Victim(job, folder, partial(kill, at, delay)).wait().exit_code == -signal.SIGALRM
    left = state_of(folder)
    if job is saving:  # each save is there whole, or not at all
        saved = after.work["targets"][: len(left.work["targets"]) // 2 * 2]
        assert left.work == before.work | {"targets": saved, "confirmed": saved}
    else:
        assert left in (before, after)
    run(job, folder)
    assert state_of(folder) == after
    assert not list(folder.glob("models/unfinished*"))


@pytest.mark.parametrize("stage", planned_stages(CHOICE))
def test_killed_in_each_stage_of_training(folder, undisturbed, stage):
    events, after = undisturbed[training]
    middle = events.index(stage) + events.count(stage) // 2
    kill_and_recover(training, folder, middle + 1, 1e-6, after)


@pytest.mark.parametrize("seed", range(KILLS))
def test_killed_at_any_moment(folder, undisturbed, seed):
    job, chance = JOBS[seed % len(JOBS)], random.Random(seed)
    events, after = undisturbed[job]
    kill_and_recover(job, folder, chance.randint(2, len(events)), chance.uniform(1e-6, 5e-4), after)
