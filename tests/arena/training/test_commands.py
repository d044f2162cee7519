"""What needs no extra."""

import json
import sys
from pathlib import Path

import pytest
from tests.arena.chores import diligent_but, result
from tests.llm.scripted import Scripted, say, use

from worldfleet.cli.commands import worldfleet
from worldfleet.formats.examples import read_examples
from worldfleet.formats.training import Recipe

SAID = [{"role": "user", "content": "Hello"}, {"role": "assistant", "content": "Hello"}]


def test_an_example_is_what_the_endpoint_was_sent_and_its_answer(run, chores):
    with Scripted(diligent_but(beta=say("No."), gamma=use(("notes__get_note", {"id": "n1"})))) as server:
        run("eval", chores, *server.flags, "--max-turns", 2, "--out", "run")
    assert result(run("export-trajectories", "run", "--out", "e.jsonl", "--json"))["conversations"] == 1
    example = json.loads(Path("e.jsonl").read_text())
    *_, sent = (one for one in server.requests if one["messages"][1]["content"].endswith("alpha"))
    assert example["tools"] == sent["tools"]
    contents = [message["content"] for message in example["messages"]]
    assert contents == [*(message["content"] for message in sent["messages"]), "Done."]


def test_the_references_run_exports_every_solution(run, chores):
    run("eval", chores, "--agent", "reference", "--out", "run")
    assert run("export-trajectories", "run", "--out", "e.jsonl").stdout.startswith("Wrote 3 conversations")
    calls = [one.messages[2].tool_calls[0].function for one in read_examples(Path("e.jsonl")).values()]
    assert [call.arguments for call in calls] == [{"title": title} for title in ("alpha", "beta", "gamma")]
    assert run("export-trajectories", "run", "--out", "run/tasks.jsonl").returncode == 2


def test_a_run_without_a_pass_exports_nothing(run, chores):
    run("eval", chores, "--agent", "idle", "--out", "run")
    assert "no attempt passed" in run("export-trajectories", "run", "--out", "e.jsonl").stderr
    assert not Path("e.jsonl").exists()


@pytest.mark.parametrize("command", [("train", "--out", "out"), ("eval",)])
def test_without_the_extra_the_error_says_how_to_install_it(run, chores, monkeypatch, command):
    monkeypatch.setitem(sys.modules, "torch", None)
    done = run(*command, chores, "--weights", "some/model")
    assert (done.returncode, "pip install '.[train]'" in done.stderr) == (2, True)
    assert not Path("out").exists() and not Path("runs").exists()


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("train --weights a/b --out out", "need tasks"),
        ("train tasks.jsonl --weights a/b --out out --steps 0", "nothing to do"),
        (
            "train tasks.jsonl --weights a/b --out out --learning-rate nan",
            "--learning-rate nan: is out of range",
        ),
        ("train tasks.jsonl --weights ./gone --out out", "is not a folder"),
        ("train tasks.jsonl --weights servers --out out", "holds no model"),
        ("train --examples tasks.jsonl --weights a/b --out out", "tasks.jsonl:1: messages"),
        ("eval tasks.jsonl --weights a/b --model c", "--model: does not go with --weights"),
    ],
)
def test_a_misuse_is_named(run, chores, arguments, message):
    done = run(*arguments.split())
    assert (done.returncode, message in done.stderr, Path("out").exists()) == (2, True, False), done.stderr


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ({"version": 2}, "has format version 2"),
        ({"messages": SAID[::-1]}, "a message of the user, and then"),
        ({"messages": [SAID[0], {"role": "assistant", "tool_calls": [{}]}]}, "messages.1.tool_calls.0"),
        ([], "is not a JSON object"),
    ],
)
def test_a_faulty_example_is_named_by_its_line(run, line, message):
    Path("e.jsonl").write_text(f"{json.dumps({'messages': SAID})}\n{json.dumps(line)}\n")
    stderr = run("train", "--examples", "e.jsonl", "--weights", "a/b", "--out", "out").stderr
    assert "e.jsonl:2: " in stderr and message in stderr


@pytest.mark.parametrize("name", ["train", "arena"])
def test_the_options_are_the_recipes_fields_with_its_defaults(name):
    defaults = {one.name: one.default for one in worldfleet().commands[name].params}
    assert {key: defaults[key] for key in Recipe.model_fields} == dict(Recipe()) | {"steps": None}
