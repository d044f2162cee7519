"""What a model does for a task set: it adds tasks, rewords the others, and then tries them all."""

from collections import Counter
from collections.abc import Awaitable, Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache, partial
from pathlib import Path
from random import Random
from typing import Literal

import anyio

from worldfleet.arena.consistency import require_consistency
from worldfleet.build.outcome import Progress
from worldfleet.build.pool import side_by_side
from worldfleet.formats.errors import WorldfleetError
from worldfleet.formats.task import Task
from worldfleet.llm.chat import Chat
from worldfleet.llm.endpoint import Endpoint
from worldfleet.llm.errors import EndpointUnusable
from worldfleet.runtime.world import World
from worldfleet.tasks.model.programs import write_program
from worldfleet.tasks.model.questions import reads_of, write_question
from worldfleet.tasks.model.rewording import reword
from worldfleet.tasks.proof.admit import Prover
from worldfleet.tasks.proof.play import Rejected
from worldfleet.tasks.synthesis.run import Order, make_tasks

Stage = Literal["programs", "questions", "reword", "consistency"]
Work = Callable[[], Awaitable[Task]]

_SPARE_EXAMPLES = 3


@dataclass(frozen=True)
class Wishes:
    endpoint: Endpoint
    programs: int
    """For each world, as are `questions`."""
    questions: int
    reword: bool
    consistency: bool
    concurrency: int
    budget: int | None


@dataclass
class Outcome:
    """Of one stage."""

    passed: int = 0
    rejections: Counter[str] = field(default_factory=Counter)
    errors: Counter[str] = field(default_factory=Counter)
    """These say nothing of a task."""


@dataclass(frozen=True)
class Curated:
    tasks: list[Task]
    stages: dict[Stage, Outcome]
    tokens: int


def curate(
    tasks: Sequence[Task],
    worlds: Mapping[str, World],
    order: Order,
    wishes: Wishes,
    replies: Path,
    progress: Progress,
) -> Curated:
    """Replies are kept in the folder `replies`, so a second run asks only for what the first did not get."""

    async def run() -> Curated:
        async with Chat(wishes.endpoint, cache=replies, budget=wishes.budget) as chat:
            return await _Curator(chat, worlds, order, wishes, progress).run(list(tasks))

    return anyio.run(run)


class _Curator:
    def __init__(
        self, chat: Chat, worlds: Mapping[str, World], order: Order, wishes: Wishes, progress: Progress
    ) -> None:
        self._chat, self._worlds, self._order, self._wishes = chat, worlds, order, wishes
        self._progress, self._prover = progress, cache(lambda name: Prover(worlds[name]))
        self._stages: dict[Stage, Outcome] = {}
        self._ids: set[str] = set()

    async def run(self, tasks: list[Task]) -> Curated:
        chat, wishes, self._ids = self._chat, self._wishes, {task.id for task in tasks}
        if wishes.reword:
            works = [partial(reword, chat, self._prover(task.world), task) for task in tasks]
            tasks = [new or old for new, old in zip(await self._stage("reword", works), tasks, strict=True)]
        counts: dict[Stage, int] = {"programs": wishes.programs, "questions": wishes.questions}
        for stage, count in counts.items():
            if count:
                tasks += filter(None, await self._stage(stage, list(self._writing(stage, count))))
        if wishes.consistency:
            works = [partial(require_consistency, chat, self._worlds[task.world], task) for task in tasks]
            tasks = list(filter(None, await self._stage("consistency", works)))
        return Curated(tasks, self._stages, chat.usage.total)

    def _writing(self, stage: Stage, count: int) -> Iterator[Work]:
        """Each starts from a graph task, which shows the model a few tools that work together."""
        for name, world in self._worlds.items():
            made = make_tasks(world, Order(count + _SPARE_EXAMPLES, self._order.seed, ("graph",)), shard=0)
            examples = [task for task in made.tasks.values() if reads_of(self._prover(name), task)]
            for number in range(count):
                yield partial(self._write, stage, examples, number)

    async def _write(self, stage: Stage, examples: Sequence[Task], number: int) -> Task:
        if not examples:
            raise Rejected("the world has nothing to look up")
        example, order = examples[number % len(examples)], self._order
        prover, rng = self._prover(example.world), Random(f"{example.id} {order.seed} {number}")
        view = partial(order.hardships.view, prover.world.tools(), rng=rng)
        write = write_program if stage == "programs" else write_question
        task = await write(self._chat, prover, example, view, number)
        if order.difficulty not in (None, task.difficulty):
            raise Rejected("it is of another difficulty")
        if task.id in self._ids:
            raise Rejected("it was made already")
        self._ids.add(task.id)
        return task

    async def _stage(self, stage: Stage, works: Sequence[Work]) -> list[Task | None]:
        outcome = self._stages[stage] = Outcome()
        results: dict[int, Task | None] = {}
        waiting = enumerate(works)

        async def lane() -> None:
            for at, work in waiting:
                results[at] = await self._attempt(work, outcome)
                self._progress(len(results), len(works))

        await side_by_side(lane, self._wishes.concurrency)
        return [results[at] for at in range(len(works))]

    async def _attempt(self, work: Work, outcome: Outcome) -> Task | None:
        try:
            task = await work()
        except Rejected as rejected:
            outcome.rejections[rejected.reason] += 1
            return None
        except WorldfleetError as error:
            if isinstance(error, EndpointUnusable) and not self._chat.requests:
                raise
            outcome.errors[error.line] += 1
            return None
        outcome.passed += 1
        return task
