"""The fourth pass: a plan for each tool, in an order that lets reads see the columns that writes declare."""

from collections.abc import Callable

from worldfleet.authors.rules.links import find_list_columns, plan_link
from worldfleet.authors.rules.readings import Reading
from worldfleet.authors.rules.reads import hide_discarded, plan_get, plan_list
from worldfleet.authors.rules.sketch import Sketch, Unfit
from worldfleet.authors.rules.tables import add_typical_columns
from worldfleet.authors.rules.transitions import note_outcome, plan_transition, transition_of
from worldfleet.authors.rules.vocabulary import NOUNS
from worldfleet.authors.rules.writes import plan_create, plan_delete, plan_update, plan_upsert
from worldfleet.formats.blueprint import Plan

_SURE = 0.7


def plan_all(readings: list[Reading], sketch: Sketch) -> dict[Reading, Plan]:
    plans: dict[Reading, Plan] = {}

    def each(planner: Callable[[Reading, Sketch], Plan], chosen: list[Reading]) -> None:
        for reading in chosen:
            try:
                plans[reading] = planner(reading, sketch)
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
    for sheet in list(sketch.sheets.values()):
        add_typical_columns(sheet, sketch)
    for reading in doing("list"):
        _declare_states(reading, sketch)
    each(
        plan_transition,
        sorted(
            doing("transition"),
            key=lambda reading: (not transition_of(reading).to, not transition_of(reading).status),
        ),
    )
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


def _declare_states(reading: Reading, sketch: Sketch) -> None:
    """A list's filters often spell the states that transitions must then use."""
    sheet = sketch[reading.entity]
    for param in reading.params:
        if param.key in ("status", "state") and not sketch.target(param, reading):
            column = sheet.columns[sketch.column(sheet, param, reading, stored=False)]
            if not column.refers:
                column.values += [
                    v
                    for v in param.choices
                    if v not in column.values and str(v).lower() not in ("all", "any")
                ]
        elif (
            param.type == "boolean"
            and param.key.removeprefix("is_").endswith("ed")
            and len(param.stem) <= 1 + (param.words[0] == "is")
        ):
            sketch.column(sheet, param, reading, stored=False)
