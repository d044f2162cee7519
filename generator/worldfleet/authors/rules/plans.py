"""The fifth pass: a plan for each tool, in an order that lets reads see the columns that writes declare."""

from collections.abc import Callable

from worldfleet.authors.rules.creates import plan_create, plan_upsert
from worldfleet.authors.rules.deletes import plan_delete
from worldfleet.authors.rules.inputs import Param, pathless
from worldfleet.authors.rules.links import find_list_columns, plan_link
from worldfleet.authors.rules.outputs import fields_of, kind_of
from worldfleet.authors.rules.readings import Reading
from worldfleet.authors.rules.reads import hide_discarded, plan_get, plan_list
from worldfleet.authors.rules.roles import harmless, unhonoured
from worldfleet.authors.rules.sketch import Sketch, Unfit
from worldfleet.authors.rules.tables import add_typical_columns
from worldfleet.authors.rules.transitions import note_outcome, plan_transition, transition_of
from worldfleet.authors.rules.updates import plan_update
from worldfleet.authors.rules.vocabulary import NOUNS, PARAMETERS
from worldfleet.formats.blueprint import Plan

_SURE = 0.7


def plan_all(readings: list[Reading], sketch: Sketch) -> dict[Reading, Plan]:
    plans: dict[Reading, Plan] = {}

    def each(planner: Callable[[Reading, Sketch], Plan], chosen: list[Reading]) -> None:
        for reading in chosen:
            try:
                unreadable = _pathless_roles(reading, sketch)
                plans[reading] = planner(reading, sketch)
                plans[reading].params |= unreadable
            except Unfit as unfit:
                reading.op, reading.reason = "none", str(unfit)

    def doing(*ops: str) -> list[Reading]:
        return [reading for reading in readings if reading.op in ops and reading not in plans]

    each(plan_create, [reading for reading in doing("create") if reading.action != "add"])
    each(plan_upsert, doing("upsert"))
    # What an "add" makes must exist before it is updated, and what it joins before it is added to.
    each(plan_create, [reading for reading in doing("create") if not _within_another(reading, sketch)])
    find_list_columns(readings, sketch)
    each(plan_create, doing("create"))
    each(plan_update, doing("update", "copy"))
    each(plan_link, doing("link", "unlink"))
    for reading in readings:
        _declare_fields(reading, sketch)
    for sheet in list(sketch.sheets.values()):
        add_typical_columns(sheet, sketch)
    for reading in doing("list"):
        _declare_states(reading, sketch)
    each(plan_transition, sorted(doing("transition"), key=_declares_last))
    for reading in doing("list", "get"):
        if reading.entity not in sketch.absorbed:
            add_typical_columns(sketch[reading.entity], sketch)
    each(plan_list, doing("list"))
    each(plan_get, doing("get"))
    each(plan_delete, doing("delete"))
    _drop_loose_ends(plans, sketch)
    for reading, plan in plans.items():
        if plan.op == "create":
            note_outcome(plan, reading, sketch)
        if plan.op in ("list", "get") and not plan.also:
            hide_discarded(plan, sketch.table(plan.table or ""))
    return plans


def _pathless_roles(reading: Reading, sketch: Sketch) -> dict[str, str]:
    return {
        param.path: "ignore" if param.words and harmless(param, reading, sketch) else unhonoured(param)
        for param in pathless(reading.tool.input_schema)
    }


def _drop_loose_ends(plans: dict[Reading, Plan], sketch: Sketch) -> None:
    """A tool whose table touches no other tool's is kept only where it is plainly about a record."""
    referred = {column.refers for sheet in sketch.sheets.values() for column in sheet.columns.values()}
    for reading, plan in list(plans.items()):
        sheet = sketch.table(plan.table or "")
        ops = {other.op for other in sheet.entity.readings if other in plans or other.op == reading.op}
        if sheet.name in referred or plan.also:
            continue
        if ops == {"get"} and reading.keys:
            reading.reason = f'no tool makes or lists a "{" ".join(reading.entity)}", so there is none to get'
        elif ops == {"create"} and reading.confidence < _SURE and reading.entity[-1] not in NOUNS.messages:
            reading.reason = "it acts on something other than stored records"
        else:
            continue
        del plans[reading]


def _within_another(reading: Reading, sketch: Sketch) -> bool:
    return any(param.required and sketch.target(param, reading) for param in reading.params)


def _declares_last(reading: Reading) -> tuple[bool, bool]:
    """A verb that undoes another, or has no status of its own, uses the column that the other declares."""
    change = transition_of(reading)
    return not change.to, not change.status


def _declare_states(reading: Reading, sketch: Sketch) -> None:
    """A list's filters often spell the states that transitions must then use."""
    sheet = sketch[reading.entity]
    for param in reading.params:
        if param.key in ("status", "state") and not sketch.target(param, reading):
            column = sheet.columns[sketch.column(sheet, param, reading, stored=False)]
            if not column.refers:
                states = [value for value in param.choices if str(value).lower() not in ("all", "any")]
                column.values += [state for state in states if state not in column.values]
        elif _is_state_flag(param):
            sketch.column(sheet, param, reading, stored=False)


def _declare_fields(reading: Reading, sketch: Sketch) -> None:
    """A result's states, flags and defaults, which filters and transitions need before results are shaped."""
    gives_own = reading.op in ("get", "list") or kind_of(reading.tool) == reading.entity
    if reading.op == "none" or reading.aspect or reading.entity in sketch.absorbed or not gives_own:
        return
    fields, names = fields_of(reading.tool), sketch.entities[reading.entity].names
    if not any(field.is_id and field.stem in ((), *names) for field in fields):
        return
    sheet = sketch[reading.entity]
    for field in fields:
        if field.many or field.is_id or field.type in ("object", "") or sketch.target(field, reading):
            continue
        default = None if field.default == "" else field.default
        is_state = field.key in PARAMETERS.statuses and field.choices
        name = sketch.existing(sheet, field, reading)
        if is_state or field.type == "boolean" or default is not None:
            name = sketch.column(sheet, field, reading, stored=False)
            if sheet.columns[name].default is None and not sheet.columns[name].refers:
                sheet.columns[name].default = default
        if name and field.required:
            sheet.filled.add(name)


def _is_state_flag(param: Param) -> bool:
    """`archived`, `is_archived`."""
    one_word = len(param.stem) <= 1 + (param.words[:1] == ("is",))
    return param.type == "boolean" and one_word and param.key.endswith("ed")
