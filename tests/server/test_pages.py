"""The console's files and its own routes, without a browser."""

import re
from pathlib import Path
from typing import get_args

import tallyloom.server
from tallyloom.core.words import read_yaml
from tallyloom.retrieval.tables.profile import Grain, Role
from tests.support.http import POLICY, bearer

STATIC = Path(tallyloom.server.__file__).parent / "web" / "static"
WORDS = read_yaml(STATIC / "shared" / "words.yaml") | read_yaml(STATIC / "chat" / "words.yaml")


def test_pages_are_public_strict_and_cached_and_only_listed_files_are_served(guarded):
    for path in ("/", "/trace"):
        page = guarded.get(path)
        assert "default-src 'none'" in page.headers["content-security-policy"]
        assert "unsafe" not in page.headers["content-security-policy"]
        assert {guarded.get(link).status_code for link in re.findall(r'(?:href|src)="(/[^"]*)"', page.text)} == {200}
        assert guarded.get(path, headers={"If-None-Match": page.headers["etag"]}).status_code == 304
        assert guarded.get(path, headers={"If-None-Match": '"older"'}).status_code == 200
    for path in ("/static/..%2F..%2Fapp.py", "/static/chat", "/static/chat/words.yaml", "/static/%00"):
        assert guarded.get(path).status_code == 404
    assert guarded.post("/api/console/markdown", json={"text": "a"}).status_code == 401

    tools = guarded.get("/api/status", headers=bearer()).json()["tools"]
    assert {tool["name"] for tool in tools if f"tool_{tool['name']}" not in WORDS} == {"hold", "make"}


def test_every_word_that_the_page_says_is_there_in_both_languages():
    source = "".join(path.read_text() for folder in ("chat", "shared") for path in (STATIC / folder).glob("*.js"))
    assert {*re.findall(r'\bt\("(\w+)"', source), *(f"grain_{grain}" for grain in get_args(Grain))} - set(
        WORDS
    ) == set()
    assert set(WORDS["roles"]["en"]) == set(WORDS["roles"]["zh"]) == set(get_args(Role))
    for key, entry in WORDS.items():
        assert set(entry) == {"en", "zh"}, key
        english, chinese = (set(re.findall(r"\$\{?([a-z]+)", str(text))) for text in entry.values())
        assert english == chinese, key


def test_threads_are_searched_and_an_upload_is_taken_back_until_it_is_used(client):
    for name in ("returns.md", "spare.md"):
        client.upload(name, POLICY + name)
    assert client.delete("/api/threads/t/files/spare.md").status_code == 200
    assert client.delete("/api/threads/t/files/spare.md").status_code == 404
    assert client.get("/api/console/threads/t").json()["staged"] == ["returns.md"]
    run_id = client.chat(message="When can a parcel be returned? 退货")[0]["run_id"]
    assert client.delete("/api/threads/t/files/returns.md").status_code == 409
    shown = client.get("/api/console/threads/t").json()
    assert (shown["files"], shown["staged"]) == ({run_id: ["returns.md"]}, [])

    client.patch("/api/threads/t", json={"title": "Policies"})
    searches = {"POLICIES": 1, "退货": 1, "parcel policies": 1, "delivery": 1, "parcel coat": 0, "%": 0, "\0zz": 0}
    assert {words: len(client.get("/api/threads", params={"search": words}).json()) for words in searches} == searches
