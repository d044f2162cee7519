"""Tool lists to generate from, and ways to look at a workspace and to edit it."""

import json

import yaml

TEXT = {"type": "string"}


def tool(name, required=(), **properties):
    schema = {"type": "object", "properties": properties, "required": list(required)}
    return {"name": name, "description": name.replace("_", " ").capitalize(), "inputSchema": schema}


def record_tools(noun):
    key = f"{noun}_id"
    return [
        tool(f"create_{noun}", ["title"], title=TEXT, body=TEXT),
        tool(f"get_{noun}", [key], **{key: TEXT}),
        tool(f"list_{noun}s"),
    ]


NOTES = record_tools("note")
DELETE_NOTE = tool("delete_note", ["note_id"], note_id=TEXT)


def write_source(path, tools=NOTES):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps({"tools": tools}))
    return str(path)


def contents(root):
    paths = (path for folder in ("servers", "tool_tests") for path in (root / folder).rglob("*"))
    return {path.relative_to(root).as_posix(): path.read_bytes() for path in paths if path.is_file()}


def append(path, text):
    path.write_text(path.read_text() + text)


def edit_yaml(path, change):
    data = yaml.safe_load(path.read_text())
    change(data)
    path.write_text(yaml.safe_dump(data, sort_keys=False))


def unplan(root, name, reason="I do not want it"):
    """Edit the blueprint of `notes` so that a tool is not modelled."""
    plan = {name: {"op": "none", "reason": reason}}
    edit_yaml(root / "servers/notes/blueprint.yaml", lambda blueprint: blueprint["tools"].update(plan))


def kept(outcome):
    return {service.name: [tool.name for tool in service.kept] for service in outcome.services}
