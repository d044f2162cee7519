import pytest

from worldfleet.formats.spec import Spec
from worldfleet.formats.workspace import Draft
from worldfleet.runtime.world import World

SCHEMA = """
CREATE TABLE users (id TEXT PRIMARY KEY, name TEXT, email TEXT UNIQUE, password TEXT);
CREATE TABLE projects (id TEXT PRIMARY KEY, name TEXT NOT NULL, key TEXT UNIQUE, lead_id TEXT);
CREATE TABLE labels (id INT PRIMARY KEY, project_id TEXT, name TEXT, UNIQUE (project_id, name));
CREATE TABLE issues (
    id TEXT PRIMARY KEY, project_id TEXT REFERENCES projects, number INT, identifier TEXT UNIQUE, title TEXT,
    body TEXT, state TEXT, points INT CHECK (typeof(points) != 'integer' OR points >= 0), cost REAL,
    archived BOOLEAN, due_date TEXT, assignee_id TEXT REFERENCES users, label_ids LIST_TEXT, tags LIST_TEXT,
    fields JSON_TEXT, createdAt TEXT, updatedAt TEXT
);
CREATE INDEX issues__project ON issues (project_id);
CREATE TABLE comments (
    id INT PRIMARY KEY, issue_id TEXT REFERENCES issues, reply_to INT REFERENCES comments ON DELETE CASCADE,
    author_id TEXT REFERENCES users ON DELETE RESTRICT, text TEXT, created INT
);
CREATE TABLE spaces (id TEXT PRIMARY KEY, name TEXT, plan TEXT);
CREATE TABLE notes (name TEXT PRIMARY KEY, space_id TEXT, see_also LIST_TEXT, extra_fields JSON_TEXT);
"""
SERVICE = """
rows: 0
tables:
  users:
    noun: user
    rows: 0
    title: name
    lookup: [name, email]
    aliases: [me]
    columns: {id: {generate: "u_{n}"}, name: {}, email: {}, password: {secret: true}}
  projects:
    noun: project
    rows: 0
    title: name
    lookup: [name, key]
    columns:
      id: {generate: "{uuid}"}
      name: {}
      key: {generate: "{name|initials}"}
      lead_id: {refers: users, default: me}
  labels:
    noun: label
    rows: 0
    title: name
    parent: project_id
    lookup: [name]
    columns: {id: {type: integer, generate: "{n+100}"}, project_id: {refers: projects}, name: {}}
  issues:
    noun: issue
    rows: 0
    title: title
    parent: project_id
    lookup: [identifier, number]
    columns:
      id: {generate: "{hex:12}"}
      project_id: {refers: projects, shows: project}
      number: {type: integer, generate: "{seq}"}
      identifier: {generate: "{project_id.key}-{seq}"}
      title: {}
      state: {values: [open, in progress, closed], default: open}
      due_date: {format: date}
      assignee_id: {refers: users, shows: assignee}
      label_ids: {type: list, refers: labels, shows: labels}
      createdAt: {stamp: created}
      updatedAt: {stamp: updated}
  comments:
    noun: comment
    rows: 0
    parent: issue_id
    columns:
      id: {type: integer, generate: "{n}"}
      issue_id: {refers: issues}
      created: {type: integer, stamp: created}
  spaces:
    noun: space
    rows: 0
    open: true
    columns: {id: {}, name: {}, plan: {default: free}}
  notes:
    noun: note
    rows: 0
    key: name
    title: name
    parent: space_id
    columns: {name: {}, space_id: {refers: spaces}, see_also: {type: list, refers: notes}}
"""
ISSUES = [
    {
        "title": "Login page crashes",
        "project": "Atlas",
        "body": "Error: disk full at https://example.com/a?b=c (again",
        "points": 3,
        "cost": 9.5,
        "assignee": "me",
        "labels": ["bug"],
        "tags": ["web", "Urgent"],
        "due_date": "2026-01-16",
        "fields": {
            "Tally": 10,
            "heading": {"en-US": "Zebra"},
            "start": {"dateTime": "2026-02-01T10:00:00+02:00"},
        },
        "createdAt": "2026-01-02T08:00:00Z",
    },
    {
        "title": "Add dark mode",
        "project": "Atlas",
        "state": "in progress",
        "points": 8,
        "assignee": "Émile Zola",
        "labels": ["idea"],
        "tags": ["web"],
        "due_date": "2026-01-10",
        "fields": {"Tally": 9, "heading": {"en-US": "apple"}, "start": {"dateTime": "2026-02-01T09:00:00Z"}},
        "createdAt": "2026-01-12T08:00:00Z",
    },
    {
        "title": "Invoice not found",
        "project": "Big Ben",
        "body": "The login works",
        "state": "closed",
        "archived": True,
        "labels": ["bug"],
        "createdAt": "2026-01-14T23:00:00Z",
    },
]


def fill(db):
    db.insert("users", {"name": "Ada Lovelace", "email": "ada@example.com", "password": "hunter2"})
    db.insert("users", {"name": "Émile Zola", "email": "emile@example.com"})
    db.insert("projects", [{"name": "Atlas"}, {"name": "Big Ben"}])
    for project, name in [("Atlas", "bug"), ("Atlas", "idea"), ("Big Ben", "bug")]:
        db.insert("labels", {"project": project, "name": name})
    db.insert("issues", ISSUES)


class Calls:
    """A `db` on which each method is one call of an episode."""

    def __init__(self, episode):
        self.episode = episode

    def __getattr__(self, method):
        return lambda *values, **options: self.episode.arrange(
            "desk", lambda db: getattr(db, method)(*values, **options)
        )


@pytest.fixture(scope="session")
def make_world():
    def make(**more):
        files = {"schema.sql": SCHEMA, "service.yaml": SERVICE, "tools.py": ""} | more
        files["spec.json"] = Spec(name="desk", tools=[]).to_json()
        return World.of_draft(Draft("desk", {f"servers/desk/{name}": text for name, text in files.items()}))

    return make


@pytest.fixture(scope="session")
def desk(make_world):
    return make_world()


@pytest.fixture
def db(desk):
    """Two users, two projects and three issues (ATL-1, ATL-2, BB-1), on Thursday 15 January 2026."""
    with desk.episode() as episode:
        episode.arrange("desk", fill)
        yield Calls(episode)


@pytest.fixture
def listed(db):
    return lambda *where, **options: [
        row["identifier"] for row in db.list("issues", *where, **options)["issues"]
    ]
