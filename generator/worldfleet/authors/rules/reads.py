"""Plans for the tools that get and list records."""

import re
from typing import Any

from worldfleet.authors.rules.filters import list_role
from worldfleet.authors.rules.inputs import Param
from worldfleet.authors.rules.readings import Reading
from worldfleet.authors.rules.references import named_by
from worldfleet.authors.rules.roles import harmless, place_keys, scope_role, unhonoured
from worldfleet.authors.rules.sketch import Sheet, Sketch, Unfit
from worldfleet.authors.rules.vocabulary import LIST_OPTIONS, NOUNS, PARAMETERS, TYPICAL
from worldfleet.authors.rules.words import normal, root, snake, split
from worldfleet.formats.blueprint import Plan

_GIVEN_ONCE = ("limit", "offset", "page", "cursor", "sort", "order", "fields")
_COUNTABLE = ("filter", "query", "search", "check", "ignore", "refuse")


def plan_get(reading: Reading, sketch: Sketch) -> Plan:
    sheet, *also = _sheets(reading, sketch)
    _check_substance(sheet, reading)
    plan = Plan(op="get", table=sheet.name, also=[other.name for other in also])
    if reading.aspect:
        _check_aspect(sheet, reading, sketch)
    if reading.keys:
        place_keys(plan, sheet, reading, sketch)
    for param in reading.params:
        if param not in reading.keys:
            plan.params[param.path] = _get_role(param, sheet, reading, sketch)
    if not reading.keys:
        _pick_without_key(plan, sheet, reading, sketch)
    return plan


def _get_role(param: Param, sheet: Sheet, reading: Reading, sketch: Sketch) -> str:
    if LIST_OPTIONS.get(param.key) == "fields" and param.scalar and not param.required:
        return "fields"
    if harmless(param, reading, sketch) or _is_display_option(param, sheet, reading, sketch):
        return "ignore"
    may_be_key = not reading.keys and param.scalar and not param.many
    if may_be_key and (column := sketch.existing(sheet, param, reading)):
        return f"key {column}"
    if role := scope_role(param, sheet, reading, sketch):
        return role
    if reading.keys and (not param.required or param.choices or sketch.existing(sheet, param, reading)):
        return "ignore"
    return unhonoured(param)


def _is_display_option(param: Param, sheet: Sheet, reading: Reading, sketch: Sketch) -> bool:
    if param.required:
        return False
    unknown = bool(reading.keys) and not sketch.existing(sheet, param, reading)
    return unknown or param.type == "boolean" or param.key in LIST_OPTIONS


def _sheets(reading: Reading, sketch: Sketch) -> list[Sheet]:
    """The table to read; or for a noun such as "resource" that has none of its own, every table."""
    entity = sketch.entities[reading.entity]
    generic = len(reading.entity) == 1 and reading.entity[0] in NOUNS.generic
    filters = [
        p for p in reading.params if not (p.key in LIST_OPTIONS or p.is_id or harmless(p, reading, sketch))
    ]
    has_fields = reading.verb == "list" and len(filters) > 4
    if generic and not has_fields and not entity.made and not entity.does("update", "delete"):
        said = sketch.entities.mentioned(normal(split(reading.tool.description[:1500])))
        made = [sheet for sheet in sketch.sheets.values() if sheet.made]
        if sheets := [sheet for sheet in made if sheet.entity in said and len(said) > 2] or made:
            return sheets
    return [sketch[reading.entity]]


def _check_substance(sheet: Sheet, reading: Reading) -> None:
    """Rows that no tool writes or names must at least be records, and not figures about records."""
    readings, head = sheet.entity.readings, sheet.entity.name[-1]
    if any(other.op not in ("get", "list", "none") for other in readings):
        return
    fetched = sheet.entity.has_op("list") and any(key.is_id for other in readings for key in other.keys)
    lone = all(other.op == "get" and not other.keys for other in readings)
    known = head in NOUNS.people or head in NOUNS.tenants or head in TYPICAL
    listable = (reading.verb == "list" or reading.several) and head in NOUNS.listable
    figure = head in NOUNS.derived and not fetched and not listable
    stray = lone or (reading.verbless and not reading.plural and len(readings) == 1)
    if figure or (stray and not known):
        raise Unfit(f'the spec does not say what "{" ".join(sheet.entity.name)}" holds')


def _check_aspect(sheet: Sheet, reading: Reading, sketch: Sketch) -> None:
    """A tool that asks for one part of a record is given the record, if the record has that part."""
    head = reading.aspect[-1]
    written = any(r.aspect[-1:] == (head,) and r.op == "update" for r in sheet.entity.readings)
    fetched = any(r.op == "get" and r.keys and not r.aspect for r in sheet.entity.readings)
    if not fetched and any(word in NOUNS.details for word in reading.said[:3]):
        return
    parts = [entity for entity in sketch.entities.mentioned(reading.said) if entity.name in sketch.sheets]
    if head in NOUNS.outlines and any(sketch[part.name].references(sheet) for part in parts):
        return
    if head in PARAMETERS.statuses:
        if not sheet.first(PARAMETERS.statuses):
            sketch.ensure(sheet, head)
    elif head in NOUNS.bodies and not sheet.first((*NOUNS.bodies, "html", "markdown")):
        sketch.ensure(sheet, "content")
    elif not (written or head in NOUNS.whole_records or any(head in key.split("_") for key in sheet.meaning)):
        raise Unfit(f'the spec does not say what "{" ".join((*reading.entity, *reading.aspect))}" holds')


def _pick_without_key(plan: Plan, sheet: Sheet, reading: Reading, sketch: Sketch) -> None:
    scoped = any(role.startswith("key ") for role in plan.params.values())
    whose = any(
        p.stem and p.stem[-1] in NOUNS.people for p in reading.params if plan.params[p.path] == "ignore"
    )
    someones = whose and reading.entity[-1] not in NOUNS.people and not sheet.entity.given
    if someones or ("refuse" in plan.params.values() and not scoped):
        raise Unfit("it is not clear which record it gives")
    if "next" in reading.views and _next_open(plan, sheet):
        return
    _apply_views(plan, sheet, reading, sketch)
    only_one = reading.views & {"mine", "top"} or reading.entity[-1] in (*NOUNS.singular_only, *NOUNS.tenants)
    if "newest" in reading.views:
        plan.where[f"{sketch.stamp(sheet, 'created')}__ne"] = None
    elif scoped and not plan.where:
        plan.op = "list"
        plan.params = {path: role.replace("key ", "filter ") for path, role in plan.params.items()}
    elif not plan.where and sheet.entity.given and not only_one:
        raise Unfit("it is not clear which record it gives")
    elif not plan.where:
        sheet.single = True


def _next_open(plan: Plan, sheet: Sheet) -> bool:
    """The next record is the oldest that is not finished."""
    status = sheet.first(PARAMETERS.statuses)
    values = sheet.columns[status].values if status else []
    unfinished = [value for value in values if snake(value) not in PARAMETERS.finished]
    if status and unfinished and len(unfinished) < len(values):
        plan.where[status], plan.sort = unfinished, "created asc"
    return bool(plan.where)


def plan_list(reading: Reading, sketch: Sketch) -> Plan:
    if reading.entity in sketch.absorbed:
        return _plan_holder(reading, sketch)
    sheet, *also = _sheets(reading, sketch)
    _check_substance(sheet, reading)
    plan = Plan(op="list", table=sheet.name, also=[other.name for other in also])
    for param in reading.params:
        if not also or param.key in LIST_OPTIONS:
            role = list_role(param, sheet, reading, sketch)
        else:
            role = "ignore" if harmless(param, reading, sketch) or param.is_tenant else unhonoured(param)
        repeated = role in plan.params.values() and role.split()[0] in _GIVEN_ONCE
        plan.params[param.path] = "refuse" if repeated else role
    _apply_views(plan, sheet, reading, sketch)
    selects = all(role.split()[0] in _COUNTABLE for role in plan.params.values())
    if "count" in (reading.verb, *reading.noun[-1:]) and selects and not also:
        plan.op = "count"
    return plan


def _plan_holder(reading: Reading, sketch: Sketch) -> Plan:
    """Listing what is kept in a list column gives that column of the record that has it."""
    sheet, _ = sketch.absorbed[reading.entity]
    key = next((p for p in reading.params if named_by(p, reading, sketch.entities) is sheet.entity), None)
    if not key or key.many:
        raise Unfit(f"each {' '.join(sheet.entity.name)} keeps its own, and the tool names none")
    sheet.namers.append(key)
    plan = Plan(op="get", table=sheet.name, params={key.path: "key id"})
    for param in reading.params:
        if param is not key:
            plan.params[param.path] = scope_role(param, sheet, reading, sketch) or "ignore"
    return plan


def _apply_views(plan: Plan, sheet: Sheet, reading: Reading, sketch: Sketch) -> None:
    """Turn "my" and adjectives in the name into conditions."""
    if "mine" in reading.views:
        _keep_mine(plan, sheet, reading, sketch)
    for view in sorted(reading.views - set(NOUNS.plain_views)):
        condition = _condition(view, sheet, sketch)
        selects = re.search(r"(ed|ing|due|next|ar|ant)$", view)
        if not condition and not reading.keys and (selects or reading.noun[-1] not in reading.entity):
            raise Unfit(f'the spec does not say which records are "{view.replace("_", " ")}"')
        plan.where |= condition


def _keep_mine(plan: Plan, sheet: Sheet, reading: Reading, sketch: Sketch) -> None:
    people = sketch.entities.people
    if not people or people is sheet.entity or people.name not in sketch.sheets:
        return
    users, assigned = sketch[people.name], "assigned" in reading.said
    if columns := sheet.references(users):
        plan.where[min(columns, key=lambda name: ("assign" in name.lower()) != assigned)] = "me"
        users.aliases.append("me")


def _condition(view: str, sheet: Sheet, sketch: Sketch) -> dict[str, Any]:
    """What an adjective asks of a row: a due time, a flag or a status. Empty if it is not known."""
    dues = (name for key, name in sheet.meaning.items() if key.startswith("due"))
    if view in PARAMETERS["times"] and (due := next(dues, sheet.first(PARAMETERS.starts))):
        return {f"{due}__{comparison}": time for comparison, time in PARAMETERS["times"][view].items()}
    for key, name in sheet.meaning.items():
        if root(key) == root(view) and sheet.is_flag(name):
            return {name: True}
    if status := sheet.first(PARAMETERS.statuses):
        for value in sheet.columns[status].values:
            if root(snake(value)) == root(view):
                return {status: value}
    if view in PARAMETERS.flags or view in PARAMETERS.states:
        return {sketch.ensure(sheet, view, type="boolean", default=view in PARAMETERS.set_by_default): True}
    return {}


def hide_discarded(plan: Plan, sheet: Sheet) -> None:
    """Lists leave out what was archived or trashed, unless they offer to select by it."""
    if plan.op == "get":
        if (deleted := sheet.meaning.get("deleted")) in sheet.written and sheet.entity.has_op("delete"):
            plan.where[deleted] = False
        return
    filtered = {role.split()[1] for role in plan.params.values() if role.startswith("filter ")}
    filtered.update(plan.where)
    for role in plan.roles().values():
        if role.detail.startswith("include"):
            plan.where.setdefault(f"{role.target}__{role.detail}", False)
    for key in PARAMETERS.hidden:
        name = sheet.meaning.get(key)
        if name and name in sheet.written and name not in filtered and sheet.is_flag(name):
            plan.where[f"{name}__include"] = False
