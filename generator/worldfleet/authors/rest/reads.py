"""Plans for the operations that get and list records."""

import re
from collections.abc import Iterator
from dataclasses import replace

from worldfleet.authors.parameters import plain
from worldfleet.authors.rest.payloads import is_own_key
from worldfleet.authors.rest.planning import Planning
from worldfleet.authors.rest.procedures import is_listed
from worldfleet.authors.rest.vocabulary import UNCLEAR, WORDS, Unfit, said
from worldfleet.authors.rules.inputs import Param
from worldfleet.authors.rules.list_options import page_role, position_role
from worldfleet.authors.rules.ranges import is_timely
from worldfleet.authors.rules.vocabulary import LIST_OPTIONS, PARAMETERS
from worldfleet.authors.rules.words import Words, snake
from worldfleet.authors.shapes.fields import stamp_of
from worldfleet.formats.blueprint import Plan
from worldfleet.formats.tables import Column
from worldfleet.runtime.db.shapes import loose

_BOUNDS = dict.fromkeys(PARAMETERS.lower_bounds, "gte") | dict.fromkeys(PARAMETERS.upper_bounds, "lte")


def plan_get(planning: Planning) -> Plan:
    route, resource, table = planning.route, planning.resource, planning.table
    planning.place_owners("key")
    found = {param: planning.columns.find(resource, param.name) for param in route.params if param.scalar}
    if planning.hop.keys:
        planning.place_keys()
    elif route.view in WORDS.selves or "_".join(route.hop.noun) in WORDS.selves:
        table.aliases = table.aliases or ["me"]
    elif resource.single and not (route.payload.fields or route.http.gives or resource.written):
        raise Unfit("the document does not say what it gives")
    elif not resource.single:
        own = [param for param, name in found.items() if name and not is_listed(param) and not param.choices]
        own = [param for param in own if found[param] not in resource.holds]
        if not own or planning.owners[len(resource.owners) :]:
            raise Unfit(UNCLEAR)
        planning.roles[own[0].path] = f"key {planning.naming_column(resource, own[0])}"
    for param in route.params:
        if LIST_OPTIONS.get(param.key) in ("limit", "page", "cursor"):
            planning.roles.setdefault(param.path, "ignore")
        elif param.path not in planning.roles:
            planning.pass_over(param)
    return planning.done("get")


def plan_list(planning: Planning) -> Plan:
    route, resource = planning.route, planning.resource
    planning.place_owners("filter")
    if planning.owners:
        planning.place_owner(*planning.owners[-1], _below_owner(planning))
    for key in route.hop.keys:
        if key.is_id:
            raise Unfit("the document does not say which records it finds within the one that it names")
        planning.roles[key.path] = _filter(planning, key) or "ignore"
    elsewhere = "".join(route.hop.noun) != "".join(resource.noun) and len(planning.owners) <= len(
        resource.owners
    )
    own_words = [word for word in route.hop.noun if word not in resource.noun and word not in WORDS.holders]
    if view := route.view or (elsewhere and "_".join(own_words)):
        _place_view(planning, view)
    for param in _opened(route.params):
        role = _option(planning, param) or _filter(planning, param)
        if role:
            planning.roles[param.path] = role
        else:
            planning.pass_over(param)
    planning.plan.also = _other_kinds(planning)
    return planning.done("count" if route.verb == "count" else "list")


def _other_kinds(planning: Planning) -> list[str]:
    """The other tables in a list of several kinds, such as a folder's items, that its filters suit too."""
    filtered = {role.target for role in planning.plan.roles().values() if role.kind == "filter"}
    resources, own = planning.columns.resources, planning.resource
    kinds = dict.fromkeys(resources.of_kind(payload, own) for payload in planning.route.payload.others)
    return [one.name for one in kinds if one and one is not own and filtered <= one.table.columns.keys()]


def _below_owner(planning: Planning) -> str:
    columns, resource, (_, owner) = planning.columns, planning.resource, planning.owners[-1]
    if owner not in resource.owners:
        members, holders = (
            columns.reference_to(*pair, many=True) for pair in ((owner, resource), (resource, owner))
        )
        if members and loose(holders or "") not in resource.declared:
            return f"within {owner.name} {members}"
        if holders:
            return f"filter {holders}"
    return f"filter {planning.owner_column()}"


def _place_view(planning: Planning, view: str) -> None:
    """`/requests/approved` lists the rows in that state, or with that flag."""
    if view in WORDS.selves:
        raise Unfit("the document does not say which records are the caller's")
    for name, column in planning.table.columns.items():
        if values := [value for value in column.values if snake(value) == view]:
            planning.plan.where[name] = values[0]
            return
    flags = (planning.columns.find(planning.resource, name) for name in (view, f"is_{view}"))
    flag = next((name for name in flags if name and planning.table.columns[name].type == "boolean"), None)
    flag = flag or planning.columns.add(planning.resource, view, Column(type="boolean", required=True))
    planning.plan.where[flag] = True


def _opened(params: list[Param]) -> Iterator[Param]:
    for param in params:
        parts = param.schema.get("properties", {})
        if parts and (param.key in WORDS.wrappers or param.envelope == "body") and "operator" not in parts:
            needed = param.schema.get("required", []) if param.required else []
            yield from _opened(
                [
                    Param(f"{param.path}.{name}", name, plain(part), name in needed, "query")
                    for name, part in parts.items()
                ]
            )
        elif match := re.fullmatch(r"(\w+)\[(\w+)\]", param.name):
            yield param.renamed(match[2]) if match[1] in WORDS.wrappers else param
        else:
            yield param


def _option(planning: Planning, param: Param) -> str | None:
    """Paging, sorting and searching."""
    option = LIST_OPTIONS.get(param.key) or (
        "page" if param.key == "number" and "page" in param.path else None
    )
    if param.envelope == "header" or (
        option in ("query", "search") and (param.choices or param.type == "boolean")
    ):
        return None
    pages = [
        other
        for other in planning.route.params
        if LIST_OPTIONS.get(other.key) in ("page", "offset", "cursor")
    ]
    if (
        option == "limit"
        and loose(param.name) in planning.resource.declared
        and param.key != "limit"
        and not pages
    ):
        return None  # A hat's `size`.
    if param.key in PARAMETERS.backward and not is_timely(param):
        return "refuse"
    if option in ("offset", "cursor"):
        return position_role(option, param)
    if option == "page":
        return page_role(param)
    if option in ("sort", "order") and param.name.lower() != "description":
        directions = all(re.match(r"asc|desc", str(value).lower()) for value in param.choices)
        if param.choices or param.type == "boolean":
            return "order" if directions else "sort"
        alone = not any(LIST_OPTIONS.get(other.key) == "sort" for other in planning.route.params)
        return "sort" if alone and param.key == "order" else option
    if option == "limit":
        return "limit" if param.scalar and not param.many else None
    if option == "fields":
        return "ignore"
    return option if option in ("query", "search") else None


def _filter(planning: Planning, param: Param) -> str | None:
    columns, resource = planning.columns, planning.resource
    if param.type == "object" or not param.words:
        return None
    singular = columns.find(resource, "_".join(param.words)) or next(
        (name for name in planning.table.columns if said(name) == param.words), None
    )
    name = columns.find(resource, param.name) or singular
    name = name or (planning.table.key if is_own_key(param.name, resource.noun) else None)
    if name and not planning.table.columns[name].secret and planning.table.columns[name].type != "json":
        if planning.table.columns[name].stamp and re.search("after|since", param.about):
            return f"filter {name} gte"
        wild = any(str(value).lower() in PARAMETERS.wildcards for value in param.choices)
        return f"filter {name}{' or_all' if wild else ''}"
    if name:
        return None
    if role := _toggle(planning, param) or _bound(planning, param):
        return role
    targets = columns.targets(resource, param)
    if targets and (name := columns.reference_to(resource, targets[0])):
        return f"filter {name}"
    wanted = targets or (param.required and (param.is_id or param.choices or param.envelope == "path"))
    if wanted and not planning.is_harmless(param) and not is_listed(param):
        name = columns.ensure(resource, replace(param, required=True))
    return f"filter {name}" if name else None


def _toggle(planning: Planning, param: Param) -> str | None:
    """`include_archived`."""
    how, state = PARAMETERS.groups("showing").get(param.words[0]), param.words[1:]
    if not how or param.type != "boolean":
        return None
    for name, column in planning.table.columns.items():
        if column.type == "boolean" and said(name) in (state, ("is", *state)):
            return f"filter {name} {how}"
        for value in column.values if "_".join(state) in PARAMETERS.states else ():
            if (snake(value),) == state:
                return f"filter {name} {how}:{value}"
    return None


def _bound(planning: Planning, param: Param) -> str | None:
    """`created_after`, `min_amount`, `If-Modified-Since`."""
    bounds = [word for word in param.words if word in _BOUNDS]
    if not bounds or param.many or param.is_id or not param.scalar:
        return None
    bound = bounds[-1]
    subject = tuple(word for word in param.words if word not in (bound, "if"))
    name = _bounded(planning, subject, timely=is_timely(param) or bound in PARAMETERS.time_bounds)
    return f"filter {name} {_BOUNDS[bound]}" if name else None


def _bounded(planning: Planning, subject: Words, *, timely: bool) -> str | None:
    columns = planning.table.columns
    named = tuple(word for word in subject if word not in PARAMETERS.time_words)
    for name, column in columns.items():
        own = tuple(word for word in said(name) if word not in PARAMETERS.time_words)
        if column.type in ("text", "integer", "number") and (
            said(name) == subject or (named and own == named)
        ):
            return name
    if timely and (stamp := stamp_of("_".join(named)) if named else "created"):
        found = next((name for name, column in columns.items() if column.stamp == stamp), None)
        column = Column.model_validate({"stamp": stamp})
        return found or planning.columns.add(planning.resource, f"{stamp}_at", column)
    return None
