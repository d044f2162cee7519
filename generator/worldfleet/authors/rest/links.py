"""Collections that only tie existing records to an owner: a contact's tags, a channel's members."""

from worldfleet.authors.rest.columns import Columns
from worldfleet.authors.rest.payloads import is_own_key
from worldfleet.authors.rest.planning import Planning
from worldfleet.authors.rest.procedures import is_listed, names
from worldfleet.authors.rest.resources import Resource
from worldfleet.authors.rest.routes import Route
from worldfleet.authors.rest.vocabulary import UNCLEAR, WORDS, Unfit, said
from worldfleet.authors.rest.writes import body_fields
from worldfleet.authors.rules.inputs import Param
from worldfleet.formats.blueprint import Plan
from worldfleet.formats.tables import Column
from worldfleet.runtime.db.shapes import loose

_MOST_TIE_FIELDS = 3
"""A body with more of a record's fields than this makes the record."""


def tie_of(route: Route, columns: Columns) -> tuple[Param, Resource] | None:
    """The parameter that names the record to be tied or untied, and that record's kind."""
    resources = columns.resources
    resource = resources.of(route)
    if route.reads:
        return None
    ties = bool(route.verb) and route.intent in ("add", "remove")
    if ties and (len(route.hops) == 1) == bool(route.hop.keys):
        others = ((param, columns.targets(resource, param)) for param in route.params if param.scalar)
        found = [
            (param, kinds[0]) for param, kinds in others if kinds and (is_listed(param) or route.hop.keys)
        ]
        if found:
            return max(found, key=lambda tie: is_listed(tie[0]))
    if len(route.hops) < 2 or route.address == resource.address or resource is resources.owners(route)[-1][1]:
        return None
    fields = body_fields(Planning(route, columns))
    if route.hop.keys:
        bare = not any(not param.envelope or param.envelope == "body" for param in fields)
        adds = bare and route.http.method in ("PUT", "POST") and not route.verb
        unties = route.intent in ("delete", "remove") and is_tied(route, columns)
        return (route.hop.keys[-1], resource) if adds or unties else None
    is_made_elsewhere = any(
        one.intent in ("", "create") and one.address != route.address for one in resource.routes
    )
    if (
        not is_made_elsewhere
        and sum(loose(param.name) in resource.declared for param in fields) > _MOST_TIE_FIELDS
    ):
        return None
    own = (param for param in fields if is_own_key(param.name, resource.noun) or names(param, resource.noun))
    return next(
        (
            (param, resource)
            for param in own
            if not resource.owners or len(resource.owners) < len(route.hops) - 1
        ),
        None,
    )


def is_tied(route: Route, columns: Columns) -> bool:
    """Whether the records at this address live elsewhere, and belong to no one owner."""
    resource, (_, owner) = columns.resources.of(route), columns.resources.owners(route)[-1]
    siblings = [
        one
        for one in resource.routes
        if one.address == route.address and one.intent not in ("delete", "remove")
    ]
    if any(tie_of(one, columns) for one in siblings):
        return True
    return not columns.reference_to(resource, owner)


def plan_tie(route: Route, columns: Columns, param: Param, target: Resource) -> Plan:
    planning = Planning(route, columns, on_owner=len(route.hops) > 1)
    if not planning.hop.keys:
        raise Unfit(UNCLEAR)
    planning.place_owners("key")
    planning.place_keys()
    planning.naming_column(target, param)
    replaces = route.intent == "update" and is_listed(param)
    role = "remove" if route.intent in ("remove", "delete") else "set" if replaces else "add"
    planning.roles[param.path] = f"{role} {list_column(columns, planning.resource, target)}"
    for other in [*route.hop.keys, *body_fields(planning)]:
        planning.roles.setdefault(other.path, "ignore")  # A tie has no row of its own to keep these in.
    return planning.done("update")


def plan_untie_all(route: Route, columns: Columns) -> Plan:
    planning = Planning(route, columns, on_owner=True)
    planning.place_owners("key")
    planning.place_keys()
    planning.plan.sets[list_column(columns, planning.resource, columns.resources.of(route))] = []
    for param in route.params:
        planning.pass_over(param)
    return planning.done("update")


def list_column(columns: Columns, owner: Resource, target: Resource) -> str:
    """The owner's list of such records: the field that responses have for it, or a new one."""
    for name, column in owner.table.columns.items():
        words = said(name)
        meant = words in (target.noun, (*target.noun, "id")) or (
            target.noun == ("user",) and "_".join(words) in WORDS.members
        )
        shape = column.shape or {}
        if meant and (column.type == "list" or shape.get("type") == "array"):
            column.type = "list"
            return columns.refer(owner, name, target)
    field = "_".join([*target.noun, "ids"])
    return columns.refer(owner, columns.add(owner, field, Column(type="list")), target)
