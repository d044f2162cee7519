"""Plans for verbs at the end of a path: `/invoices/{id}/cancel`."""

from pydantic import JsonValue

from worldfleet.authors.rest.planning import Planning
from worldfleet.authors.rest.vocabulary import Unfit, said
from worldfleet.authors.rest.writes import body_fields, locate, plan_change, write_fields
from worldfleet.authors.rules.vocabulary import (
    MARKS,
    OUTCOMES,
    PARAMETERS,
    TRANSITIONS,
    VERBS,
    Transition,
)
from worldfleet.authors.rules.words import leads_to, snake
from worldfleet.formats.blueprint import Plan
from worldfleet.formats.tables import Column
from worldfleet.runtime.db.shapes import loose


def plan_action(planning: Planning) -> Plan:
    route = planning.route
    if route.intent == "copy":
        fields = body_fields(planning)
        planning.place_owners("key")
        locate(planning, fields)
        write_fields(planning, fields)
        return planning.done("copy")
    state = _named_state(planning)
    change = MARKS.get("_".join(route.aspect[-1:])) if route.intent == "mark" else None
    change = change or (None if route.aspect else TRANSITIONS.get(route.verb) or OUTCOMES.get(route.verb))
    if not change and not state and (route.aspect or route.intent not in ("update", "save")):
        state = _state_left(planning)
    if not state and not change:
        if route.intent not in ("update", "save") or route.verb in ("convert", "revert"):
            raise Unfit(f'"{" ".join((route.verb, *route.aspect))}" is not something that records can do')
        return plan_change(planning)
    if route.verb == "merge":
        raise Unfit("the document does not say how two records are merged")
    plan = plan_change(planning, facet=True)
    given = {role.target for role in plan.roles().values()}
    if change and not state:
        _transition(planning, change)
    elif given.isdisjoint(state):
        plan.sets |= state
    return plan


def _named_state(planning: Planning) -> dict[str, JsonValue]:
    """The state that the last word of the action is: `revertToDraft`, `setAdmin`."""
    words = planning.route.aspect[-1:]
    if not words or planning.route.intent not in ("update", "mark"):
        return {}
    for name, column in planning.table.columns.items():
        if column.type == "boolean" and said(name) in (words, ("is", *words)):
            return {name: True}
        if values := [
            value for value in column.values if (snake(value),) == words and len(column.values) > 1
        ]:
            return {name: values[0]}
    return {}


def _state_left(planning: Planning) -> dict[str, JsonValue]:
    """The state that a verb of the document's own leaves: `waived`, or `checked_in`."""
    action = (planning.route.verb, *planning.route.aspect)
    for name, column in planning.table.columns.items():
        if _is_status("_".join(said(name)), column):
            for value in column.values:
                if leads_to(action, str(value)):
                    return {name: value}
    return {}


def _transition(planning: Planning, change: Transition) -> None:
    columns, plan = planning.table.columns, planning.plan
    named = {"_".join(word for word in said(name) if word != "is"): name for name in reversed(columns)}
    status = next((name for key, name in named.items() if _is_status(key, columns[name])), None)
    spelled = {snake(value): value for value in columns[status].values} if status else {}
    listed = next((spelled[state] for state in change.states.split() if state in spelled), None)
    flags = change.flag.split()
    flag = next((named[key] for key in flags if key in named and columns[named[key]].type == "boolean"), None)
    is_declared = status is not None and loose(status) in planning.resource.declared and bool(spelled)
    may_invent = not (is_declared or planning.resource.single or (change.starts and not change.flag))
    if listed is None and not flag and change.status and not may_invent:
        raise Unfit(f'the document does not say which state "{planning.route.verb}" leads to')
    if flag or (listed is None and not change.status):
        flag = flag or planning.columns.add(planning.resource, flags[0], Column(type="boolean"))
        if columns[flag].default is None:
            columns[flag].default = flags[0] in PARAMETERS.set_by_default
        plan.sets[flag] = change.to
    if listed is not None or (change.status and not flag):
        status = status or planning.columns.add(planning.resource, "status", Column())
        plan.sets[status] = value = change.status if listed is None else listed
        if columns[status].default is None and not spelled:
            columns[status].default = change.first or (
                "open" if change.status in VERBS.closing_states else "active"
            )
        states = [columns[status].default, value]
        columns[status].values += [one for one in states if one not in (None, *columns[status].values)]
        plan.forbids |= {status: [value]} if change.once else {}


def _is_status(key: str, column: Column) -> bool:
    return key in PARAMETERS.statuses and column.type == "text" and not column.refers
