"""From a sketch to a gated service, by way of a spec that states its blueprint."""

import json
from collections.abc import Iterator
from functools import lru_cache

from worldfleet.build.files import Files
from worldfleet.build.job import Order, carry_out
from worldfleet.formats.blueprint import Blueprint, Plan
from worldfleet.formats.errors import BadInput
from worldfleet.formats.report import Report
from worldfleet.formats.spec import Spec, ToolSpec
from worldfleet.formats.tables import Table
from worldfleet.harvest.tabular import spec_over
from worldfleet.planet.authoring.sketches import STATUS, Action, Sketch, has_examples, tables_of
from worldfleet.planet.prose import either, spoken

Tools = dict[str, tuple[ToolSpec, Plan]]


def build_sketch(name: str, sketch: Sketch) -> tuple[Files, Report]:
    """The service's files, and what the gate found. Raises `BadInput`."""
    return _built(name, sketch.model_dump_json())


@lru_cache(maxsize=32)
def _built(name: str, text: str) -> tuple[Files, Report]:
    sketch = Sketch.model_validate_json(text)
    order = Order(name, "generate", spec=_spec(name, sketch))
    data = {
        order.path(f"data/{own}.jsonl"): "".join(
            f"{json.dumps(row, ensure_ascii=False)}\n" for row in table.rows
        )
        for own, table in sketch.tables.items()
        if table.rows
    }
    files, built = carry_out(order, data)
    return files, built.report


def _spec(name: str, sketch: Sketch) -> Spec:
    tables = tables_of(sketch)
    plain = spec_over(
        name, {own: _as_called(table, sketch.tables[own].columns) for own, table in tables.items()}
    )
    assert plain.blueprint
    # Records are cancelled or closed, as in most business systems, so that no rule is kept by deleting one.
    made = ((tool, plain.blueprint.tools[tool.name]) for tool in plain.tools)
    tools: Tools = {tool.name: (tool, plan) for tool, plan in made if plan.op != "delete"}
    for own, table in sketch.tables.items():
        updates = (tool for tool, plan in tools.values() if (plan.op, plan.table) == ("update", own))
        fields = {
            field: schema for tool in updates for field, schema in tool.input_schema["properties"].items()
        }
        _leave_to_actions(tools, own, sketch)
        for tool, action in table.actions.items():
            if tool in tools or len(tool) > 50:
                cause = "is the name of another tool" if tool in tools else "is too long a name"
                raise BadInput(f"tables.{own}.actions.{tool}: {cause}", "rename it, or leave it out")
            tools[tool] = _action(tool, action, own, tables[own], fields)
    blueprint = Blueprint(tables=tables, tools={tool: plan for tool, (_, plan) in tools.items()})
    return Spec(
        name=name,
        description=sketch.description,
        source="a scenario",
        tools=[tool for tool, _ in tools.values()],
        blueprint=blueprint,
    )


def _as_called(table: Table, shorthands: dict[str, str]) -> Table:
    columns = {
        name: column.model_copy(update={"values": []}) if has_examples(shorthands.get(name, "")) else column
        for name, column in table.columns.items()
    }
    return table.model_copy(update={"columns": columns})


def _leave_to_actions(tools: Tools, table: str, sketch: Sketch) -> None:
    """Else a caller could step round their guards."""
    if not any(action.to for action in sketch.tables[table].actions.values()):
        return
    for name, (tool, plan) in list(tools.items()):
        if plan.table == table and plan.op in ("create", "update"):
            del tool.input_schema["properties"][STATUS], plan.params[STATUS]
            for late in sketch.tables[table].late_columns if plan.op == "create" else ():
                del tool.input_schema["properties"][late], plan.params[late]
            if list(plan.params) == ["id"]:
                del tools[name]


def _action(
    name: str, action: Action, own: str, table: Table, fields: dict[str, object]
) -> tuple[ToolSpec, Plan]:
    given = ["id", *dict.fromkeys(action.takes)]
    schema = {
        "type": "object",
        "properties": {column: fields[column] for column in given},
        # An action that only writes would do nothing without its fields.
        "required": ["id"] if action.to else given,
        "additionalProperties": False,
    }
    plan = Plan(
        op="update",
        table=own,
        params={column: f"{'key' if column == 'id' else 'set'} {column}" for column in given},
        requires={STATUS: [*action.sources]} if action.sources else {},
        sets={STATUS: action.to} if action.to else {},
    )
    return ToolSpec(
        name=name, description=" ".join(_sentences(name, action, table)), input_schema=schema
    ), plan


def _sentences(name: str, action: Action, table: Table) -> Iterator[str]:
    yield f"{spoken(name).capitalize()}."
    if action.to:
        yield f"The {table.noun}'s status becomes {action.to}."
    if action.sources:
        yield f"Refused unless it is {either(action.sources)}."
