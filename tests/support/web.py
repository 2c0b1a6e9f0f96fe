"""Stand-ins on loopback for Tavily, Bocha, SearXNG and ordinary sites. They follow the vendors' documents."""

import contextlib
import errno
import json
import threading
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlsplit

import pytest

from tallyloom.subagents.web import fetch

KEY = "test-key-0123456789abcdef"


@dataclass
class Request:
    method: str
    path: str
    params: dict
    headers: dict
    body: dict | None


@dataclass
class Response:
    body: object = b""
    """Bytes or text as they are, a dict or a list as JSON, and an iterator piece by piece."""
    status: int = 200
    headers: dict = field(default_factory=dict)


@dataclass
class Page:
    url: str
    title: str
    text: str
    date: str | None = None
    snippet: str | None = None


class _Listening(ThreadingHTTPServer):
    request_queue_size = 128


class Server:
    """Answers each request with `answer(request)`, after the responses in `first`."""

    def __init__(self, answer, host="127.0.0.1"):
        self.requests, self.first, self.closing = [], [], threading.Event()
        outer = self

        class Handler(BaseHTTPRequestHandler):
            def do_GET(self):
                parts, raw = urlsplit(self.path), self.rfile.read(int(self.headers.get("content-length", 0)))
                headers = {name.lower(): value for name, value in self.headers.items()}
                request = Request(
                    self.command, parts.path, dict(parse_qsl(parts.query)), headers, json.loads(raw or "null")
                )
                outer.requests.append(request)
                reply = outer.first.pop(0) if outer.first else answer(request)
                with contextlib.suppress(OSError):
                    self.send(reply if isinstance(reply, Response) else Response(reply))

            do_POST = do_GET

            def send(self, reply):
                is_json = isinstance(reply.body, dict | list)
                body = json.dumps(reply.body) if is_json else reply.body
                self.send_response(reply.status)
                for name, value in {
                    "Content-Type": "application/json" if is_json else "text/html",
                    **reply.headers,
                }.items():
                    self.send_header(name, value)
                self.end_headers()
                for piece in [body] if isinstance(body, str | bytes) else body:
                    self.wfile.write(piece.encode() if isinstance(piece, str) else piece)

            def log_message(self, *args):
                pass

        self._server = _Listening((host, 0), Handler)
        self.port = self._server.server_port
        self.url = f"http://{host}:{self.port}"

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *error):
        self.closing.set()
        self._server.shutdown()
        self._server.server_close()

    def dripping(self):
        """A body that never ends."""
        while not self.closing.wait(0.02):
            yield b" "

    @property
    def queries(self):
        return [(request.body or {}).get("query") or request.params.get("q") for request in self.requests]


def tavily_error(status, text):
    return Response({"detail": {"error": text}}, status)


def tavily(pages):
    def answer(request):
        if request.headers.get("authorization") != f"Bearer {KEY}":
            return tavily_error(401, f"Unauthorized: missing or invalid API key {request.headers.get('authorization')}")
        body = request.body
        if request.path != "/search" or len(body["query"]) > 400 or body.get("max_results", 5) > 20:
            return tavily_error(400, "Query is too long. Max query length is 400 characters.")
        results = [
            {
                "title": page.title,
                "url": page.url,
                "content": page.snippet or page.text[:500],
                "score": 0.9,
                "raw_content": page.text if body.get("include_raw_content") else None,
                **({"published_date": page.date} if page.date else {}),
            }
            for page in pages[: body.get("max_results", 5)]
        ]
        return {"query": body["query"], "results": results, "images": [], "response_time": 0.1}

    return Server(answer)


def bocha_error(status, text):
    return Response({"code": str(status), "message": text, "log_id": "1"}, status)


def bocha(pages):
    def answer(request):
        if "authorization" not in request.headers:
            return bocha_error(400, "The API KEY is missing")
        if request.headers["authorization"] != f"Bearer {KEY}":
            return bocha_error(401, "Invalid API KEY")
        if request.path != "/v1/web-search" or not request.body.get("query"):
            return bocha_error(400, "Missing parameter query")
        value = [
            {
                "id": None,
                "name": page.title,
                "url": page.url,
                "snippet": page.text[:60],
                "dateLastCrawled": page.date and f"{page.date}T23:30:00Z",
                **({"summary": page.snippet or page.text} if request.body.get("summary") else {}),
            }
            for page in pages[: request.body.get("count", 10)]
        ]
        data = {"_type": "SearchResponse", **({"webPages": {"value": value}} if value else {})}
        return {"code": 200, "log_id": "1", "msg": None, "data": data}

    return Server(answer)


def searxng(pages):
    def answer(request):
        query = request.params.get("q", "")
        if request.path != "/search" or request.params.get("format") != "json":
            return "<html>SearXNG</html>"
        if not query:
            return Response({"error": "No query"}, 400)
        if "!!" in query:
            return Response(status=302, headers={"Location": "/elsewhere"})
        if any(word[0] in "!:<" for word in query.split()):
            return {"query": query, "results": [], "unresponsive_engines": [["duckduckgo", "timeout"]]}
        results = [
            {
                "url": page.url,
                "title": page.title,
                "content": page.snippet or page.text[:300],
                "publishedDate": page.date and f"{page.date}T00:00:00",
            }
            for page in pages
        ]
        return {"query": query, "results": [*results, {"url": None, "title": "An answer"}], "unresponsive_engines": []}

    return Server(answer)


SERVICES = {
    "tavily": (tavily, lambda url: {"TAVILY_BASE_URL": url, "TAVILY_API_KEY": KEY}),
    "bocha": (bocha, lambda url: {"BOCHA_BASE_URL": url, "BOCHA_API_KEY": KEY}),
    "searxng": (searxng, lambda url: {"SEARXNG_URL": url}),
}


class Internet(contextlib.ExitStack):
    """Starts stand-ins and points the settings at them. No name resolves, except those put in `names`."""

    def __init__(self, monkeypatch):
        super().__init__()
        self._monkeypatch, self.names = monkeypatch, {}
        monkeypatch.setattr(fetch, "resolve", self._resolve)

    def service(self, name, pages=()):
        make, settings = SERVICES[name]
        server = self.enter_context(make(list(pages)))
        for setting, value in settings(server.url).items():
            self._monkeypatch.setenv(setting, value)
        return server

    def site(self, answer, host="127.0.0.1"):
        try:
            return self.enter_context(Server(answer, host))
        except OSError as error:
            if error.errno != errno.EADDRNOTAVAIL:
                raise
            pytest.skip(f"This machine's loopback has no {host}, as on macOS")

    async def _resolve(self, host):
        if host.startswith("127."):
            return [host]
        if host not in self.names:
            raise OSError("no such name")
        answers = self.names[host]
        return answers.pop(0) if len(answers) > 1 else answers[0]
