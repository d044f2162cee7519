"""Where jobs are worked on. It counts attempts, keeps the trace, and saves after every change.

Nothing is held between calls, so any process may take the next step.
"""

import hashlib
import json
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from itertools import count
from pathlib import Path

from filelock import FileLock

from worldfleet.authors.model.protocol import Brief, Job, Published, Verdict
from worldfleet.authors.model.replies import answer_in
from worldfleet.formats.construction import Attempt, Construction, Ending
from worldfleet.formats.errors import BadInput, suggest
from worldfleet.formats.names import check_name
from worldfleet.formats.workspace import Workspace
from worldfleet.formats.writing import write_whole

ROUNDS = 3

_RETRY_ROOM = 4000
"""Characters that a retry adds to a brief, or a third of a long one. Briefs leave that much spare."""


@dataclass(frozen=True)
class Outcome:
    verdict: Verdict
    attempts_left: int
    """For this step. With none, it is closed, whatever the verdict."""


class Desk:
    def __init__(self, workspace: Workspace, kinds: Iterable[type[Job]]) -> None:
        self.workspace = workspace
        self._kinds = {kind.kind: kind for kind in kinds}
        self._folder = workspace.state / "drafts"

    def drafts(self) -> list[str]:
        return sorted(path.stem for path in self._folder.glob("*.json"))

    def start(self, job: Job, *, rounds: int = ROUNDS, restart: bool = False) -> bool:
        """Open a draft of `job`. True if one with the same start was open, and is resumed instead."""
        state = job.dump()
        origin = hashlib.sha256(json.dumps([job.kind, state], sort_keys=True).encode()).hexdigest()
        with self._locked(job.name) as path:
            if path.exists():
                old = Construction.read(path)
                if old.origin == origin and not restart:
                    _write(path, old.model_copy(update={"rounds": rounds}))
                    return True
                self._end(old, "abandoned")
            _write(
                path, Construction(kind=job.kind, name=job.name, origin=origin, rounds=rounds, state=state)
            )
        return False

    def failures(self, name: str) -> Counter[str]:
        """How often each step was given up in the ended jobs that had the same start as this draft."""
        with self._opened(name) as (record, _):
            ended = map(Construction.read, self.workspace.state.glob(f"traces/{name}.*.json"))
            return Counter(step for one in ended if one.origin == record.origin for step in one.given_up)

    def steps(self, name: str) -> list[str]:
        with self._opened(name) as (_, job):
            return job.steps()

    def findings(self, name: str) -> list[str]:
        with self._opened(name) as (_, job):
            return job.findings()

    def brief(self, name: str, step: str) -> Brief:
        with self._opened(name, step) as (record, job):
            return _brief(record, job, step)

    def submit(self, name: str, step: str, reply: str, *, author: str, brief: Brief | None = None) -> Outcome:
        """Judge `reply`. `brief` is what its author saw, if other steps may have changed the job since."""
        with self._opened(name, step) as (record, job):
            brief = brief or _brief(record, job, step)
            try:
                verdict = job.submit(step, answer_in(reply))
            except BadInput as error:
                verdict, job = Verdict([f"nothing was taken: {error.line}"]), self._restore(record)
            record.attempts.append(
                Attempt(
                    step=step,
                    author=author,
                    guide=brief.guide,
                    prompt=brief.task,
                    reply=reply.encode(errors="replace").decode(),
                    accepted=verdict.accepted,
                    findings=list(verdict.findings),
                )
            )
            left = max(record.rounds - len(record.attempts_at(step)), 0) if step in job.steps() else 0
            if not left and step in job.steps():
                record.given_up.append(step)
                job.give_up(step)
            self._save(record, job)
            return Outcome(verdict, left)

    def skip(self, name: str, step: str) -> None:
        with self._opened(name, step) as (record, job):
            record.given_up.append(step)
            job.give_up(step)
            self._save(record, job)

    def publish(self, name: str) -> Published:
        """Write what the job made, and turn its draft into a trace."""
        with self._opened(name) as (record, job):
            published = job.publish(self.workspace)
            self._end(record, "succeeded" if published.succeeded else "failed")
            return published

    @contextmanager
    def _locked(self, name: str) -> Iterator[Path]:
        check_name(name, "world")
        self._folder.mkdir(parents=True, exist_ok=True)
        with FileLock(self._folder / f"{name}.lock"):
            yield self._folder / f"{name}.json"

    @contextmanager
    def _opened(self, name: str, step: str | None = None) -> Iterator[tuple[Construction, Job]]:
        missing = f'there is no open draft "{name[:80]}"'
        if name not in (known := self.drafts()):
            raise BadInput(missing, suggest(name, known) if known else "start one first")
        with self._locked(name) as path:
            record = Construction.read(path)
            job = self._restore(record)
            if step is not None and step not in (steps := job.steps()):
                hint = f"open now: {', '.join(steps)}" if steps else "none is left, so publish it"
                raise BadInput(f'{name} has no open step "{step[:80]}"', hint)
            yield record, job

    def _restore(self, record: Construction) -> Job:
        if record.kind not in self._kinds:
            raise BadInput(f'the draft "{record.name}" is of a {record.kind}', "choose another name")
        return self._kinds[record.kind].restore(self.workspace, record.state)

    def _save(self, record: Construction, job: Job) -> None:
        record.state = job.dump()
        _write(self._folder / f"{record.name}.json", record)

    def _end(self, record: Construction, outcome: Ending) -> None:
        if record.attempts:
            folder = self.workspace.state / "traces"
            folder.mkdir(exist_ok=True)
            free = next(path for n in count(1) if not (path := folder / f"{record.name}.{n}.json").exists())
            _write(free, record.model_copy(update={"outcome": outcome, "state": {}}))
        (self._folder / f"{record.name}.json").unlink()


def _brief(record: Construction, job: Job, step: str) -> Brief:
    """The job's brief, and what was wrong with the last attempt, so that a retry needs no history."""
    brief = job.brief(step)
    if not (earlier := record.attempts_at(step)):
        return brief
    last = earlier[-1]
    room = max(_RETRY_ROOM, len(brief.guide + brief.task) // 3)
    findings = "\n".join(f"- {one[: room // 2]}" for one in last.findings)[:room]
    parts = [brief.task, f"# Attempt {len(earlier) + 1} of {record.rounds}"]
    if len(last.reply + findings) <= room:
        parts.append(f"Your last answer:\n{last.reply}")
    return replace(brief, task="\n\n".join([*parts, f"What was wrong with your last answer:\n{findings}"]))


def _write(path: Path, record: Construction) -> None:
    write_whole(path, record.to_json())
