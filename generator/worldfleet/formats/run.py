"""An evaluation run: a folder of settings, tasks and trajectories. `docs/evaluation.md` describes it."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import Literal, Self

from pydantic import Field, JsonValue, model_validator

from worldfleet.formats.dialogue import Stop, Turn, Usage
from worldfleet.formats.documents import Document, Model
from worldfleet.formats.errors import BadInput
from worldfleet.formats.workspace import Workspace

RUNS = "runs"
"""The folder of a workspace in which runs are kept."""
SETTINGS, TASKS, TRAJECTORIES, SUMMARY = "run.json", "tasks.jsonl", "trajectories.jsonl", "summary.json"

AgentName = Literal["react", "reference", "idle"]


class Settings(Document):
    """`run.json`: what was evaluated, and how."""

    agent: AgentName
    model: str | None = None
    endpoint: str | None = None
    weights_digest: str | None = None
    """Of a model that ran in this process."""
    judge_model: str | None = None
    samples: int = Field(default=1, ge=1)
    max_turns: int | None = None
    max_attempt_tokens: int | None = None
    max_reply_tokens: int | None = None
    temperature: float | None = None
    tasks: int = 0
    """How many."""
    tasks_digest: str = ""
    source: str = "."
    """The folder that the tasks came from, which may hold their worlds; relative to the run's."""
    started: str = ""


class Check(Model):
    name: str
    passed: bool
    explanation: str


class Cause(Model):
    """Why an attempt has no score."""

    kind: Literal["endpoint", "context", "judge", "tool", "task", "harness"]
    message: str


class Trajectory(Document):
    """A line of `trajectories.jsonl`: one attempt at one task."""

    task: str
    sample: int = Field(default=0, ge=0)
    world: str
    kind: str
    difficulty: str
    system: str = ""
    turns: list[Turn] = []
    answer: JsonValue = None
    stop: Stop | None = None
    reward: float | None = Field(default=None, ge=0, le=1)
    checks: list[Check] = []
    error: Cause | None = None
    seconds: float = 0

    @model_validator(mode="after")
    def _is_scored_or_failed(self) -> Self:
        if (self.reward is None) == (self.error is None):
            raise ValueError("it must have either a reward or an error")
        return self

    @property
    def key(self) -> tuple[str, int]:
        return self.task, self.sample

    @property
    def usage(self) -> Usage:
        return sum((turn.usage for turn in self.turns), Usage())

    def to_line(self) -> bytes:
        data = {**self.to_data(), "sample": self.sample, "reward": self.reward}
        return json.dumps(data, ensure_ascii=False).encode(errors="backslashreplace") + b"\n"


@dataclass(frozen=True)
class Run:
    """A run on disk. It can be read while it is being written."""

    folder: Path
    settings: Settings

    @classmethod
    def read(cls, folder: Path) -> Self:
        if not (folder / SETTINGS).is_file():
            hint = f"name a folder that `worldfleet eval` wrote, which holds {SETTINGS}"
            raise BadInput(f"{folder}: is not an evaluation run", hint)
        return cls(folder, Settings.read(folder / SETTINGS))

    @property
    def tasks_path(self) -> Path:
        """Its own copy of its tasks."""
        return self.folder / TASKS

    def trajectories(self) -> list[Trajectory]:
        """The last attempt at each sample of each task."""
        return list({one.key: one for one in self.attempts()}.values())

    def has_work(self) -> bool:
        """Whether an agent has done anything. Every line is read, so a faulty one raises."""
        return sum(bool(one.turns or not one.error) for one in self.attempts()) > 0

    @property
    def source(self) -> Path:
        return self.folder / self.settings.source

    def attempts(self, skip: int = 0) -> Iterator[Trajectory]:
        """Every line after the first `skip`: an attempt that ended in an error may have been repeated."""
        path = self.folder / TRAJECTORIES
        if not path.exists():
            return
        with path.open("rb") as lines:
            whole = ((at, line) for at, line in enumerate(lines, 1) if line.strip() and not is_torn(line))
            for number, line in islice(whole, skip, None):
                yield _parse(line, f"{path}:{number}")


def find_runs(workspace: Workspace) -> list[Path]:
    return sorted(path.parent for path in workspace.root.glob(f"{RUNS}/[!.]*/{SETTINGS}"))


def is_torn(line: bytes) -> bool:
    """Whether it is a last line that is still being written, or whose writer was killed."""
    if line.endswith(b"\n") or b"\r" in line:
        return False
    try:
        json.loads(line)
    except (ValueError, RecursionError):
        return True
    return False


def _parse(line: bytes, place: str) -> Trajectory:
    hint = "remove that line, and `worldfleet eval` makes its attempt again"
    try:
        data = json.loads(line)
    except (ValueError, RecursionError):
        raise BadInput(f"{place}: is not a line of JSON", hint) from None
    return Trajectory.of_line(data, place, hint)
