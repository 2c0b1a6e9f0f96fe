"""An OpenAI-compatible server on loopback that answers from a script, so that the real client runs.

    with ScriptedModel(
        on("intent", {"intent": "sales"}),               # a dict or a list is sent as JSON
        on("plan", Error(503)),
        on("plan", lambda request: {...}, delay=0.1),    # a function of the request
        on("review", "no idea", repeat=True),
        "Hello.",                                        # for a call of any name
    ) as server:
        settings = Settings(**server.env)

A call takes the first unspent step that fits its name. Leaving the block fails if a call found no step, or if a step
was never used. `ScriptedModel(answer=function)` answers every call that no step takes.
"""

import contextlib
import json
import socket
import threading
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any
from urllib.parse import unquote

HANG_UP = object()
"""Among `Raw` chunks: drop the connection here."""
DONE = "data: [DONE]\n\n"


@dataclass
class Request:
    name: str
    path: str
    headers: dict
    """With names in lower case."""
    body: dict

    @property
    def messages(self):
        return self.body["messages"]

    @property
    def system(self):
        return "".join(m["content"] for m in self.messages if m["role"] == "system")

    @property
    def user(self):
        """The last user message."""
        return next(m["content"] for m in reversed(self.messages) if m["role"] == "user")

    @property
    def text(self):
        return "\n".join(str(m.get("content") or "") for m in self.messages)

    @property
    def format(self):
        return self.body.get("response_format", {}).get("type")


@dataclass
class Reply:
    content: Any = ""
    finish_reason: str | None = None
    reasoning: str = ""
    tool_calls: list = field(default_factory=list)
    """(name, arguments) pairs. Arguments given as text are sent as they are."""
    usage: tuple | None = (100, 20)
    chunk_size: int = 40
    pause: float = 0
    """Seconds between chunks."""


@dataclass
class Error:
    status: int
    body: Any = "Scripted failure."
    """Text becomes the message of an OpenAI error object. A dict, a list or bytes are sent as they are."""
    headers: dict = field(default_factory=dict)


@dataclass
class Raw:
    """A response, piece by piece: a dict is an event, text and bytes are sent as they are, a number is a pause."""

    chunks: list
    content_type: str = "text/event-stream"


@dataclass
class Step:
    reply: Any
    name: str | None = None
    times: int = 1
    repeat: bool = False
    delay: float = 0
    used: int = 0


def on(name, reply, *, times=1, repeat=False, delay=0):
    """A step for calls of this name (None for any), used `times` times, or with `repeat` at least that often."""
    return Step(reply, name, times, repeat, delay)


def chunk(finish_reason=None, **delta):
    return {
        "object": "chat.completion.chunk",
        "choices": [{"index": 0, "delta": delta, "finish_reason": finish_reason}],
    }


class ScriptedModel:
    def __init__(self, *steps, answer=None, model="scripted", key="sk-scripted-0123456789abcdef"):
        self.model, self.key = model, key
        self.requests = []
        self.most_at_once = 0
        self._steps = []
        self._answer = answer
        self._faults = []
        self._active = 0
        self._lock = threading.Lock()
        self.add(*steps)

    def add(self, *steps):
        self._steps += [step if isinstance(step, Step) else Step(step) for step in steps]

    @property
    def url(self):
        return f"http://127.0.0.1:{self._server.server_port}/v1"

    @property
    def env(self):
        return {"OPENAI_BASE_URL": self.url, "OPENAI_API_KEY": self.key, "LLM_MODEL": self.model}

    @property
    def names(self):
        return [request.name for request in self.requests]

    def __enter__(self):
        self._server = _Server(self)
        threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, kind, error, traceback):
        self._server.stop()
        if error is not None:
            for fault in self._faults:
                error.add_note(fault)
            return
        unused = [step for step in self._steps if step.used < step.times]
        faults = self._faults + [f"A step was used {s.used} of {s.times} times: {s.name} {s.reply!r}" for s in unused]
        if faults:
            raise AssertionError("\n".join(faults))

    def _take(self, request):
        with self._lock:
            # The first plan is asked for beside the intent, and either may arrive first. The intent is listed first.
            overtaken = request.name == "intent" and self.names[-1:] == ["plan"] and self.names[-2:-1] != ["intent"]
            self.requests.insert(len(self.requests) - overtaken, request)
            for step in self._steps:
                if step.name in (None, request.name) and (step.repeat or step.used < step.times):
                    step.used += 1
                    return step
        if self._answer:
            return Step(self._answer)
        return Step(self._fault(f"Unexpected call {request.name!r}: {request.text[-300:]!r}"))

    def _fault(self, text):
        self._faults.append(text)
        return Error(418, "The script has no answer.")  # A status that no client retries.

    def _reply_to(self, request):
        step = self._take(request)
        with self._lock:
            self._active += 1
            self.most_at_once = max(self.most_at_once, self._active)
        try:
            self._server.stopped.wait(step.delay)
            reply = step.reply(request) if callable(step.reply) else step.reply
        except Exception as error:  # noqa: BLE001 - shown in the test's own thread, on leaving the block
            reply = self._fault(f"The step for {request.name!r} raised {error!r}")
        with self._lock:
            self._active -= 1
        return reply if isinstance(reply, Reply | Error | Raw) else Reply(reply)


class _Server(ThreadingHTTPServer):
    request_queue_size = 128

    def __init__(self, script):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.script = script
        self.stopped = threading.Event()
        self.connections = set()

    def stop(self):
        self.shutdown()
        for connection in list(self.connections):
            with contextlib.suppress(OSError):
                connection.shutdown(socket.SHUT_RDWR)
        self.stopped.set()
        self.server_close()


class _Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def log_message(self, *_):
        pass

    def handle(self):
        self.server.connections.add(self.connection)
        with contextlib.suppress(OSError):  # A client that gives up is part of many tests.
            super().handle()
        self.server.connections.discard(self.connection)

    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        if self.path.partition("?")[0] != "/v1/chat/completions":
            return self._send(404, [b"404 page not found"], {"Content-Type": "text/plain"})
        headers = {name.lower(): value for name, value in self.headers.items()}
        reply = self.server.script._reply_to(
            Request(unquote(headers.get("x-tallyloom-call", "")), self.path, headers, body)
        )
        if isinstance(reply, Error):
            error = {"error": {"message": reply.body}} if isinstance(reply.body, str) else reply.body
            data = error if isinstance(error, bytes) else _json(error)
            return self._send(reply.status, [data], {"Content-Type": "application/json", **reply.headers})
        if isinstance(reply, Reply):
            reply = _streamed(reply, body) if body.get("stream") else _plain(reply, body)
        return self._send(200, reply.chunks, {"Content-Type": reply.content_type})

    def _send(self, status, pieces, headers):
        self.send_response(status)
        for name, value in {**headers, "Transfer-Encoding": "chunked"}.items():
            self.send_header(name, value)
        self.end_headers()
        for piece in pieces:
            if piece is HANG_UP:
                self.close_connection = True
                return
            if isinstance(piece, int | float):
                self.server.stopped.wait(piece)
            elif piece:
                piece = f"data: {_json(piece)}\n\n" if isinstance(piece, dict) else piece
                data = piece.encode() if isinstance(piece, str) else piece
                self.wfile.write(b"%x\r\n%s\r\n" % (len(data), data))
        self.wfile.write(b"0\r\n\r\n")


def _json(value):
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)


def _tool_calls(reply):
    return [
        {"index": i, "id": f"call_{i}", "type": "function", "function": {"name": name, "arguments": _json(arguments)}}
        for i, (name, arguments) in enumerate(reply.tool_calls)
    ]


def _finish(reply):
    return reply.finish_reason or ("tool_calls" if reply.tool_calls else "stop")


def _usage(reply):
    return reply.usage and dict(
        zip(("prompt_tokens", "completion_tokens", "total_tokens"), (*reply.usage, sum(reply.usage)), strict=True)
    )


def _plain(reply, body):
    message = {"role": "assistant", "content": _json(reply.content)}
    if reply.reasoning:
        message["reasoning_content"] = reply.reasoning
    if reply.tool_calls:
        message["tool_calls"] = _tool_calls(reply)
    choice = {"index": 0, "message": message, "finish_reason": _finish(reply)}
    completion = {"object": "chat.completion", "model": body["model"], "choices": [choice], "usage": _usage(reply)}
    return Raw([_json(completion)], "application/json")


def _streamed(reply, body):
    def pieces(text):
        return [text[start : start + reply.chunk_size] for start in range(0, len(text), reply.chunk_size)]

    chunks = [chunk(role="assistant", content="")]
    chunks += [chunk(reasoning_content=piece) for piece in pieces(reply.reasoning)]
    chunks += [chunk(content=piece) for piece in pieces(_json(reply.content))]
    for call in _tool_calls(reply):
        function = call["function"]
        chunks.append(chunk(tool_calls=[{**call, "function": {**function, "arguments": ""}}]))
        for piece in pieces(function["arguments"]):
            chunks.append(chunk(tool_calls=[{"index": call["index"], "function": {"arguments": piece}}]))
    chunks.append(chunk(_finish(reply)))
    if reply.usage and body.get("stream_options", {}).get("include_usage"):
        chunks.append({"object": "chat.completion.chunk", "choices": [], "usage": _usage(reply)})
    if reply.pause:
        chunks = [piece for each in chunks for piece in (each, reply.pause)]
    return Raw([*chunks, DONE])
