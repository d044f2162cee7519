"""A small service, written as a user would write one."""

import yaml

from worldfleet.formats.spec import Spec, ToolSpec
from worldfleet.formats.workspace import Draft

SCHEMA = """
CREATE TABLE shelves (id INT PRIMARY KEY, name TEXT);
CREATE TABLE notes (
    id INT PRIMARY KEY, title TEXT, body TEXT, tags LIST_TEXT,
    shelf_id INT REFERENCES shelves (id), edited TEXT
);
CREATE TABLE cities (id INT PRIMARY KEY, name TEXT);
"""

KEY = {"type": "integer", "generate": "{n}"}
TABLES = {
    "shelves": {"noun": "shelf", "columns": {"id": KEY, "name": {}}},
    "notes": {
        "noun": "note",
        "columns": {
            "id": KEY,
            "title": {},
            "body": {},
            "tags": {"type": "list"},
            "shelf_id": {"type": "integer", "refers": "shelves"},
            "edited": {"stamp": "updated"},
        },
    },
    "cities": {"noun": "city", "columns": {"id": KEY, "name": {}}},
}

CODE = """
def add_note(db, args):
    return db.insert("notes", db.pick(args, "title"))

def add_notes(db, args):
    return db.insert("notes", db.pick(args, {"title": "titles[]"}))

def get_note(db, args):
    return db.get("notes", args["id"])

def edit_note(db, args):
    return db.update("notes", args["id"], db.pick(args, "title", "body"))

def tag_note(db, args):
    return db.update("notes", args["id"], add={"tags": args["tag"]})

def drop_note(db, args):
    return db.delete("notes", args["id"])

def list_shelves(db, args):
    return db.list("shelves")

def list_cities(db, args):
    return db.list("cities")

def echo(db, args):
    return args

def divide(db, args):
    return 1 / args["number"]
"""

TEXT, INTEGER = {"type": "string"}, {"type": "integer"}
PARAMETERS = {
    "add_note": {"title": TEXT},
    "add_notes": {"titles": {"type": "array", "items": TEXT}},
    "get_note": {"id": TEXT},
    "edit_note": {"id": INTEGER, "title": TEXT, "body": TEXT},
    "tag_note": {"id": INTEGER, "tag": TEXT},
    "drop_note": {"id": INTEGER},
    "list_shelves": {},
    "list_cities": {},
    "echo": {},
    "divide": {"number": INTEGER},
    "take_photo": {},
}

PASSES = [{"call": "echo", "args": {"word": "hi"}, "has": ["hi"]}]
FAILS = [{"call": "echo", "args": {"word": "hi"}, "has": ["bye"]}]


def cases_file(tool, *cases):
    numbered = [{"name": f"case {number}", "steps": steps} for number, steps in enumerate(cases, 1)]
    return yaml.safe_dump({"tool": tool, "cases": numbered}, sort_keys=False)


def make_draft(code=CODE, files=(), **cases):
    """`cases` gives each tool's cases as lists of steps; `files` adds test files by name."""
    tools = [
        ToolSpec(name=name, input_schema={"type": "object", "properties": properties})
        for name, properties in PARAMETERS.items()
    ]
    entries = {name: {"function": name} for name in PARAMETERS}
    entries["take_photo"]["not_modelled"] = "it needs a camera"
    tests = {f"{tool}.yaml": cases_file(tool, *steps) for tool, steps in cases.items()} | dict(files)
    return Draft(
        "notes",
        {
            "servers/notes/spec.json": Spec(name="notes", tools=tools).to_json(),
            "servers/notes/service.yaml": yaml.safe_dump({"rows": 3, "tables": TABLES, "tools": entries}),
            "servers/notes/schema.sql": SCHEMA,
            "servers/notes/tools.py": code,
            **{f"tool_tests/notes/{name}": text for name, text in tests.items()},
        },
    )


def write_draft(draft, root):
    for path, text in draft.files.items():
        (root / path).parent.mkdir(parents=True, exist_ok=True)
        (root / path).write_text(text, encoding="utf-8")
