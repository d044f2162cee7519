"""Trains a small model on generated tasks, and scores it on held-out worlds before, between and after.

python benchmarks/training.py WORKSPACE [--steps N]

All the work is done by public commands, which it prints. They all resume, so it can be stopped and run again.
"""

import argparse
import json
import resource
import shlex
import subprocess
import sys
from collections import Counter
from math import comb
from pathlib import Path

import yaml

from worldfleet.arena.estimates import wilson
from worldfleet.arena.training.plot import draw
from worldfleet.formats.training import PLOT, TRAINING, Training

MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"
LIMITS = "--max-turns 4 --max-reply-tokens 64"
VERBS = [("create", "update", "delete"), ("add", "edit", "remove"), ("create", "edit", "delete")]


def record(properties, required=()):
    return {
        "type": "object",
        "properties": properties,
        "required": [*required],
        "additionalProperties": False,
    }


def tools(plural, noun, title, free, choice, values, verbs):
    """Four tools whose output schemas keep their results short."""
    text, number = {"type": "string"}, {"type": "integer"}
    key, fields = {f"{noun}_id": number}, {free: text, choice: {**text, "enum": values}}
    brief, receipt = record({"id": number, title: text, choice: text}), record({"id": number})
    create, update, delete = verbs
    shapes = {
        f"list_{plural}": (record({}), record({plural: {"type": "array", "items": brief}})),
        f"{create}_{noun}": (record({title: text, **fields}, [title]), receipt),
        f"{update}_{noun}": (record(key | fields, key), receipt),
        f"{delete}_{noun}": (record(key, key), receipt),
    }
    return [
        {"name": name, "description": f"{name.replace('_', ' ').capitalize()}.", "inputSchema": takes}
        | {"outputSchema": gives}
        for name, (takes, gives) in shapes.items()
    ]


def run(workspace, line):
    print(f"$ worldfleet {line}", flush=True)
    before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    subprocess.run(
        [Path(sys.executable).with_name("worldfleet"), *shlex.split(line)], cwd=workspace, check=True
    )
    print(f"CPU time: {sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before:.0f} s\n", flush=True)


def prepare(workspace):
    worlds = yaml.safe_load(Path(__file__).with_name("training_worlds.yaml").read_text())
    (workspace / "specs").mkdir(parents=True, exist_ok=True)
    for at, (plural, parts) in enumerate(worlds.items()):
        spec = {"tools": tools(plural, *parts, VERBS[at % len(VERBS)])}
        (workspace / "specs" / f"{plural}.json").write_text(json.dumps(spec))
    run(workspace, "generate specs --rows 4")
    options = "--count 12 --kind graph --difficulty easy --max-tools 6"
    run(workspace, f"tasks {' '.join(worlds)} {options} --out all.jsonl")
    run(workspace, "taskset split all.jsonl --train train.jsonl --test test.jsonl --test-share 0.2")
    run(workspace, "taskset leakage train.jsonl test.jsonl")
    seen, halves = Counter(), {"warm": "", "grpo": ""}
    for task in lines(workspace / "train.jsonl"):
        seen[task["world"]] += 1
        halves["warm" if seen[task["world"]] <= 6 else "grpo"] += json.dumps(task) + "\n"
    for name, text in halves.items():
        (workspace / f"{name}.jsonl").write_text(text)


def lines(path):
    return [json.loads(line) for line in path.read_text().splitlines()]


def share(passed, ids):
    count = len(passed & ids)
    low, high = wilson(count / len(ids), len(ids))
    return f"{count} of {len(ids)}: {count / len(ids):.0%} ({low:.0%} to {high:.0%})"


def change(before, after):
    """With an exact two-sided sign test over the tasks whose outcome changed."""
    won, lost = len(after - before), len(before - after)
    chance = min(1, 2 * sum(comb(won + lost, k) for k in range(min(won, lost) + 1)) / 2 ** (won + lost))
    return f"{won} gained, {lost} lost, p = {chance:.2g}"


def report(workspace, stages):
    tasks = lines(workspace / "test.jsonl")
    groups = {"all": {task["id"] for task in tasks}}
    groups |= {f"{n} call(s)": {task["id"] for task in tasks if task["chain"] == n} for n in (1, 2)}
    before = None
    for stage in stages:
        passed = {
            one["task"] for one in lines(workspace / "runs" / stage / "trajectories.jsonl") if one["reward"]
        }
        print(stage, *(f"{name}: {share(passed, ids)}" for name, ids in groups.items()), sep="\n  ")
        if before is not None:
            print(f"  against the stage before: {change(before, passed)}")
        before = passed


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("workspace", type=Path)
    parser.add_argument("--steps", type=int, default=16, help="of GRPO")
    options = parser.parse_args()
    workspace = options.workspace
    if not (workspace / "grpo.jsonl").exists():
        prepare(workspace)
    warm = "--warm-start --steps 0 --examples-per-step 3 --supervised-learning-rate 1e-3"
    grpo = f"--steps {options.steps} --tasks-per-step 4 --samples 8 --updates-per-step 1 --learning-rate 2e-4"
    run(workspace, f"train warm.jsonl --weights {MODEL} {warm} --out warm")
    run(workspace, f"train grpo.jsonl --weights warm {grpo} {LIMITS} --out grpo")
    stages = {"base": MODEL, "warm": "warm", "grpo": "grpo"}
    for stage, weights in stages.items():
        run(workspace, f"eval test.jsonl --weights {weights} {LIMITS} --concurrency 12 --out runs/{stage}")
    report(workspace, stages)
    curves = (Training.read(workspace / name / TRAINING).curve for name in ("warm", "grpo"))
    draw([point for curve in curves for point in curve], workspace / PLOT)


if __name__ == "__main__":
    main()
