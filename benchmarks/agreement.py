"""How often a twin answers as its real server does. `docs/recording.md` gives the method and the figures.

    npm install --prefix DIR @modelcontextprotocol/server-memory @kazuph/mcp-taskmanager
    python -m venv DIR/venv && DIR/venv/bin/pip install cadence-todo
    python benchmarks/agreement.py DIR [SERVER...]

The comparison is this file's own, and shares no code with the learner that it judges.
"""

import argparse
import json
import re
import shlex
import subprocess
import sys
import tempfile
from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from typing import Any

WORLDFLEET = [sys.executable, "-m", "worldfleet"]
WRONG = 0.1
"""The share of ids that name nothing."""
WORDS = """amber basalt cedar delta ember fjord garnet harbor indigo juniper kelp lagoon maple nectar orchid
pebble quartz raven summit tundra umber violet willow yarrow zephyr"""
TIME = re.compile(r"\d{4}-\d\d-\d\d[T ]\d\d:\d\d(:\d\d(\.\d+)?)?(Z|[+-]\d\d:?\d\d)?")

Call = tuple[str, dict[str, Any], dict[str, Any]]


@dataclass(frozen=True)
class Server:
    command: str
    env: dict[str, str]
    """Keeps its data in the folder `{data}`."""
    creators: tuple[str, ...]
    """Called three times as often as each other tool, so that there is something to work on."""
    ids: dict[str, str]
    """For each parameter that names a record, the field of earlier results that holds such names."""
    choices: dict[str, list[Any]] = field(default_factory=dict)
    """Values that a parameter's description asks for, and its schema does not."""
    unused: tuple[str, ...] = ()
    """Tools that need a second store."""


SERVERS = {
    "memory": Server(
        "node_modules/.bin/mcp-server-memory",
        {"MEMORY_FILE_PATH": "{data}/memory.jsonl"},
        ("create_entities",),
        dict.fromkeys(("from", "to", "entityName", "entityNames", "names"), "name"),
        {"relationType": ["knows", "owns"], "entityType": ["person", "place", "project"]},
    ),
    "taskmanager": Server(
        "node_modules/.bin/mcp-taskmanager",
        {"TASK_MANAGER_FILE_PATH": "{data}/tasks.json"},
        ("request_planning",),
        {"requestId": "requestId", "taskId": "id"},
    ),
    "cadence": Server(
        "venv/bin/cadence mcp",
        {"CADENCE_HOME": "{data}/home", "CADENCE_CONFIG_HOME": "{data}/config"},
        ("add_task",),
        {"id": "id"},
        {
            "priority": ["low", "med", "high"],
            "status": ["pending", "done", "all"],
            "due": ["2020-03-01", "2021-07-15", "2022-11-30", "2040-01-10", "2041-05-20", "2042-09-05"],
            "format": ["json"],
            "all_projects": [False],
        },
        ("sync_tasks", "resolve_sync_conflict", "register_project"),
    ),
}


class Client:
    def __init__(self, process: "subprocess.Popen[str]") -> None:
        self._process, self._count = process, 0
        info = {"name": "agreement", "version": "1"}
        self.ask("initialize", protocolVersion="2025-06-18", capabilities={}, clientInfo=info)
        self._send({"method": "notifications/initialized"})

    def ask(self, method: str, **params: Any) -> dict[str, Any]:
        self._count += 1
        self._send({"id": self._count, "method": method, "params": params})
        for line in self._process.stdout or ():
            if (message := json.loads(line)).get("id") == self._count:
                return message.get("result") or {"error": message["error"]}
        raise SystemExit(f"{self._process.args} ended")

    def _send(self, message: dict[str, Any]) -> None:
        print(json.dumps({"jsonrpc": "2.0", **message}), file=self._process.stdin, flush=True)


@contextmanager
def connect(*words: str) -> Iterator[Client]:
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL}
    with subprocess.Popen([*WORLDFLEET, *words], encoding="utf-8", **pipes) as process:
        yield Client(process)


class Driver:
    """Makes up calls from the tools' schemas, and from what earlier calls gave."""

    def __init__(self, server: Server, seed: int) -> None:
        self.server, self.rng = server, Random(seed)
        self.seen: defaultdict[str, list[Any]] = defaultdict(list)
        self.objects: list[dict[str, Any]] = []

    def value(self, schema: dict[str, Any], name: str = "") -> Any:
        rng, schema = self.rng, schema.get("anyOf", [schema])[0]
        if schema.get("type") == "array":
            return [self.value(schema["items"], name) for _ in range(rng.randint(1, 3))]
        if "properties" in schema:
            return self._object(schema)
        if name in self.server.choices:
            return rng.choice(self.server.choices[name])
        if name in self.server.ids:
            known = self.seen[self.server.ids[name]]
            if known and rng.random() > WRONG:
                return rng.choice(known[-8:])
            return rng.randint(900, 999) if schema.get("type") == "integer" else f"no-{rng.randint(900, 999)}"
        if self.seen[name] and rng.random() < 0.2:
            return rng.choice(self.seen[name])
        return " ".join(rng.sample(WORDS.split(), 1 if name == "query" else rng.randint(2, 3)))

    def _object(self, schema: dict[str, Any]) -> dict[str, Any]:
        """Mostly, ids that were seen together are used together."""
        declared, required = schema["properties"], schema.get("required", [])
        names = [name for name in declared if name in required or self.rng.random() < 0.5]
        made = {name: self.value(declared[name], name) for name in names}
        fields = {name: self.server.ids[name] for name in names if name in self.server.ids}
        if len(fields) > 1 and self.rng.random() < 0.6:
            for sources in (fields, {name: name for name in names}):
                together = [one for one in self.objects if one.keys() >= set(sources.values())]
                if together and len(set(sources.values())) == len(sources):
                    chosen = self.rng.choice(together[-8:])
                    return made | {name: chosen[source] for name, source in sources.items()}
        return made

    def notice(self, value: Any, around: dict[str, Any], name: str = "") -> None:
        if isinstance(value, dict):
            around = around | {key: item for key, item in value.items() if isinstance(item, str | int)}
            self.objects += [around] * (around not in self.objects)
            for key, item in value.items():
                self.notice(item, around, key)
        elif isinstance(value, list):
            for item in value:
                self.notice(item, around, name)
        elif value is not None and value not in self.seen[name]:
            self.seen[name].append(value)


def drive(server: Server, installed: Path, out: Path, seed: int, length: int) -> list[Call]:
    """One sequence of calls on an empty real server, through `worldfleet record`."""
    driver, calls = Driver(server, seed), []
    with tempfile.TemporaryDirectory() as data:
        env = [f"--env={name}={value.format(data=data)}" for name, value in server.env.items()]
        source = f"cmd:{shlex.quote(str(installed))}/{server.command}"
        with connect("record", source, "--out", str(out), *env) as client:
            tools = [tool for tool in client.ask("tools/list")["tools"] if tool["name"] not in server.unused]
            weights = [3 if tool["name"] in server.creators else 1 for tool in tools]
            for number in range(length):
                [tool] = driver.rng.choices(tools, weights if number else [weight - 1 for weight in weights])
                args = driver.value({"properties": {}} | tool["inputSchema"])
                result = client.ask("tools/call", name=tool["name"], arguments=args)
                driver.notice(said(result)["text"], args)
                calls.append((tool["name"], args, result))
    return calls


def said(result: dict[str, Any]) -> dict[str, Any]:
    text = "\n".join(block.get("text", "") for block in result.get("content", []))
    try:
        text = json.loads(text)
    except ValueError:
        text = text or result.get("error")
    return {"failed": bool(result.get("isError")), "text": text, "data": result.get("structuredContent")}


class Comparison:
    """Pairs each of the twin's ids with the real one where it first appears, and sees all else literally."""

    def __init__(self, server: Server) -> None:
        self._fields = set(server.ids.values()) - {"name"}
        self._params = {name for name, source in server.ids.items() if source in self._fields}
        self.twins: dict[str, Any] = {}

    def arguments(self, args: dict[str, Any]) -> dict[str, Any]:
        return {k: self.twins.get(str(v), v) if k in self._params else v for k, v in args.items()}

    def agree(self, real: dict[str, Any], twin: dict[str, Any]) -> bool:
        real, twin = said(real), said(twin)
        self._pair(real, twin, "")
        return self._same(real, twin if real["data"] is not None else twin | {"data": None}, "")

    def learn_new(self, real: dict[str, Any], twin: dict[str, Any]) -> None:
        """Where shapes differ, the ids that each gives for the first time are paired in order."""
        theirs = [one for one in self._ids(said(real)["text"], "") if str(one) not in self.twins]
        ours = [one for one in self._ids(said(twin)["text"], "") if one not in self.twins.values()]
        self.twins |= dict(zip(map(str, dict.fromkeys(theirs)), dict.fromkeys(ours), strict=False))

    def _ids(self, value: Any, name: str) -> Iterator[Any]:
        if isinstance(value, dict | list):
            for key, item in value.items() if isinstance(value, dict) else ((name, one) for one in value):
                yield from self._ids(item, key)
        elif name in self._fields:
            yield value

    def _pair(self, real: Any, twin: Any, name: str) -> None:
        if isinstance(real, dict) and isinstance(twin, dict):
            for key in real.keys() & twin.keys():
                self._pair(real[key], twin[key], key)
        elif isinstance(real, list) and isinstance(twin, list):
            for pair in zip(real, twin, strict=False):
                self._pair(*pair, name)
        elif name in self._fields and twin not in self.twins.values():
            self.twins[str(real)] = twin

    def _same(self, real: Any, twin: Any, name: str) -> bool:
        if isinstance(real, dict) and isinstance(twin, dict):
            return real.keys() == twin.keys() and all(self._same(real[key], twin[key], key) for key in real)
        if isinstance(real, list) and isinstance(twin, list):
            return len(real) == len(twin) and all(
                self._same(*pair, name) for pair in zip(real, twin, strict=True)
            )
        if real is not None and (name in self._fields or name.endswith("_id")):
            return bool(self.twins.get(str(real), real) == twin)
        if isinstance(real, str) and isinstance(twin, str):
            real = re.sub(
                r"[A-Za-z][\w-]+|(?<=#)\d+", lambda word: str(self.twins.get(word[0], word[0])), real
            )
            return TIME.sub("TIME", real) == TIME.sub("TIME", twin)
        return type(real) is type(twin) and bool(real == twin)


def score(server: Server, workspace: Path, sequences: list[list[Call]], *, verbose: bool) -> Counter[str]:
    """The calls of each tool that agree."""
    agreed: Counter[str] = Counter()
    for number, calls in enumerate(sequences):
        comparison = Comparison(server)
        with connect("stdio", "twin", "--episode", f"e{number}", "--workspace", str(workspace)) as client:
            for tool, args, real in calls:
                twin = client.ask("tools/call", name=tool, arguments=comparison.arguments(args))
                agrees = comparison.agree(real, twin)
                agreed[tool] += agrees
                if not agrees and tool in server.creators:
                    comparison.learn_new(real, twin)
                if verbose and not agrees:
                    print(f"{number} {tool} {args}\n  real {said(real)}\n  twin {said(twin)}")
    return agreed


def measure(name: str, options: argparse.Namespace, folder: Path) -> None:
    server, installed, recording = SERVERS[name], options.installed.resolve(), folder / "recording.jsonl"
    drive(server, installed, recording, options.seed, options.recorded)
    seeds = range(options.seed + 1, options.seed + 1 + options.sequences)
    fresh = [drive(server, installed, folder / f"fresh-{seed}.jsonl", seed, options.length) for seed in seeds]
    listed = next(line for line in recording.read_text("utf-8").splitlines() if '"kind": "tools"' in line)
    (folder / "tools.json").write_text(listed, "utf-8")
    made = Counter(tool for calls in fresh for tool, _, _ in calls)
    for label, source in (("spec", [folder / "tools.json"]), ("recording", ["--recording", recording])):
        command = ["generate", *source, "--name", "twin", "--rows", "0", "--workspace", folder / label]
        subprocess.run([*WORLDFLEET, *command], check=True, stdout=subprocess.DEVNULL)
        agreed = score(server, folder / label, fresh, verbose=options.verbose and label == "recording")
        print(
            f"{name}, from the {label}: {agreed.total()}/{made.total()} = {agreed.total() / made.total():.1%}"
        )
    print("  " + ", ".join(f"{tool} {agreed[tool]}/{count}" for tool, count in sorted(made.items())))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("installed", type=Path, help="the folder that the servers are installed in")
    parser.add_argument("servers", nargs="*", help=f"any of {', '.join(SERVERS)}")
    parser.add_argument("--seed", type=int, default=100)
    parser.add_argument("--recorded", type=int, default=200, help="calls in the recording")
    parser.add_argument("--sequences", type=int, default=10, help="fresh sequences")
    parser.add_argument("--length", type=int, default=40, help="calls in each")
    parser.add_argument("--verbose", action="store_true", help="show each disagreement")
    options = parser.parse_args()
    for name in options.servers or SERVERS:
        with tempfile.TemporaryDirectory() as folder:
            measure(name, options, Path(folder))


if __name__ == "__main__":
    main()
