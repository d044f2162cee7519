"""Whether a tool's tests bite: the share of wrong versions of its code that they catch."""

import ast
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field

from worldfleet.formats.cases import Case, Origin
from worldfleet.formats.errors import BadInput, suggest
from worldfleet.formats.workspace import Draft
from worldfleet.gate.abridging import abridged
from worldfleet.gate.mutants import Mutant, mutants
from worldfleet.gate.runner import Runner
from worldfleet.gate.suites import read_suites
from worldfleet.runtime.source import Source
from worldfleet.runtime.world import World


@dataclass
class Mutation:
    caught: int = 0
    total: int = 0
    survivors: list[Mutant] = field(default_factory=list)
    by_origin: dict[Origin, int] = field(default_factory=dict)
    """How many mutants the cases of each origin catch on their own."""


class _Variant(Runner):
    """Runs cases on other code, without compiling every tool again to learn which there are."""

    def use(self, world: World) -> None:
        self._world = world


def mutate(draft: Draft, *, tools: Collection[str] | None = None) -> dict[str, Mutation]:
    """The result for each of `tools` that compiles; by default, for all that do.

    A mutant is caught when a case of its own tool, which passes on the real code, fails on it.
    """
    names = [tool.name for tool in draft.spec.tools]
    for name in set(tools or ()).difference(names):
        raise BadInput(f'{draft.name} has no tool "{name}"', suggest(name, names))
    mutator = _Mutator(draft)
    chosen = [
        name for name in names if (tools is None or name in tools) and not mutator.runner.obstacle(name)
    ]
    return {name: mutator.run(name) for name in chosen}


class _Mutator:
    def __init__(self, draft: Draft) -> None:
        self.draft, self.suites = draft, read_suites(draft)
        self.world = World.of_draft(abridged(draft, self.suites.values()))
        self.source = Source(draft.path("tools.py"), draft.text("tools.py"))
        self.runner = _Variant(draft, self.world)

    def run(self, tool: str) -> Mutation:
        self.runner.use(self.world)
        passing: dict[Origin, list[Case]] = {}
        for case in self.suites[tool].cases:
            if self.runner.run(tool, case).failure is None:
                passing.setdefault(case.origin, []).append(case)
        result = Mutation(by_origin=dict.fromkeys(passing, 0))
        function = self.source.definition(self._function(tool))
        if function is None:
            return result
        called = {
            step.call for cases in passing.values() for case in cases for step in case.steps if step.call
        }
        before, after = self._around(function, {tool, *called})
        for mutant in mutants(function, list(self.draft.service.tables)):
            self.runner.use(self.world.with_code(self.draft.name, "\n".join([*before, mutant.code, *after])))
            origins = [origin for origin, cases in passing.items() if self._catch(tool, cases)]
            result.total += 1
            result.caught += bool(origins)
            result.survivors += [] if origins else [mutant]
            for origin in origins:
                result.by_origin[origin] += 1
        return result

    def _catch(self, tool: str, cases: list[Case]) -> bool:
        for at, case in enumerate(cases):
            if self.runner.run(tool, case).failure:
                # Mutants come in the order of the code, so the next is often caught by the next case.
                cases[:] = [*cases[at:], *cases[:at]]
                return True
        return False

    def _function(self, tool: str) -> str:
        return self.draft.service.tools[tool].function

    def _around(self, function: ast.FunctionDef, tools: Iterable[str]) -> tuple[Sequence[str], Sequence[str]]:
        """The other statements that `tools` need, before `function` and after it."""
        programs = [ast.parse(self.source.program(self._function(tool))) for tool in tools]
        needed = sorted({node.lineno: ast.unparse(node) for tree in programs for node in tree.body}.items())
        return (
            [text for line, text in needed if line < function.lineno],
            [text for line, text in needed if line > function.lineno],
        )
