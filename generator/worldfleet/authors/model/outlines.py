"""Tools, plans and tables as short text for a brief. JSON Schema would take three times the room."""

from collections.abc import Iterator, Mapping
from typing import Any

from worldfleet.authors import parameters
from worldfleet.formats.blueprint import Plan
from worldfleet.formats.documents import compact
from worldfleet.formats.spec import Schema, ToolSpec
from worldfleet.formats.tables import Table

_UNSHOWN = ("confidence", "result", "text", "refusals", "code", "reason")
_BOUNDS = ("format", "pattern", "default", "minimum", "maximum", "minLength", "minItems")
_DETAILS = ((2500, 400, 5), (900, 200, 5), (400, 90, 4), (200, 40, 3), (120, 0, 2), (80, 0, 1))
"""From most to least: the length of a tool's description and of a parameter's, and the depth shown."""


def clipped(text: str, longest: int) -> str:
    """On one line, so that a spec's text cannot pass for a part of the brief."""
    line = " ".join(text.split())
    return line if len(line) <= longest else f"{line[:longest]}..."


def tool_outline(tool: ToolSpec, room: int) -> str:
    """With as much detail as fits in `room` characters, or else the least."""
    for about, each, depth in _DETAILS:
        lines = [f"## {tool.name}", clipped(tool.description, about)]
        text = "\n".join([*filter(None, lines), *_parameters(tool.input_schema, "", each, depth)])
        if len(text) <= room:
            break
    return text


def result_outline(schema: Schema) -> str:
    return "\n".join(_parameters(schema, "", 0, 3))


def signature(tool: ToolSpec) -> str:
    required = tool.input_schema.get("required", [])
    names = (f"{name}{'*' * (name in required)}" for name in tool.input_schema.get("properties", {}))
    return f"{tool.name}({clipped(', '.join(names), 160)})"


def _parameters(schema: Schema, path: str, longest: int, depth: int) -> Iterator[str]:
    schema = parameters.plain(schema)
    if "items" in schema:
        yield from _parameters(schema["items"], f"{path}[]", longest, depth)
    for name, declared in schema.get("properties", {}).items() if depth else ():
        inner, part = f"{path}.{name}" if path else name, parameters.plain(declared)
        about = clipped(str(part.get("description", "")), longest) if longest else ""
        line = f"- {clipped(inner, 200)}{'*' * (name in schema.get('required', []))}: {_type(declared)}"
        yield f"{line}. {about}" if about else line
        yield from _parameters(part, inner, longest, depth - 1)


def _type(declared: Any) -> str:
    schema = parameters.plain(declared)
    branches = [*declared.get("anyOf", []), *declared.get("oneOf", [])] if isinstance(declared, dict) else []
    others = {parameters.plain(branch).get("type") for branch in branches} - {
        None,
        "null",
        schema.get("type"),
    }
    if choices := schema.get("enum"):
        text = clipped("|".join(one if isinstance(one, str) else compact(one) for one in choices), 300)
    elif schema.get("type") == "array":
        text = f"list of {_type(schema.get('items', {}))}"
    else:
        text = schema.get("type") or "any"
    bounds = (f"{key} {clipped(compact(schema[key]), 80)}" for key in _BOUNDS if schema.get(key) is not None)
    return ", ".join([" or ".join([text, *sorted(map(str, others))]), *bounds])


def plan_outline(plan: Plan) -> str:
    return compact(_shown(plan))


def _shown(plan: Plan) -> dict[str, Any]:
    data = plan.model_dump(mode="json", exclude_defaults=True, exclude=set(_UNSHOWN))
    return data | ({"cases": {value: _shown(one) for value, one in plan.cases.items()}} if plan.cases else {})


def table_outline(name: str, table: Table) -> str:
    data = table.model_dump(mode="json", exclude_defaults=True)
    for column in data["columns"].values():
        if len(compact(column.get("shape"))) > 60:
            column.pop("shape")
        if len(column.get("values", ())) > 12:
            column["values"] = [*column["values"][:10], "..."]
    return f"{name}: {compact(data)}"


def tables_outline(tables: Mapping[str, Table], first: list[str], room: int) -> str:
    """Those in `first` in full, and the rest too if there is room."""
    full = {name: table_outline(name, table) for name, table in tables.items()}
    lines = [full.pop(name) for name in dict.fromkeys(first) if name in full]
    room -= sum(map(len, lines))
    columns = [f"{name}: has {', '.join(tables[name].columns)}" for name in full]
    for rest in (list(full.values()), columns, [clipped(f"Others: {', '.join(full)}", max(room, 200))]):
        if sum(map(len, rest)) <= room or not full:
            break
    return "\n".join([*lines, *rest]) or "There are none yet."
