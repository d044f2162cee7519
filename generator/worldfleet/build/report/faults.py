"""What is wrong with a spec itself, whatever becomes of its twin."""

import json
import re
from collections.abc import Iterator, Sequence
from typing import Any

from worldfleet.build.report.model import Fault
from worldfleet.formats.names import LONGEST, portable
from worldfleet.formats.spec import Schema, Spec, ToolSpec

LABELS = {
    "no_description": "Tool without a description",
    "undescribed_parameters": "Parameters without descriptions",
    "refused_name": "Name that a client refuses",
    "refused_schema": "Schema that a client refuses",
    "repaired": "Other repair to the schema",
    "too_many_tools": "More tools than a client takes",
    "unusable_entry": "Entry that could not be used",
}
TOOL_CAPS = {"Cursor": 40, "VS Code": 128}

_REFUSED_UNREPAIRED = re.compile(
    r"Merged the root|Set the root type|Wrapped a bare map|Parsed a schema|Gave an array open items"
    r"|Wrote a list of types|(Inlined a|Cut a|Cut a recursive|Left open the dangling) reference"
)
_PROPERTY_NAME = re.compile(r"[a-zA-Z0-9_.-]{1,64}")
_BRANCHES = ("anyOf", "oneOf", "allOf")
_BYTES_A_TOKEN = 4
_NAMED = 8


def service_faults(spec: Spec) -> list[Fault]:
    faults = [Fault(kind="unusable_entry", message=f"Left out: {entry.reason}.") for entry in spec.skipped]
    if caps := [f"{client} ({cap})" for client, cap in TOOL_CAPS.items() if len(spec.tools) > cap]:
        message = f"Its {len(spec.tools):,} tools are over the cap of {' and '.join(caps)}."
        faults.append(Fault(kind="too_many_tools", message=message))
    return faults


def tool_faults(service: str, tool: ToolSpec) -> list[Fault]:
    return [Fault(kind=kind, message=message) for kind, message in _faults(service, tool)]


def estimate_tokens(tool: ToolSpec) -> int:
    """Of what a client puts before its model. No tokenizer is used, since each model has its own."""
    listed = {"name": tool.name, "description": tool.description, "inputSchema": tool.input_schema}
    text = json.dumps(listed, ensure_ascii=False, separators=(",", ":"))
    return -(-len(text.encode(errors="replace")) // _BYTES_A_TOKEN)


def _faults(service: str, tool: ToolSpec) -> Iterator[tuple[str, str]]:
    if not tool.description.strip():
        yield "no_description", "It has no description."
    parameters = tool.input_schema.get("properties", {})
    if bare := [name for name, schema in parameters.items() if not _described(schema)]:
        yield "undescribed_parameters", f"No description for {_some(bare)}."

    if portable(tool.name) != tool.name:
        yield "refused_name", "Some clients allow only letters, digits, _ and - in a name."
    if len(full := f"mcp__{service}__{tool.name}") > LONGEST:
        yield "refused_name", f"With a client's prefix, as {full}, it is over {LONGEST} characters."

    nodes = list(_nodes(tool.input_schema, ""))
    enums = [path for path, node in nodes if not all(isinstance(one, str) for one in node.get("enum", []))]
    if enums:
        yield "refused_schema", f"Some clients refuse an enum that is not all strings: {_some(enums)}."
    names = [name for _, node in nodes for name in node.get("properties", {})]
    if odd := [json.dumps(name, ensure_ascii=False) for name in names if not _PROPERTY_NAME.fullmatch(name)]:
        yield "refused_schema", f"Some clients refuse these property names: {_some(odd)}."

    for repair in tool.repairs:
        if repair.startswith("Renamed"):
            yield "refused_name", repair
        else:
            yield "refused_schema" if _REFUSED_UNREPAIRED.match(repair) else "repaired", repair


def _described(schema: Any) -> bool:
    """An object whose own properties are all described needs no more, nor does a list of such."""
    if not isinstance(schema, dict):
        return False
    if str(schema.get("description", "")).strip():
        return True
    if properties := schema.get("properties"):
        return all(map(_described, properties.values()))
    return any(map(_described, [schema.get("items"), *_branches(schema)]))


def _branches(schema: Schema) -> list[Any]:
    return [branch for word in _BRANCHES for branch in schema.get(word, [])]


def _nodes(schema: Any, path: str) -> Iterator[tuple[str, Schema]]:
    if not isinstance(schema, dict):
        return
    yield path, schema
    for name, part in schema.get("properties", {}).items():
        yield from _nodes(part, f"{path}.{name}" if path else name)
    for part in (schema.get("items"), *schema.get("prefixItems", [])):
        yield from _nodes(part, f"{path}[]")
    yield from _nodes(schema.get("additionalProperties"), f"{path}.*")
    for branch in _branches(schema):
        yield from _nodes(branch, path)


def _some(names: Sequence[str]) -> str:
    names = list(dict.fromkeys(names))
    return ", ".join(names[:_NAMED]) + (f" and {len(names) - _NAMED} more" if len(names) > _NAMED else "")
