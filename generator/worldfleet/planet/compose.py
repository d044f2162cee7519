"""Joins services into a world: links first, and then the invariants that can be demonstrated."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import islice

from worldfleet.build.refresh import refresh, select_services
from worldfleet.formats.errors import BadInput
from worldfleet.formats.manifest import Invariant, Link, Manifest
from worldfleet.formats.workspace import Workspace
from worldfleet.planet import prose
from worldfleet.planet.links import infer_links
from worldfleet.planet.moves import Repertoire
from worldfleet.planet.proof import cause, linked_world, prove
from worldfleet.planet.proposals import Fit, Unfit, propose
from worldfleet.planet.survey import Entity, find, survey
from worldfleet.planet.vocabulary import Pattern, patterns
from worldfleet.runtime.world import Ungated, World

MOST_INVARIANTS = 6
_MOST_FOR_A_TARGET = 2
_PAIRS_TRIED = 4


@dataclass(frozen=True)
class Verdict:
    """What became of a pattern on two tables, each written `SERVICE.TABLE`."""

    name: str
    trigger: str
    target: str
    reason: str | None = None
    """Why it was rejected."""


@dataclass
class Composition:
    manifest: Manifest
    systems: dict[str, list[str]]
    """The kinds of system that each service seems to be."""
    joined: list[str] = field(default_factory=list)
    """What each of the manifest's links joins: `customers`."""
    kept: list[Verdict] = field(default_factory=list)
    """One for each of the manifest's invariants."""
    rejected: list[Verdict] = field(default_factory=list)


def compose(workspace: Workspace, name: str, services: Sequence[str]) -> Composition:
    """Writes nothing but the reports of services that have to be gated again."""
    services = select_services(workspace, services)
    manifest = Manifest(description=f"Twins of {', '.join(services)}.", services=services)
    world = _gated(workspace, name, manifest)
    surveys = {service: survey(service, world.program.recipe.schemas[service]) for service in world.services}
    entities = [entity for found in surveys.values() for entity in found]
    systems = {service: list(found[0].systems) if found else [] for service, found in surveys.items()}
    composition = Composition(manifest, systems)
    if len(surveys) > 1:
        _legislate(_link(world, list(infer_links(entities)), composition), entities, composition)
    return composition


def _link(unlinked: World, links: list[tuple[str, Link]], composition: Composition) -> World:
    """Adds the links that the seed can honour, and gives the world that they make."""

    def seeded(chosen: list[tuple[str, Link]]) -> World:
        return linked_world(unlinked, [link for _, link in chosen])

    try:
        world, good = seeded(links), links
    except BadInput:
        world, good = seeded([]), []
        for group, link in links:
            try:
                world = seeded([*good, (group, link)])
                good.append((group, link))
            except BadInput as error:
                composition.rejected.append(Verdict(f"same-{group}", link.column, link.same_as, cause(error)))
    composition.manifest.links = [link for _, link in good]
    composition.joined = [group for group, _ in good]
    return world


def _gated(workspace: Workspace, name: str, manifest: Manifest) -> World:
    try:
        return World.of_manifest(workspace, name, manifest)
    except Ungated as ungated:
        refresh(workspace, ungated.services)
    return World.of_manifest(workspace, name, manifest)


def _legislate(world: World, entities: list[Entity], composition: Composition) -> None:
    repertoire, manifest = Repertoire(world), composition.manifest
    linked = {(link.column, link.same_as) for link in manifest.links}
    kept: list[Fit] = []
    for pattern in patterns():
        for fit in islice(_fits(pattern, entities), _PAIRS_TRIED):
            try:
                _check_room(fit, kept)
                proposal = propose(fit, repertoire)
                excuses = proposal.needs_link not in linked
                policy = f"{proposal.policy} {prose.FROM_NOW_ON}" if excuses else proposal.policy
                bare = Invariant(name=pattern.name, policy=policy, sql=proposal.sql, from_now_on=excuses)
                manifest.invariants.append(prove(world, bare, proposal, manifest.invariants))
            except Unfit as unfit:
                empty = f" ({fit.trigger.path} has `rows: 0`)" if fit.trigger.meaning.rows == 0 else ""
                composition.rejected.append(
                    Verdict(pattern.name, fit.trigger.path, fit.target.path, f"{unfit}{empty}")
                )
            else:
                composition.kept.append(Verdict(pattern.name, fit.trigger.path, fit.target.path))
                kept.append(fit)
                break


def _fits(pattern: Pattern, entities: Sequence[Entity]) -> Iterator[Fit]:
    kinds = {description.split()[0] for description in pattern.when}
    for trigger, concept in find(entities, pattern.when):
        state = trigger.state(pattern.state) if pattern.state else None
        if pattern.state and not state and pattern.shape != "roster":
            continue
        for target, target_concept in find(entities, pattern.needs):
            # Nobody copies records between two systems that do the same job.
            if target.service != trigger.service and not kinds & {*trigger.systems} & {*target.systems}:
                yield Fit(pattern, trigger, concept, state, target, target_concept)


def _check_room(fit: Fit, kept: Sequence[Fit]) -> None:
    for other in kept:
        if (other.trigger, other.pattern.state) == (fit.trigger, fit.pattern.state):
            raise Unfit(f'"{other.pattern.name}" has the same trigger')
    if sum(other.target is fit.target for other in kept) >= _MOST_FOR_A_TARGET:
        raise Unfit(f"{_MOST_FOR_A_TARGET} others have the same target")
    if len(kept) >= MOST_INVARIANTS:
        raise Unfit(f"the world has {MOST_INVARIANTS} already")
