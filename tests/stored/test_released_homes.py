"""Home folders as released versions wrote them open whole, and their paused runs go on."""

import json
import zipfile
from pathlib import Path

import pytest

from tests.support.forked import run_command
from tests.support.served import Served, calls, check_log
from tests.support.shoppers import Shopper

HOMES = sorted(Path(__file__).parent.glob("*.zip"))


def trimmed(now, then):
    """Without the fields that a later version has added."""
    if isinstance(now, dict) and isinstance(then, dict):
        return {key: trimmed(value, then[key]) for key, value in now.items() if key in then}
    if isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        return list(map(trimmed, now, then))
    return now


@pytest.mark.parametrize("archive", HOMES or ["missing"], ids=lambda archive: Path(archive).stem)
def test_it_opens_whole_and_goes_on(archive, backend):
    with zipfile.ZipFile(archive) as files:
        files.extractall()
    said = json.loads(Path("said.json").read_bytes())
    if backend:
        assert (moved := run_command("migrate")).returncode == 0, moved.stderr

    with Served() as server:
        for route, then in said["routes"].items():
            assert trimmed(server.http.get(route).json(), then) == then, route

        def approved(thread):
            [run] = server.http.get(f"/api/threads/{thread}/runs").json()
            [pause] = server.result(run["run_id"])["pending"]
            assert server.resume(run["run_id"], {pause["id"]: {"decision": "approve"}}) == 200
            result = server.settled(run["run_id"])
            check_log(server.trace(run["run_id"]))
            return result

        assert "1,402.00" in approved("plan")["answer"]
        assert (approved("action")["status"], calls()) == ("completed", ["write"])
        followed = server.settled(server.ask(query="And France?", thread_id="finished"))
        assert (followed["intent"], "500.00" in followed["answer"]) == ("sales", True)
        hits = server.http.post("/api/knowledge/search", json={"query": "parcel returned full refund"}).json()["hits"]
        assert hits[0]["source"] == "parcels.md"
        shopper = Shopper(server.http, thread_id=said["thread_id"])
        assert "waterproof" in shopper.say("tell me about the first one").lower()
        assert shopper.fields["thread_id"] == said["thread_id"]
