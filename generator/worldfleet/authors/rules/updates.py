"""Plans for the tools that change and copy records."""

from worldfleet.authors.rules.inputs import Param
from worldfleet.authors.rules.operations import selector
from worldfleet.authors.rules.parts import in_doubt, names_a_child
from worldfleet.authors.rules.readings import Reading
from worldfleet.authors.rules.roles import harmless, is_scope, place_keys, scope_role
from worldfleet.authors.rules.sketch import Sheet, Sketch, Unfit
from worldfleet.authors.rules.vocabulary import PARAMETERS, VERBS
from worldfleet.authors.rules.writes import itemwise, selecting, write_role
from worldfleet.formats.blueprint import Plan

_CHANGES = ("set", "spread", "merge", "add", "remove", "value")


def plan_update(reading: Reading, sketch: Sketch) -> Plan:
    """Also the common part of upserts, copies and transitions."""
    sheet = sketch[reading.entity]
    plan = Plan(op="copy" if reading.op == "copy" else "update", table=sheet.name)
    place_keys(plan, sheet, reading, sketch)
    plan.params |= _named_field(reading, sheet, sketch)
    for param in itemwise(reading):
        if param in reading.keys or param.path in plan.params or param is selector(reading):
            continue
        if param.required and reading.keys and not reading.aspect and names_a_child(param, reading, sketch):
            raise in_doubt(param, reading)
        scoped = not harmless(param, reading, sketch) and is_scope(param, reading, sketch)
        role = scope_role(param, sheet, reading, sketch) if scoped else None
        if not role:
            role = write_role(_as_aspect(param, sheet, reading, sketch), sheet, reading, sketch, plan)
        plan.params[param.path] = role
    if plan.op == "copy":
        required = {plan.params.get(param.path) for param in reading.params if param.required}
        sheet.copied_unnamed |= f"set {sheet.title}" not in required
    if reading.op == "update" and not any(role.split()[0] in _CHANGES for role in plan.params.values()):
        _change_without_arguments(plan, sheet, reading, sketch)
    return selecting(plan, reading)


def _named_field(reading: Reading, sheet: Sheet, sketch: Sketch) -> dict[str, str]:
    """One parameter says which field to change, and another gives its value."""
    field = next((p for p in reading.params if p.required and p.key in PARAMETERS.field_names), None)
    value = next((p for p in reading.params if p.key in ("value", "new_value")), None)
    if not (field and value) or reading.op != "update" or sketch.existing(sheet, value, reading):
        return {}
    sketch.take_anything(sheet)
    return {field.path: "field", value.path: "value"}


def _as_aspect(param: Param, sheet: Sheet, reading: Reading, sketch: Sketch) -> Param:
    """In `set_channel_topic`, a parameter called `value` is the topic."""
    if sketch.existing(sheet, param, reading):
        return param
    if param.key in PARAMETERS.texts and (reading.verb == "append" or reading.aspect[-1:] == ("content",)):
        return param.renamed(sheet.first(PARAMETERS.texts) or param.name)
    if reading.aspect and param.key in ("value", "text", "enabled"):
        words = (*reading.aspect, "enabled") if param.key == "enabled" else reading.aspect
        return param.renamed("_".join(words))
    return param


def _change_without_arguments(plan: Plan, sheet: Sheet, reading: Reading, sketch: Sketch) -> None:
    """Following, joining and clearing say all that they do in their names."""
    column = sheet.meaning.get("_".join(reading.aspect))
    if reading.aspect and column and reading.action in ("delete", "remove"):
        plan.sets[column] = None
    elif reading.verb == "unassign" and "assignee" in sheet.meaning:
        plan.sets[sheet.meaning["assignee"]] = None
    elif flag := VERBS["memberships"].get(reading.verb.removeprefix("un")):
        plan.sets[sketch.ensure(sheet, flag, type="boolean", default=False)] = reading.action == "add"
    else:
        raise Unfit("it names a record, but nothing to change in it")
