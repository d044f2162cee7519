"""A small service with unique columns and cascades, as a draft or in a workspace."""

import json
import re
from pathlib import Path

from worldfleet.formats.report import Report, ToolReport
from worldfleet.formats.workspace import Draft, Workspace
from worldfleet.runtime.world import World

SCHEMA = """\
CREATE TABLE teams (id INT PRIMARY KEY, name TEXT NOT NULL UNIQUE);
CREATE TABLE members (
    id INT PRIMARY KEY,
    team_id INT NOT NULL REFERENCES teams (id) ON DELETE CASCADE,
    email TEXT UNIQUE,
    active BOOLEAN
);
CREATE TABLE notes (
    id INT PRIMARY KEY,
    member_id INT REFERENCES members (id) ON DELETE CASCADE,
    body JSON_TEXT,
    created TEXT
);
"""

SERVICE = """\
rows: 0
tables:
  teams: {noun: team, title: name, rows: 0, columns: {id: {type: integer, generate: "{n}"}, name: {}}}
  members: {noun: member, rows: 0, columns: {id: {type: integer, generate: "{n}"}}}
  notes: {noun: note, rows: 0, columns: {id: {type: integer, generate: "{n}"}, created: {stamp: created}}}
"""

TOOLS = """\
def add(db, args):
    return db.insert(args["table"], args["row"])


def change(db, args):
    return db.update(args["table"], args["id"], args["row"])


def remove(db, args):
    return db.delete(args["table"], args["id"])


def rows(db, args):
    return db.find(args["table"])


def swap_names(db, args):
    one = db.get("teams", args["one"])
    other = db.get("teams", args["other"])
    db.update("teams", one["id"], {"name": "swapping"})
    db.update("teams", other["id"], {"name": one["name"]})
    db.update("teams", one["id"], {"name": other["name"]})


def remove_then_refuse(db, args):
    db.insert("teams", {"name": "never"})
    db.delete("teams", args["id"])
    db.refuse("No.")
"""

TEAMS = [{"id": 1, "name": "red"}, {"id": 2, "name": "blue"}]
MEMBERS = [
    {"id": 1, "team_id": 1, "email": "a@x.test", "active": True},
    {"id": 2, "team_id": 2, "email": "b@x.test", "active": False},
]
NOTES = [{"id": 1, "member_id": 1, "body": {"n": 1}, "created": "2026-01-01T00:00:00Z"}]


def draft(code=TOOLS, *, name="shop", specs=None, files=None):
    """Each public function in `code` is a tool. `specs` adds to the spec of some."""
    functions = list(dict.fromkeys(re.findall(r"^(?:async )?def ([a-z]\w*)", code, re.MULTILINE)))
    schema = {"type": "object", "properties": {}}
    tools = [{"name": one, "input_schema": schema} | (specs or {}).get(one, {}) for one in functions]
    entries = {tool["name"]: {"function": one} for tool, one in zip(tools, functions, strict=True)}
    data = {"teams": TEAMS, "members": MEMBERS, "notes": NOTES}
    texts = {
        "spec.json": json.dumps({"name": name, "tools": tools}),
        "service.yaml": f"{SERVICE}tools: {json.dumps(entries)}\n",
        "schema.sql": SCHEMA,
        "tools.py": code,
        **{f"data/{table}.jsonl": "\n".join(map(json.dumps, rows)) for table, rows in data.items()},
        **(files or {}),
    }
    return Draft(name, {f"servers/{name}/{file}": text for file, text in texts.items()})


def install(root: Path, service=None, verdicts=None) -> World:
    """Write a draft with a current report, which keeps every tool unless `verdicts` says otherwise."""
    service = service or draft()
    for path, text in service.files.items():
        (root / path).parent.mkdir(parents=True, exist_ok=True)
        (root / path).write_text(text)
    tools = [
        ToolReport(**{"name": tool.name, "kept": True} | (verdicts or {}).get(tool.name, {}))
        for tool in service.spec.tools
    ]
    (root / service.path("report.json")).write_text(Report(digest=service.digest, tools=tools).to_json())
    return World.load(Workspace(root), service.name)


def add_team(episode, name):
    return episode.call("shop", "add", {"table": "teams", "row": {"name": name}})


def team_names(episode):
    return [row["name"] for row in episode.sql("select name from shop_teams order by _rowid_")]
