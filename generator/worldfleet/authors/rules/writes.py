"""Plans for the tools that make, change and delete records."""

import re

from worldfleet.authors.rules.inputs import Param
from worldfleet.authors.rules.operations import selector, takes_all
from worldfleet.authors.rules.readings import Reading
from worldfleet.authors.rules.references import named_by, points_at_sibling
from worldfleet.authors.rules.roles import (
    aliases,
    harmless,
    is_scope,
    place_keys,
    qualifies,
    scope_role,
    unhonoured,
)
from worldfleet.authors.rules.sketch import Sheet, Sketch, Unfit
from worldfleet.authors.rules.vocabulary import LIST_OPTIONS, NOUNS, PARAMETERS
from worldfleet.authors.rules.words import ends, singular, split
from worldfleet.formats.blueprint import Plan

_CONTENT = ("body", "data", "value", "input", "request", "payload")


def plan_create(reading: Reading, sketch: Sketch) -> Plan:
    sheet = sketch[reading.entity]
    plan = Plan(op="create", table=sheet.name)
    given: set[str] = set()
    for param in itemwise(reading, _listed_values(reading, sketch)):
        if reading.switch and param.suffix == "number" and param.stem in sheet.entity.names:
            plan.params[param.path] = "ignore"
            continue
        if _is_own_id(param, reading, sketch):
            plan.params[param.path] = "ignore" if reading.switch else "set id"
            sheet.namers.append(param)
            sheet.chosen_ids |= param.required
            continue
        plan.params[param.path] = role = write_role(param, sheet, reading, sketch, plan)
        if role.startswith("set "):
            column = sheet.columns[name := role.removeprefix("set ")]
            default = param.default if param.default not in ("", [], {}) else None
            if default is not None and (not column.refers or aliases(param)) and column.default is None:
                column.default = default
            if param.required or column.default is not None:
                given.add(name)
        elif role == "spread" and param.path.endswith("[]"):
            # The items may hold any of the fields that other tools require, and their own ids.
            sheet.chosen_ids |= bool(given) and sheet.always is None
            given |= sheet.always or set()
    if reading.kind and not any(
        param.key == "type" for other in sheet.entity.readings for param in other.params
    ):
        kind = sheet.columns[sketch.ensure(sheet, "type")]
        plan.sets[sheet.meaning["type"]] = "_".join(reading.kind)
        kind.values.append("_".join(reading.kind))
    # A batch or a variant may ask for less than the plainest way of making a record.
    plainness = len(split(reading.tool.name))
    sheet.everywhere = given if sheet.always is None else sheet.everywhere & given
    if sheet.always is None or plainness < sheet.plainness:
        sheet.always, sheet.plainness = given, plainness
    elif plainness == sheet.plainness:
        sheet.always &= given
    return plan


def itemwise(reading: Reading, listed: Param | None = None) -> list[Param]:
    """The parameters, with arrays that run parallel to an array of ids taken an item at a time."""
    ids = next((p for p in reading.params if p.many and p.key == "id" and "[]" not in p.path), None)
    parallel = [
        p
        for p in reading.params
        if p.many
        and p is not ids
        and (p.words == reading.entity[-1:] or p.key in ("metadata", "embedding", *PARAMETERS.texts))
    ]
    chosen = [ids, *parallel] if ids and parallel else [listed]
    return [
        param.each() if param in chosen and param not in reading.keys else param for param in reading.params
    ]


def _listed_values(reading: Reading, sketch: Sketch) -> Param | None:
    """The one array of a tool that makes a record for each of its items."""
    payload = [
        p for p in reading.params if p.required and (p.many or not (p.suffix or sketch.target(p, reading)))
    ]
    single = len(payload) == 1 and payload[0].many and payload[0].scalar and "[]" not in payload[0].path
    return payload[0] if single and (reading.several or reading.action == "add") else None


def _is_own_id(param: Param, reading: Reading, sketch: Sketch) -> bool:
    if (
        not param.is_id
        or param.many
        or points_at_sibling(param)
        or param.suffix == "ts"
        or param.key == "identifier"
    ):
        return False
    own = sketch.entities[reading.entity]
    replies = "reply" in (reading.verb, *reading.noun) or re.search(
        r"\b(parent|after|before|anchor|relative)\b", param.about
    )
    return (
        named_by(param, reading, sketch.entities) is own
        and not replies
        and (not param.stem or param.stem in own.names or ends(own.name, param.stem))
    )


def write_role(param: Param, sheet: Sheet, reading: Reading, sketch: Sketch, plan: Plan) -> str:
    if param.key in PARAMETERS.dry_run:
        return "dry_run"
    if harmless(param, reading, sketch):
        return "ignore"
    if owner := qualifies(param, reading, sketch):
        sketch.ensure(owner, param.key, param.name, default="acme", values=["acme"])
        return "ignore"
    if reading.switch and LIST_OPTIONS.get(param.key) in ("limit", "page", "cursor", "offset"):
        return "ignore"
    if param.key == "identifier" and reading.op == "create":
        sheet.lookup.append(column := sketch.ensure(sheet, "identifier"))
        return f"set {column}"
    if _spreads(param, reading, sketch):
        sketch.take_anything(sheet)
        return "spread"
    if reading.op == "create" and (role := _children(param, sheet, sketch)):
        return role
    own = sketch.target(param, reading) is sheet or (
        param.stem in sheet.entity.names and param.scalar and not param.choices
    )
    if (
        own
        and not param.is_id
        and not points_at_sibling(param)
        and (reading.op in ("create", "upsert") or param.suffix in ("", "name", "title", "key", "slug"))
    ):
        column = _own_name(param, sheet, reading, sketch)
    elif (
        reading.op == "create"
        and f"set {sketch.existing(sheet, param, reading)}" in plan.params.values()
        and param.required
    ):
        column = sketch.ensure(sheet, f"{param.key}_value", param.name)
    else:
        column = sketch.column(sheet, param, reading, stored=True)
    if column == "id":
        return "ignore" if not param.required else unhonoured(param)
    if reading.op in ("update", "transition"):
        if sheet.columns[column].type == "text" and param.many and not sheet.columns[column].refers:
            sheet.columns[column].type = "list"
        if sheet.columns[column].type == "list" and (verb := _list_change(param, reading)):
            return f"{verb} {column}"
        if (
            sheet.columns[column].type == "text"
            and reading.verb == "append"
            and sketch.key_of(sheet, param, reading) in PARAMETERS.texts
        ):
            return f"add {column}"
        if sheet.columns[column].type == "json" and param.words[-1] in PARAMETERS.contents:
            return f"merge {column}"
    return f"set {column}"


def _own_name(param: Param, sheet: Sheet, reading: Reading, sketch: Sketch) -> str:
    """The column for `project_name` or `project` on a project: its own name, and not a reference."""
    key = param.suffix or ("content" if reading.entity[-1] in NOUNS.texts else "name")
    if any(other.key == key for other in reading.params if other.path != param.path):
        key = param.key
    kind = "list" if param.many else "integer" if param.type in ("integer", "number") else "text"
    # Where callers may write any field, they will use the spec's name for this one.
    exact = any(other.free_form for sibling in sheet.entity.readings for other in sibling.params)
    spelled = (
        not param.path.endswith("[]")
        and (not param.suffix or (exact and key in ("name", "title")))
        and param.words[0] != "new"
    )
    name = sheet.meaning.get(param.key) or sketch.ensure(sheet, key, param.name if spelled else "", type=kind)
    if not param.suffix:
        sheet.meaning.setdefault(param.key, name)
    sheet.written.add(name)
    return name


def _list_change(param: Param, reading: Reading) -> str | None:
    verbs = {"add", "remove"} & {param.words[0], param.words[-1], reading.action}
    return min(verbs, key=lambda verb: verb not in param.words) if verbs else None


def _spreads(param: Param, reading: Reading, sketch: Sketch) -> bool:
    """Whether an object with undeclared entries holds the record's own fields."""
    if param.spread or not param.free_form or param.many:
        return param.spread
    last = param.words[-1]
    if param.type == "string" and last in _CONTENT:
        return False
    if last in PARAMETERS.contents:
        siblings = [(r, p) for r in sketch.entities[reading.entity].readings for p in r.params]
        made_with = any(
            r.op in ("create", "upsert") and p.key == param.key and p.type == "object" for r, p in siblings
        )
        opened = any(p.envelope == param.key for _, p in siblings)
        return opened or (
            last in ("field", "property", "attribute")
            and param.words[0] != "custom"
            and (not made_with or param.words[0] in reading.entity)
        )
    named = (ends(reading.entity, param.words) or ends(param.words, reading.entity[-1:])) and singular(
        param.name
    ) == param.name
    wraps = last in PARAMETERS.envelopes and last not in (
        "filter",
        "header",
        "option",
        "query",
        "value",
        "spec",
    )
    return named or (
        wraps
        and (
            len(param.words) == 1
            or param.words[0] in (*reading.entity, "update", "request", "extra", "additional")
        )
    )


def _children(param: Param, sheet: Sheet, sketch: Sketch) -> str | None:
    """An array of objects that are records in their own right, made along with their parent."""
    entity = (
        sketch.entities.find(param.words, sheet.entity.name)
        if param.many and param.type == "object"
        else None
    )
    if not entity or entity is sheet.entity or "[]" in param.path:
        return None
    if not any(r.op in ("list", "get", "update", "delete") and not r.aspect for r in entity.readings):
        return None
    held = any(sketch.target(p, r) is sheet for r in entity.readings for p in r.params)
    if not held:
        return None
    child = sketch[entity.name]
    key = "_".join(sheet.entity.name)
    column = sketch.ensure(
        child, key, sketch.spell((*sheet.entity.name, "id")), refers=sheet.name, required=True
    )
    sketch.take_anything(child)
    child.written.add(column)
    return f"children {child.name} {column}"


def plan_update(reading: Reading, sketch: Sketch) -> Plan:
    """Also the common part of upserts, copies and transitions."""
    sheet = sketch[reading.entity]
    plan = Plan(op="copy" if reading.op == "copy" else "update", table=sheet.name)
    place_keys(plan, sheet, reading, sketch)
    plan.params |= _named_field(reading, sheet, sketch)
    for param in itemwise(reading):
        if param in reading.keys or param.path in plan.params or param is selector(reading):
            continue
        scoped = (
            bool(param.words) and not harmless(param, reading, sketch) and is_scope(param, reading, sketch)
        )
        role = scope_role(param, sheet, reading, sketch) if scoped else None
        plan.params[param.path] = role or write_role(
            _as_aspect(param, sheet, reading, sketch), sheet, reading, sketch, plan
        )
    if plan.op == "copy":
        sheet.copied_unnamed |= f"set {sheet.title}" not in {
            plan.params.get(p.path) for p in reading.params if p.required
        }
    if reading.op == "update" and not any(
        role.split()[0] in ("set", "spread", "merge", "add", "remove", "value")
        for role in plan.params.values()
    ):
        _change_without_arguments(plan, sheet, reading, sketch)
    return _selecting(plan, reading)


def _named_field(reading: Reading, sheet: Sheet, sketch: Sketch) -> dict[str, str]:
    """One parameter says which field to change, and another gives its value."""
    field = next(
        (p for p in reading.params if p.required and p.key in ("field", "field_name", "attribute")), None
    )
    value = next((p for p in reading.params if p.key in ("value", "new_value")), None)
    if not (field and value) or reading.op != "update" or sketch.existing(sheet, value, reading):
        return {}
    sketch.take_anything(sheet)
    return {field.path: "field", value.path: "value"}


def _selecting(plan: Plan, reading: Reading) -> Plan:
    """A write that takes a filter, or says "all", changes what matches, within the scopes that it names."""
    param = selector(reading)
    if param or takes_all(reading):
        plan.params = {path: role.replace("key ", "filter ") for path, role in plan.params.items()}
        plan.params |= {param.path: "query"} if param else {}
        plan.each = reading.several or bool({*split(reading.tool.name)} & {*NOUNS.batch, "all"})
    return plan


def _as_aspect(param: Param, sheet: Sheet, reading: Reading, sketch: Sketch) -> Param:
    """In `set_channel_topic`, a parameter called `value` is the topic."""
    if sketch.existing(sheet, param, reading):
        return param
    if param.key in PARAMETERS.texts and (reading.verb == "append" or reading.aspect[-1:] == ("content",)):
        return param.renamed(sheet.first(PARAMETERS.texts) or param.name)
    if reading.aspect and param.key in ("value", "text", "enabled"):
        return param.renamed(
            "_".join((*reading.aspect, "enabled") if param.key == "enabled" else reading.aspect)
        )
    return param


def _change_without_arguments(plan: Plan, sheet: Sheet, reading: Reading, sketch: Sketch) -> None:
    """Following, joining and clearing say all that they do in their names."""
    if (
        reading.aspect
        and reading.action in ("delete", "remove")
        and (column := sheet.meaning.get("_".join(reading.aspect)))
    ):
        plan.sets[column] = None
    elif reading.verb == "unassign" and "assignee" in sheet.meaning:
        plan.sets[sheet.meaning["assignee"]] = None
    elif flag := {
        "follow": "followed",
        "watch": "watched",
        "subscribe": "subscribed",
        "join": "joined",
        "leave": "joined",
    }.get(reading.verb.removeprefix("un")):
        plan.sets[sketch.ensure(sheet, flag, type="boolean", default=False)] = reading.action == "add"
    else:
        raise Unfit("it names a record, but nothing to change in it")


def plan_upsert(reading: Reading, sketch: Sketch) -> Plan:
    """A create whose key, with the scopes that it requires, may name a record that is already there."""
    plan, sheet = plan_create(reading, sketch), sketch[reading.entity]
    for param in reading.params:
        kind, _, column = plan.params.get(param.path, "").partition(" ")
        scope = param.required and (is_scope(param, reading, sketch) or (not reading.keys and param.is_id))
        if kind == "set" and not param.many and (param in reading.keys[:1] or scope):
            plan.op, plan.params[param.path] = "upsert", f"key {column}"
    sheet.namers += reading.keys[:1]
    return plan


def plan_delete(reading: Reading, sketch: Sketch) -> Plan:
    sheet = sketch[reading.entity]
    plan = Plan(op="delete", table=sheet.name)
    if reading.keys:
        place_keys(plan, sheet, reading, sketch)
    for param in reading.params:
        if param in reading.keys or param is selector(reading):
            continue
        if param.key in PARAMETERS.dry_run:
            plan.params[param.path] = "dry_run"
        elif not (reading.keys or selector(reading) or takes_all(reading)) and (
            column := _value_key(param, sheet, reading, sketch)
        ):
            plan.params[param.each().path if param.many else param.path] = f"key {column}"
        elif harmless(param, reading, sketch) or (not param.required and param.type == "boolean"):
            plan.params[param.path] = "ignore"
        else:
            plan.params[param.path] = scope_role(param, sheet, reading, sketch) or (
                "ignore" if reading.keys else unhonoured(param)
            )
    if selector(reading) or takes_all(reading):
        return _selecting(plan, reading)
    if not reading.keys:
        columns = list(
            dict.fromkeys(
                role.removeprefix("key ") for role in plan.params.values() if role.startswith("key ")
            )
        )
        if not any(not sheet.columns[name].refers for name in columns) and len(columns) < 2:
            raise Unfit("it is not clear which record it would delete")
        sheet.unique.append(columns)
    if reading.keys and (flag := _kept_when_deleted(sheet)):
        plan.op, plan.sets[flag], plan.forbids[flag] = "update", True, [True]
        sheet.written.add(flag)
    return plan


def _kept_when_deleted(sheet: Sheet) -> str | None:
    """The flag of deleted rows, where a list can show them."""
    flag = sheet.meaning.get("deleted")
    params = [param for reading in sheet.entity.readings if reading.op == "list" for param in reading.params]
    shown = any(param.type == "boolean" and "deleted" in param.words for param in params)
    return flag if flag and shown and sheet.columns[flag].type == "boolean" else None


def _value_key(param: Param, sheet: Sheet, reading: Reading, sketch: Sketch) -> str | None:
    """The column by which a record that has no id of its own is picked out."""
    if not param.scalar or harmless(param, reading, sketch) or qualifies(param, reading, sketch):
        return None
    if column := sketch.existing(sheet, param, reading):
        return column
    taken = {sketch.existing(sheet, other, reading) for other in reading.params}
    left = sorted((sheet.always or set()) - taken)
    return left[0] if len(left) == 1 else None
