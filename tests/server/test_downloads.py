import json
from pathlib import Path
from urllib.parse import unquote

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tallyloom.server.veil import Veil
from tests.support.http import MAKE
from tests.support.orders import ORDERS


def is_inert(response):
    headers = response.headers
    return headers["content-disposition"].startswith("attachment") and headers["x-content-type-options"] == "nosniff"


def test_a_run_exports_in_each_format_and_its_plan_runs_on_another_file(client):
    client.upload()
    result = client.chat(message="How did sales go?")[-2]["output"]
    run = f"/api/runs/{result['run_id']}"
    files = {form: client.get(f"{run}/export", params={"format": form}) for form in ("md", "html", "json", "plan")}
    traces = {form: client.get(f"{run}/trace/export", params={"format": form}) for form in ("md", "json")}
    assert all(map(is_inert, [*files.values(), *traces.values()]))
    assert (files["md"].text.strip(), files["json"].json()) == (result["answer"].strip(), result)
    assert "1,402.00" in files["html"].text
    assert "<svg" in files["html"].text
    assert all("decompose" in trace.text for trace in traces.values())
    for form, start in (("pdf", b"%PDF"), ("docx", b"PK"), ("xlsx", b"PK")):
        response = client.get(f"{run}/export", params={"format": form})
        assert is_inert(response)
        assert response.content.startswith(start)
        assert response.headers["content-disposition"].endswith(f'.{form}"')
    asked = client.chat(message="导出为Excel，文件名叫一月 销售")[-2]["output"]
    [listed] = client.get(f"/api/runs/{asked['run_id']}/files").json()
    assert unquote(listed["url"]) == asked["evidence"][0]["path"]
    drawn = client.post("/api/console/markdown", json={"text": asked["answer"]}).json()["html"]
    assert (listed["name"], f'href="{listed["url"]}"' in drawn) == ("一月-销售.xlsx", True)
    assert client.get(listed["url"]).content.startswith(b"PK")
    assert client.get(f"/api/runs/{asked['run_id']}/export?format=html").text == files["html"].text
    assert client.get(f"{run}/export", params={"format": "exe"}).status_code == 422

    client.upload(text=f"{ORDERS}A7,2025-02-28,Wool coat,1,98.00,France\n", thread="next")
    assert (
        "1,500.00" in client.chat(message="Again", plan=files["plan"].json(), thread_id="next")[-2]["output"]["answer"]
    )


def test_a_made_file_is_an_attachment_and_no_view_shows_the_servers_path(client, home, tmp_path):
    stream = client.chat(message="Run it", plan=MAKE)
    run = f"/api/runs/{stream[0]['run_id']}"
    url = stream[-2]["output"]["evidence"][0]["path"]
    assert client.get(f"{run}/files").json() == [{"name": "page.html", "bytes": 25, "url": url}]
    response = client.get(url)
    assert (response.text, response.headers["content-type"]) == (
        "<script>alert(1)</script>",
        "application/octet-stream",
    )
    assert is_inert(response)

    with client.socket("/ws/t") as socket:
        views = [json.dumps(stream), *socket]
    routes = ["", "/trace", "/trace/export?format=md", "/export?format=md", "/export?format=html"]
    views += [client.get(run + route).text for route in routes]
    assert [view for view in views if tmp_path.name in view.replace("\\", "")] == []

    (home / "made" / stream[0]["run_id"] / "link.txt").symlink_to(home / "tallyloom.sqlite")
    for name in (
        "link.txt",
        "..%2F..%2Ftallyloom.sqlite",
        "%2E%2E/%2E%2E/tallyloom.sqlite",
        f"{home}/tallyloom.sqlite",
        "%00",
    ):
        assert client.get(f"{run}/files/{name}").status_code == 404, name


@pytest.mark.parametrize(
    ("home", "said", "shown"),
    [
        ("/srv/my_shop", "open /srv/my_shop/cache/a.duckdb", "open [home]/cache/a.duckdb"),
        ("/srv/my_shop", r"in /srv/my\_shop.", "in [home]."),
        ("/srv/my_shop", r"failed:\n/srv/my\\_shop/x", r"failed:\n[home]/x"),
        ("/srv/店", r"/srv/\u5e97/made/abc/a.png", "/api/runs/abc/files/a.png"),
        ("/srv/my_shop", "/srv/my_shopping https://a.example/srv/my_shop", None),
        ("/tally", "/tally/checkout /tally/files/0a", "/tally/checkout [home]/files/0a"),
    ],
)
def test_only_the_servers_own_paths_are_covered(home, said, shown):
    assert Veil(Path(home)).cover(said.encode()).decode() == (shown or said)


@given(st.lists(st.sampled_from(["/srv/a_b", "/made/", "r1", "\\", '"', "\n", "/", "店", " "]) | st.text(max_size=3)))
def test_covered_json_is_still_json(parts):
    covered = Veil(Path("/srv/a_b")).cover(json.dumps(["".join(parts)], ensure_ascii=False).encode())
    assert " /srv/a_b/" not in json.loads(covered)[0]
