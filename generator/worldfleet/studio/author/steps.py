"""The tools that every kind of job shares. A class's docstrings are what a client's model reads."""

import json
from abc import ABC, abstractmethod
from collections.abc import Iterable
from typing import Annotated, Any, ClassVar

from pydantic import ConfigDict, WithJsonSchema

from worldfleet.authors.model.protocol import Job
from worldfleet.authors.model.sections import joined
from worldfleet.build.authoring.desk import Desk
from worldfleet.formats.documents import Model, compact
from worldfleet.formats.errors import BadInput

CONTEXT = 16384
"""In tokens. Briefs that fit it are well within what clients take from one call."""
ROUNDS = 6
"""More than an endpoint's, since a conversation has someone to stop it."""

_LINES = 40


class Request(Model, ABC):
    """One call of a tool: its fields are the arguments."""

    model_config = ConfigDict(use_attribute_docstrings=True)
    reads_only: ClassVar[bool] = False

    @abstractmethod
    def run(self, desk: Desk, author: str) -> str:
        """The text for the client. A `BadInput` goes to it as an error."""


class GetBrief(Request):
    """Read what a step of a draft asks for: its rules, the form of its answer, and its task."""

    reads_only = True

    name: str
    """The draft."""
    step: str = ""
    """Default: the first that is open."""
    guide: bool = True
    """False leaves out the rules, if you have read them for a step of the same kind."""
    with_schema: bool = False
    """Also give the answer's JSON Schema."""

    def run(self, desk: Desk, author: str) -> str:
        step = self.step or _first_step(desk, self.name)
        brief = desk.brief(self.name, step)
        return joined(
            f'Step "{step}" of "{self.name}". Answer it with `submit`.',
            brief.guide if self.guide else "",
            f"# The answer's schema\n{compact(brief.schema)}" if self.with_schema else "",
            brief.task,
        )


class Submit(Request):
    """Answer a step. The answer is checked and tested, and you get the findings. Nothing is published yet."""

    name: str
    """The draft."""
    step: str
    """As its brief names it."""
    answer: Annotated[dict[str, Any] | str | None, WithJsonSchema({"type": "object"})] = None
    """The JSON object that the brief asks for."""
    skip: bool = False
    """Leave this step as it stands, with no answer."""

    def run(self, desk: Desk, author: str) -> str:
        if self.skip == (self.answer is not None):
            raise BadInput("give either `answer` or `skip`", "an answer of {} changes nothing")
        if self.answer is None:
            desk.skip(self.name, self.step)
            return f"Skipped. {next_move(desk, self.name)}"
        reply = self.answer if isinstance(self.answer, str) else json.dumps(self.answer, ensure_ascii=False)
        outcome = desk.submit(self.name, self.step, reply, author=author)
        findings, notes = bullets(outcome.verdict.findings), outcome.verdict.notes
        if outcome.verdict.accepted:
            return "\n".join(["Accepted.", *notes, next_move(desk, self.name)])
        if not outcome.attempts_left:
            return "\n".join(["Findings:", findings, "The step is closed.", next_move(desk, self.name)])
        again = f'Submit "{self.step}" again (attempts left: {outcome.attempts_left}), or skip it.'
        return "\n".join(["Findings:", findings, *notes, again])


class Findings(Request):
    """See how a draft stands: what works, what fails and which steps are open.

    With no name, list the drafts, services and worlds in the workspace.
    """

    reads_only = True

    name: str = ""
    """The draft."""

    def run(self, desk: Desk, author: str) -> str:
        if self.name:
            return f"{bullets(desk.findings(self.name))}\n{next_move(desk, self.name)}"
        workspace = desk.workspace
        held = {"Drafts": desk.drafts(), "Services": workspace.services(), "Worlds": workspace.manifests()}
        lines = (f"{title}: {', '.join(names[:200]) or 'none'}" for title, names in held.items())
        return "\n".join([f"Workspace: {workspace.root}", *lines])


class Publish(Request):
    """Write a draft to the workspace, where it can be served. This ends the draft, even with steps open."""

    name: str
    """The draft."""

    def run(self, desk: Desk, author: str) -> str:
        published = desk.publish(self.name)
        lines = bullets([*published.notes, *published.undone])
        if not published.succeeded:
            return f"The draft has ended, and gave nothing that can be served.\n{lines}"
        return (
            f"Published.\n{lines}\nIn {desk.workspace.root}, the user can run `worldfleet up {self.name}`,"
            f" or `worldfleet connect {self.name} --client claude-desktop --write` (or another client)."
        )


def start(desk: Desk, job: Job, *, restart: bool) -> str:
    """What a tool that starts a job ends with."""
    resumed = desk.start(job, rounds=ROUNDS, restart=restart)
    return standing(desk, job.name, "Resumed" if resumed else "Started")


def standing(desk: Desk, name: str, verb: str) -> str:
    return f'{verb} the draft "{name}".\n{bullets(desk.findings(name)[:1])}\n{next_move(desk, name)}'


def next_move(desk: Desk, name: str) -> str:
    if steps := desk.steps(name):
        return f"Open steps: {', '.join(steps)}. Call `brief`."
    return "No step is left. Call `publish`."


def bullets(lines: Iterable[str]) -> str:
    listed = [f"- {line[:2000]}" for line in lines]
    return "\n".join([*listed[:_LINES], *([f"- and {len(listed) - _LINES} more"] if listed[_LINES:] else [])])


def _first_step(desk: Desk, name: str) -> str:
    if not (steps := desk.steps(name)):
        raise BadInput(f"{name} has no open step", "call `publish`")
    return steps[0]
