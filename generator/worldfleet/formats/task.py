"""Task files: JSON Lines, one task to a line. `docs/scoring.md` says what the checks mean."""

import json
from collections.abc import Iterable, Iterator
from os import PathLike
from pathlib import Path
from typing import Literal, Self

from pydantic import Field, JsonValue, model_validator

from worldfleet.formats.documents import Document, Misplaced, Model, json_lines, read_text
from worldfleet.formats.errors import BadInput
from worldfleet.formats.writing import replacing

Values = dict[str, JsonValue]
Op = Literal["insert", "update", "delete"]
Kind = Literal["graph", "program", "policy", "repair", "decline", "question", "custom"]
Difficulty = Literal["easy", "medium", "hard"]

MOST_FAULTS = 5
NEW, ANY = "$new", "$any"
"""In a required value, `{"$new": NAME}` is the key of that new row, and `{"$any": true}` is any value."""


class Step(Model):
    service: str
    tool: str
    arguments: Values = {}


class Wait(Model):
    seconds: int = Field(gt=0)


class Setup(Model):
    now: str | None = None
    rows: dict[str, dict[str, list[Values]]] = {}
    steps: list[Step | Wait] = []
    """What happened before the agent arrived."""


class Target(Model):
    service: str
    table: str
    op: Op
    key: JsonValue = None
    values: Values = {}
    """What the row holds at the end."""
    free: list[str] = []
    """More columns that an update may alter."""

    @model_validator(mode="after")
    def _names_its_row(self) -> Self:
        if self.op == "insert" and self.key is not None:
            raise Misplaced(("key",), "a new row is matched by its `values`", "leave out `key`")
        return self


class Required(Target):
    """A change that must be made."""

    name: str | None = None
    """By which other required rows refer to this new one."""

    @model_validator(mode="after")
    def _has_a_key(self) -> Self:
        if self.op != "insert" and self.key is None:
            raise Misplaced(("key",), f"the {self.op} names no row", "give the row's `key`")
        return self


class Allowed(Target):
    """A change that may be made, to the row with that `key` or else to any."""

    most: int = Field(default=1, ge=1)


class Checks(Model):
    required: list[Required] = []
    goals: list[str] = []
    """Invariants that must hold at the end."""
    scope: list[Allowed] = []
    candidates: str | list[JsonValue] = []
    """The answers that could be mistaken for the right one, or a query on the starting state for them."""
    script: str | None = None
    """Python that defines `verify(world, answer)`."""
    rubric: str | None = None
    """What a free-text answer must say, for a judge."""


class Fault(Model):
    """The tool's first calls fail, as a busy service's do."""

    service: str
    tool: str
    times: int = Field(default=1, ge=1, le=MOST_FAULTS)


class View(Model):
    """How the world looks to the agent. Tools go by their real names here."""

    tools: dict[str, list[str]] | None = None
    """The only ones shown, by service."""
    names: dict[str, dict[str, str]] = {}
    """The name under which a tool is shown, by service."""
    faults: list[Fault] = []


class Task(Document):
    id: str = Field(min_length=1)
    world: str
    world_digest: str
    kind: Kind = "custom"
    difficulty: Difficulty = "easy"
    chain: int = 0
    """How many of the solution's steps are needed."""
    pattern: str = ""
    """Equal for tasks that are solved in the same way."""
    setup: Setup = Setup()
    instruction: str = Field(min_length=1)
    answer: JsonValue = None
    solution: list[Step]
    """With tools by the names that the agent sees."""
    other_solutions: list[list[Step]] = []
    program: str | None = None
    """Python whose `solve(world)` makes the solution's calls, and returns the answer."""
    checks: Checks
    view: View = View()

    @model_validator(mode="after")
    def _checks_something(self) -> Self:
        checks = self.checks
        if self.answer is None and not (checks.required or checks.goals or checks.script or checks.rubric):
            raise Misplaced(("checks",), "nothing is checked", "run `worldfleet taskset prove` on the task")
        names = {one.name for one in checks.required if one.name}
        for at, one in enumerate(checks.required):
            for name in new_rows(one.values):
                if name not in names:
                    raise Misplaced.unknown(("checks", "required", at), "new row", name, names)
        return self

    def to_line(self) -> str:
        data = self.to_data() | {"setup": self.setup.model_dump(mode="json", exclude_defaults=True)}
        data |= {"kind": self.kind, "difficulty": self.difficulty, "answer": self.answer}
        data["solution"] = [step.model_dump(mode="json") for step in self.solution]
        ordered = {name: data[name] for name in type(self).model_fields if name in data}
        return json.dumps(ordered) + "\n"


def new_rows(value: object) -> Iterator[str]:
    """The names of the new rows that a required value refers to."""
    if isinstance(value, dict) and NEW in value:
        yield str(value[NEW])
    elif isinstance(value, dict | list):
        for part in value.values() if isinstance(value, dict) else value:
            yield from new_rows(part)


def parse_task(data: object, place: str) -> Task:
    unproven = isinstance(data, dict) and "checks" not in data
    hint = (
        "a task that you wrote goes through `worldfleet taskset prove` first"
        if unproven
        else "see docs/tasks.md"
    )
    return Task.of_line(data, place, hint)


def read_tasks(path: str | PathLike[str]) -> list[Task]:
    """The tasks of a JSON Lines file."""
    tasks: dict[str, Task] = {}
    hint = "a task file has one JSON object on each line, as `worldfleet tasks` writes it"
    if Path(path).suffix.lower() in (".yaml", ".yml"):
        hint = "tasks that you wrote are proven first: worldfleet taskset prove TASKS --out tasks.jsonl"
    for place, data in json_lines(read_text(Path(path)), path, hint):
        task = parse_task(data, place)
        if task.id in tasks:
            raise BadInput(f'{place}: the id "{task.id}" is used twice', "remove or rename one")
        tasks[task.id] = task
    if not tasks:
        raise BadInput(f"{path}: holds no tasks", "make some: worldfleet tasks WORLD --out FILE")
    return list(tasks.values())


def write_tasks(path: Path, tasks: Iterable[Task]) -> None:
    """Replaces the file whole, or not at all."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with replacing(path) as draft, draft.open("w", encoding="utf-8", newline="\n") as file:
        file.writelines(task.to_line() for task in tasks)
