"""The author for HTTP APIs, which reads what tool lists do not have: methods, paths and response schemas.

The passes, in order:

- `routes`: each path as collections, keys and perhaps a verb.
- `procedures`: calls whose keys are arguments, as the paths that they mean.
- `resources`: which collections hold the same records.
- `columns`: each table's key, owners and columns.
- `plans`: each route's operation, and each parameter's role.
- `tables`: ids, titles and openness.
- `results`: the envelopes around records.
"""

from worldfleet.authors import rules
from worldfleet.authors.rest.columns import Columns
from worldfleet.authors.rest.plans import obstacle, plan_all
from worldfleet.authors.rest.procedures import resolve_calls
from worldfleet.authors.rest.resources import Resources
from worldfleet.authors.rest.results import Result
from worldfleet.authors.rest.routes import Route, read_routes
from worldfleet.authors.rest.tables import finish, routes_by_table
from worldfleet.authors.rest.vocabulary import Unfit
from worldfleet.formats.blueprint import Blueprint, Plan
from worldfleet.formats.spec import Spec

__all__ = ["infer"]


def infer(spec: Spec) -> Blueprint:
    """Where no path has a key in it, the rules author may understand more, and then its blueprint is used."""
    routes = read_routes(spec.tools)
    ours = _from_routes(routes)
    if 2 * _modelled(ours) > len(spec.tools) or any("{" in route.http.path for route in routes):
        return ours
    return max(ours, rules.infer(spec), key=_modelled)


def _from_routes(routes: list[Route]) -> Blueprint:
    resolve_calls(routes)
    plans = {route: Plan(op="none", reason=reason) for route in routes if (reason := obstacle(route))}
    possible = [route for route in routes if route not in plans]
    resources = Resources(possible)
    columns = Columns(resources)
    plans |= plan_all(possible, columns)
    tables = finish(resources, plans)
    tools = {route.tool.name: plans[route] for route in routes}
    for own in routes_by_table({route: plans[route] for route in possible if plans[route].table}).values():
        # Each result searches the plans that it is given, so it is given only those of its table.
        part = Blueprint.model_construct(tables=tables, tools={one.tool.name: plans[one] for one in own})
        for route in own:
            try:
                plans[route].result = Result(route, plans[route], part, columns).template()
            except Unfit as unfit:
                part.tools[route.tool.name] = Plan(op="none", reason=str(unfit))
        tools |= part.tools
    return Blueprint.model_validate(Blueprint.model_construct(tables=tables, tools=tools).model_dump())


def _modelled(blueprint: Blueprint) -> int:
    return sum(plan.op != "none" for plan in blueprint.tools.values())
