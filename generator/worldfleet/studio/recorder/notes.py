"""Listens to both sides of a conversation, and appends what matters to a recording."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TextIO

from worldfleet.formats.documents import read_text
from worldfleet.formats.errors import BadInput
from worldfleet.formats.recording import Exchange, Greeting, Line, Recording, Start, Tools, to_line
from worldfleet.harvest.targets import LiveSource
from worldfleet.studio.recorder.redaction import Redactor

Message = dict[str, Any]

_SERVER_INFO = "io.modelcontextprotocol/serverInfo"


def messages(line: bytes) -> list[Message]:
    """The message on a line, or those of a batch. Anything else is none of our business."""
    try:
        data = json.loads(line)
    except (ValueError, RecursionError):
        return []
    return [one for one in (data if isinstance(data, list) else [data]) if isinstance(one, dict)]


def part(message: Message, name: str) -> Message:
    found = message.get(name)
    return found if isinstance(found, dict) else {}


class Notes:
    def __init__(self, file: TextIO, source: LiveSource) -> None:
        self._file, self._redactor = file, Redactor(source.secrets)
        self.waiting: dict[str, Message] = {}
        """The client's requests that have no answer yet, by their ids as JSON."""
        self.tools: dict[str, Any] = {}
        self.calls = 0
        self.last_call: Message = {}
        self._write(Start(source=source.shown))

    def from_client(self, line: bytes) -> None:
        for message in messages(line):
            if "method" in message and "id" in message:
                self.waiting[json.dumps(message["id"])] = message
            elif message.get("method") == "notifications/cancelled":
                self.waiting.pop(json.dumps(part(message, "params").get("requestId")), None)

    def from_server(self, line: bytes) -> None:
        for message in messages(line):
            if "method" not in message and (request := self.waiting.pop(json.dumps(message.get("id")), None)):
                self._answered(request, message)

    def _answered(self, request: Message, response: Message) -> None:
        method, result = request["method"], part(response, "result")
        if method == "tools/call" and result.get("resultType", "complete") == "complete":
            self._called(part(request, "params"), response)
        elif method == "tools/list" and isinstance(tools := result.get("tools"), list):
            named = {str(tool.get("name")): tool for tool in tools if isinstance(tool, dict)}
            if any(self.tools.get(name) != tool for name, tool in named.items()):
                self.tools |= named
                self._write(Tools(tools=self._redactor.redact_tools(tools)))
        elif method in ("initialize", "server/discover") and result:
            info = part(result, "serverInfo") or part(part(result, "_meta"), _SERVER_INFO)
            said = {
                "name": str(info.get("name") or ""),
                "instructions": str(result.get("instructions") or ""),
            }
            self._write(Greeting(**self._redactor.redact_tools(said)))

    def _called(self, params: Message, response: Message) -> None:
        said = {"arguments": part(params, "arguments")}
        if "error" in response:
            said["error"] = part(response, "error")
        else:
            kept = ("content", "structuredContent", "isError")
            said["result"] = {name: value for name, value in part(response, "result").items() if name in kept}
        try:
            self._write(Exchange(tool=str(params.get("name")), **self._redactor.redact(said)))
        except RecursionError:
            return
        self.calls, self.last_call = self.calls + 1, params

    def _write(self, line: Line) -> None:
        self._file.write(to_line(line))
        self._file.flush()


@contextmanager
def taking_notes(path: Path, source: LiveSource) -> Iterator[Notes]:
    earlier = read_text(path) if path.is_file() else ""
    try:
        if earlier.strip():
            Recording.parse(earlier, str(path))
        path.parent.mkdir(parents=True, exist_ok=True)
        path.touch(0o600)
        file = path.open("a", encoding="utf-8", newline="\n")
    except BadInput as error:
        raise BadInput(error.message, "--out must be a new file, or a recording to add to") from None
    except OSError as error:
        raise BadInput(f"{path}: cannot be written: {error.strerror}", "choose another --out") from None
    with file:
        file.write("\n" if earlier and not earlier.endswith("\n") else "")
        yield Notes(file, source)
