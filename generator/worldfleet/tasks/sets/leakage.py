"""What two task sets have in common."""

import math
import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from worldfleet.formats.task import Task
from worldfleet.runtime.wiring import handbook
from worldfleet.tasks.answers import ANSWER_LINE
from worldfleet.tasks.proof.admit import pattern_of
from worldfleet.tasks.view import real_steps

By = Literal["world", "pattern"]
"""What must be held out. By `pattern`, two sets may share worlds and services."""

NEAR = 0.8
"""Two instructions are near the same when this share of all their words is in both."""
_WORD = re.compile(r"[\u0e00-\u0eff\u3040-\u30ff\u3400-\u9fff]|[^\W\u0e00-\u0eff\u3040-\u30ff\u3400-\u9fff]+")
"""In scripts that put no spaces between words, each character counts as one."""
_COURTESY = frozenset(["hi", "please", "could", "can", "you", "thank", "thanks"])


@dataclass(frozen=True)
class Shared:
    name: str
    first: list[str]
    """The ids of the tasks that have it, in each set."""
    second: list[str]


@dataclass(frozen=True)
class Alike:
    first: str
    second: str
    similarity: float


@dataclass(frozen=True)
class Leakage:
    worlds: list[Shared]
    services: list[Shared]
    patterns: list[Shared]
    instructions: list[Alike]

    def leaks(self, by: By) -> bool:
        return bool(self.patterns or self.instructions or (by == "world" and (self.worlds or self.services)))


def leakage(first: Sequence[Task], second: Sequence[Task]) -> Leakage:
    names = world_names([*first, *second])
    return Leakage(
        _shared(first, second, lambda task: [names[task.world]]),
        _shared(first, second, services_of),
        _shared(first, second, patterns_of),
        list(alike(first, second)),
    )


def world_names(tasks: Sequence[Task]) -> dict[str, str]:
    """One name for each world, since a copy under another name has the same digest."""
    names = {task.world: task.world for task in tasks}
    by_digest: dict[str, str] = {}
    for world, digest in sorted({(task.world, task.world_digest) for task in tasks}):
        kept, other = sorted([names[by_digest.setdefault(digest, world)], names[world]])
        if kept != other:
            names = {name: kept if to == other else to for name, to in names.items()}
    return names


def services_of(task: Task) -> set[str]:
    """Those that a solution calls. Every world's handbook is its own."""
    ways = (task.solution, *task.other_solutions)
    return {step.service for way in ways for step in way} - {handbook.NAME}


def patterns_of(task: Task) -> set[str]:
    return {task.pattern or pattern_of(real_steps(task, task.solution))}


def _shared(
    first: Sequence[Task], second: Sequence[Task], traits: Callable[[Task], Collection[str]]
) -> list[Shared]:
    holders: list[dict[str, list[str]]] = [defaultdict(list), defaultdict(list)]
    for tasks, own in zip((first, second), holders, strict=True):
        for task in tasks:
            for trait in traits(task):
                own[trait].append(task.id)
    return [
        Shared(name, holders[0][name], holders[1][name]) for name in sorted(holders[0].keys() & holders[1])
    ]


def alike(first: Sequence[Task], second: Sequence[Task]) -> Iterator[Alike]:
    """Each task of `first` whose instruction is near one in `second`, with the nearest."""
    ours, theirs = ([_words(task.instruction) for task in tasks] for tasks in (first, second))
    counts = Counter(word for words in (*ours, *theirs) for word in words)

    def rarest(words: frozenset[str]) -> list[str]:
        """Two sets that are near each other share one of these, so no other pair need be compared."""
        spare = len(words) - math.floor(NEAR * len(words))
        return sorted(words, key=lambda word: (counts[word], word))[: spare + 1]

    index = defaultdict(list)
    for at, words in enumerate(theirs):
        for word in rarest(words):
            index[word].append(at)
    for task, words in zip(first, ours, strict=True):
        near = {at for word in rarest(words) for at in index.get(word, ())}
        similarity, at = max(((_jaccard(words, theirs[at]), at) for at in near), default=(0, 0))
        if similarity >= NEAR:
            yield Alike(task.id, second[at].id, round(similarity, 2))


def _jaccard(one: frozenset[str], other: frozenset[str]) -> float:
    both = len(one & other)
    return both / (len(one) + len(other) - both)


def _words(instruction: str) -> frozenset[str]:
    text = unicodedata.normalize("NFKC", instruction.replace(ANSWER_LINE, "")).casefold()
    return frozenset(_WORD.findall(text)) - _COURTESY or frozenset([text])
