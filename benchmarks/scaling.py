"""What ten times the input costs, and how quickly input past a limit is refused. Linux only.

    python benchmarks/scaling.py readers|generate|excess [WORD]

Each measurement runs in a process of its own, under a cap on memory and CPU time. WORD picks some by name.
"""

import json
import os
import resource
import sys
import tempfile
import time
from functools import partial
from pathlib import Path

import large_inputs as large
from markdown_it import MarkdownIt

from worldfleet.authors.emit import emit
from worldfleet.authors.inference import infer
from worldfleet.build.generate import generate
from worldfleet.formats.blueprint import Blueprint
from worldfleet.formats.cases import ToolCases
from worldfleet.formats.documents import read_text
from worldfleet.formats.errors import BadInput
from worldfleet.formats.manifest import Manifest
from worldfleet.formats.recording import Recording
from worldfleet.formats.run import Run, Settings
from worldfleet.formats.task import read_tasks
from worldfleet.formats.workspace import Draft, Workspace
from worldfleet.gate.run import run_gate
from worldfleet.harvest.data.files import read_data
from worldfleet.harvest.files import read_spec

MEMORY, SECONDS = 2 << 30, 60


def read_run(path):
    return Run(path.parent, Settings(agent="idle")).trajectories()


def make_twin(path):
    outcome = generate(Workspace(path.parent), [str(path)])
    kept = f"kept {sum(len(one.kept) for one in outcome.services)} tools"
    return "; ".join([kept, *(one.reason for one in outcome.skipped[:1])])


READERS = {
    "tools, JSON": ("a.json", large.tool_list, 500, read_spec),
    "tools, YAML": ("a.yaml", lambda n: large.as_yaml(large.tool_list(n)), 500, read_spec),
    "operations, OpenAPI": ("a.json", large.openapi, 300, read_spec),
    "tools, Markdown": ("a.md", large.readme, 100, read_spec),
    "tools, HTML": ("a.html", lambda n: MarkdownIt().render(large.readme(n)), 100, read_spec),
    "kinds of record, PRD": ("a.md", large.requirements, 20, read_spec),
    "rows, CSV": ("a.csv", large.csv, 10_000, read_data),
    "columns, CSV": ("a.csv", partial(large.csv, 200), 90, read_data),
    "rows, JSON Lines": ("a.jsonl", lambda n: large.json_lines(large.records(n)), 10_000, read_data),
    "invariants, manifest": ("a.yaml", large.manifest, 1000, Manifest.read),
    "tables, blueprint": ("a.yaml", large.blueprint, 300, Blueprint.read),
    "cases": ("a.yaml", large.cases, 500, ToolCases.read),
    "tasks": ("a.jsonl", large.tasks, 1000, read_tasks),
    "calls, recording": ("a.jsonl", large.recording, 3000, lambda path: Recording.parse(read_text(path), "")),
    "attempts, run": ("trajectories.jsonl", large.trajectories, 1000, read_run),
}
SPECS = {
    "tools": (large.tool_list, 50),
    "operations": (large.openapi, 50),
    "properties": (large.wide_tools, 90),
    "enum values": (large.long_enum, 900),
    "words of description": (large.long_description, 5000),
}
DEEP = "[" * 1_000_000
EXCESS = {
    "a source of 129 MiB": ("a.json", lambda: " " * (129 << 20), make_twin),
    "a source of 20 million values": ("a.json", lambda: f"[{'[],' * 20_000_000}1]", make_twin),
    "deep JSON": ("a.json", lambda: DEEP, make_twin),
    "deep YAML": ("a.yaml", lambda: DEEP, make_twin),
    "aliases": ("a.yaml", large.multiplying_aliases, make_twin),
    "merge keys": ("a.yaml", partial(large.multiplying_aliases, merging=True), make_twin),
    "doubling $ref": ("a.json", large.doubling_definitions, make_twin),
    "branching anyOf": ("a.json", partial(large.branching_references, "anyOf"), make_twin),
    "branching allOf": ("a.json", partial(large.branching_references, "allOf"), make_twin),
    "20,000 tools": ("a.json", partial(large.tool_list, 20_000), make_twin),
    "5,000 properties": ("a.json", partial(large.wide_tools, 5000), make_twin),
    "500,000 enum values": ("a.json", partial(large.long_enum, 500_000), make_twin),
    "a description of 10 MB": ("a.json", partial(large.long_description, 1_400_000), make_twin),
    "a backtracking pattern": ("a.json", partial(large.with_pattern, r"^([\w-]*)*(?=!)\1$"), make_twin),
    "an expanding pattern": ("a.json", partial(large.with_pattern, r"((\w{999}){999}){999}"), make_twin),
    "a long pattern": ("a.json", lambda: large.with_pattern("|".join(large.nouns(5000)) * 20), make_twin),
    "a page of 3 MB": ("a.md", lambda: "tool " * 600_000, make_twin),
    "deep Markdown": ("a.md", lambda: "> - " * 200_000 + "[" * 500_000, make_twin),
    "deep HTML": ("a.html", lambda: "<div><b>" * 200_000, make_twin),
    "3,000 columns": ("a.csv", partial(large.csv, 10, 3000), read_data),
    "a deep manifest": ("a.yaml", lambda: DEEP, Manifest.read),
    "aliases in a blueprint": ("a.yaml", large.multiplying_aliases, Blueprint.read),
    "merge keys in cases": ("a.yaml", partial(large.multiplying_aliases, merging=True), ToolCases.read),
    "a deep task": ("a.jsonl", lambda: DEEP, read_tasks),
    "an endless task file": ("a.jsonl", str, lambda _: read_tasks("/dev/zero")),
}


def capped(work):
    """What `work` returns, as JSON carries it, and the peak megabytes. None if it dies."""
    reader, writer = os.pipe()
    if not (child := os.fork()):
        resource.setrlimit(resource.RLIMIT_DATA, (MEMORY, MEMORY))
        resource.setrlimit(resource.RLIMIT_CPU, (SECONDS, SECONDS))
        try:
            os.write(writer, json.dumps(work()).encode())
        except Exception:
            sys.excepthook(*sys.exc_info())
        os._exit(0)
    os.close(writer)
    with os.fdopen(reader) as pipe:
        return json.loads(pipe.read() or "null"), os.wait4(child, 0)[2].ru_maxrss >> 10


def timed(work, *arguments, **options):
    start = time.process_time()
    return work(*arguments, **options), time.process_time() - start


def reading(read, path):
    return {"read": timed(read, path)[1]}


def stages(path):
    seconds = {}
    spec, seconds["harvest"] = timed(read_spec, path)
    blueprint, seconds["infer"] = timed(infer, spec)
    files, seconds["emit"] = timed(emit, spec, blueprint, seed=0, rows=20)
    _, seconds["gate"] = timed(run_gate, Draft("a", files | {"servers/a/spec.json": spec.to_json()}))
    return seconds


def compare(name, path, make, size, measure):
    """A small input goes first, so that what is loaded only once counts for neither."""
    path.write_text(make(max(size // 20, 5)))
    measure(path)
    results = []
    for count in size, size * 10:
        path.write_text(make(count))
        results.append(capped(partial(measure, path))[0])
    if None in results:
        print(f"{name}: passed the cap")
        return
    for stage, (usual, tenfold) in ((stage, [one[stage] for one in results]) for stage in results[0]):
        label = f"{size:,} {name}: {stage}"
        print(f"{label:40}{usual:7.2f} s  tenfold {tenfold:7.2f} s  {tenfold / usual:5.1f}x", flush=True)


def refusing(read, path):
    start = time.process_time()
    try:
        said = str(read(path))
    except BadInput as error:
        said = error.message
    return time.process_time() - start, said.replace(f"{path.parent}/", "")[:130]


def main(part, word=""):
    for name, case in {"readers": READERS, "generate": SPECS, "excess": EXCESS}[part].items():
        if word not in name:
            continue
        with tempfile.TemporaryDirectory() as folder:
            if part == "generate":
                compare(name, Path(folder, "a.json"), *case, stages)
            elif part == "readers":
                compare(name, Path(folder, case[0]), case[1], case[2], partial(reading, case[3]))
            else:
                (path := Path(folder, case[0])).write_text(case[1]())
                result, megabytes = capped(partial(refusing, case[2], path))
                seconds, said = result or (SECONDS, "PASSED THE CAP")
                print(f"{name:32}{seconds:6.2f} s {megabytes:5} MB  {said}", flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
