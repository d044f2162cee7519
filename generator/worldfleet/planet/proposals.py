"""Fits a pattern to two tables: the invariant's SQL, its policy, and calls that may break and mend it."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from itertools import chain
from typing import Any

from worldfleet.graph.records import Trail
from worldfleet.planet import calls, prose, sql
from worldfleet.planet.calls import Steps
from worldfleet.planet.links import shared_facets
from worldfleet.planet.moves import Repertoire
from worldfleet.planet.survey import Entity, State, find, survey
from worldfleet.planet.vocabulary import Concept, Pattern


class Unfit(Exception):
    """The tables lack something that the pattern needs. The message says what."""


@dataclass(frozen=True)
class Fit:
    pattern: Pattern
    trigger: Entity
    concept: Concept
    state: State | None
    target: Entity
    target_concept: Concept


@dataclass(frozen=True)
class Proposal:
    policy: str
    sql: str
    breaches: Iterable[Steps]
    """Alternatives, best first."""
    mends: list[Iterable[Steps]]
    """For each different remedy, alternative ways to apply it."""
    needs_link: tuple[str, str] | None = None
    """A link, as its two columns, under which the invariant holds on any seed."""


def propose(fit: Fit, repertoire: Repertoire) -> Proposal:
    shapes = {"counterpart": _counterpart, "record": _record, "closure": _departure, "roster": _departure}
    return shapes[fit.pattern.shape](fit, repertoire)


def _counterpart(fit: Fit, repertoire: Repertoire) -> Proposal:
    trigger, target, state = fit.trigger, fit.target, fit.state
    facet, own, other = _match(fit)
    alike = _alike(fit, f"o.{sql.name(other)}", f"t.{sql.name(own)}")
    lacking = [f"t.{sql.name(own)} <> ''", f"NOT {sql.exists(target, 'o', [alike])}"]
    values = _by_column(trigger, fit.concept.example)
    if state:
        values[state.column] = state.values[0]
    keep: dict[str, Trail] = {own: (own,)}
    breaches = chain(
        _made(fit, repertoire, values, keep), _moved(fit, repertoire, lacking, keep) if state else []
    )
    copy = _by_column(target, fit.concept.example) | {other: f"${{{calls.label(trigger)}.{own}}}"}
    which = f" that {prose.condition(state)}" if state else ""
    same = prose.sameness(facet, own, loosely=fit.pattern.loosely)
    return Proposal(
        f"{fit.pattern.why} Every {trigger.noun} in {trigger.service}{which} must have"
        f" {prose.one(target)} with {same}. If there is none, create one.",
        _breaches(trigger, "t", [*_tests("t", state), *lacking]),
        breaches,
        [calls.creations(repertoire, target, copy)],
        (f"{trigger.path}.{own}", f"{target.path}.{other}"),
    )


def _record(fit: Fit, repertoire: Repertoire) -> Proposal:
    pattern, trigger, target, state = fit.pattern, fit.trigger, fit.target, fit.state
    facet, quoted = _known_by(fit)
    bodies = target.columns("body")
    titles = target.columns("title")[:1] or [column for column in bodies if column == target.meaning.title]
    bodies = [column for column in bodies if column not in titles]
    if not (texts := [*titles, *bodies]):
        raise Unfit(f"{target.path} has no text in which to mention it")
    text = " || ' ' || ".join(f"ifnull(o.{sql.name(column)}, '')" for column in texts)
    tests = [f"instr(lower({text}), lower(t.{sql.name(quoted)}))"]

    keep: dict[str, Trail] = {quoted: (quoted,)}
    title, body = (part.replace("{}", f"${{{calls.label(trigger)}.{quoted}}}") for part in pattern.says)
    writable = {column for move in repertoire.moves(target, "insert") for column in move.writes.values()}
    main = next((column for column in (*bodies, *titles) if column in writable), texts[0])
    values = _by_column(target, fit.target_concept.example) | dict.fromkeys(titles, title) | {main: body}
    lacking, addressed = [f"t.{sql.name(quoted)} <> ''"] if facet != "id" else [], ""
    if pattern.to_customer:
        recipient, address, whom = _addressing(fit)
        keep["customer_email"] = address
        values[recipient] = f"${{{calls.label(trigger)}.customer_email}}"
        tests.append(sql.lists(f"o.{sql.name(recipient)}", sql.cell(trigger, "t", address)))
        lacking.append(f"{sql.cell(trigger, 't', address)} <> ''")
        addressed = f", sent to the {whom}'s email address,"
    lacking.append(f"NOT {sql.exists(target, 'o', tests)}")

    if state:
        breaches = _moved(fit, repertoire, lacking, keep)
    else:
        breaches = _made(fit, repertoire, _by_column(trigger, fit.concept.example), keep)
    fields = prose.either(prose.text_field(target, column) for column in texts)
    whose = f"{trigger.service} {trigger.noun}" if trigger.noun == target.noun else trigger.noun
    return Proposal(
        f"{pattern.why} Once {prose.one(trigger)} {prose.condition(state) if state else 'is created'},"
        f" there must be {prose.one(target)}{addressed} whose {fields}"
        f" contains the {whose}'s {prose.field(facet, quoted)}.",
        _breaches(trigger, "t", [*_tests("t", state), *lacking]),
        breaches,
        [calls.creations(repertoire, target, values)],
    )


def _departure(fit: Fit, repertoire: Repertoire) -> Proposal:
    pattern, trigger, target, state = fit.pattern, fit.trigger, fit.target, fit.state
    facet, own, other = _match(fit)
    closed = target.state(pattern.closed or "")
    remedies = [
        remedy for remedy in dict.fromkeys([closed, None]) if calls.transitions(repertoire, target, remedy)
    ]
    if not remedies:
        raise Unfit(f"no tool closes or deletes {prose.one(target)}")
    alike = _alike(fit, f"o.{sql.name(other)}", f"t.{sql.name(own)}")
    still_open = _tests("o", closed, holds=False)
    same = prose.sameness(facet, own, loosely=pattern.loosely)
    outcome = prose.either(prose.condition(remedy) if remedy else "is deleted" for remedy in remedies)
    causes = [prose.condition(state)] if state else []
    ways: list[State | None] = [state] if state else []
    if pattern.shape == "roster":
        current = sql.exists(trigger, "t", [alike, *_tests("t", state, holds=False)])
        breached = [f"o.{sql.name(other)} <> ''", f"NOT {current}"]
        causes, ways = [*causes, "is deleted"], [*ways, None]
        more = f" The same goes for {prose.one(target)} who never was {prose.one(trigger)}."
    else:
        breached, more = [sql.exists(trigger, "t", [alike, *_tests("t", state)])], ""

    has_like = [*_tests("t", state, holds=False), sql.exists(target, "o", [alike, *still_open])]
    saved = _alike(fit, f"o.{sql.name(other)}", f"${{{calls.label(trigger)}.{own}}}")
    return Proposal(
        f"{pattern.why} Once {prose.one(trigger)} {prose.either(causes)}, see that any {target.noun} in"
        f" {target.service} with {same} {outcome}.{more}",
        _breaches(target, "o", [*still_open, *breached]),
        [
            calls.change_one(trigger, move, way, has_like, {own: (own,)})
            for way in ways
            for move in calls.transitions(repertoire, trigger, way)
        ],
        [
            [
                calls.change_all(target, move, remedy, [saved, *still_open])
                for move in calls.transitions(repertoire, target, remedy)
            ]
            for remedy in remedies
        ],
    )


def _made(
    fit: Fit, repertoire: Repertoire, values: Mapping[str, Any], keep: Mapping[str, Trail]
) -> Iterator[Steps]:
    linked = [trail[0] for trail in keep.values() if len(trail) > 1]
    for steps in calls.creations(repertoire, fit.trigger, values, linked=linked):
        yield [*steps, calls.newest(fit.trigger, keep)]


def _moved(fit: Fit, repertoire: Repertoire, where: list[str], keep: Mapping[str, Trail]) -> Iterator[Steps]:
    for move in calls.transitions(repertoire, fit.trigger, fit.state):
        yield calls.change_one(
            fit.trigger, move, fit.state, [*_tests("t", fit.state, holds=False), *where], keep
        )


def _breaches(entity: Entity, alias: str, where: Iterable[str]) -> str:
    return sql.select(entity, alias, {calls.label(entity): (entity.meaning.key,)}, where)


def _tests(alias: str, state: State | None, *, holds: bool = True) -> list[str]:
    return [f"{'' if holds else 'NOT '}{sql.in_state(alias, state)}"] if state else []


def _match(fit: Fit) -> tuple[str, str, str]:
    if shared := shared_facets(fit.trigger, fit.target, fit.pattern.by):
        return shared[0]
    raise Unfit(f"the two have no {prose.either(fit.pattern.by)} to be matched by")


def _alike(fit: Fit, *sides: str) -> str:
    return " = ".join(
        f"replace(lower({side}), ' ', '-')" if fit.pattern.loosely else f"lower({side})" for side in sides
    )


def _known_by(fit: Fit) -> tuple[str, str]:
    for facet in fit.concept.known_by:
        if column := fit.trigger.column(facet):
            return facet, column
    raise Unfit(
        f"{prose.one(fit.trigger)} has no {prose.either(fit.concept.known_by)} that a text could quote"
    )


def _addressing(fit: Fit) -> tuple[str, Trail, str]:
    """The target's column for its recipient; where the trigger's customer has an address; and their noun."""
    trigger, recipient = fit.trigger, fit.target.column("recipient")
    if recipient is None:
        raise Unfit(f"{prose.one(fit.target)} has no recipient")
    for customer, _ in find(survey(trigger.service, trigger.tables), ["any customer", "any candidate"]):
        if (email := customer.column("email")) and customer.table == trigger.table:
            return recipient, (email,), customer.noun
        for name, column in trigger.meaning.columns.items():
            if email and column.refers == customer.table and column.type != "list":
                return recipient, (name, email), customer.noun
    raise Unfit(f"{prose.one(trigger)} has no customer with an email address")


def _by_column(entity: Entity, example: Mapping[str, str]) -> dict[str, Any]:
    return {column: value for facet, value in example.items() if (column := entity.column(facet))}
