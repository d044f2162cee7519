"""Tasks as people write them, before their proof. `docs/task-sets.md` specifies the file."""

from collections.abc import Sequence
from typing import Annotated, Any, Self

from pydantic import ConfigDict, Field, JsonValue, field_validator, model_validator

from worldfleet.formats.documents import Document, Misplaced, Model
from worldfleet.formats.manifest import Step
from worldfleet.formats.task import Allowed, Required, Values, View

Text = Annotated[str, Field(pattern=r"\S")]


def _only(steps: Sequence[Step], keys: tuple[str | int, ...], *actions: str) -> None:
    for at, step in enumerate(steps):
        if step.action not in actions:
            hint = f"use {' or '.join(f'`{action}`' for action in actions)}; new rows go in `setup.rows`"
            raise Misplaced((*keys, at), f"`{step.action}` cannot be a step here", hint)
        if step.for_each:
            raise Misplaced((*keys, at, "for_each"), "a step is taken once", "write a loop in a `program`")


class WrittenSetup(Model):
    now: str | None = None
    rows: dict[str, dict[str, list[Values]]] = {}
    steps: list[Step] = []


class WrittenTask(Model):
    model_config = ConfigDict(coerce_numbers_to_str=True)

    id: Text | None = None
    world: str | None = None
    setup: WrittenSetup = WrittenSetup()
    instruction: Text
    solution: list[Step] = []
    program: Text | None = None
    follow_ups: list[list[Step]] = []
    """Each way to do what the policies call for. One way may be written as a plain list of steps."""
    answer: JsonValue = None
    candidates: str | list[JsonValue] = []
    script: Text | None = None
    rubric: Text | None = None
    required: list[Required] = []
    goals: list[str] = []
    scope: list[Allowed] = []
    view: View = View()

    @field_validator("follow_ups", mode="before")
    @classmethod
    def _one_way(cls, given: Any) -> Any:
        is_flat = isinstance(given, list) and given and all(isinstance(one, dict) for one in given)
        return [given] if is_flat else given

    @model_validator(mode="after")
    def _is_solved_once(self) -> Self:
        if self.solution and self.program:
            raise Misplaced(("program",), "a task has a `solution` or a `program`, not both", "remove one")
        if not (self.solution or self.program or self.follow_ups):
            raise Misplaced((), "nothing says how the task is done", "add a `solution` or a `program`")
        if self.rubric and self.answer is None and not self.program:
            raise Misplaced(("rubric",), "the proof needs an answer that meets it", "add an `answer`")
        _only(self.setup.steps, ("setup", "steps"), "call", "select", "advance")
        _only(self.solution, ("solution",), "call", "select")
        for at, way in enumerate(self.follow_ups):
            _only(way, ("follow_ups", at), "call", "select")
        return self


class WrittenTasks(Document):
    PAGE = "docs/task-sets.md"

    world: str | None = None
    """Of the tasks that name none."""
    tasks: list[WrittenTask] = Field(min_length=1)

    @model_validator(mode="after")
    def _tasks_are_placed(self) -> Self:
        ids = set()
        for at, task in enumerate(self.tasks):
            if not (task.world or self.world):
                raise Misplaced(("tasks", at), "it names no world", "add `world: NAME` at the top")
            if task.id is not None and task.id in ids:
                raise Misplaced(("tasks", at, "id"), f'"{task.id}" is used twice', "rename one")
            ids.add(task.id)
        return self
