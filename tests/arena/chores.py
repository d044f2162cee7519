"""Small tasks on the office world, and a script that does them."""

import json

import pytest
from tests.llm.scripted import say, use

from worldfleet.build import loading
from worldfleet.formats.task import Task, write_tasks
from worldfleet.tasks.digest import world_digest

MEANS = "Sums are never rounded."
"""A rubric that stands nowhere else."""


def note(title, digest, **more):
    """Add a note with that title."""
    required = {"service": "notes", "table": "notes", "op": "insert", "values": {"title": title}}
    fields = {
        "id": title,
        "world": "office",
        "world_digest": digest,
        "instruction": f"Add a note titled {title}",
        "solution": [{"service": "notes", "tool": "create_note", "arguments": {"title": title}}],
        "checks": {"required": [required]},
    }
    return Task.model_validate(fields | more)


def digest_of(workspace, name="office"):
    return world_digest(loading.load(name, workspace=workspace))


@pytest.fixture(scope="session")
def digest(gated_office):
    return digest_of(gated_office)


@pytest.fixture
def chores(office, digest):
    """The office's `tasks.jsonl`: to add the notes `alpha`, `beta` and `gamma`."""
    tasks = [
        note("alpha", digest),
        note("beta", digest),
        note("gamma", digest, kind="graph", difficulty="hard"),
    ]
    write_tasks(path := office / "tasks.jsonl", tasks)
    return path


def explain(digest):
    return note(
        "why", digest, instruction="Why not?", solution=[], answer="It is exact.", checks={"rubric": MEANS}
    )


def title_of(request):
    return next(message for message in request["messages"] if message["role"] == "user")["content"].split()[
        -1
    ]


def diligent(request):
    if request["messages"][-1]["role"] == "tool":
        return say("Done.")
    return use(("notes__create_note", {"title": title_of(request)}))


def diligent_but(**others):
    """Gives another response for the tasks with these titles."""
    return lambda request: others.get(title_of(request)) or diligent(request)


def result(done):
    return json.loads(done.stdout)


def counts(done):
    overall = result(done)["overall"]
    return {name: overall[name] for name in ("passed", "failed", "errors", "pending") if overall[name]}
