"""Services written by hand, with no blueprint, whose tests say nothing of what they change."""

import json
import re
import shutil

import pytest

from worldfleet.build.refresh import refresh
from worldfleet.formats.workspace import Workspace

TYPES = {"text": "TEXT", "boolean": "BOOLEAN", "list": "LIST_TEXT", "integer": "INTEGER"}
FILLED = {"required": True}
PERSON = {"name": FILLED, "email": FILLED}

CODE = """
def add_customer(db, args):
    return db.insert("customers", {"name": args["who"], "email": args["address"]})

def stop(db, args):
    subscription = db.get("subscriptions", args["which"])
    if subscription["status"] != "active":
        db.refuse("Only an active subscription can be stopped.")
    return db.update("subscriptions", subscription["id"], {"status": "cancelled"})

def add_contact(db, args):
    return db.insert("contacts", args["fields"])

def send(db, args):
    return db.insert("messages", args)

def hire(db, args):
    return db.insert("employees", args)

def dismiss(db, args):
    return db.delete("employees", args["id"])

def add_user(db, args):
    return db.insert("users", args)

def block_user(db, args):
    return db.update("users", args["user"], {"blocked": True})

def delete_user(db, args):
    return db.delete("users", args["user"])

def archive_project(db, args):
    return db.update("projects", args["id"], {"archived": args["archived"]})

def shelve(db, args):
    return db.update("projects", args["user"], {"archived": True})

def subscribe(db, args):
    return db.insert("subscribers", args)
"""
ADA = {"name": "Ada", "email": "ada@example.com"}
SERVICES = {
    "billing": (
        {
            "customer": PERSON,
            "invoice": {},
            "subscription": {
                "customer_id": {"refers": "customers"} | FILLED,
                "status": {"values": ["active", "paused", "cancelled"]} | FILLED,
            },
        },
        {
            "add_customer": [{"args": {"who": "Ada", "address": "ada@example.com"}}],
            "stop": [
                {"select": "subscriptions", "values": {"status": "active"}, "save": "it"},
                {"args": {"which": "${it.id}"}},
            ],
        },
    ),
    "sales": (
        {"contact": PERSON, "deal": {}, "user": PERSON},
        {"add_contact": [{"args": {"fields": ADA}}]},
    ),
    "mail": (
        {"message": {"to": {"type": "list"}, "subject": {}, "body": {}}, "draft": {}},
        {"send": [{"args": {"to": ["ada@example.com"], "subject": "Hello", "body": "Good day"}}]},
    ),
    "people": (
        {"employee": PERSON},
        {
            "hire": [{"args": ADA}],
            "dismiss": [{"call": "hire", "args": ADA, "save": "it"}, {"args": {"id": "${it.id}"}}],
        },
    ),
    "access": (
        {"user": PERSON | {"blocked": {"type": "boolean", "default": False}}, "group": {}, "role": {}},
        {
            "add_user": [{"args": ADA}],
            "block_user": [{"insert": "users", "save": "it"}, {"args": {"user": "${it.id}"}}],
            "delete_user": [{"insert": "users", "save": "it"}, {"args": {"user": "${it.id}"}}],
        },
    ),
    "news": ({"subscriber": PERSON, "campaign": {}}, {"subscribe": [{"args": ADA}]}),
}


def install(root, name, nouns, tools):
    tables = {
        f"{noun}s": {"noun": noun, "columns": {"id": {"generate": noun[:3] + "_{alnum:8}"}, **columns}}
        for noun, columns in nouns.items()
    }
    functions = {re.match(r"def (\w+)", code)[1]: code for code in CODE.strip().split("\n\n")}
    spec = [{"name": tool, "input_schema": {"type": "object", "properties": {}}} for tool in tools]
    entries = {tool: {"function": tool} for tool in tools}
    files = {
        f"servers/{name}/spec.json": json.dumps({"name": name, "tools": spec}),
        f"servers/{name}/service.yaml": json.dumps({"rows": 8, "tables": tables, "tools": entries}),
        f"servers/{name}/schema.sql": "".join(create(*table) for table in tables.items()),
        f"servers/{name}/tools.py": "\n\n".join(functions[tool] for tool in tools),
    }
    for tool, (*before, last) in tools.items():
        case = {"name": "works", "steps": [*before, {"call": tool, "result": {}, **last}]}
        files[f"tool_tests/{name}/{tool}.yaml"] = json.dumps({"tool": tool, "cases": [case]})
    for path, text in files.items():
        (root / path).parent.mkdir(parents=True, exist_ok=True)
        (root / path).write_text(text)


def create(name, table):
    columns = (
        f'"{column}" {TYPES[meaning.get("type", "text")]}'
        + (" PRIMARY KEY" if column == "id" else "")
        + (f" REFERENCES {meaning['refers']}" if "refers" in meaning else "")
        for column, meaning in table["columns"].items()
    )
    return f"CREATE TABLE {name} ({', '.join(columns)});\n"


@pytest.fixture(scope="session")
def gated_company(tmp_path_factory):
    root = tmp_path_factory.mktemp("company")
    for name, parts in SERVICES.items():
        install(root, name, *parts)
    refresh(Workspace(root), list(SERVICES))
    return root


@pytest.fixture
def company(gated_company, tmp_path):
    return Workspace(shutil.copytree(gated_company, tmp_path / "company"))
