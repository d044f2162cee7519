"""The service that requirements support: its tables, its tools and their guards."""

from inflection import pluralize
from pydantic import JsonValue

from worldfleet.formats.blueprint import Plan
from worldfleet.formats.names import distinct, shorten
from worldfleet.formats.spec import Schema, Skipped, Spec, ToolSpec
from worldfleet.formats.tables import Column, Table
from worldfleet.harvest.prd.english import PEOPLE, snake
from worldfleet.harvest.prd.model import Entity, Field, Operation, Requirements
from worldfleet.harvest.prose.lexicon import TEXTUAL, TITLED
from worldfleet.harvest.tabular import spec_over

_STATUS = "status"
_FORMATS = ("date", "date-time", "email", "uri")
_TITLES = ("name", "title", "full_name", "subject", "username")
_STAMPS = {"created_at": "created", "updated_at": "updated"}


def service_of(found: Requirements, name: str, source: str) -> Spec:
    """Every entity can be created and read. It can be changed or deleted only as the text says."""
    assumed = {noun: fields for noun, entity in found.entities.items() if (fields := _assumed(entity))}
    tables = {
        _table_name(noun): _table(entity, [*assumed.get(noun, []), *entity.fields.values()], found)
        for noun, entity in found.entities.items()
    }
    plain = spec_over(name, tables)
    assert plain.blueprint
    tools: list[tuple[ToolSpec, Plan]] = []
    by_table: dict[str | None, list[ToolSpec]] = {}
    for tool in plain.tools:
        by_table.setdefault(plain.blueprint.tools[tool.name].table, []).append(tool)
    for noun, entity in found.entities.items():
        stated = [one for one in found.operations if one.entity == noun]
        for tool in by_table[_table_name(noun)]:
            plan = plain.blueprint.tools[tool.name]
            operation = next((one for one in stated if one.kind == plan.op), None)
            if operation or plan.op not in ("update", "delete"):
                tools += _fitted(tool, plan, entity, operation)
                if plan.op == "create" and noun in assumed:
                    names = ", ".join(one.name for one in assumed[noun])
                    tool.repairs.append(
                        f"The text gives no fields for {pluralize(noun)}, so it has: {names}."
                    )
        tools += [_action(one, entity) for one in stated if one.kind in ("transition", "assign")]
    for (tool, _), unique in zip(tools, distinct(shorten(tool.name) for tool, _ in tools), strict=True):
        tool.name = unique
    blueprint = plain.blueprint.model_copy(update={"tools": {tool.name: plan for tool, plan in tools}})
    about = [found.theme or plain.description, f"Used by: {', '.join(found.actors)}." if found.actors else ""]
    return Spec(
        name=name,
        description=" ".join(filter(None, about)),
        source=source,
        tools=[tool for tool, _ in tools],
        skipped=[Skipped(source=source, reason=reason) for reason in _shortfalls(found)],
        blueprint=blueprint,
    )


def _shortfalls(found: Requirements) -> list[str]:
    labels = {"not": "rule not enforced", "partly": "rule enforced only as to its states"}
    rules = [f"{labels[rule.enforced]}: {rule.text}" for rule in found.rules if rule.enforced in labels]
    return list(dict.fromkeys([*rules, *(f"not understood: {text}" for text in found.not_understood)]))


def _table_name(noun: str) -> str:
    return snake(noun if noun.endswith(("staff", "equipment", "feedback")) else pluralize(noun))


def _assumed(entity: Entity) -> list[Field]:
    """Fields for an entity that has none of its own. One that only joins others needs none."""
    head = entity.noun.split()[-1]
    if any(not one.refers for one in entity.fields.values()):
        return []
    if head in PEOPLE:
        return [Field("name", required=True), Field("email", "email")]
    if head in TEXTUAL:
        return [Field("body", required=True)]
    if len(entity.fields) > 1:
        return []
    return [Field("title" if head in TITLED else "name", required=True), Field("description")]


def _table(entity: Entity, fields: list[Field], found: Requirements) -> Table:
    title = next((name for name in _TITLES if any(one.name == name for one in fields)), None)
    columns = {"id": Column(generate=f"{snake(entity.noun)}_{{n}}")}
    assigned = [one.target for one in found.operations if one.entity == entity.noun and one.kind == "assign"]
    for one in fields:
        implied = one.name == title or one.unique
        required = implied if one.required is None else one.required
        required = required and one.name not in assigned and not _leads_back(entity, one, found)
        columns.setdefault(one.name, _column(one, required=required))
    if entity.states:
        columns[_STATUS] = Column(values=list(entity.states), default=entity.states[0])
    columns.setdefault("created_at", Column(stamp="created"))
    unique = [one.name for one in fields if one.unique]
    return Table(
        noun=entity.noun,
        title=title,
        parent=entity.owner if entity.owner and columns[entity.owner].required else None,
        lookup=[
            name
            for name in dict.fromkeys([*unique, "username"])
            if name in columns and columns[name].type == "text"
        ],
        unique=[[name] for name in unique],
        columns=columns,
    )


def _leads_back(entity: Entity, reference: Field, found: Requirements) -> bool:
    """Whether required references come round in a circle, so that no record could be made first."""
    reached = {reference.refers} if reference.refers else set()
    for _ in found.entities:
        fields = [one for noun in reached for one in found.entities[noun].fields.values()]
        reached |= {one.refers for one in fields if one.refers and one.required}
    return entity.noun in reached


def _column(one: Field, *, required: bool) -> Column:
    if one.name in _STAMPS:
        return Column.model_validate({"stamp": _STAMPS[one.name]})
    if one.refers:
        return Column(refers=_table_name(one.refers), required=required)
    kind = {"format": one.type} if one.type in _FORMATS else {"type": one.type}
    limits = _limits(one)
    shape = (
        {"type": "string" if one.type not in ("integer", "number") else one.type, **limits}
        if limits
        else None
    )
    return Column.model_validate(
        kind
        | {"required": required, "values": one.values, "default": one.default, "shape": shape}
        | {"secret": one.name.endswith("password")}
    )


def _limits(one: Field) -> Schema:
    """Those that suit its type."""
    return {
        keyword: bound
        for keyword, bound in one.limits.items()
        if one.type in (("text",) if keyword.endswith("Length") else ("integer", "number"))
    }


def _fitted(
    tool: ToolSpec, plan: Plan, entity: Entity, operation: Operation | None
) -> list[tuple[ToolSpec, Plan]]:
    """A plain tool under the text's limits and guards. Only a transition changes a record's state."""
    properties = tool.input_schema["properties"]
    if plan.op in ("create", "update"):
        if entity.states:
            del properties[_STATUS], plan.params[_STATUS]
        for one in entity.fields.values():
            if one.name in properties:
                properties[one.name] |= _limits(one)
    if operation and plan.op in ("update", "delete"):
        _guard(tool, plan, operation)
    return [] if plan.op == "update" and len(properties) == 1 else [(tool, plan)]


def _action(operation: Operation, entity: Entity) -> tuple[ToolSpec, Plan]:
    noun, target = entity.noun, operation.target
    properties = {"id": {"type": "string", "description": f"The {noun}'s id."}}
    plan = Plan(op="update", table=_table_name(noun), params={"id": "key id"})
    name = snake(f"{operation.verb} {noun} {target if operation.verb == 'mark' else ''}")
    if operation.kind == "assign":
        other = entity.fields[target].refers
        about = f"Assign one {noun} to a {other}."
        properties[target] = {"type": "string", "description": f"The {other}'s id."}
        plan.params[target] = f"set {target}"
    else:
        about = f"{operation.verb.capitalize()} one {noun}: its status becomes {target}."
        plan.sets = {_STATUS: target}
    schema = {
        "type": "object",
        "properties": properties,
        "required": list(properties),
        "additionalProperties": False,
    }
    tool = ToolSpec(name=name, description=about, input_schema=schema, annotations={"readOnlyHint": False})
    _guard(tool, plan, operation)
    return tool, plan


def _guard(tool: ToolSpec, plan: Plan, operation: Operation) -> None:
    again = [operation.target] if operation.kind == "transition" else []
    barred = list(dict.fromkeys([*operation.forbids, *again]))
    if allowed := [state for state in operation.requires if state not in barred]:
        plan.requires = {_STATUS: list(allowed)}
        tool.description += f" Its status must be {' or '.join(allowed)}."
    elif barred:
        plan.forbids = {_STATUS: list(barred)}
        tool.description += f" Its status must not be {' or '.join(barred)}."
    for noun, states in operation.blocked_by.items():
        conditions: dict[str, JsonValue] = {_STATUS: states[0] if len(states) == 1 else list(states)}
        plan.blocked_by[_table_name(noun)] = conditions if states else {}
        tool.description += f" Refused while it has {' or '.join(states) or 'any'} {pluralize(noun)}."
