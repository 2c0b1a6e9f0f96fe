"""What two servers on one PostgreSQL hold in common."""

import contextlib

import pytest

from tallyloom.core.storage import database
from tests.support.databases import PASSWORD, server
from tests.support.http import SECRET, Served, bearer


@pytest.fixture
def pair(postgres, monkeypatch):
    monkeypatch.setenv("JWT_SECRET", SECRET)
    monkeypatch.setenv("TALLYLOOM_REQUESTS_PER_MINUTE", "6")
    monkeypatch.setenv("TALLYLOOM_FAILED_LOGINS_PER_MINUTE", "4")
    monkeypatch.setattr(database, "WAIT_SECONDS", 0.1)
    with contextlib.ExitStack() as stack:
        servers = [Served(), Served()]
        for each in servers:
            stack.callback(each.stop)
        yield servers


def test_logins_and_limits_hold_across_servers_and_across_a_restart_of_the_database(pair, caplog):
    first, second = pair
    cookie = {"Cookie": first.post("/api/login", headers=bearer()).headers["set-cookie"].partition(";")[0]}
    first.cookies.clear()
    assert second.get("/api/threads", headers=cookie).status_code == 200
    assert second.post("/api/logout", headers=cookie).status_code == 204
    busy = [each.get("/api/threads", headers=bearer(sub="bob")) for each in pair * 4]
    assert [response.status_code for response in busy] == [200] * 6 + [429] * 2
    assert 0 < int(busy[-1].headers["retry-after"]) <= 60

    server("postgres").stop()
    try:
        refused, health = first.task(bearer(sub="cy")), first.get("/api/health")
    finally:
        server("postgres").start()
    assert (refused.status_code, "retry-after" in refused.headers, health.status_code) == (503, True, 200)
    assert "check that PostgreSQL is running" in refused.json()["detail"]

    assert [each.get("/api/threads", headers=bearer(sub="cy")).json() for each in pair] == [[], []]
    assert [each.get("/api/threads", headers=cookie).status_code for each in pair * 3] == [401] * 4 + [429] * 2
    assert PASSWORD not in caplog.text
