"""The answer to each kind of step, and its schema."""

from collections.abc import Sequence
from typing import Any

from pydantic import BaseModel, JsonValue

from worldfleet.formats.blueprint import Plan
from worldfleet.formats.cases import Case
from worldfleet.formats.documents import Model
from worldfleet.formats.spec import Schema
from worldfleet.formats.tables import Table

_NOT_ASKED = {
    "Plan": ("confidence", "result", "text", "refusals", "code"),
    "Case": ("origin", "empty", "raw"),
    "Step": ("shown",),
}


class Design(Model):
    description: str = ""
    tools: list[Any]


class Amendment(Model):
    """Its parts are checked one by one, so that a fault in one costs no other."""

    tables: dict[str, dict[str, Any] | None] = {}
    tools: dict[str, Any] = {}
    rows: dict[str, list[dict[str, JsonValue]]] = {}
    code: dict[str, str] = {}


class Tests(Model):
    cases: dict[str, list[Any]]


def design_schema() -> Schema:
    text = {"type": "string"}
    inputs = _object(
        {"type": {"const": "object"}, "properties": _map({"type": "object"}), "required": _list(text)},
        ["type", "properties"],
    )
    tool = _object(
        {"name": text, "description": text, "inputSchema": inputs}, ["name", "description", "inputSchema"]
    )
    return _object({"description": text, "tools": _list(tool)}, ["description", "tools"])


def plans_schema(tools: Sequence[str], *, code: bool = False) -> Schema:
    """Other tools' plans are taken too, but a model that is held to this cannot invent a tool."""
    parts = {
        "tables": _map(_ref("Table")),
        "tools": _object(dict.fromkeys(tools, _ref("Plan"))),
        "rows": _map(_list({"type": "object"})),
    }
    if code:
        parts["code"] = _object({tool: {"type": "string"} for tool in tools})
    return _object(parts) | {"$defs": _tables() | _definitions(Plan)}


def code_schema(tools: Sequence[str]) -> Schema:
    code = _object({tool: {"type": "string"} for tool in tools}, tools)
    return _object({"code": code, "tables": _map(_ref("Table"))}, ["code"]) | {"$defs": _tables()}


def tests_schema(tools: Sequence[str]) -> Schema:
    cases = _object(dict.fromkeys(tools, _list(_ref("Case"))))
    return _object({"cases": cases}, ["cases"]) | {"$defs": _definitions(Case)}


def _tables() -> dict[str, Schema]:
    found = _definitions(Table)
    columns = found["Table"]["properties"]["columns"]
    columns["additionalProperties"] = {"anyOf": [_ref("Column"), {"type": "null"}]}
    return found


def _definitions(model: type[BaseModel]) -> dict[str, Schema]:
    """The format's own schemas, less prose. Amendments give parts, so tables and plans require nothing."""
    schema = model.model_json_schema()
    found = schema.pop("$defs", {}) | ({} if "$ref" in schema else {model.__name__: schema})
    lean = {}
    for name, one in found.items():
        if "properties" in one:
            parts = one["properties"].items()
            asked = {key: _lean(part) for key, part in parts if key not in _NOT_ASKED.get(name, ())}
            lean[name] = _object(asked, () if name in ("Table", "Plan") else one.get("required", ()))
    return lean


def _lean(schema: Any) -> Any:
    if not isinstance(schema, dict):
        return schema
    if branches := schema.get("anyOf"):
        given = [_lean(branch) for branch in branches if branch.get("type") != "null"]
        return given[0] if len(given) == 1 else {"anyOf": given}
    if schema.get("$ref", "").endswith("JsonValue"):
        return {"type": ["string", "number", "boolean", "array", "object", "null"]}
    return {
        key: _lean(part) for key, part in schema.items() if key not in ("title", "description", "default")
    }


def _object(properties: dict[str, Any], required: Sequence[str] = ()) -> Schema:
    schema: Schema = {"type": "object", "properties": properties, "additionalProperties": False}
    return schema | ({"required": list(required)} if required else {})


def _map(values: Schema) -> Schema:
    return {"type": "object", "additionalProperties": values}


def _list(items: Schema) -> Schema:
    return {"type": "array", "items": items}


def _ref(name: str) -> Schema:
    return {"$ref": f"#/$defs/{name}"}
