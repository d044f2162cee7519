"""Turns the entries of a tool list, in any dialect, into `ToolSpec`s with distinct, legal names."""

from collections.abc import Sequence
from typing import Any

from worldfleet.formats.errors import BadInput
from worldfleet.formats.names import distinct, mcp_name
from worldfleet.formats.spec import Schema, Skipped, ToolSpec
from worldfleet.harvest.parsing import embedded
from worldfleet.harvest.schemas import Unusable, normalise
from worldfleet.harvest.shapes import SCHEMA_KEYS, unwrap

MAX_CHARACTERS = 128_000_000
"""Of all of a source's tools, as JSON. References can make that far more than the source itself."""

_ANNOTATIONS = {
    "title": str,
    "readOnlyHint": bool,
    "destructiveHint": bool,
    "idempotentHint": bool,
    "openWorldHint": bool,
}
_ARGUMENT_ONLY = ("name", "desc", "optional", "required", "schema", "in")


def read_tools(entries: Sequence[Any], place: str, source: str) -> tuple[list[ToolSpec], list[Skipped]]:
    """The usable tools, of which there is at least one, and why each other entry is not."""
    entries = [unwrap(entry) for entry in entries]
    # Some lists mark what is optional, some what is required, and some nothing.
    marks_optional = any("optional" in argument for entry in entries for argument in _arguments(entry))
    tools: dict[str, ToolSpec] = {}
    skipped, size = [], 0
    for number, entry in enumerate(entries, 1):
        name = entry.get("name") if isinstance(entry, dict) else None
        if not isinstance(name, str) or not name.strip():
            skipped.append(Skipped(source=source, reason=f"entry {number} is not a tool with a name"))
            continue
        try:
            tool = _read_tool(entry, marks_optional)
        except Unusable as error:
            skipped.append(Skipped(source=source, reason=f"tool {name[:80]!r}: its input schema {error}"))
            continue
        if (identity := tool.model_dump_json()) in tools:
            skipped.append(Skipped(source=source, reason=f"tool {name[:80]!r} is listed twice"))
        tools[identity] = tool
        check_size(size := size + len(identity), place)
    if not tools:
        cause = f"has no usable tools: {skipped[0].reason}" if skipped else "lists no tools"
        raise BadInput(f"{place}: {cause}", 'a tool is {"name", "description", "inputSchema"}')
    kept = list(tools.values())
    _legalise_names(kept)
    return kept, skipped


def check_size(characters: int, place: object) -> None:
    if characters > MAX_CHARACTERS:
        message = f"{place}: its tools come to more than {MAX_CHARACTERS:,} characters"
        raise BadInput(message, "save a part of them")


def _legalise_names(tools: list[ToolSpec]) -> None:
    legal_first = sorted(tools, key=lambda tool: mcp_name(tool.name) != tool.name)
    for tool, name in zip(legal_first, distinct(mcp_name(tool.name) for tool in legal_first), strict=True):
        if name != tool.name:
            why = "another tool has" if mcp_name(tool.name) == tool.name else "MCP does not allow"
            tool.repairs.append(f"Renamed from {tool.name[:200]!r}, a name that {why}.")
            tool.name = name


def _read_tool(entry: dict[str, Any], marks_optional: bool) -> ToolSpec:
    raw, repairs = _raw_schema(entry), []
    if raw is None:
        raw, repairs = {"type": "object", "properties": {}}, ["Added an empty input schema."]
    elif isinstance(listed := embedded(raw), list):
        raw, repairs = _from_arguments(listed, marks_optional), ["Built the schema from a list of arguments."]
    beside = entry.get("required")
    input_schema, repaired = normalise(raw, required=beside if isinstance(beside, list) else ())
    repairs += repaired

    output_schema = None
    if (raw := entry.get("outputSchema", entry.get("output_schema"))) not in (None, {}):
        try:
            output_schema, repaired = normalise(raw)
            repairs += [f"Output: {repair}" for repair in repaired]
        except Unusable as error:
            repairs.append(f"Removed the output schema, which {error}.")
    description = entry.get("description")
    return ToolSpec(
        name=entry["name"],
        description=description if isinstance(description, str) else "",
        input_schema=input_schema,
        output_schema=output_schema,
        annotations=_annotations(entry),
        repairs=repairs,
    )


def _raw_schema(entry: dict[str, Any]) -> Any:
    return next((entry[key] for key in SCHEMA_KEYS if entry.get(key) is not None), None)


def _arguments(entry: Any) -> list[dict[str, Any]]:
    listed = embedded(_raw_schema(entry)) if isinstance(entry, dict) else None
    return [item for item in listed if isinstance(item, dict)] if isinstance(listed, list) else []


def _from_arguments(arguments: list[Any], marks_optional: bool) -> Schema:
    properties, required = {}, []
    for item in arguments:
        argument = {"name": item} if isinstance(item, str) else item
        if not isinstance(argument, dict) or not isinstance(name := argument.get("name"), str):
            raise Unusable("lists an argument without a name")
        schema = {key: value for key, value in argument.items() if key not in _ARGUMENT_ONLY}
        if argument.get("desc"):
            schema.setdefault("description", argument["desc"])
        properties[name] = (argument["schema"] if isinstance(argument.get("schema"), dict) else {}) | schema
        if argument.get("required", marks_optional and not argument.get("optional")) in (True, "true"):
            required.append(name)
    return {"type": "object", "properties": properties} | ({"required": required} if required else {})


def _annotations(entry: dict[str, Any]) -> dict[str, Any]:
    """MCP's own annotations, from either its spelling or the Python SDK's."""
    given = entry["annotations"] if isinstance(entry.get("annotations"), dict) else {}
    values = {key.replace("_", "").lower(): value for key, value in given.items() if value is not None}
    values.setdefault("title", entry.get("title"))
    return {
        key: values[key.lower()]
        for key, kind in _ANNOTATIONS.items()
        if isinstance(values.get(key.lower()), kind)
    }
