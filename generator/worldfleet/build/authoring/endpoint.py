"""Has a model at an endpoint answer the briefs of open drafts, of any kind of job."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

import anyio
from anyio import to_thread

from worldfleet.authors.model.protocol import Brief
from worldfleet.build.authoring.desk import Desk
from worldfleet.formats.counting import counted
from worldfleet.formats.dialogue import Usage
from worldfleet.formats.errors import WorldfleetError
from worldfleet.llm.chat import Chat
from worldfleet.llm.endpoint import CONCURRENCY, CONTEXT, Endpoint
from worldfleet.llm.errors import ContextOverflow, EndpointUnusable, ModelError
from worldfleet.llm.structured import constrained

Tell = Callable[[str], None]
"""Is told of each attempt, in a line."""


@dataclass(frozen=True)
class Asking:
    endpoint: Endpoint
    budget: int | None = None
    """Tokens in all. Requests that are under way when it runs out still finish."""
    concurrency: int = CONCURRENCY
    context: int = CONTEXT
    """The model's, in tokens. A third of it is for the answer."""


@dataclass
class Run:
    usage: Usage = field(default_factory=Usage)
    requests: int = 0
    cached: int = 0
    """Replies that came from the cache, and cost nothing."""
    stopped: dict[str, WorldfleetError] = field(default_factory=dict)
    """The drafts that still have open steps, and why. Driving them again goes on from there."""


def drive(desk: Desk, names: Sequence[str], asking: Asking, tell: Tell = lambda _: None) -> Run:
    """Answer every step of the drafts that `desk.start` opened. Publishing them is left to the caller."""

    async def run() -> Run:
        cache = desk.workspace.state / "replies"
        async with Chat(asking.endpoint, cache=cache, budget=asking.budget) as chat:
            driver = _Driver(desk, chat, asking, tell)
            async with anyio.create_task_group() as group:
                for name in names:
                    group.start_soon(driver.finish, name)
            return Run(chat.usage, chat.requests, driver.replies - chat.requests, driver.stopped)

    return anyio.run(run)


class _Driver:
    def __init__(self, desk: Desk, chat: Chat, asking: Asking, tell: Tell) -> None:
        self._desk, self._chat, self._asking, self._tell = desk, chat, asking, tell
        self._requests = anyio.Semaphore(asking.concurrency)
        self._drafts = anyio.Semaphore(asking.concurrency)
        self._unusable: EndpointUnusable | None = None
        self.replies = 0
        self.stopped: dict[str, WorldfleetError] = {}

    async def finish(self, name: str) -> None:
        # Few drafts at a time, so that a budget buys some finished ones, and not the first step of all.
        async with self._drafts:
            try:
                failures = await to_thread.run_sync(self._desk.failures, name)
                while steps := await to_thread.run_sync(self._desk.steps, name):
                    await self._wave(name, steps, failures)
            except WorldfleetError as error:
                self.stopped[name] = error

    async def _wave(self, name: str, steps: list[str], failures: Counter[str]) -> None:
        """Asks for all at once, but submits in order, so that the next briefs never depend on timing."""
        briefs = {step: await to_thread.run_sync(self._desk.brief, name, step) for step in steps}
        replies: dict[str, str | ModelError] = {}

        async def ask(step: str) -> None:
            try:
                replies[step] = await self._ask(briefs[step], sample=failures[step])
            except ModelError as error:
                replies[step] = error

        async with anyio.create_task_group() as group:
            for step in steps:
                group.start_soon(ask, step)
        for step in steps:
            if isinstance(reply := replies[step], ModelError) and not isinstance(reply, ContextOverflow):
                raise reply  # The later replies are in the cache.
            result = await to_thread.run_sync(self._submit, name, step, briefs[step], reply)
            self._tell(f"{name}: {step}: {result}")

    async def _ask(self, brief: Brief, *, sample: int) -> str:
        """`sample` keeps the cache from giving again the answers on which an earlier job failed."""
        messages = [{"role": "system", "content": brief.guide}, {"role": "user", "content": brief.task}]
        async with self._requests:
            if self._unusable:
                raise self._unusable
            try:
                options = {"max_tokens": self._asking.context // 3, "sample": sample}
                reply = await constrained(self._chat, messages, brief.schema, options)
            except EndpointUnusable as error:
                self._unusable = error
                raise
        self.replies += 1
        return reply.text

    def _submit(self, name: str, step: str, brief: Brief, reply: str | ContextOverflow) -> str:
        if step not in self._desk.steps(name):
            return "no longer needed"
        if isinstance(reply, ContextOverflow):
            self._desk.skip(name, step)
            return "skipped, since it is too long for the model; a lower --context splits it"
        outcome = self._desk.submit(name, step, reply, author=self._asking.endpoint.model, brief=brief)
        if not (findings := outcome.verdict.findings):
            return "accepted"
        sequel = "so it is asked again" if outcome.attempts_left else "and no attempt is left"
        return f"{counted(len(findings), 'finding')}, {sequel}"
