"""The whole route table, walked by everyone who must get nothing from it."""

import json
import re
import sqlite3

from fastapi.routing import iter_route_contexts
from websockets.exceptions import InvalidStatus

from tests.support.http import API_TOKEN, MAKE, POLICY, SECRET, bearer, token, until
from tests.support.orders import ORDERS

PUBLIC = {"/", "/trace", "/static/{name:path}", "/widget.js", "/docs", "/docs/static", "/openapi.json", "/api/health"}
PUBLIC |= {"/api/shop/chat", "/api/shop/history", "/api/shop/runs/{run_id}/resume"}
STARTING = {"POST /api/chat", "POST /api/task", "POST /api/upload"}
SHARED = {
    "GET /api/knowledge",
    "POST /api/knowledge",
    "POST /api/knowledge/search",
    "DELETE /api/knowledge/{document_id}",
}
"""What a tenant's users have in common."""

THREAD, MARK = "hush-thread", "hush"
FORM = {"files": {"files": ("other.csv", ORDERS)}, "data": {"thread_id": THREAD}}
NAMING = {
    "POST /api/chat": {"json": {"message": "Sales?", "thread_id": THREAD}},
    "POST /api/task": {"json": {"query": "Sales?", "session_id": THREAD}},
    "POST /api/upload": FORM,
    "GET /api/memory": {"params": {"thread_id": THREAD}},
    "DELETE /api/memory": {"params": {"thread_id": THREAD}},
    "POST /api/knowledge/search": {"json": {"query": "parcel", "thread_id": THREAD}},
}
"""Routes that can name another's thread outside their path."""
BODIES = {
    "POST /api/console/markdown": {"json": {"text": "Mine"}},
    "POST /api/runs/{run_id}/resume": {"json": {"answers": {"x": "approve"}}},
    "PATCH /api/threads/{thread_id}": {"json": {"title": "Mine"}},
    "PATCH /api/threads/{thread_id}/files/{name}": {"json": {"roles": {"Country": None}}},
    "POST /api/knowledge": {"files": {"files": ("own.md", "# Mine\n\nSome words of my own.")}},
    "POST /api/knowledge/search": {"json": {"query": "parcel returned refund"}},
}


def routes(client):
    table = [
        f"{method} {route.path}"
        for route in iter_route_contexts(client.app.routes)
        for method in route.methods or ["WS" if route.path.startswith("/ws") else "GET"]
    ]
    assert {"WS /ws/{thread_id}", "GET /metrics", "DELETE /api/threads/{thread_id}"} <= set(table)
    return [route for route in table if route.split()[1] not in PUBLIC]


def call(client, route, ids, headers, **request):
    method, pattern = route.split()
    own = ids | {"name": "page.html" if "run_id" in pattern else f"{MARK}.csv"}
    path = re.sub(r"\{(\w+)[^}]*\}", lambda match: str(own[match[1]]), pattern)
    if method != "WS":
        response = client.request(method, path, headers=headers, **request)
        client.cookies.clear()
        return response.status_code, response.text
    try:
        with client.socket(path, headers) as socket:
            return 200, "".join(socket)
    except InvalidStatus as refusal:
        return refusal.response.status_code, ""


def belongings(client, ann):
    client.upload(f"{MARK}.csv", thread=THREAD, headers=ann)
    client.chat(ann, message=f"How did sales go? {MARK}", thread_id=THREAD)
    run = client.chat(ann, message=MARK, plan=MAKE, thread_id=THREAD)[0]["run_id"]
    added = client.post("/api/knowledge", files={"files": (f"{MARK}.md", POLICY)}, headers=ann).json()["added"]
    memory = until(lambda: client.get("/api/memory?layer=analysis", headers=ann).json())[0]["id"]
    return {"thread_id": THREAD, "run_id": run, "document_id": added[0]["document"]["id"], "memory_id": memory}


def test_a_stranger_and_a_shopper_reach_no_route(guarded):
    ids = dict.fromkeys(["thread_id", "run_id", "document_id", "memory_id"], 1)
    callers = [({}, 401), (bearer("wrong"), 401), (bearer(key=SECRET[::-1]), 401), (bearer(role="shopper"), 403)]
    callers += [({"Cookie": f"tallyloom_session={token()}"}, 401)]
    for headers, status in callers:
        assert {route: call(guarded, route, ids, headers)[0] for route in routes(guarded)} == dict.fromkeys(
            routes(guarded), status
        )
        assert guarded.get("/api/health", headers=headers).json() == {"status": "ok"}
    assert guarded.get("/api/threads", params={"token": API_TOKEN}).status_code == 401
    assert guarded.get("/docs/static/%2E%2E/%2E%2E/api/threads").status_code == 404
    assert "intents" in guarded.get("/api/health", headers=bearer()).json()


def test_anothers_id_is_a_404_on_every_route_and_no_list_shows_it(guarded):
    ann, table = bearer(), routes(guarded)
    ids = belongings(guarded, ann)
    reads = [route for route in table if route.split()[0] in ("GET", "WS") and route != "GET /metrics"]
    before = {route: call(guarded, route, ids, ann) for route in reads}
    assert {status for status, _ in before.values()} == {200}, "the ids are real"

    others = {"owner": bearer(sub="bob"), "tenant": bearer(tenant="rival"), "operator": bearer(API_TOKEN)}
    for who, headers in others.items():
        for route in table:
            if route in NAMING:
                assert call(guarded, route, ids, headers, **NAMING[route])[0] == 404, (who, route)
            if route in STARTING or (who == "owner" and route in SHARED):
                continue
            status, text = call(guarded, route, ids, headers, **BODIES.get(route, {}))
            assert status in ((404,) if "{" in route else (200, 204)), (who, route, text)
            assert status == 404 or not re.search(f"{MARK}|{ids['run_id']}|30 days", text), (who, route)
    assert {route: call(guarded, route, ids, ann) for route in reads} == before

    assert MARK in guarded.get("/api/knowledge", headers=others["owner"]).text
    for who, count in {"owner": 2, "tenant": 0, "operator": 0}.items():
        metrics = guarded.get("/metrics", headers=others[who]).text
        assert f'tallyloom_runs{{status="completed"}} {count}.0' in metrics
        assert ('route="/api/chat",status="200"' in metrics) == (who == "owner")
        assert ("process_resident_memory_bytes" in metrics) == (who == "operator")


def test_a_key_is_its_callers_own(guarded):
    runs = {guarded.task(bearer(tenant=name) | {"Idempotency-Key": "k"}, query="Hi").json()["run_id"] for name in "ab"}
    assert len(runs) == 2


def test_a_database_is_its_tenants_alone_and_its_place_is_not_shown(serve, tmp_path_factory):
    folder = tmp_path_factory.mktemp("elsewhere")
    with sqlite3.connect(folder / "shop.db") as shop:
        shop.executescript("create table stock(sku text, units integer); insert into stock values ('hush', 7)")
    sources = f"sqlite:///{folder}/shop.db sqlite:///{folder}/gone.db"
    client = serve(API_TOKEN=API_TOKEN, JWT_SECRET=SECRET, TALLYLOOM_SOURCES=sources)
    plan = {"tasks": [{"id": "t1", "tool": "sql_query", "args": {"sql": "select * from stock", "source": "shop"}}]}

    status = client.get("/api/status", headers=bearer(API_TOKEN))
    assert {database["name"]: database["tables"] for database in status.json()["databases"]} == {
        "shop": 1,
        "gone": None,
    }
    own = json.dumps(client.chat(bearer(API_TOKEN), message="Run it", plan=plan))
    assert "hush" in own
    assert folder.name not in own + status.text
    assert client.get("/api/status", headers=bearer()).json()["databases"] == []
    assert "hush" not in client.post("/api/chat", json={"message": "Run it", "plan": plan}, headers=bearer()).text
