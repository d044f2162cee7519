"""Plans for the tools that make records."""

import re

from worldfleet.authors.rules.inputs import Param
from worldfleet.authors.rules.readings import Reading
from worldfleet.authors.rules.references import named_by, points_at_sibling
from worldfleet.authors.rules.roles import aliases, is_scope
from worldfleet.authors.rules.sketch import Sketch
from worldfleet.authors.rules.words import ends, split
from worldfleet.authors.rules.writes import itemwise, write_role
from worldfleet.formats.blueprint import Plan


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
            sheet.chosen_ids |= bool(given) and not sheet.made
            given |= sheet.always or set()
    if reading.kind and not any(other.takes("type") for other in sheet.entity.readings):
        kind = sheet.columns[sketch.ensure(sheet, "type")]
        plan.sets[sheet.meaning["type"]] = "_".join(reading.kind)
        kind.values.append("_".join(reading.kind))
    # A batch or a variant may ask for less than the plainest way of making a record.
    plainness = len(split(reading.tool.name))
    sheet.everywhere = given if sheet.always is None else sheet.everywhere & given
    if sheet.always is None or plainness < sheet.plainness:
        sheet.always, sheet.plainness, sheet.filled = given, plainness, set()
    elif plainness == sheet.plainness:
        sheet.always &= given
    if plainness == sheet.plainness and reading.noun == reading.entity and reading.verb in ("create", "add"):
        sheet.filled |= given
    return plan


def _listed_values(reading: Reading, sketch: Sketch) -> Param | None:
    """The one array of a tool that makes a record for each of its items."""
    payload = [
        p for p in reading.params if p.required and (p.many or not (p.suffix or sketch.target(p, reading)))
    ]
    single = len(payload) == 1 and payload[0].many and payload[0].scalar and "[]" not in payload[0].path
    return payload[0] if single and (reading.several or reading.action == "add") else None


def _is_own_id(param: Param, reading: Reading, sketch: Sketch) -> bool:
    one_id = (
        param.is_id and not param.many and param.suffix not in ("ts", "ref") and param.key != "identifier"
    )
    if not one_id or points_at_sibling(param):
        return False
    own = sketch.entities[reading.entity]
    anchors = re.search(r"\b(parent|after|before|anchor|relative)\b", param.about)
    if anchors or "reply" in (reading.verb, *reading.noun):
        return False
    named_after_it = not param.stem or param.stem in own.names or ends(own.name, param.stem)
    return named_after_it and named_by(param, reading, sketch.entities) is own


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
