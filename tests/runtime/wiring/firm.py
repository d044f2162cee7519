"""The world of `docs/worlds.md`: billing, support and chat."""

import json
import re
from pathlib import Path

import pytest
import yaml
from tests.store import shop

from worldfleet.build import loading
from worldfleet.formats.workspace import Draft

GUIDE = (Path(__file__).parents[3] / "docs/worlds.md").read_text()
MANIFEST = re.search(r"```yaml\n(.*?)```", GUIDE, re.DOTALL)[1]

BILLING = (
    """
CREATE TABLE customers (id TEXT PRIMARY KEY, name TEXT, email TEXT UNIQUE, phone TEXT);
CREATE TABLE invoices (id TEXT PRIMARY KEY, customer_id TEXT REFERENCES customers, status TEXT, due_at TEXT);
""",
    """
  customers: {noun: customer, title: name, columns: {name: {}, id: {generate: "c{n}"}, email: {required: true}, phone: {required: true}}}
  invoices:
    noun: invoice
    parent: customer_id
    columns: {id: {generate: "in{n}"}, customer_id: {refers: customers}, status: {values: [paid, open, refunded], required: true}}
""",  # noqa: E501
    """
def refund_invoice(db, args):
    invoice = db.get("invoices", args["invoice_id"])
    if invoice["status"] != "paid":
        db.refuse("Only a paid invoice can be refunded.")
    return db.update("invoices", invoice["id"], {"status": "refunded"})

def change(db, args):
    return db.update(args["table"], args["id"], args["row"])

def remove(db, args):
    return db.delete(args["table"], args["id"])
""",
)
SUPPORT = (
    """
CREATE TABLE entitlements (id TEXT PRIMARY KEY, name TEXT, email TEXT, status TEXT);
CREATE TABLE users (id TEXT PRIMARY KEY, name TEXT, email TEXT UNIQUE, phone TEXT, account TEXT);
CREATE TABLE tickets (
    id TEXT PRIMARY KEY, user_id TEXT REFERENCES users, watcher_ids LIST_TEXT, invoice TEXT, cc LIST_TEXT
);
""",
    """
  entitlements: {noun: entitlement, columns: {id: {generate: "e{n}"}, status: {values: [active], required: true}}}
  users: {noun: user, title: name, columns: {name: {}, id: {generate: "u{n}"}, email: {required: true}, phone: {required: true}}}
  tickets:
    noun: ticket
    parent: user_id
    columns: {id: {generate: "t{n}"}, user_id: {refers: users}, watcher_ids: {type: list, refers: users, required: true}}
""",  # noqa: E501
    """
def end_entitlement(db, args):
    return db.update("entitlements", args["entitlement_id"], {"status": "ended"})
""",
)
CHAT = (
    "CREATE TABLE messages (id TEXT PRIMARY KEY, text TEXT, pinned BOOLEAN);",
    '\n  messages: {noun: message, rows: 0, columns: {id: {generate: "m{n}"}}}\n',
    """
def post_message(db, args):
    if not args["text"]:
        db.refuse("Say something.")
    return db.insert("messages", {"text": args["text"], "pinned": args.get("pinned")})

def preview(db, args):
    db.finish(db.insert("messages", {"text": "draft"}))

def crash(db, args):
    return args["nothing"]
""",
)
PROPERTIES = {"post_message": {"text": {"type": "string"}, "pinned": {"type": "boolean"}}}


def draft(name, schema, tables, code):
    functions = re.findall(r"^def (\w+)", code, re.MULTILINE)
    schemas = {one: {"type": "object", "properties": PROPERTIES.get(one, {})} for one in functions}
    entries = json.dumps({one: {"function": one} for one in functions})
    tools = [{"name": one, "input_schema": schema} for one, schema in schemas.items()]
    files = {
        "spec.json": json.dumps({"name": name, "tools": tools}),
        "service.yaml": f"rows: 6\ntables:{tables}tools: {entries}\n",
        "schema.sql": schema,
        "tools.py": code,
    }
    return Draft(name, {f"servers/{name}/{file}": text for file, text in files.items()})


@pytest.fixture
def make(tmp_path):
    """Loads the world with another manifest: as text, or as the guide's with some keys replaced."""
    for name, parts in {"billing": BILLING, "support": SUPPORT, "chat": CHAT}.items():
        shop.install(tmp_path, draft(name, *parts))
    (tmp_path / "manifests").mkdir()

    def make(text=MANIFEST, **keys):
        text = yaml.safe_dump(yaml.safe_load(text) | keys) if keys else text
        (tmp_path / "manifests/firm.yaml").write_text(text)
        return loading.load("firm", workspace=tmp_path)

    return make


@pytest.fixture
def firm(make):
    return make()


def sale(episode):
    """A paid invoice, with its customer's name and entitlement."""
    return episode.sql(
        "SELECT i.id, c.name, e.id AS entitlement FROM billing_invoices i"
        " JOIN billing_customers c ON c.id = i.customer_id JOIN support_entitlements e ON e.email = c.email"
        " WHERE i.status = 'paid' ORDER BY i.id"
    )[0]


def refund(episode):
    sold = sale(episode)
    return sold, episode.call("billing", "refund_invoice", {"invoice_id": sold["id"]})
