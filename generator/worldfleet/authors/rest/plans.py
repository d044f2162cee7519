"""The fifth pass: which operation each route is. Writes go first, so that reads see their columns."""

from worldfleet.authors.rest.actions import plan_action
from worldfleet.authors.rest.columns import Columns
from worldfleet.authors.rest.links import is_tied, plan_tie, plan_untie_all, tie_of
from worldfleet.authors.rest.payloads import is_own_key
from worldfleet.authors.rest.planning import Planning
from worldfleet.authors.rest.reads import plan_get, plan_list
from worldfleet.authors.rest.routes import Route
from worldfleet.authors.rest.vocabulary import UNCLEAR, WORDS, Unfit
from worldfleet.authors.rest.writes import CONTENT, body_fields, plan_change, plan_create, plan_delete
from worldfleet.authors.rules.vocabulary import TRANSITIONS
from worldfleet.formats.blueprint import Plan

_MAKING = ("", "create", "add", "save", "send")
_NO_TRASH = "a twin deletes records for good, and has no trash"


def plan_all(routes: list[Route], columns: Columns) -> dict[Route, Plan]:
    plans = {}
    for route in sorted(routes, key=lambda one: (one.reads, bool(one.hop.keys), one.intent not in _MAKING)):
        try:
            plans[route] = (_plan_read if route.reads else _plan_write)(route, columns)
        except Unfit as unfit:
            plans[route] = Plan(op="none", reason=str(unfit))
    return plans


def obstacle(route: Route) -> str | None:
    """Why records cannot model it, whatever its path means."""
    if route.http.method not in ("GET", "POST", "PUT", "PATCH", "DELETE"):
        return f"{route.http.method} asks about the connection, and not about a record"
    if not route.hops:
        return "its path names no record"
    if any(word in WORDS.bins for hop in route.hops for word in (*hop.space, *hop.noun)):
        return _NO_TRASH
    first, words = route.hops[0], (*route.hops[0].space, *route.hops[0].noun)
    if route.verb in WORDS.sessions or (words[0] in WORDS.sessions and not (first.plural or first.keys)):
        return "it is about signing in, which a twin does not ask for"
    return None


def _is_facet(route: Route, columns: Columns) -> bool:
    """Whether the path's last part is a side of the record before it, which the response gives whole."""
    owners = columns.resources.owners(route)
    if not owners or route.hop.keys or (route.payload.many and (route.reads or route.hop.plural)):
        return False
    hop, owner = owners[-1]
    if owner is columns.resources.of(route):
        return False
    if route.http.gives or route.http.sends:
        return CONTENT in owner.table.columns and route.hop.noun[0] in WORDS.contents
    return bool(hop.keys) and (owner.describes(route.payload) or facet_column(route, columns) is not None)


def facet_column(route: Route, columns: Columns) -> str | None:
    """The owner's field that a path such as `/channels/{id}/members` reads, if nothing there has ids."""
    owners, resource = columns.resources.owners(route), columns.resources.of(route)
    if not owners or resource.address != route.address or resource.written or route.hop.keys:
        return None
    if route.payload.many and route.payload.fields:
        return None
    return owners[-1][1].fields.get("".join(route.hop.noun) + "s" * route.hop.plural)


def _plan_read(route: Route, columns: Columns) -> Plan:
    planning = Planning(route, columns)
    if _is_facet(route, columns) or facet_column(route, columns):
        return plan_get(Planning(route, columns, on_owner=True))
    if route.http.gives and CONTENT not in planning.table.columns:
        raise Unfit(f"it gives a file ({route.http.gives}) that no operation uploads")
    keys, payload = route.hop.keys, route.payload
    if route.aspect and not payload.many and route.intent != "list" and not keys:
        raise Unfit(UNCLEAR)
    if keys and route.intent != "list":
        deeper = any(len(other.hop.keys) > len(keys) for other in planning.resource.at_home)
        return plan_list(planning) if deeper and payload.many else plan_get(planning)
    undeclared = not payload.fields and route.hop.plural and not route.verb and route.view not in WORDS.selves
    return plan_list(planning) if payload.many or route.intent == "list" or undeclared else plan_get(planning)


def _plan_write(route: Route, columns: Columns) -> Plan:
    if tie := tie_of(route, columns):
        return plan_tie(route, columns, *tie)
    if route.view and (
        route.view not in WORDS.selves or (route.http.method == "POST" and route.intent in _MAKING)
    ):
        raise Unfit(UNCLEAR)
    if route.verb == "remove" or (route.intent == "delete" and (route.http.method == "DELETE" or route.verb)):
        return _plan_removal(Planning(route, columns))
    if route.verb and (route.hop.keys or route.intent not in _MAKING):
        return plan_action(Planning(route, columns))
    if not route.verb and _is_facet(route, columns):
        return _plan_facet(Planning(route, columns, on_owner=True))
    return (_plan_keyed if route.hop.keys else _plan_unkeyed)(Planning(route, columns))


def _plan_removal(planning: Planning) -> Plan:
    route, columns, resource = planning.route, planning.columns, planning.resource
    if (
        not route.hop.keys
        and planning.owners
        and route.address != resource.address
        and is_tied(route, columns)
    ):
        return plan_untie_all(route, columns)
    reads = (one for one in resource.at_home if one.reads and _is_facet(one, columns))
    is_owner = any(planning.owners[-1][1].describes(one.payload) for one in reads)
    return plan_delete(Planning(route, columns, on_owner=is_owner))


def _plan_keyed(planning: Planning) -> Plan:
    """A POST, PUT or PATCH of one record."""
    route = planning.route
    if route.intent == "transition":
        route.verb = next(word for word in route.claims if word in TRANSITIONS)
        if route.verb in ("restore", "recover"):
            raise Unfit(_NO_TRASH)
        return plan_action(planning)
    if route.intent == "remove":
        return _plan_clear(planning)
    by_name, only_way = not route.hop.keys[-1].is_id, planning.resource.made_by_key
    says_so = route.intent in ("create", "add") and (by_name or only_way)
    return plan_change(
        planning, makes=route.upserts or says_so or (route.http.method == "PUT" and by_name and only_way)
    )


def _plan_unkeyed(planning: Planning) -> Plan:
    """A POST, PUT or PATCH of a collection."""
    route, resource = planning.route, planning.resource
    if resource.single or route.view:
        return plan_change(planning, makes=bool(resource.owners))
    if route.upserts:
        try:
            return plan_change(planning, makes=True)
        except Unfit:
            return plan_create(Planning(route, planning.columns))
    if route.intent in ("update", "delete"):
        return plan_change(planning)
    is_collection = route.hop.plural and (planning.owners or any(one.reads for one in resource.routes))
    gives_a_child = planning.owners and any(is_own_key(name, resource.noun) for name in route.payload.fields)
    if route.intent not in _MAKING and not (is_collection or gives_a_child):
        raise Unfit("it acts on something other than stored records")
    return plan_create(planning)


def _plan_clear(planning: Planning) -> Plan:
    """An update that "removes" its only field does so with a null, which a twin takes for no value."""
    plan = plan_change(planning)
    written = [role.target for role in plan.roles().values() if role.kind == "set"]
    plan.sets |= dict.fromkeys(written if len(written) == 1 else [])
    return plan


def _plan_facet(planning: Planning) -> Plan:
    fields = [param for param in body_fields(planning) if not param.envelope]
    known = [param for param in fields if planning.columns.find(planning.resource, param.name)]
    if 2 * len(known) < len(fields) or planning.route.hop.plural:
        raise Unfit("the document does not say what it changes in the record")
    return plan_change(planning)
