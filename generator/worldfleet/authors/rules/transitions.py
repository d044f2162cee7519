"""Plans for the tools that move a record from one state to another."""

from worldfleet.authors.rules.readings import Reading
from worldfleet.authors.rules.sketch import Sheet, Sketch
from worldfleet.authors.rules.updates import plan_update
from worldfleet.authors.rules.vocabulary import (
    MARKS,
    NOUNS,
    OUTCOMES,
    PARAMETERS,
    TRANSITIONS,
    VERBS,
    Transition,
)
from worldfleet.authors.rules.words import snake
from worldfleet.formats.blueprint import Plan


def transition_of(reading: Reading) -> Transition:
    if reading.state:
        return Transition(status=reading.state, states=snake(reading.state))
    verb = reading.verb
    if reading.action == "mark":
        return MARKS.get(verb) or Transition(status=verb, flag=verb, states=verb)
    return TRANSITIONS.get(verb) or OUTCOMES[verb]


def plan_transition(reading: Reading, sketch: Sketch) -> Plan:
    plan = plan_update(reading, sketch)
    sheet, change = sketch[reading.entity], transition_of(reading)
    sends_draft = "draft" in sheet.entity.name and reading.verb in ("send", "publish")
    if sends_draft and not plan.sets and all(role.kind != "set" for role in plan.roles().values()):
        # It is no longer a draft.
        sent = (sketch[(noun,)].name for noun in NOUNS.messages if (noun,) in sketch.sheets)
        return Plan(op="delete", table=sheet.name, params=plan.params, moves_to=next(sent, None))
    status, flags = sheet.first(PARAMETERS.statuses), change.flag.split()
    if status and sheet.columns[status].refers:
        status = None
    listed = _listed_value(sheet, status, change) if status else None
    flag = next((name for key in flags if (name := sheet.meaning.get(key)) and sheet.is_flag(name)), None)
    revives = reading.verb in VERBS.reviving and change.states
    if revives and not listed and not flag and status in sheet.written:
        listed = str(sheet.columns[status].default or "") or change.states.split()[0]
    if flag or not (listed or change.status):
        key = next((key for key in flags if sheet.meaning.get(key) == flag), flags[0])
        flag = flag or sketch.ensure(sheet, key if key not in sheet.meaning else f"is_{key}", type="boolean")
        if sheet.columns[flag].default is None:
            sheet.columns[flag].default = key in PARAMETERS.set_by_default
        plan.sets[flag] = change.to
        sheet.written.add(flag)
    if listed or (change.status and not flag):
        unused = (key for key in ("status", "state", "lifecycle") if key not in sheet.meaning)
        status = status or sketch.ensure(sheet, next(unused, "lifecycle_state"))
        _set_status(plan, sheet, status, listed or change.status, change)
    return plan


def _listed_value(sheet: Sheet, status: str, change: Transition) -> str | None:
    """The column's own spelling of the state that the verb leads to."""
    spelled = {snake(value): value for value in sheet.columns[status].values if isinstance(value, str)}
    return next((spelled[state] for state in change.states.split() if state in spelled), None)


def _set_status(plan: Plan, sheet: Sheet, status: str, value: str, change: Transition) -> None:
    column = sheet.columns[status]
    if column.default is None and not column.values:
        column.default = _first_state(sheet, change)
    for state in (column.default, value):
        if state is not None and state not in column.values:
            column.values.append(state)
    plan.sets[status] = value
    sheet.written.add(status)
    if change.once and not plan.each:
        plan.forbids[status] = [value]


def _first_state(sheet: Sheet, change: Transition) -> str:
    """The state that a record starts in, where the spec lists none."""
    if any("activate" in reading.verb for reading in sheet.entity.readings):
        return "active"
    opens = "open" in change.states or change.status in VERBS.closing_states
    return change.first or ("open" if opens else "active")


def note_outcome(plan: Plan, reading: Reading, sketch: Sketch) -> None:
    """What is sent is in the state, or the folder, that a list calls "sent"."""
    change, sheet = OUTCOMES.get(reading.verb) or TRANSITIONS.get(reading.verb), sketch[reading.entity]
    if not change:
        return
    given = {role.target for role in plan.roles().values()}
    for name in sheet.columns:
        if name not in given and (value := _listed_value(sheet, name, change)):
            plan.sets[name] = value
