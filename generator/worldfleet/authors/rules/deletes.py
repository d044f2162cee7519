"""Plans for the tools that delete records."""

from worldfleet.authors.rules.inputs import Param
from worldfleet.authors.rules.operations import selector, takes_all
from worldfleet.authors.rules.parts import in_doubt, may_name_a_part
from worldfleet.authors.rules.readings import Reading
from worldfleet.authors.rules.roles import harmless, place_keys, qualifies, scope_role, unhonoured
from worldfleet.authors.rules.sketch import Sheet, Sketch, Unfit
from worldfleet.authors.rules.vocabulary import PARAMETERS
from worldfleet.authors.rules.writes import selecting
from worldfleet.formats.blueprint import Plan


def plan_delete(reading: Reading, sketch: Sketch) -> Plan:
    sheet = sketch[reading.entity]
    plan = Plan(op="delete", table=sheet.name)
    by_values = not (reading.keys or selector(reading) or takes_all(reading))
    if reading.keys:
        place_keys(plan, sheet, reading, sketch)
    for param in reading.params:
        if param in reading.keys or param is selector(reading):
            continue
        if param.key in PARAMETERS.dry_run:
            plan.params[param.path] = "dry_run"
        elif by_values and (column := _value_key(param, sheet, reading, sketch)):
            plan.params[param.each().path if param.many else param.path] = f"key {column}"
        elif harmless(param, reading, sketch) or (not param.required and param.type == "boolean"):
            plan.params[param.path] = "ignore"
        else:
            plan.params[param.path] = _other_role(param, sheet, reading, sketch)
    if selector(reading) or takes_all(reading):
        return selecting(plan, reading)
    if not reading.keys:
        keys = [role.removeprefix("key ") for role in plan.params.values() if role.startswith("key ")]
        columns = list(dict.fromkeys(keys))
        if len(columns) < 2 and all(sheet.columns[name].refers for name in columns):
            raise Unfit("it is not clear which record it would delete")
        sheet.unique.append(columns)
    if reading.keys and (flag := _kept_when_deleted(sheet)):
        plan.op, plan.sets[flag], plan.forbids[flag] = "update", True, [True]
        sheet.written.add(flag)
    return plan


def _other_role(param: Param, sheet: Sheet, reading: Reading, sketch: Sketch) -> str:
    role = scope_role(param, sheet, reading, sketch) or ("ignore" if reading.keys else unhonoured(param))
    if role.split()[0] not in ("ignore", "check") or not may_name_a_part(param, reading, sketch):
        return role
    if param.required:
        raise in_doubt(param, reading)
    return "refuse"


def _kept_when_deleted(sheet: Sheet) -> str | None:
    """The flag of deleted rows, where a list can show them."""
    flag = sheet.meaning.get("deleted")
    params = [param for reading in sheet.entity.readings if reading.op == "list" for param in reading.params]
    shown = any(param.type == "boolean" and "deleted" in param.words for param in params)
    return flag if flag and shown and sheet.is_flag(flag) else None


def _value_key(param: Param, sheet: Sheet, reading: Reading, sketch: Sketch) -> str | None:
    """The column by which a record that has no id of its own is picked out."""
    if not param.scalar or harmless(param, reading, sketch) or qualifies(param, reading, sketch):
        return None
    if column := sketch.existing(sheet, param, reading):
        return column
    taken = {sketch.existing(sheet, other, reading) for other in reading.params}
    left = sorted((sheet.always or set()) - taken)
    return left[0] if len(left) == 1 else None
