"""Proves the tasks of a file, whether someone wrote it or an earlier proof did."""

import json
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from worldfleet.build.outcome import Progress
from worldfleet.formats.documents import read_text
from worldfleet.formats.errors import BadInput
from worldfleet.formats.task import Task, read_tasks
from worldfleet.formats.written import WrittenTasks
from worldfleet.formats.yaml_text import line_of
from worldfleet.runtime.world import World
from worldfleet.tasks.proof.admit import Prover
from worldfleet.tasks.proof.play import Rejected
from worldfleet.tasks.sets.again import prove_again
from worldfleet.tasks.sets.remedies import remedy_for
from worldfleet.tasks.sets.written import Blamed, prove_written

ProverOf = Callable[[str], Prover]


@dataclass(frozen=True)
class Finding:
    line: int
    task: str
    """Its id, or else its number in the file."""
    reason: str
    detail: str
    remedy: str

    @classmethod
    def of(cls, line: int, task: str, rejected: Rejected, remedy: str) -> "Finding":
        detail = str(rejected).removeprefix(rejected.reason).removeprefix(": ")
        return cls(line, task, rejected.reason, detail, remedy)


def prove_file(
    path: Path, load: Callable[[str], World], progress: Progress
) -> tuple[list[Task], list[Finding]]:
    """The tasks that hold, and what is wrong with the others."""
    text, prover_of = read_text(path), cache(lambda name: Prover(load(name)))
    prove = _prove_again if _is_proven(path, text) else _prove_written
    outcomes = list(prove(path, text, prover_of, progress))
    return (
        [one for one in outcomes if isinstance(one, Task)],
        [one for one in outcomes if isinstance(one, Finding)],
    )


def _is_proven(path: Path, text: str) -> bool:
    with suppress(ValueError, RecursionError):
        first = json.loads(text.lstrip().partition("\n")[0])
        return isinstance(first, dict) and "tasks" not in first
    return path.suffix.lower() == ".jsonl"


def _prove_again(path: Path, text: str, prover_of: ProverOf, progress: Progress) -> Iterator[Task | Finding]:
    tasks = read_tasks(path)
    lines = [number for number, line in enumerate(text.split("\n"), 1) if line.strip()]
    for task, line in zip(tasks, lines, strict=True):
        _prover(prover_of, task.world, lambda: f"{path}:{line}")  # noqa: B023
    for done, (task, line) in enumerate(zip(tasks, lines, strict=True), 1):
        try:
            yield prove_again(prover_of(task.world), task)
        except Rejected as rejected:
            yield Finding.of(line, task.id, rejected, "make it anew, or use the world that it was made for")
        progress(done, len(tasks))


def _prove_written(
    path: Path, text: str, prover_of: ProverOf, progress: Progress
) -> Iterator[Task | Finding]:
    document, ids = WrittenTasks.parse(text, str(path)), set()
    provers = []
    for at, written in enumerate(document.tasks):
        keys = ("tasks", at, "world") if written.world else ("world",)
        world = written.world or document.world or ""
        provers.append(_prover(prover_of, world, lambda: f"{path}:{line_of(text, keys)}"))  # noqa: B023
    for at, (written, prover) in enumerate(zip(document.tasks, provers, strict=True)):
        try:
            task = prove_written(prover, written)
            if task.id in ids:
                raise Blamed(Rejected("it repeats an earlier task", "remove it, or give it an `id`"), ())
        except Blamed as blamed:
            line, remedy = line_of(text, ("tasks", at, *blamed.keys)), remedy_for(blamed.rejected).advice
            yield Finding.of(line, written.id or str(at + 1), blamed.rejected, remedy)
        else:
            ids.add(task.id)
            yield task
        progress(at + 1, len(provers))


def _prover(prover_of: ProverOf, world: str, place: Callable[[], str]) -> Prover:
    try:
        return prover_of(world)
    except BadInput as error:
        raise BadInput(f"{place()}: {error.message}", error.hint) from None
