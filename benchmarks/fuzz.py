"""Feeds mutated files to the commands and readers: `python -m benchmarks.fuzz TARGET SECONDS [FIRST_SEED]`.

The targets are `sources`, `twins`, `stored`, `databases` and `plain`. A fault is a traceback, a hang, a
control character on the terminal, or a refusal that changed a file. Each kind is printed once, with the seed
that repeats it. Sources are only ever files, so nothing is launched or contacted. Linux only.
"""

import json
import shutil
import signal
import sys
import tempfile
import time
import traceback
import warnings
from contextlib import chdir, suppress
from functools import cache
from itertools import count
from pathlib import Path
from random import Random

from benchmarks import large_inputs as large
from benchmarks.mutations import mutate_database, mutated
from markdown_it import MarkdownIt
from tests.commands import run, stored_files
from tests.runtime.nearly_plain import check_nearly_plain
from tests.stored.samples import READERS, RELEASES, unpack

from worldfleet.build.job import Order, carry_out
from worldfleet.cli.output import printable
from worldfleet.formats.errors import BadInput
from worldfleet.formats.spec import Spec
from worldfleet.harvest.clients import read_client
from worldfleet.harvest.data.files import read_data
from worldfleet.harvest.files import read_spec

ROOT = Path(__file__).resolve().parents[1]
PATIENCE = 10
"""CPU seconds for one input."""

COMMANDS = [
    *(pair for pair in READERS.items() if not pair[0].endswith((".db", ".sqlite"))),
    *((f"servers/shelf/{file}", "test shelf") for file in ("blueprint.yaml", "service.yaml") * 3),
    *((f"servers/shelf/{file}", "test shelf") for file in ("spec.json", "schema.sql", "tools.py")),
    *[("manifests/town.yaml", "verify town"), ("tasks.jsonl", "taskset prove tasks.jsonl")] * 2,
    ("servers/library/data/books.jsonl", "test library"),
    ("servers/library/report.json", "report library --no-mutation"),
    ("runs/reference/trajectories.jsonl", "replay runs/reference"),
    ("runs/reference/trajectories.jsonl", "transitions export runs/reference --out new.jsonl"),
    ("runs/idle/trajectories.jsonl", "diagnose runs/idle"),
    ("runs/idle/run.json", "diagnose runs/idle"),
]
MAIN = ".worldfleet/episodes/town/main/2"
DATABASES = [
    *((".worldfleet/catalog.db", one) for one in ("catalog", "catalog tally", "harvest shelf.json")),
    (".worldfleet/catalog.db", "generate catalog:shelf --name again"),
    *(
        (f"{MAIN}/{file}.sqlite", one)
        for file in ("journal", "journal", "base")
        for one in (
            "verify town",
            "episode diff town",
            "episode export town out.sqlite",
            "episode fork town twin",
            "call town library list_books",
            'call town library create_book {"title":"Mosses"}',
        )
    ),
    ("bench/bases/*.sqlite", "eval bench --agent reference --workspace bench"),
    *[("rows.sqlite", "generate --data rows.sqlite")] * 4,
]


@cache
def samples():
    helpdesk = json.loads((ROOT / "harvest/specs/helpdesk.json").read_text())["tools"]
    nested = {
        "anyOf": [{"$ref": "#/$defs/a"}, {"type": "array", "items": {"type": "string", "pattern": "^a+$"}}]
    }
    shapes = {"a": {"type": "object", "properties": {"b": nested, "c": {"type": "integer", "minimum": 1}}}}
    shaped = {"type": "object", "properties": {"note_id": large.TEXT, "a": nested}, "$defs": shapes}
    shaping = {"name": "update_note", "inputSchema": shaped, "outputSchema": shaped}
    blend = {
        "allOf": [{"properties": {"a": {"type": "integer", "nullable": True, "example": 1}}}, shapes["a"]]
    }
    server = {"command": "server", "args": ["--key", "${KEY}"], "env": {"KEY": "x"}, "cwd": "."}
    return {
        "helpdesk.json": json.dumps({"tools": helpdesk[:7]}),
        "shapes.json": json.dumps([*json.loads(large.tool_list(5))["tools"], shaping]),
        "list.yaml": large.as_yaml(large.tool_list(5)),
        "api.json": large.openapi(10, s0=blend),
        "api.yaml": large.as_yaml(large.openapi(5, s0=blend)),
        "readme.md": large.readme(5),
        "readme.html": MarkdownIt().render(large.readme(5)),
        **{
            f"prd-{path.name}": path.read_text() for path in sorted(ROOT.glob("tests/harvest/requirements/*"))
        },
        "data.csv": large.csv(6),
        "data.json": json.dumps(
            {"items": large.records(4), "sales": [{"id": 1, "item_id": 2, "tags": ["a"]}]}
        ),
        "client.json": json.dumps({"mcpServers": {"a": server}}),
    }


def _source(rng, folder):
    name = rng.choice(list(samples()))
    (path := folder / name).write_bytes(mutated(name, samples()[name], rng))
    return path


def sources(rng, folder):
    """A reader gives a spec that can be stored, or refuses."""
    path = _source(rng, folder)
    try:
        found = {"data": read_data, "client": read_client}.get(path.stem, read_spec)(path)
    except BadInput:
        return None
    if isinstance(found, Spec):
        assert Spec.parse(found.to_json().encode().decode(), "spec.json").tools == found.tools
        return found
    return None


def twins(rng, folder):
    """Whatever a reader gives can be made into a service."""
    if spec := sources(rng, folder):
        carry_out(Order(spec.name, "generate", spec, rows=3), {})
    for path in folder.glob("data.*"):
        _check(folder, ["generate", "--data", path.name])


def stored(rng, folder):
    name, command = rng.choice(COMMANDS)
    path = unpack(RELEASES[-1], folder) / name
    path.write_bytes(mutated(name, path.read_text(), rng))
    _check(folder, command.split())


def databases(rng, folder):
    name, command = rng.choice(DATABASES)
    shutil.copy(unpack(RELEASES[-1], folder) / MAIN / "base.sqlite", folder / "rows.sqlite")
    mutate_database(min(folder.glob(name)), rng)
    _check(folder, command.split())


def plain(rng, _):
    check_nearly_plain(rng)


def _check(folder, command):
    before = stored_files(folder)
    with chdir(folder):
        done = run(*command)
    said = done.stdout + done.stderr
    assert "a fault in worldfleet" not in said, said[:300]
    assert printable(said) == said, said
    if done.returncode == 2 and command[0] in ("generate", "test", "compose"):
        assert stored_files(folder) == before, f"a refusal changed files: {said}"


class Hang(BaseException):
    """No handler of errors may take it for its own."""


def _hang(*_):
    raise Hang


def main(target, seconds, first="0"):
    signal.signal(signal.SIGPROF, _hang)
    warnings.simplefilter("ignore", SyntaxWarning)
    start, faults = time.process_time(), set()
    for seed in count(int(first)):
        folder = Path(tempfile.mkdtemp())
        signal.setitimer(signal.ITIMER_PROF, PATIENCE)
        try:
            {one.__name__: one for one in (sources, twins, stored, databases, plain)}[target](
                Random(seed), folder
            )
        except (Exception, Hang) as error:
            frames = traceback.extract_tb(error.__traceback__)
            with suppress(ValueError):
                frames = frames[: 1 + max(at for at, one in enumerate(frames) if "generator" in one.filename)]
            place = f"{Path(frames[-1].filename).name}:{frames[-1].lineno}"
            if (
                kind := (place, type(error), str(error)[:60] * isinstance(error, AssertionError))
            ) not in faults:
                faults.add(kind)
                print(f"seed {seed}: {place}: {ascii(error)[:300]}", flush=True)
        signal.setitimer(signal.ITIMER_PROF, 0)
        shutil.rmtree(folder)
        if time.process_time() - start > float(seconds):
            print(f"{target}: {seed - int(first) + 1:,} inputs, {len(faults)} kinds of fault")
            sys.exit(bool(faults))


if __name__ == "__main__":
    main(*sys.argv[1:])
