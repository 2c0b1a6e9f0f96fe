"""Writes a home folder for later versions to open: `python -m tests.stored.write NAME`.

Add one for each release that changes what is stored, and never write an old one again. Everything in it is made up.
"""

import contextlib
import json
import os
import sys
import tempfile
import zipfile
from pathlib import Path

from tallyloom.core.storage.backup import back_up
from tests.support.errands import errand
from tests.support.http import POLICY
from tests.support.orders import ORDERS
from tests.support.served import Served
from tests.support.shoppers import Shopper, stock


def fill(server):
    """Gives what was said, by the route that gives it."""
    for thread in ("finished", "plan"):
        server.http.post("/api/upload", files={"files": ("orders.csv", ORDERS)}, data={"thread_id": thread})
    server.http.post("/api/knowledge", files={"files": ("parcels.md", POLICY)}).raise_for_status()
    asked = [
        server.ask(query="How did sales go in Germany?", thread_id="finished"),
        server.ask(query="Our fee is 15%", thread_id="preference"),
        server.ask(query="销售情况怎么样", thread_id="plan", review_plan=True),
        server.ask(errand("read"), errand("write", "change", ["read"]), thread_id="action"),
    ]
    assert [server.settled(run)["status"] for run in asked] == ["completed", "completed", "waiting", "waiting"]
    shopper = Shopper(server.http)
    shopper.say("waterproof running shoes")
    routes = [f"/api/runs/{run}{part}" for run in asked for part in ("", "/trace?limit=1000")]
    routes += ["/api/knowledge", "/api/memory?layer=long_term", "/api/memory?layer=analysis", "/api/threads"]
    return {"routes": {route: server.http.get(route).raise_for_status().json() for route in routes}, **shopper.fields}


def write(target):
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        os.environ.update(TALLYLOOM_HOME=f"{folder}/home", EMBEDDING_MODEL="none")
        stock()
        with Served(quiet=True) as server:
            said = fill(server)
        back_up(Path("home"), Path("copy"))
        with zipfile.ZipFile(target, "x", zipfile.ZIP_LZMA) as archive:
            archive.writestr("said.json", json.dumps(said, ensure_ascii=False))
            for path in sorted(Path("copy").rglob("*")):
                if path.is_file() and path.name != "session.key":
                    assert folder.encode() not in path.read_bytes(), path
                    archive.write(path, "home" / path.relative_to("copy"))


if __name__ == "__main__":
    write(Path(__file__).with_name(f"{sys.argv[1]}.zip"))
