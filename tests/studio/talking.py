import json
import shlex
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

LIBRARY = shlex.join([sys.executable, str(Path(__file__).with_name("library_server.py"))])


class Talk:
    def __init__(self, process):
        self.process = process

    def line(self, text):
        print(text, file=self.process.stdin, flush=True)
        return self.process.stdout.readline()

    def ask(self, method, **params):
        return json.loads(
            self.line(json.dumps({"jsonrpc": "2.0", "id": 1, "method": method, "params": params}))
        )

    def greet(self):
        self.ask(
            "initialize",
            protocolVersion="2025-06-18",
            capabilities={},
            clientInfo={"name": "t", "version": "1"},
        )
        print('{"jsonrpc": "2.0", "method": "notifications/initialized"}', file=self.process.stdin)

    def call(self, tool, **args):
        result = self.ask("tools/call", name=tool, arguments=args)["result"]
        assert not result.get("isError")
        text = result["content"][0]["text"]
        return json.loads(text) if text.startswith("{") else text


@contextmanager
def talking(*words):
    command = [sys.executable, "-m", "worldfleet", *map(str, words)]
    with subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8"
    ) as process:
        yield Talk(process)
