"""The structural checks of a world. It succeeds only if it passes every one."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from worldfleet.formats.manifest import Invariant, Manifest
from worldfleet.planet.prose import listed
from worldfleet.planet.spans import Span, span_of
from worldfleet.runtime.demonstrations import demonstrate
from worldfleet.runtime.world import World

FEWEST_RULES = 2


@dataclass(frozen=True)
class Check:
    name: str
    faults: list[str]
    """Each with its place and its remedy."""

    @property
    def passed(self) -> bool:
        return not self.faults


def check_world(world: World) -> list[Check]:
    """Loading it has shown that its SQL compiles, its links are met and its invariants hold on the seed."""
    manifest, findings = world.program.manifest, world.verify().findings
    spans = {one.name: span_of(one, world.program.recipe) for one in world.invariants}
    bare = [
        f'invariant "{one.name}" has no `demonstration`' for one in world.invariants if not one.demonstration
    ]
    faults: dict[str, Iterable[str]] = {
        "company": [] if manifest.company else ["it has no `company`"],
        "services": _services(world),
        "seeded": _seeded(world),
        "keys": (one.message for one in findings if one.kind != "demonstration"),
        "invariants": [] if spans else ["it has no invariant"],
        "spans": (fault for one in world.invariants for fault in _narrow(one, spans[one.name])),
        "demonstrated": [*bare, *(one.message for one in findings if one.kind == "demonstration")],
    }
    return [Check(name, list(found)) for name, found in faults.items()]


def check_authored(world: World, given: Manifest, written: Sequence[str]) -> list[Check]:
    """The further checks of what an author added to `given`, among it the services in `written`."""
    manifest = world.program.manifest
    invariants = [one.name for one in manifest.invariants if one not in given.invariants]
    reactions = [one.name for one in manifest.reactions if one not in given.reactions]
    fired = _fired(world, invariants)
    faults: dict[str, Iterable[str]] = {
        "tools": (
            f"{service}.{tool.name} is dropped, or fails a test"
            for service in written
            if (report := world.program.toolbox(service).report)
            for tool in report.tools
            if not tool.kept or tool.passed < len(tool.cases)
        ),
        "links": [] if len(manifest.links) > len(given.links) else ["no link works; give 1 or more"],
        "rules": []
        if len(invariants) >= FEWEST_RULES
        else [f"fewer than {FEWEST_RULES} of its own invariants work"],
        "reactions": [
            f'no call of a demonstration sets off reaction "{name}"; let it react to a change that one makes'
            for name in reactions
            if name not in fired
        ]
        if reactions
        else ["no reaction works; give 1 or more"],
        "connected": _islands(world),
    }
    return [Check(name, list(found)) for name, found in faults.items()]


def reach(start: str, edges: Sequence[set[str]]) -> set[str]:
    """The services that `edges` join to `start`, and itself."""
    reached = {start}
    while more := {service for edge in edges if edge & reached for service in edge} - reached:
        reached |= more
    return reached


def _fired(world: World, invariants: Sequence[str]) -> set[str | None]:
    fired: set[str | None] = set()
    for name in invariants:
        with world.episode() as episode:
            shown = demonstrate(world.program, episode, name)
        with world.episode() as episode:
            for service, tool, arguments in [*shown.given, *shown.breach, *(shown.mends or [[]])[0]]:
                if service:
                    fired |= {change.reaction for change in episode.call(service, tool, arguments).changes}
                else:
                    episode.advance(**arguments)
    return fired


def _islands(world: World) -> Iterator[str]:
    """The service graph has an edge for each link, reaction and invariant."""
    manifest = world.program.manifest
    paths = [[link.column, link.same_as] for link in manifest.links]
    for reaction in manifest.reactions:
        targets = (step.call or step.insert or step.update or step.delete for step in reaction.do)
        paths.append([reaction.table, *filter(None, targets)])
    edges = [{path.partition(".")[0] for path in edge} for edge in paths]
    edges += [{*span_of(one, world.program.recipe).readers} for one in manifest.invariants]
    reached = reach(manifest.services[0], edges)
    if apart := [service for service in manifest.services if service not in reached]:
        near = [service for service in manifest.services if service in reached]
        yield f"no link, reaction or invariant joins {listed(apart)} to {listed(near)}; add one"


def _services(world: World) -> Iterator[str]:
    services = world.program.manifest.services
    if len(services) < 2:
        yield "it has fewer than two services"
    yield from (f"the gate kept no tool of {name}" for name in services if name not in world.services)


def _seeded(world: World) -> Iterator[str]:
    with world.episode() as episode:
        for service in world.program.manifest.services:
            tables = world.program.recipe.schemas[service].values()
            if not any(episode.sql(f'SELECT 1 FROM "{table.name}" LIMIT 1') for table in tables):
                yield f"{service} starts with no rows; give it some in `rows`"


def _narrow(invariant: Invariant, span: Span) -> Iterator[str]:
    subject = f'invariant "{invariant.name}"'
    if len(span.readers) < 2:
        yield (
            f"{subject} reads the tables of {listed(span.readers) or 'no service'} alone; its `sql` must join"
            " a trigger in one service to a target in another"
        )
    elif not invariant.blocking and len(span.breakers) == 1 and span.menders == span.breakers:
        yield (
            f"{subject} is both broken and mended in {span.breakers[0]}; its `mend` must follow up in another"
            f" service, such as {span.targets[0]}, and not just undo the breach"
        )
