"""Inputs of any size, for `scaling.py`. Each function gives a file's text."""

import json
from itertools import islice, pairwise, product

import yaml

TEXT = {"type": "string"}
_DUMPER = getattr(yaml, "CSafeDumper", yaml.SafeDumper)


def nouns(count):
    parts = product("bdfgklmnprtvz", "aeiou", "bdgklmnprtvz", "aeiou", "bdgklmnprt")
    return ["".join(letters) for letters in islice(parts, 0, 7 * count, 7)]


def as_yaml(text):
    return yaml.dump(json.loads(text), Dumper=_DUMPER, sort_keys=False)


def _tool(name, required=(), **properties):
    schema = {"type": "object", "properties": properties, "required": list(required)}
    return {"name": name, "description": f"{name.replace('_', ' ').capitalize()}.", "inputSchema": schema}


def _families(count):
    """Each noun, and the one that owns it: the first of every four."""
    names = nouns(count)
    return [(noun, names[at - at % 4] if at % 4 else None) for at, noun in enumerate(names)]


def tool_list(tools, **more_fields):
    listed = []
    for noun, owner in _families(tools // 5):
        key, parent = {f"{noun}_id": TEXT}, {f"{owner}_id": TEXT} if owner else {}
        fields = {"title": TEXT, "status": {"enum": ["open", "closed"]}, "due_date": TEXT, **more_fields}
        listed += [
            _tool(f"create_{noun}", [*parent, "title"], **parent, **fields),
            _tool(f"get_{noun}", key, **key),
            _tool(f"list_{noun}s", parent, **parent, status=fields["status"], limit={"type": "integer"}),
            _tool(f"update_{noun}", key, **key, **fields),
            _tool(f"delete_{noun}", key, **key),
        ]
    return json.dumps({"tools": listed})


def wide_tools(properties):
    return tool_list(5, **dict.fromkeys(nouns(properties), TEXT))


def long_enum(values):
    return tool_list(5, region={"type": "string", "enum": [f"r{at}" for at in range(values)]})


def long_description(words):
    return tool_list(5, note={"type": "string", "description": "The id or name of a thing, " * (words // 7)})


def with_pattern(pattern):
    listed = json.loads(tool_list(5, code={"type": "string", "pattern": pattern}))
    for tool in listed["tools"]:
        for name, schema in tool["inputSchema"]["properties"].items():
            schema |= {"pattern": pattern} if name.endswith("_id") else {}
    return json.dumps(listed)


def openapi(operations, **more_schemas):
    paths, schemas = {}, {}
    for noun, owner in _families(operations // 5):
        fields = {"id": TEXT | {"readOnly": True}, "name": TEXT, "state": {"enum": ["new", "done"]}}
        schemas[noun] = {
            "type": "object",
            "properties": fields | ({"extra": _ref("s0")} if more_schemas else {}),
        }
        body = {"content": {"application/json": {"schema": _ref(noun)}}}
        page = {"content": {"application/json": {"schema": {"type": "array", "items": _ref(noun)}}}}
        one, path = {"responses": {"200": body}}, f"/{owner}s/{{{owner}_id}}" * bool(owner) + f"/{noun}s"
        paths[path] = {"get": {"responses": {"200": page}}, "post": {"requestBody": body, **one}}
        paths[f"{path}/{{{noun}_id}}"] = {"get": one, "patch": {"requestBody": body, **one}, "delete": {}}
    return json.dumps({"openapi": "3.0.3", "paths": paths, "components": {"schemas": schemas | more_schemas}})


def _ref(name):
    return {"$ref": f"#/components/schemas/{name}"}


def branching_references(word, width=10, depth=11):
    """Each schema is a union, or a blend, of all those in the next layer."""
    layers = [["s0"], *([f"s{level}_{at}" for at in range(width)] for level in range(1, depth))]
    schemas = dict.fromkeys(layers[-1], TEXT)
    for layer, below in pairwise(layers):
        schemas |= {name: {word: list(map(_ref, below))} for name in layer}
    return openapi(5, **schemas)


def doubling_definitions(depth=40):
    def twice(level):
        return {"properties": dict.fromkeys("ab", {"$ref": f"#/$defs/d{level + 1}"})}  # noqa: RUF024

    schema = twice(-1) | {"$defs": {f"d{level}": twice(level) for level in range(depth)}}
    return json.dumps([{"name": "create_note", "inputSchema": schema}])


def multiplying_aliases(merging=False):
    lines = ["a0: &a0 {x: 1}"]
    for level in range(1, 30):
        uses = ", ".join([f"*a{level - 1}"] * 9)
        lines.append(f"a{level}: &a{level} " + (f"{{<<: [{uses}]}}" if merging else f"[{uses}]"))
    return "\n".join(lines)


def readme(tools):
    parts = ["# Notes MCP server\n\n## Tools\n"]
    for tool in json.loads(tool_list(tools))["tools"]:
        parts.append(f"### `{tool['name']}`\n\n{tool['description']}\n\nParameters:\n")
        parts += [f"- `{name}` (string, optional): The {name}." for name in tool["inputSchema"]["properties"]]
        parts.append("")
    return "\n".join(parts)


def requirements(kinds):
    parts = ["# PRD: Registry\n\n## Functional requirements\n"]
    for noun, owner in _families(kinds):
        parts.append(f"- A {noun} has a title, a due date and a status.")
        parts.append(f"- Users can create, update and delete {noun}s.")
        parts += [f"- Each {noun} belongs to a {owner}."] if owner else []
    return "\n".join(parts)


def records(rows, columns=5):
    more = nouns(columns - 4)
    return [
        {"id": at + 1, "name": f"Item {at}", "price": at % 97 + 0.5, "sold_on": f"2025-{at % 12 + 1:02}-15"}
        | {name: f"{name} {at % 7}" for name in more}
        for at in range(rows)
    ]


def csv(rows, columns=5):
    made = records(rows, columns)
    return "\n".join(",".join(map(str, row)) for row in [made[0], *(one.values() for one in made)])


def json_lines(values):
    return "".join(json.dumps(value) + "\n" for value in values)


def manifest(invariants):
    rule = {"policy": "Every note has a title.", "sql": "SELECT id FROM notes_notes WHERE title IS NULL"}
    rules = [{"name": f"rule-{at}", **rule} for at in range(invariants)]
    return as_yaml(json.dumps({"services": ["notes"], "invariants": rules}))


def blueprint(tables):
    columns = {"id": {"generate": "{n}"}, "title": {"required": True}}
    made = {f"{noun}s": {"noun": noun, "columns": columns} for noun in nouns(tables)}
    plans = {f"get_{name}": {"op": "get", "table": name, "params": {"id": "key id"}} for name in made}
    return as_yaml(json.dumps({"tables": made, "tools": plans}))


def cases(count):
    steps = [{"call": "create_note", "args": {"title": "A"}, "result": {"title": "A"}}]
    made = [{"name": f"case {at}", "steps": steps} for at in range(count)]
    return as_yaml(json.dumps({"tool": "create_note", "cases": made}))


def tasks(count):
    step = {"service": "notes", "tool": "create_note", "arguments": {"title": "A"}}
    required = {"service": "notes", "table": "notes", "op": "insert", "values": {"title": "A"}}
    task = {"world": "notes", "world_digest": "0", "instruction": "Note A.", "solution": [step] * 5}
    return json_lines({"id": f"t{at}", **task, "checks": {"required": [required] * 3}} for at in range(count))


def recording(calls):
    result = {"content": [{"type": "text", "text": json.dumps(records(5))}]}
    call = {"kind": "call", "tool": "list_notes", "arguments": {"limit": 5}, "result": result}
    return json_lines([{"kind": "start", "source": "notes"}, *[call] * calls])


def trajectories(count):
    use = {"name": "list_notes", "arguments": {}, "outcome": "ok", "result": json.dumps(records(5))}
    attempt = {"world": "notes", "kind": "graph", "difficulty": "easy", "turns": [{"calls": [use]}] * 5}
    return json_lines({"task": f"t{at}", **attempt, "reward": 1} for at in range(count))
