"""The model and the search that every contender is pointed at. The pages are made up."""

import itertools
import json
import re
import time
from dataclasses import dataclass

from tests.support.scripted_model import Reply, Request
from tests.support.web import Request as Search

MODEL_SECONDS, SEARCH_SECONDS = 0.5, 0.3
PAGES, PAGE_CHARACTERS = 5, 1500

_BATCHES = itertools.count(1)
_MILLS = ("Alder", "Birch", "Cedar", "Dogwood", "Elm")
_SENTENCES = (
    "The {mill} mill says that the wholesale price of linen fabric rose {rise}% this year.",
    "Buyers at {mill} blame a poor flax harvest and dearer freight for linen prices for batch {batch}.",
    "Orders for summer dresses kept the {mill} looms busy through batch {batch}, and stocks of yarn ran low.",
    "A blend with cotton sold at {mill} for {price} dollars a metre for batch {batch}.",
)


@dataclass(frozen=True)
class Call:
    began: float
    ended: float
    characters: int


def in_a_row(calls: list[Call]) -> int:
    """The longest chain of calls in which each began after the one before had ended."""
    count, free = 0, 0.0
    for call in sorted(calls, key=lambda call: call.ended):
        if call.began >= free:
            count, free = count + 1, call.ended
    return count


def search(request: Search) -> dict[str, object]:
    time.sleep(SEARCH_SECONDS)
    assert request.body
    query, whole = request.body["query"], request.body.get("include_raw_content")
    # No two searches give the same text, so that no contender's cache can help.
    pages = {mill: _page(mill, 12 + n, first := 20 * next(_BATCHES)) for n, mill in enumerate(_MILLS[:PAGES])}
    results = [
        {"title": f"{mill} linen news", "url": f"https://{mill.lower()}.example/{first}", "score": 0.9}
        | {"content": text, "raw_content": text if whole else None}
        for mill, text in pages.items()
    ]
    return {"query": query, "results": results, "images": [], "response_time": SEARCH_SECONDS}


def _page(mill: str, rise: int, first: int) -> str:
    later = [(sentence, n) for n in range(first, first + 20) for sentence in _SENTENCES[1:]]
    said = [s.format(mill=mill, rise=rise, batch=n, price=4 + n % 20) for s, n in [(_SENTENCES[0], 0), *later]]
    return " ".join(said)[:PAGE_CHARACTERS]


class Model:
    """Gives each contender the shortest right answer to what it asks, and notes the calls."""

    def __init__(self) -> None:
        self.calls: list[Call] = []

    def __call__(self, request: Request) -> object:
        began, sent = time.monotonic(), json.dumps(request.body, ensure_ascii=False)
        time.sleep(MODEL_SECONDS)
        self.calls.append(Call(began, time.monotonic(), len(sent)))
        return _reply(request)


def _reply(request: Request) -> object:
    found, query = _SENTENCES[0].format(mill=_MILLS[0], rise=12), "wholesale linen fabric price"
    match request.name:
        case "intent":
            return {"intent": "question"}
        case "plan":
            return {"tasks": [{"id": "a", "tool": "web_search", "args": {"query": query}}]}
        case "report":
            source = re.search(rf"\b(a_\w+)\b[^\n]*{_MILLS[0]}", request.user)
            assert source, request.user
            return {"title": "Linen prices", "sections": [{"type": "text", "text": f"{found} [{source[1]}]"}]}
    if request.body.get("tools") and request.messages[-1]["role"] != "tool":
        return Reply(tool_calls=[("internet_search", {"query": query})])
    if "agent_role_prompt" in request.text:
        return {"server": "Textiles agent", "agent_role_prompt": "You are a textiles analyst."}
    if "search queries" in request.text:
        return [f"{query} {angle}" for angle in ("this year", "causes", "outlook")]
    return found
