"""Plans for the operations that create, change and delete records."""

from dataclasses import replace

from worldfleet.authors.parameters import plain
from worldfleet.authors.rest.payloads import is_beside, is_own_key, payload_of
from worldfleet.authors.rest.planning import Planning
from worldfleet.authors.rest.procedures import is_listed
from worldfleet.authors.rest.vocabulary import UNCLEAR, WORDS, Unfit, said
from worldfleet.authors.rules.inputs import Param
from worldfleet.authors.rules.vocabulary import PARAMETERS
from worldfleet.formats.blueprint import Plan
from worldfleet.formats.tables import EXTRA, Column
from worldfleet.runtime.db.shapes import loose

CONTENT = "file_content"
"""The column for the bytes of an uploaded file."""


def body_fields(planning: Planning) -> list[Param]:
    """The parameters, with the envelopes around the record opened. A list of records is a batch."""
    return [inner for param in _unwrapped(planning) for inner in _opened(planning, param)]


def _opened(planning: Planning, param: Param) -> list[Param]:
    """The fields in an object such as `attributes`, if they are the record's own and it is not."""
    parts, fields = param.schema.get("properties", {}), planning.resource.fields
    own = sum(loose(name) in fields for name in parts)
    if (
        param.spread
        or param.key not in PARAMETERS.envelopes
        or loose(param.name) in fields
        or 2 * own <= len(parts)
    ):
        return [param]
    required = param.schema.get("required", []) if param.required else []
    return [
        Param(f"{param.path}.{name}", name, plain(part), name in required) for name, part in parts.items()
    ]


def _unwrapped(planning: Planning) -> list[Param]:
    params, noun = planning.route.params, planning.route.hop.noun
    outside = [param for param in params if param.envelope not in ("", "body")]
    body = [param for param in params if param not in outside]
    if planning.route.http.sends or not body:
        return params
    whole = next((param for param in body if param.envelope == "body"), None)
    schema = whole.schema if whole else {"properties": {param.name: param.schema for param in body}}
    payload = payload_of(schema, noun, only_named=True)
    fields = payload.record.get("properties", {})
    if {"op", "path"} <= fields.keys() or (payload.many and "op" in fields):
        raise Unfit("its body is a list of patch instructions, which records cannot follow")
    steps = [*([whole.name] if whole else []), *payload.path]
    declared = any(loose(name) in planning.resource.fields for name in payload.path[:1])
    if not steps or (payload.path and (not fields or (declared and not whole))):
        return params
    prefix = ".".join(steps) + "[]" * payload.many
    required = payload.record.get("required", [])
    inside = [Param(f"{prefix}.{name}", name, plain(part), name in required) for name, part in fields.items()]
    if not fields or payload.record.get("additionalProperties"):
        inside.append(Param(prefix, steps[-1], payload.record, required=True, spread=True))
    for param in body:
        if param.name != steps[0] and is_beside(param.name):
            planning.roles[param.path] = "ignore"
    return [*outside, *inside, *(one for one in body if one.name != steps[0] and not is_beside(one.name))]


def write_fields(planning: Planning, fields: list[Param], *, merges: bool = False) -> None:
    has_body = any(not param.envelope or param.envelope == "body" for param in fields)
    taken = {role.split()[1] for role in planning.roles.values() if role.startswith(("key ", "set "))}
    for param in fields:
        if param.path in planning.roles:
            continue
        if param.schema.get("format") == "binary" or (param.envelope == "body" and planning.route.http.sends):
            _write_file(planning, param)
        elif param.spread:
            _write_undeclared(planning, param)
        elif param.key in PARAMETERS.dry_run and param.type == "boolean":
            planning.roles[param.path] = "dry_run"
        elif _is_content(planning, param, has_body):
            _write(planning, param, taken, merges=merges)
        else:
            planning.pass_over(param)


def _is_content(planning: Planning, param: Param, has_body: bool) -> bool:
    if param.envelope in ("header", "cookie") or "[]" in param.name or "*" in param.name:
        return False
    if loose(param.name) in planning.resource.fields:
        return True
    if param.envelope == "query":
        return not has_body and not planning.is_harmless(param)
    return param.key not in WORDS.options


def _write(planning: Planning, param: Param, taken: set[str], *, merges: bool) -> None:
    columns, resource = planning.columns, planning.resource
    if param.words[:1] == ("new",) and len(param.words) > 1 and loose(param.name) not in resource.declared:
        param, taken = param.renamed("_".join(param.words[1:])), set()
    found = columns.find(resource, param.name)
    found = found if found and (planning.table.columns[found].type == "list") == is_listed(param) else None
    found = found or (planning.table.key if is_own_key(param.name, resource.noun) else None)
    name = (
        columns.ensure(resource, replace(param, name=found or param.name, required=False))
        if not found or loose(found) in resource.fields
        else found
    )
    if name is None:
        planning.pass_over(param)
        return
    column = planning.table.columns[name]
    column.secret |= param.key in PARAMETERS.secrets and not column.required
    parts = param.schema.get("properties", {})
    if name in resource.holds and "id" in parts:
        resource.holds[name][0].namers.append(plain(parts["id"]))
    if name in taken or (name == planning.table.key and planning.plan.op != "create"):
        planning.roles[param.path] = "ignore"
    elif len(resource.holds.get(name, ())) > 1 and {"id", "type"} <= parts.keys():
        planning.roles[f"{param.path}.id"] = f"set {name}"
        planning.roles[f"{param.path}.type"] = (
            f"set {_type_column(planning, name, parts['type'].get('enum', []))}"
        )
    else:
        merged = merges and column.type == "json" and param.schema.get("type") == "object"
        planning.roles[param.path] = f"{'merge' if merged else 'set'} {name}"
        column.required |= param.required and planning.plan.op == "create" and not column.secret


def _type_column(planning: Planning, name: str, kinds: list[str]) -> str:
    """Which kind of record the reference `name` holds. Seeded rows hold the first."""
    first = planning.resource.holds[name][0].noun
    usual = [kind for kind in kinds if said(str(kind)) == first][:1]
    found = planning.resource.fields.get(loose(f"{name}_type"))
    return found or planning.columns.add(
        planning.resource, f"{name}_type", Column(values=[*usual], required=bool(usual))
    )


def _write_file(planning: Planning, param: Param) -> None:
    if CONTENT not in planning.table.columns:
        planning.columns.add(planning.resource, CONTENT, Column(required=True))
    planning.roles[param.path] = f"set {CONTENT}"


def _write_undeclared(planning: Planning, param: Param) -> None:
    if param.schema.get("type") in ("object", None):
        planning.table.columns.setdefault(EXTRA, Column(type="json"))
        planning.roles[param.path] = "spread"
    elif column := planning.columns.ensure(planning.resource, replace(param, name="value", required=False)):
        planning.roles[param.path] = f"set {column}"


def plan_create(planning: Planning) -> Plan:
    planning.plan.op = "create"
    planning.place_owners("set")
    if planning.owners:
        planning.place_owner(*planning.owners[-1], f"set {planning.owner_column()}")
    write_fields(planning, body_fields(planning))
    return planning.done("create")


def plan_change(planning: Planning, *, makes: bool = False, facet: bool = False) -> Plan:
    """An update, or with `makes` an upsert. A change of a `facet` needs no field of its own."""
    fields = body_fields(planning)
    planning.place_owners("key")
    locate(planning, fields, makes=makes)
    write_fields(planning, fields, merges=planning.route.http.method == "PATCH" and not makes)
    writes = any(role.split()[0] in ("set", "merge", "spread") for role in planning.roles.values())
    if not (writes or facet or makes):
        raise Unfit("it names a record, but nothing to change in it")
    return planning.done("upsert" if makes else "update")


def plan_delete(planning: Planning) -> Plan:
    fields = body_fields(planning)
    planning.place_owners("key")
    locate(planning, fields)
    for param in fields:
        if param.path not in planning.roles:
            planning.pass_over(replace(param, required=param.required and not param.is_id))
    return planning.done("delete")


def locate(planning: Planning, fields: list[Param], *, makes: bool = False) -> None:
    """Give their roles to the parameters that say which row is meant, in the path or elsewhere."""
    resource, table = planning.resource, planning.table
    found = {param: planning.columns.find(resource, param.name) for param in fields if not param.spread}
    if planning.hop.keys:
        planning.place_keys(makes=makes)
    elif (resource.single and not planning.owners[len(resource.owners) :]) or planning.route.view:
        return
    elif own := _own_key(planning, found):
        planning.roles[own.path] = f"key {planning.naming_column(resource, own)}"
        return
    elif not _place_likeness(planning, found):
        raise Unfit(UNCLEAR)
    for param, name in found.items() if planning.route.is_call else ():
        if name in resource.holds and table.columns[name].required and table.columns[name].type != "list":
            planning.roles.setdefault(param.path, f"key {name}")


def _own_key(planning: Planning, found: dict[Param, str | None]) -> Param | None:
    table, noun = planning.table, planning.resource.noun
    own = [param for param, name in found.items() if name == table.key or is_own_key(param.name, noun)]
    own += [param for param, name in found.items() if name in table.lookup]
    if planning.route.is_call and not table.parent and not planning.resource.holds:
        own += [param for param in found if param.key in PARAMETERS.natural_keys and param.required]
    return next((param for param in own if param.scalar and not (is_listed(param) or param.free_form)), None)


def _place_likeness(planning: Planning, found: dict[Param, str | None]) -> bool:
    """A record with no id in the call is named by the values that it was made with, as a reaction is."""
    known = {param: name for param, name in found.items() if name and param.scalar and not param.many}
    if planning.route.intent not in ("delete", "remove") or not any(param.required for param in known):
        return False
    planning.roles.update({param.path: f"key {name}" for param, name in known.items()})
    return True
