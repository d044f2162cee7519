"""Joins services into a world: links first, and then the invariants that can be demonstrated."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from itertools import islice

from worldfleet.build.refresh import select_services
from worldfleet.formats.errors import BadInput, suggest
from worldfleet.formats.manifest import Invariant, Link, Manifest
from worldfleet.formats.workspace import Workspace
from worldfleet.planet import prose
from worldfleet.planet.builtins import Inheritance, adopt, inherit, missing_history
from worldfleet.planet.goods import stock_with
from worldfleet.planet.links import infer_links, possible_link
from worldfleet.planet.moves import Repertoire
from worldfleet.planet.parts import alone, together
from worldfleet.planet.proof import cause, fault_of, linked_world, prove
from worldfleet.planet.proposals import Fit, Unfit, propose
from worldfleet.planet.spans import span_of
from worldfleet.planet.survey import Entity, find, survey
from worldfleet.planet.vocabulary import Pattern, patterns
from worldfleet.runtime.world import World

MOST_INVARIANTS = 6
_MOST_FOR_A_TARGET = 2
_PAIRS_TRIED = 4


@dataclass(frozen=True)
class Verdict:
    """What became of a pattern on two tables, each written `SERVICE.TABLE`; or of a built-in invariant."""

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
    homes: dict[str, str] = field(default_factory=dict)
    """The built-in world that each service's history came from, where one did."""
    notes: list[str] = field(default_factory=list)


def compose(workspace: Workspace, name: str, services: Sequence[str]) -> Composition:
    """Writes nothing but copies of built-in services, and the reports of those that are gated again."""
    known = [*workspace.services(), *Workspace.builtin().services()]
    for service in services:
        if service not in known and not workspace.service_folder(service).exists():
            fault = f'there is no service "{service}", in {workspace.root / "servers"} or built in'
            raise BadInput(fault, suggest(service, known))
    copied = adopt(workspace, services)
    services = select_services(workspace, services)
    start = Manifest(description=f"Twins of {', '.join(services)}.", services=services)
    composition, world = compose_on(workspace, name, start, patterns())
    composition.notes = [*_notes(workspace, world, composition, copied)]
    return composition


def _notes(workspace: Workspace, world: World, composition: Composition, copied: list[str]) -> Iterator[str]:
    if copied:
        yield f"Copied the built-in {prose.listed(copied)} into {workspace.root / 'servers'}."
    for service, tables, wanted in missing_history(workspace, world):
        yield (
            f"{service} starts with no {prose.either(map(prose.spoken, tables))}. Add the built-in"
            f" {prose.listed(wanted)} for those rows, and for the invariants about them."
        )
    if len(homes := sorted({*composition.homes.values()})) > 1:
        yield f"The built-in services of {prose.listed(homes)} keep their own people, and are not linked."
    unknown = [service for service, kinds in composition.systems.items() if not kinds]
    if unknown and len(composition.systems) > 1:
        yield f"The tables of {prose.listed(unknown)} fit no known kind of system, which most patterns need."
    yield from _unlinked(world, composition)


def _unlinked(world: World, composition: Composition) -> Iterator[str]:
    """How to link by hand what the nouns gave no reason to link."""
    links = composition.manifest.links
    linked = {end.partition(".")[0] for link in links for end in (link.column, link.same_as)}
    apart = [name for name in world.services if name not in linked and name not in composition.homes]
    if not apart or len(world.services) < 2:
        return
    schemas = world.program.recipe.schemas
    entities = [entity for service in world.services for entity in survey(service, schemas[service])]
    if link := possible_link(entities, apart):
        yield (
            f"{link.column} and {link.same_as} are not linked, since their tables' nouns do not say that they"
            " are the same people. If they are, add this to the manifest's `links`:"
            f" {{column: {link.column}, same_as: {link.same_as}, one_to_one: true}}"
        )
    elif not links:
        yield (
            "To give two services the same values, add this to the manifest's `links`:"
            " {column: SERVICE.TABLE.COLUMN, same_as: SERVICE.TABLE.COLUMN}"
        )


def compose_on(
    workspace: Workspace, name: str, start: Manifest, rules: Sequence[Pattern]
) -> tuple[Composition, World]:
    """`start` says whose world it is, and of which services; `rules` are tried in their order.

    It also gives the world on which the invariants were tried, whose recipe is the manifest's.
    """
    world = together(workspace, name, start)
    surveys = {service: survey(service, world.program.recipe.schemas[service]) for service in world.services}
    entities = [entity for found in surveys.values() for entity in found]
    systems = {service: list(found[0].systems) if found else [] for service, found in surveys.items()}
    composition = Composition(start.model_copy(deep=True), systems)
    composition.manifest.prepare += stock_with(start.company.products if start.company else [], entities)
    if len(surveys) > 1 or start.company:
        inheritance = inherit(workspace, world.services)
        try:
            world = _link(world, entities, inheritance, composition)
        except BadInput as error:
            if not inheritance.homes and not composition.manifest.prepare:
                raise
            composition.rejected.append(Verdict("prepared-seed", "prepare", "the seed", cause(error)))
            composition.manifest.prepare = []
            inheritance = Inheritance(Manifest(services=start.services))
            world = _link(world, entities, inheritance, composition)
        _carry(world, inheritance.manifest.invariants, composition)
        _legislate(world, entities, rules, Repertoire(partial(alone, workspace)), composition)
    return composition, world


def _link(
    unlinked: World, entities: list[Entity], inheritance: Inheritance, composition: Composition
) -> World:
    """Adds what is inherited and the links that the seed can honour, and gives the world that they make."""
    given, start = inheritance.manifest, composition.manifest
    parts = {
        "prepare": [*start.prepare, *given.prepare],
        "reactions": given.reactions,
        "policies": [*start.policies, *given.policies],
    }
    inherited = [(link.column.split(".")[1], link) for link in given.links]
    links = list(infer_links(entities, inheritance.homes))

    def having(chosen: list[tuple[str, Link]]) -> Manifest:
        return start.model_copy(update=parts | {"links": [link for _, link in chosen]})

    try:
        world, good = linked_world(unlinked, having(inherited + links)), inherited + links
    except BadInput:
        world, good = linked_world(unlinked, having(inherited)), inherited
        for group, link in links:
            try:
                world = linked_world(unlinked, having([*good, (group, link)]))
                good.append((group, link))
            except BadInput as error:
                composition.rejected.append(Verdict(f"same-{group}", link.column, link.same_as, cause(error)))
    composition.manifest, composition.homes = having(good), inheritance.homes
    composition.joined = [group for group, _ in good]
    return world


def _carry(world: World, invariants: list[Invariant], composition: Composition) -> None:
    """Keeps the built-in invariants that hold, and can be demonstrated, on this seed."""
    kept, all_fit = composition.manifest.invariants, not invariants or fault_of(world, invariants) is None
    for invariant in invariants:
        fault = None if all_fit else fault_of(world, [*kept, invariant])
        span = span_of(invariant, world.program.recipe)
        reason = fault and f"it cannot be demonstrated on these services' rows: {fault}"
        verdict = Verdict(invariant.name, ", ".join(span.breakers) or "time", ", ".join(span.targets), reason)
        (composition.rejected if fault else composition.kept).append(verdict)
        if not fault:
            kept.append(invariant)


def _legislate(
    world: World,
    entities: list[Entity],
    rules: Sequence[Pattern],
    repertoire: Repertoire,
    composition: Composition,
) -> None:
    manifest = composition.manifest
    # A built-in history is made after the links, and may undo what they did.
    linked = {
        (link.column, link.same_as)
        for link in manifest.links
        if link.same_as.partition(".")[0] not in composition.homes
    }
    kept: list[Fit] = []
    for pattern in rules:
        for fit in islice(_fits(pattern, entities, composition.homes), _PAIRS_TRIED):
            try:
                _check_room(fit, kept)
                proposal = propose(fit, repertoire)
                excuses = proposal.needs_link not in linked
                policy = f"{proposal.policy} {prose.FROM_NOW_ON}" if excuses else proposal.policy
                bare = Invariant(name=pattern.name, policy=policy, sql=proposal.sql, from_now_on=excuses)
                manifest.invariants.append(prove(world, bare, proposal, manifest.invariants))
            except Unfit as unfit:
                is_empty = fit.trigger.meaning.rows == 0 and fit.trigger.service not in composition.homes
                empty = f" ({fit.trigger.path} has `rows: 0`)" if is_empty else ""
                composition.rejected.append(
                    Verdict(pattern.name, fit.trigger.path, fit.target.path, f"{unfit}{empty}")
                )
            else:
                composition.kept.append(Verdict(pattern.name, fit.trigger.path, fit.target.path))
                kept.append(fit)
                break


def _fits(pattern: Pattern, entities: Sequence[Entity], homes: Mapping[str, str]) -> Iterator[Fit]:
    kinds = {description.split()[0] for description in pattern.when}
    for trigger, concept in find(entities, pattern.when):
        state = trigger.state(pattern.state) if pattern.state else None
        if pattern.state and not state and pattern.shape != "roster":
            continue
        for target, target_concept in find(entities, pattern.needs):
            # A built-in world says all there is to say of its own services.
            apart = homes.get(target.service, (target.service,)) != homes.get(
                trigger.service, (trigger.service,)
            )
            # Nobody copies records between two systems that do the same job.
            if apart and not kinds & {*trigger.systems} & {*target.systems}:
                yield Fit(pattern, trigger, concept, state, target, target_concept)


def _check_room(fit: Fit, kept: Sequence[Fit]) -> None:
    for other in kept:
        if (other.trigger, other.pattern.state) == (fit.trigger, fit.pattern.state):
            raise Unfit(f'"{other.pattern.name}" has the same trigger')
    if sum(other.target is fit.target for other in kept) >= _MOST_FOR_A_TARGET:
        raise Unfit(f"{_MOST_FOR_A_TARGET} others have the same target")
    if len(kept) >= MOST_INVARIANTS:
        raise Unfit(f"the world has {MOST_INVARIANTS} already")
