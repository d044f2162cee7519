"""The structural checks of a world. It succeeds only if it passes every one."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from worldfleet.formats.manifest import Invariant
from worldfleet.planet.prose import listed
from worldfleet.planet.spans import Span, span_of
from worldfleet.runtime.world import World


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
