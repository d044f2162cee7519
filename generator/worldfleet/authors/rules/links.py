"""Plans for the tools that put records into others and take them out: labels, members, sprints."""

from worldfleet.authors.rules.inputs import Param
from worldfleet.authors.rules.operations import container
from worldfleet.authors.rules.readings import Reading
from worldfleet.authors.rules.references import others
from worldfleet.authors.rules.roles import harmless, scope_role
from worldfleet.authors.rules.sketch import Sheet, Sketch, Unfit
from worldfleet.authors.rules.words import plural
from worldfleet.formats.blueprint import Plan


def find_list_columns(readings: list[Reading], sketch: Sketch) -> None:
    """Adding an observation to a record that was made with `observations` changes that list."""
    for reading in readings:
        if reading.action not in ("add", "remove", "delete") or reading.op in ("link", "unlink", "update"):
            continue
        holder = container(reading, sketch.entities) if reading.entity else None
        sheet = sketch.sheets.get(holder.name) if holder else None
        column = sheet.first(("_".join(reading.entity), reading.entity[-1])) if sheet else None
        if not sheet or not column or sheet.columns[column].type != "list":
            continue
        values = _payload(reading, sheet, sketch)
        if len(values) == 1 and (reading.action == "add" or not values[0].is_id):
            reading.op, reading.keys = "link" if reading.action == "add" else "unlink", values
            if not sheet.columns[column].refers:
                sketch.absorbed[reading.entity] = sheet, column


def _payload(reading: Reading, holder: Sheet, sketch: Sketch) -> list[Param]:
    scopes = {key for name in holder.always or () for key, column in holder.meaning.items() if column == name}
    named = [param for param, _ in others(reading, sketch.entities)]
    return [
        param
        for param in reading.params
        if param not in named
        and not harmless(param, reading, sketch)
        and (param.many or sketch.key_of(holder, param, reading) not in scopes)
    ]


def plan_link(reading: Reading, sketch: Sketch) -> Plan:
    entity = container(reading, sketch.entities)
    if not entity:
        raise Unfit("it is not clear what it adds to or removes from")
    holder, member = sketch[entity.name], reading.keys[0]
    holder_key = next(param for param, named in others(reading, sketch.entities) if named is entity)
    joining = reading.op == "link"
    has_table = reading.entity not in sketch.absorbed and _stands_alone(reading, sketch)
    sheet = sketch[reading.entity] if has_table else None
    back = next(iter(sheet.references(holder)), None) if sheet and not holder.references(sheet) else None
    if sheet and back:
        # The member already has a column for its holder, so it is the member that changes.
        changed, key, value, column = sheet, member, holder_key, back
    else:
        changed, key, value = holder, holder_key, member
        column = _collection(holder, sheet, reading, sketch)
    plan = Plan(op="update", table=changed.name)
    key_path = key.each().path if key.many else key.path
    plan.params[key_path] = "key id"
    changed.namers.append(key)
    changed.written.add(column)
    if target := changed.columns[column].refers:
        sketch.table(target).namers.append(value)
    if changed.columns[column].type == "list":
        plan.params[value.path] = f"{'add' if joining else 'remove'} {column}"
    elif joining:
        plan.params[value.path] = f"set {column}"
    else:
        plan.params[value.path], plan.sets[column] = f"key {column}", None
    for param in reading.params:
        if param not in (key, value):
            plan.params[param.path] = _other_role(param, changed, reading, sketch)
    return plan


def _other_role(param: Param, sheet: Sheet, reading: Reading, sketch: Sketch) -> str:
    if harmless(param, reading, sketch):
        return "ignore"
    fallback = "ignore" if param.required or param.type == "boolean" else "refuse"
    return scope_role(param, sheet, reading, sketch) or fallback


def _stands_alone(reading: Reading, sketch: Sketch) -> bool:
    """Whether the members are records that tools make or list apart from their holder."""
    holder = container(reading, sketch.entities)
    return any(
        r.op in ("create", "upsert")
        or (r.op == "list" and holder not in [e for _, e in others(r, sketch.entities)])
        for r in sketch.entities[reading.entity].readings
    )


def _collection(holder: Sheet, members: Sheet | None, reading: Reading, sketch: Sketch) -> str:
    """The holder's column for its members."""
    noun = reading.entity
    named = holder.first(("_".join(noun), noun[-1]))
    references = holder.references(members) if members else []
    lists = [name for name in references if holder.columns[name].type == "list"]
    if column := named or next(iter(lists), None):
        if not members:
            sketch.absorbed[noun] = holder, column
        return column
    if members:
        name = sketch.spell((*noun, "ids"))
        return sketch.ensure(holder, "_".join(noun), name, type="list", refers=members.name)
    column = sketch.ensure(holder, noun[-1], plural(noun[-1]), type="list")
    sketch.absorbed[noun] = holder, column
    return column
