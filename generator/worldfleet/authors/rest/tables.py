"""The sixth pass: ids, titles and openness, once the plans say how each table is used."""

from collections import defaultdict

from worldfleet.authors.rest.ids import id_column
from worldfleet.authors.rest.resources import Resource, Resources
from worldfleet.authors.rest.routes import Route
from worldfleet.authors.rest.vocabulary import said
from worldfleet.authors.rules.vocabulary import PARAMETERS
from worldfleet.authors.rules.words import snake
from worldfleet.formats.blueprint import Plan
from worldfleet.formats.tables import Table

_MAKING = ("create", "upsert", "copy")
_SINGLETON_ROWS = 20
_FEW_IDS = 100


def finish(resources: Resources, plans: dict[Route, Plan]) -> dict[str, Table]:
    """The tables that the plans use, and those that they refer to."""
    _drop_unreachable(resources, plans)
    by_name, routes = resources.named, routes_by_table(plans)
    used = {plan.table: None for plan in plans.values() if plan.table}
    used |= {
        role.target: None
        for plan in plans.values()
        for role in plan.roles().values()
        if role.kind in ("check", "within")
    }
    used |= {name: None for plan in plans.values() for name in plan.also}
    waiting = list(used)
    while waiting:
        for column in by_name[waiting.pop()].table.columns.values():
            if column.refers and column.refers not in used:
                used[column.refers] = None
                waiting.append(column.refers)
    kept = [resource for resource in resources.all if resource.name in used]
    for number, resource in enumerate(kept):
        _complete(resource, number, [plans[route] for route in routes[resource.name]])
    for resource in kept:
        for column in resource.table.columns.values():
            if column.refers and column.type != "list":
                target = by_name[column.refers].table
                column.type = target.columns[target.key].type
    return {resource.name: resource.table for resource in kept}


def routes_by_table(plans: dict[Route, Plan]) -> defaultdict[str | None, list[Route]]:
    routes = defaultdict(list)
    for route, plan in plans.items():
        routes[plan.table].append(route)
    return routes


def _drop_unreachable(resources: Resources, plans: dict[Route, Plan]) -> None:
    """A record that can only be got, by an id that nothing gives, could never be seen."""
    referred = {kind for resource in resources.all for kinds in resource.holds.values() for kind in kinds}
    routes = routes_by_table(plans)
    for resource in resources.all:
        own = routes[resource.name]
        if not (resource.single or resource in referred or resource.table.aliases) and all(
            plans[route].op == "get" for route in own
        ):
            reason = f'no operation makes or lists a "{resource.table.noun}", so there is none to get'
            plans |= {route: Plan(op="none", reason=reason) for route in own}


def _default_status(table: Table, plans: list[Plan], makers: list[Plan]) -> None:
    """A state that the server keeps starts as the first one listed that no action leads to."""
    for name, column in table.columns.items():
        if "_".join(said(name)) not in PARAMETERS.statuses or column.type != "text" or column.default:
            continue
        reached = [plan.sets[name] for plan in plans if name in plan.sets]
        given = any(role.target == name for plan in makers for role in plan.roles().values())
        if reached or not given:
            ends = (*PARAMETERS.finished, *PARAMETERS.states)
            starts = (value for value in column.values if value not in reached and snake(value) not in ends)
            column.default = next(starts, None)


def _complete(resource: Resource, number: int, plans: list[Plan]) -> None:
    table, ops = resource.table, {plan.op for plan in plans}
    if not table.columns[table.key].refers:
        table.columns[table.key] = id_column(resource, number, resource.namers)
    texts = {
        "_".join(word for word in said(name) if word not in (*resource.noun, "friendly")): name
        for name, column in reversed(table.columns.items())
        if column.type == "text" and not (column.refers or column.secret or name == table.key)
    }
    table.title = next((texts[key] for key in PARAMETERS.titles if key in texts), None)
    if resource.single and resource.owners:
        table.open, table.rows = "delete" not in ops, _SINGLETON_ROWS
    elif resource.single:
        table.rows = 1
    else:
        table.open = ops.isdisjoint(("list", "create", "upsert")) and not table.aliases
    if limits := [
        schema["maximum"] for schema in resource.namers if schema.get("maximum", _FEW_IDS) < _FEW_IDS
    ]:
        table.rows = max(int(min(limits)) // 2, 0)  # Leaves ids for new rows.
    makers = [plan for plan in plans if plan.op in _MAKING]
    if makers:
        _default_status(table, plans, makers)
    few = [
        table.columns[name].values or table.columns[name].shape for group in table.unique for name in group
    ]
    if few and all(few):
        table.rows = 0  # Seeded rows would take every name that there can be.
    for name in table.lookup:
        column = table.columns[name]
        written = all(any(role.target == name for role in plan.roles().values()) for plan in makers)
        always = written and (column.required or not makers or name.lower() in PARAMETERS.seeded_names)
        column.required = True
        if not (always or column.values or column.shape or column.format):
            numbered = "{seq}" if table.parent else "{n}"
            column.generate = numbered if column.type == "integer" else f"{resource.noun[-1]}-{{n}}"
