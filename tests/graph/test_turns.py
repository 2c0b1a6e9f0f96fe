import pytest

from tallyloom.core.storage.queue import Job
from tallyloom.graph.request import Means
from tallyloom.graph.turns import ready


@pytest.mark.parametrize(
    "url",
    [
        "postgresql://me:hunter2@db:5432/shop",
        "postgresql+psycopg://me:hun@ter/2?@db:5432/shop",
        "postgres://me:hunter?a=2@db:5432/shop",
        "postgres://db:5432/shop?user=me&password=hunter2",
        "postgres://db:5432/shop?password=me@hunter2",
    ],
)
def test_what_a_run_needs_is_stored_without_a_password(url):
    assert Means.of([url], []).databases in (["postgres://db:5432/shop"], ["postgres://"])


@pytest.mark.parametrize(
    ("crashes", "running", "starts"),
    [
        ([0, 1, 1], [], [0, 1, 2]),
        ([2, 2, 0], [], [0, 2]),
        ([2, 2, 0], [0], [2]),
        ([3, 2], [], [1]),
        ([3, 0, 0], [1], []),
        ([3, 0], [], [0]),
        ([3, 0], [0], []),
    ],
)
def test_runs_that_were_there_at_several_crashes_are_kept_apart(crashes, running, starts):
    jobs = [Job(n, f"r{n}", f"t{n}", "", "", "me", 0, False, n in running, False, c) for n, c in enumerate(crashes)]
    assert sorted(job.id for job in ready(jobs, "me", running, draining=False)) == starts
