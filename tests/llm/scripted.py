"""A loopback endpoint that answers from a script. It tests faults and control flow, and is no model.

with Scripted(fail(429), use(("list_notes", {})), say("Done")) as server:
    Chat(server.endpoint()), server.flags, server.requests
"""

import json
import threading
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from worldfleet.llm.endpoint import Endpoint


@dataclass
class Response:
    body: object
    status: int = 200
    headers: dict = field(default_factory=dict)


HANG = Response(None)
"""No answer until the server stops."""
DROP = Response(None)
"""The connection closes with no answer."""


def completion(message, finish="stop", usage=(10, 5)):
    body = {
        "id": "scripted",
        "object": "chat.completion",
        "created": 0,
        "model": "scripted",
        "choices": [{"index": 0, "message": {"role": "assistant", **message}, "finish_reason": finish}],
    }
    if usage:
        body["usage"] = {"prompt_tokens": usage[0], "completion_tokens": usage[1], "total_tokens": sum(usage)}
    return Response(body)


def say(content, **options):
    """A reply of text. Anything else is written as JSON."""
    return completion({"content": _text(content)}, **options)


def use(*calls, text=None, finish="tool_calls", **options):
    """A reply that calls each `(name, arguments)`. Arguments that are text are sent as they are."""
    tool_calls = [
        {
            "id": f"call_{number}",
            "type": "function",
            "function": {"name": name, "arguments": _text(arguments)},
        }
        for number, (name, arguments) in enumerate(calls)
    ]
    return completion({"content": text, "tool_calls": tool_calls}, finish, **options)


def fail(status, message="scripted failure", **headers):
    """An error, after which a client may retry at once."""
    return Response({"error": {"message": message}}, status, headers or {"retry-after-ms": "1"})


def overflow():
    return fail(400, "This model's maximum context length is 8192 tokens.")


def _text(value):
    return value if isinstance(value, str) else json.dumps(value)


class Scripted:
    """Gives its steps in order, and the last for ever. A step may be a function of the request's body."""

    def __init__(self, *steps):
        self.requests, self.headers = [], []
        self._steps, self._lock, self._stopped = steps, threading.Lock(), threading.Event()
        self._server = _Server(("127.0.0.1", 0), _Handler)
        self._server.script = self
        self.url = f"http://127.0.0.1:{self._server.server_port}/v1"
        self.flags = ["--model", "scripted", "--base-url", self.url]

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=[0.01], daemon=True).start()
        return self

    def __exit__(self, *_):
        self._stopped.set()
        self._server.shutdown()
        self._server.server_close()

    def endpoint(self, **settings):
        return Endpoint("scripted", self.url, **settings)

    def answer(self, request, headers):
        with self._lock:
            step = self._steps[min(len(self.requests), len(self._steps) - 1)]
            self.requests.append(request)
            self.headers.append(headers)
        response = step(request) if callable(step) else step
        if response is HANG:
            self._stopped.wait()
        return response


class _Server(ThreadingHTTPServer):
    request_queue_size = 128


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        response = self.server.script.answer(request, self.headers)
        if response is HANG or response is DROP:
            return
        body = _text(response.body).encode()
        self.send_response(response.status)
        for name, value in {"Content-Type": "application/json", **response.headers}.items():
            self.send_header(name, value)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass
